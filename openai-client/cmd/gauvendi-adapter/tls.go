package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/net/netutil"

	"gauvendi/openai-client/internal/certificate"
	"gauvendi/openai-client/internal/httpserver"
)

// listenTLS opens the HTTPS port, and keeps its certificate until ctx ends.
func listenTLS(ctx context.Context, f *flags, server *httpserver.Server) (httpserver.Listener, error) {
	folder := f.Certificates
	if folder == "" {
		cache, err := os.UserCacheDir()
		if err != nil {
			return httpserver.Listener{}, fmt.Errorf("--certificates (GAUVENDI_CERTIFICATES) must name a folder: %w", err)
		}
		folder = filepath.Join(cache, "gauvendi", "certificates")
	}
	keeper, err := certificate.New(f.ACMEURL, folder, server.IsPublicHost)
	if err != nil {
		return httpserver.Listener{}, fmt.Errorf("--certificates (GAUVENDI_CERTIFICATES) must be a folder that can be written: %w", err)
	}
	listener, err := net.Listen("tcp", f.TLSListen)
	if err != nil {
		return httpserver.Listener{}, fmt.Errorf("--tls-listen (GAUVENDI_TLS_LISTEN): %w. The port must be free, and this user allowed to open it", err)
	}
	if server.Address() == "" {
		server.Log.Info("a certificate is fetched once the public address is set, on the desk or in GAUVENDI_PUBLIC_URL")
	}
	go keeper.Obtain(ctx, server.Address, server.Log)

	if host, port, _ := net.SplitHostPort(listener.Addr().String()); port == "443" {
		redirect := &http.Server{
			Addr: net.JoinHostPort(host, "80"), Handler: toHTTPS(server.Address), ReadTimeout: 5 * time.Second, WriteTimeout: 5 * time.Second, MaxHeaderBytes: 8 << 10,
		}
		redirect.SetKeepAlivesEnabled(false)
		context.AfterFunc(ctx, func() { _ = redirect.Close() })
		go func() {
			if err := serveBounded(redirect); ctx.Err() == nil {
				server.Log.Warn("whoever types http:// is not sent on to https://", "reason", err.Error())
			}
		}()
	}
	return httpserver.Listener{Listener: listener, TLS: keeper.TLS()}, nil
}

func serveBounded(server *http.Server) error {
	const mostConnections = 128
	listener, err := net.Listen("tcp", server.Addr)
	if err != nil {
		return err
	}
	return server.Serve(netutil.LimitListener(listener, mostConnections))
}

// toHTTPS leads to our own address, whatever host was asked for.
func toHTTPS(origin func() string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if address := origin(); certificate.Fits(address) && strings.HasPrefix(r.URL.RequestURI(), "/") {
			http.Redirect(w, r, address+r.URL.RequestURI(), http.StatusTemporaryRedirect)
		} else {
			http.NotFound(w, r)
		}
	}
}
