package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/hotelsite"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/openai-client/internal/limit"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/openai-client/internal/signin"
)

func serveHTTP(ctx context.Context, f *flags, launch apps.Launch, options apps.Options, stdout io.Writer) error {
	listener, err := net.Listen("tcp", f.Listen)
	if err != nil {
		return fmt.Errorf("--listen (GAUVENDI_LISTEN): %w", err)
	}
	defer listener.Close()
	local := localURL(listener.Addr().String())
	hasSite := options.Manifest.Site == hotelsite.Name
	if hasSite && f.PublicURL == "" {
		options.DeskAddress = new(apps.DeskAddress)
	}
	config, err := configure(ctx, f, local, options)
	if err != nil {
		return err
	}

	if hasSite {
		launch.Audiences = append(launch.Audiences, manifest.Routes)
		launch.Env = hotelsite.Env(f.PublicURL, local, config.Provider != nil)
	}
	if hasSite || f.StaffToken != "" {
		launch.Audiences = append(launch.Audiences, manifest.Staff)
	}
	if config.Fleet, err = apps.Start(ctx, launch, config.Options); err != nil {
		return err
	}
	defer config.Fleet.Stop()
	if options.DeskAddress != nil {
		options.DeskAddress.Follow(config.Fleet.For(manifest.Routes))
	}
	server := httpserver.New(config)
	if hasSite {
		hotelsite.Mount(server)
	}
	serving, stop := context.WithCancel(ctx)
	defer stop()
	listeners := []httpserver.Listener{{Listener: listener}}
	if f.TLS == "auto" {
		secure, err := listenTLS(serving, f, server)
		if err != nil {
			return err
		}
		defer secure.Close()
		listeners = append(listeners, secure)
	}
	options.Log.Info("listening", "url", local, "mcp", config.BaseURL.String()+"/mcp")

	if hasSite && f.StaffToken == "" {
		go hotelsite.OfferFirstRun(serving, server, stdout)
	}
	served := make(chan error, 1)
	go func() { served <- server.Serve(serving, listeners...) }()
	select {
	case err := <-served:
		return err
	case err := <-config.Fleet.Failed():
		stop()
		return errors.Join(err, <-served)
	}
}

// configure sets up limits and sign-in.
func configure(ctx context.Context, f *flags, local string, options apps.Options) (httpserver.Config, error) {
	m := options.Manifest
	base, err := url.Parse(cmp.Or(f.PublicURL, local))
	if err != nil {
		return httpserver.Config{}, err
	}
	config := httpserver.Config{
		Options:         options,
		BaseURL:         base,
		CORSOrigins:     f.CORSOrigins,
		FrameOrigins:    f.FrameOrigins,
		OpenAIChallenge: f.OpenAIChallenge,
		TrustedProxies:  f.proxies,
		MaxCalls:        f.MaxCalls,
		StaffToken:      signin.NewSecret("staff token", f.StaffToken, time.Now),
		MetricsToken:    signin.NewSecret("metrics token", f.MetricsToken, time.Now),
	}
	if f.RateLimits == "on" {
		config.Limits = apps.NewLimits(m.Limits, time.Now)
		config.Flood = limit.New(m.Flood.PerAddress, m.Flood.Every, time.Now)
	}
	if f.OIDCIssuer == "" {
		return config, nil
	}
	config.SignIn = &apps.SignIn{Scopes: f.OIDCScopes, Challenge: httpserver.Challenge(base, f.OIDCScopes)}
	config.Provider = signin.NewProvider(f.OIDCIssuer, f.audiences(m), time.Now)
	err = config.Provider.Discover(ctx)
	if signin.IsUnreachable(err) {
		options.Log.Warn("nobody can sign in until the provider answers", "reason", err.Error())
		return config, nil
	}
	return config, err
}

// localURL is how this machine reaches a listening address.
func localURL(address string) string {
	host, port, _ := net.SplitHostPort(address)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}

// checkHealth is the health check of a container that has no curl.
func checkHealth(ctx context.Context, listen string, stdout io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, localURL(listen)+"/readyz", nil)
	if err != nil {
		return fmt.Errorf("--listen (GAUVENDI_LISTEN): %w", err)
	}
	client := http.Client{Timeout: 10 * time.Second, Transport: &http.Transport{}} // never through a proxy
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("no adapter answers: %w", err)
	}
	defer response.Body.Close()
	state, err := io.ReadAll(io.LimitReader(response.Body, 4<<10))
	if err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("not ready: %s", state)
	}
	_, err = fmt.Fprintf(stdout, "%s\n", state)
	return err
}
