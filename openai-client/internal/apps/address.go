package apps

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/meta"
)

const (
	addressLasts   = time.Second
	addressTimeout = 2 * time.Second
	// formerAddresses still answer, so that an owner who mistypes a new one can get back in.
	formerAddresses = 4
)

// DeskAddress is the public URL that the owner has set on the desk, which a child keeps. A nil one never has any.
type DeskAddress struct {
	keeper atomic.Pointer[App]
	known  atomic.Pointer[knownAddress]
	// asking lets all who wait share one question, however many strange names are tried.
	asking singleflight.Group
}

type knownAddress struct {
	url     *url.URL
	hosts   []string
	askedAt time.Time
}

// Follow names the app to ask.
func (d *DeskAddress) Follow(keeper *App) {
	d.known.Store(&knownAddress{})
	d.keeper.Store(keeper)
	d.ask()
}

// URL is the address as last heard, or nil. It never waits.
func (d *DeskAddress) URL() *url.URL {
	if d == nil || d.keeper.Load() == nil {
		return nil
	}
	known := d.known.Load()
	if time.Since(known.askedAt) > addressLasts {
		d.ask()
	}
	return known.url
}

// Has reports whether the address has this host name, or lately had. It asks before it says no.
func (d *DeskAddress) Has(hostname string) bool {
	if d == nil || d.keeper.Load() == nil {
		return false
	}
	has := func() bool { return slices.Contains(d.known.Load().hosts, strings.ToLower(hostname)) }
	if has() {
		return true
	}
	<-d.ask()
	return has()
}

func (d *DeskAddress) ask() <-chan singleflight.Result {
	return d.asking.DoChan("", func() (any, error) {
		ctx, cancel := context.WithTimeout(context.Background(), addressTimeout)
		defer cancel()
		known := *d.known.Load()
		// While the child is down, what it said last holds.
		if text, ok := d.keeper.Load().readText(ctx, map[string]any{"uri": meta.AddressURI}); ok {
			known.url = nil
			if address, err := url.Parse(text); err == nil && manifest.IsOrigin(text) {
				others := slices.DeleteFunc(slices.Clone(known.hosts), func(host string) bool { return host == address.Hostname() })
				known.url, known.hosts = address, append(others[max(0, len(others)-formerAddresses):], address.Hostname())
			}
		}
		known.askedAt = time.Now()
		d.known.Store(&known)
		return nil, nil
	})
}

// Address is the origin that users reach, or empty.
func (o Options) Address() string {
	if address := o.DeskAddress.URL(); address != nil {
		return address.String()
	}
	return o.PublicURL
}
