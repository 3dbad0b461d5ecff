package httpclient

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The predicate alone is asked: nothing here is dialled.
func TestOnlyPublicAddressesPass(t *testing.T) {
	public := func(address string) bool { return isPublic(netip.AddrPortFrom(netip.MustParseAddr(address), 443)) }
	for address := range strings.FieldsSeq(`127.0.0.1 0.0.0.0 0.1.2.3 10.1.2.3 172.16.0.1 192.168.1.1 169.254.7.7 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255
		:: ::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1`) {
		assert.False(t, public(address), address)
	}
	for address := range strings.FieldsSeq("93.184.216.34 172.32.0.1 100.128.0.1 2606:2800:220:1::1 ::ffff:93.184.216.34 64:ff9b::5db8:d822") {
		assert.True(t, public(address), address)
	}
}

func get(t *testing.T, client *Client, address string) (string, error) {
	body, err := client.Do(t.Context(), http.MethodGet, address, nil, nil)
	if err != nil {
		assert.NotContains(t, err.Error(), "s3cret")
	}
	return string(body), err
}

func TestGuardHoldsAfterRedirects(t *testing.T) {
	var reached atomic.Int32
	count := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Add(1) })
	private, plain := httptest.NewTLSServer(count), httptest.NewServer(count)
	defer private.Close()
	defer plain.Close()
	channel := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		targets := map[string]string{"/private": private.URL, "/plain": plain.URL, "/loop": "/loop?s3cret", "/moved": "/calendar", "/broken": "https://%s3cret"}
		if target, moved := targets[r.URL.Path]; moved {
			w.Header().Set("Location", target)
			w.WriteHeader(http.StatusFound)
			return
		}
		_, _ = io.WriteString(w, "calendar"+r.Referer())
	}))
	defer channel.Close()
	// The channel's port stands in for a public address.
	client := newClient(false, func(target netip.AddrPort) bool { return target.String() == channel.Listener.Addr().String() },
		channel.Client().Transport.(*http.Transport).TLSClientConfig)

	body, err := get(t, client, strings.Replace(channel.URL, "https", "webcal", 1)+"/moved?s3cret")
	require.NoError(t, err)
	assert.Equal(t, "calendar", body, "the secret address is not passed on as a referrer")
	for path, want := range map[string]error{"/private": errPrivate, "/plain": errPlainHTTP, "/loop": errRedirects} {
		_, err := get(t, client, channel.URL+path+"?s3cret")
		assert.ErrorIs(t, err, want, path)
	}
	_, err = get(t, client, channel.URL+"/broken")
	assert.Error(t, err)
	_, err = client.Do(t.Context(), http.MethodPost, channel.URL+"/moved", nil, []byte("{}"))
	assert.ErrorIs(t, err, StatusError(http.StatusFound))

	_, err = get(t, New(false), private.URL+"/s3cret")
	assert.ErrorIs(t, err, errPrivate)
	_, err = get(t, New(false), plain.URL+"/s3cret")
	assert.ErrorIs(t, err, errPlainHTTP)
	assert.Zero(t, reached.Load())

	_, err = get(t, New(true), plain.URL)
	assert.NoError(t, err)
	_, err = get(t, New(true), private.URL+"/s3cret")
	assert.ErrorContains(t, err, "certificate")
}

func TestBadAnswers(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/endless":
			for chunk := make([]byte, 1<<16); r.Context().Err() == nil; {
				_, _ = w.Write(chunk)
			}
		case "/short":
			w.Header().Set("Content-Length", "100")
			_, _ = io.WriteString(w, "BEGIN")
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	for path, want := range map[string]string{"/endless": "larger than 5 MiB", "/short": "cut short", "/gone": "HTTP 404 Not Found"} {
		_, err := get(t, New(true), server.URL+path+"?s3cret")
		assert.ErrorContains(t, err, want)
	}
}

func TestLargeAnswersWaitForEachOtherButHoldUpNoSmallOne(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(make([]byte, map[string]int{"/large": 2 * usualBytes, "/small": 10}[r.URL.Path]))
	}))
	defer server.Close()
	client := New(true)
	get := func(ctx context.Context, path string) (int, error) {
		answer, err := client.Do(ctx, http.MethodGet, server.URL+path, nil, nil)
		return len(answer), err
	}
	for range largeAtOnce {
		client.large <- struct{}{}
	}
	size, err := get(t.Context(), "/small")
	require.NoError(t, err)
	assert.Equal(t, 10, size)
	impatient, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	_, err = get(impatient, "/large")
	require.EqualError(t, err, "it did not answer in time")

	<-client.large
	for range 2 {
		size, err = get(t.Context(), "/large")
		require.NoError(t, err)
		assert.Equal(t, 2*usualBytes, size)
	}
}
