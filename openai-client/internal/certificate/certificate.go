// Package certificate gets and renews the server's own certificate from an ACME authority, which checks it over the HTTPS port itself.
package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

const (
	lookEvery = 2 * time.Second
	// retryAfter keeps within the five failed checks an hour that Let's Encrypt allows a name.
	retryAfter = 15 * time.Minute
)

// Keeper has certificates for the server's own names, and for no other.
type Keeper struct{ manager *autocert.Manager }

// Fits reports whether a certificate can be had for an origin.
func Fits(origin string) bool {
	address, err := url.Parse(origin)
	if err != nil {
		return false
	}
	_, notNumeric := netip.ParseAddr(address.Hostname())
	return address.Scheme == "https" && notNumeric != nil && strings.Contains(address.Hostname(), ".")
}

// New fails if the folder cannot be written: each start would then ask for a new certificate, and soon be refused for a week.
func New(directoryURL, folder string, isOwn func(hostname string) bool) (*Keeper, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(probe.Close(), os.Remove(probe.Name())); err != nil {
		return nil, err
	}
	return &Keeper{&autocert.Manager{
		Prompt: autocert.AcceptTOS, Cache: autocert.DirCache(folder), Client: &acme.Client{DirectoryURL: directoryURL},
		HostPolicy: func(_ context.Context, hostname string) error {
			if !isOwn(hostname) {
				return fmt.Errorf("%.100q is not this server's name", hostname)
			}
			return nil
		},
	}}, nil
}

// TLS offers no HTTP/2, whose many calls on one connection would get round the bounds on connections.
func (k *Keeper) TLS() *tls.Config {
	return &tls.Config{GetCertificate: k.manager.GetCertificate, NextProtos: []string{"http/1.1", acme.ALPNProto}, MinVersion: tls.VersionTLS12}
}

// Obtain gets each new origin's certificate before a guest has to wait for it, until ctx ends. The library renews it.
func (k *Keeper) Obtain(ctx context.Context, origin func() string, log *slog.Logger) {
	var tried string
	var retryAt time.Time
	for ticks := time.Tick(lookEvery); ctx.Err() == nil; {
		if wanted := origin(); Fits(wanted) && (wanted != tried || !retryAt.IsZero() && time.Now().After(retryAt)) {
			address, _ := url.Parse(wanted) // Fits has parsed it
			tried, retryAt = wanted, time.Time{}
			// The library picks the kind of key by what the client can use.
			hello := &tls.ClientHelloInfo{ServerName: address.Hostname(), CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
			if got, err := k.manager.GetCertificate(hello); err != nil {
				retryAt = time.Now().Add(retryAfter)
				log.Error("no certificate yet: the name must point at this machine, and port 443 be open to the internet", "name", hello.ServerName, "reason", err.Error())
			} else {
				log.Info("the certificate is ready", "name", hello.ServerName, "until", got.Leaf.NotAfter)
			}
		}
		select {
		case <-ctx.Done():
		case <-ticks:
		}
	}
}
