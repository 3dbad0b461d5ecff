package connections

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

// startPebble runs Let's Encrypt's test authority, for which every name is this machine. It really checks the server at tlsPort.
func startPebble(t *testing.T, tlsPort int) (authority *httptest.Server, roots *x509.CertPool) {
	names, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { names.Close() })
	go func() {
		_ = dns.ActivateAndServe(names, nil, dns.HandlerFunc(func(w dns.ResponseWriter, asked *dns.Msg) {
			answer := new(dns.Msg).SetReply(asked)
			if question := asked.Question[0]; question.Qtype == dns.TypeA {
				answer.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: question.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
			}
			_ = w.WriteMsg(answer)
		}))
	}()

	quiet, store := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {}})
	front := wfe.New(quiet, store, va.New(quiet, 0, tlsPort, false, names.Addr().String(), store), issuer, []string{"pebble.example"}, false, false, 1, 1)
	authority = httptest.NewTLSServer(front.Handler())
	t.Cleanup(authority.Close)
	roots = x509.NewCertPool()
	roots.AddCert(issuer.GetRootCert(0).Cert)
	return authority, roots
}

func TestTheServerGetsItsOwnCertificateAndKeepsIt(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("SSL_CERT_FILE makes the adapter trust the test authority only on Linux")
	}
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	authority, roots := startPebble(t, free.Addr().(*net.TCPAddr).Port)
	h, _ := newHotel(t, "", "none", "GAUVENDI_TLS=auto", "GAUVENDI_TLS_LISTEN="+free.Addr().String(), "GAUVENDI_ACME_URL="+authority.URL+wfe.DirectoryPath)
	trusted := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: authority.Certificate().Raw})
	h.Env = append(h.Env, "SSL_CERT_FILE="+h.File("authority.pem", string(trusted)))
	browser := &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true,
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, free.Addr().String())
		},
	}}
	visit := func(a *harness.Adapter, host string) (serial string) {
		ready := func() bool { return strings.Contains(a.Log.String(), `"the certificate is ready","name":"`+host) }
		require.Eventually(t, ready, harness.Patience, 50*time.Millisecond)
		response, err := browser.Post("https://"+host+"/desk/session", "application/json", strings.NewReader(`{"token":"`+staffToken+`"}`))
		require.NoError(t, err)
		defer response.Body.Close()
		require.NotEmpty(t, response.Cookies())
		assert.True(t, response.Cookies()[0].Secure)
		return response.TLS.PeerCertificates[0].SerialNumber.String()
	}

	d := openDesk(t, h)
	d.set(args{"what": "address", "url": "stay.inn.example"})
	first := visit(d.Adapter, "stay.inn.example")
	_, err = browser.Get("https://elsewhere.example/")
	assert.ErrorContains(t, err, "remote error: tls", "a stranger's name gets no certificate")
	assert.NotContains(t, d.Log.String(), "elsewhere.example", "nor a line in the log")
	d.Stop()

	authority.Close()
	h.Env = append(h.Env, "GAUVENDI_PUBLIC_URL=https://stay.inn.example")
	assert.Equal(t, first, visit(h.Adapter(), "stay.inn.example"))
}

func TestACertificateNeedsAnHTTPSName(t *testing.T) {
	t.Parallel()
	for _, address := range []string{"http://stay.inn.example", "https://127.0.0.1", "https://localhost"} {
		h := harness.NewHotel(t, "", "GAUVENDI_TLS=auto", "GAUVENDI_TLS_LISTEN=127.0.0.1:0", "GAUVENDI_ACME_URL="+noAuthority(t))
		output, err := h.Command("gauvendi-adapter", "--listen", "127.0.0.1:0", "--public-url", address).CombinedOutput()
		assert.Error(t, err)
		assert.Contains(t, string(output), "GAUVENDI_TLS")
	}
}

func noAuthority(t *testing.T) string {
	authority := httptest.NewTLSServer(http.NotFoundHandler())
	t.Cleanup(authority.Close)
	return authority.URL
}
