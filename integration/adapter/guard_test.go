package adapter

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

func TestHostAndOriginAreChecked(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "--public-url=https://stay.example/", "--cors-origins=https://friend.example")
	for header, want := range map[string]int{
		"Host: stay.example":             http.StatusOK,
		"Host: localhost:9":              http.StatusOK,
		"Host: other.example":            http.StatusForbidden,
		"Host: stay.example.example":     http.StatusForbidden,
		"Origin: " + a.url:               http.StatusOK,
		"Origin: https://stay.example":   http.StatusOK,
		"Origin: https://friend.example": http.StatusOK,
		"Origin: https://other.example":  http.StatusForbidden,
		"Origin: null":                   http.StatusForbidden,
	} {
		assert.Equal(t, want, a.mcp("find", nil, nil, header).status, header)
		assert.Equal(t, want, a.rest("find", nil, header).status, header)
	}
	assert.Equal(t, http.StatusForbidden, a.get("/sse", "Origin: https://other.example").status)

	preflight := func(path, origin string) string {
		return send(a.request(http.MethodOptions, path, nil, "Origin: "+origin, "Access-Control-Request-Method: POST",
			"Access-Control-Request-Headers: content-type,mcp-protocol-version")).header.Get("Access-Control-Allow-Origin")
	}
	assert.Equal(t, "https://friend.example", preflight("/mcp", "https://friend.example"))
	assert.Empty(t, preflight("/mcp", "https://other.example"))
	assert.Empty(t, preflight("/staff/mcp", "https://friend.example"))
	assert.Equal(t, http.StatusUnauthorized, a.post("/staff/mcp", rpc("ping", nil), bearer(staffToken)).status, "no token is set")
	assert.Equal(t, http.StatusUnauthorized, a.get("/metrics").status)
}

func TestBadRequestsAreRefused(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t)
	for _, path := range []string{"/mcp", "/api/mcp/tools/call"} {
		for body, want := range map[string]int{
			`{"name":"` + strings.Repeat("x", 256<<10) + `"}`:     http.StatusRequestEntityTooLarge,
			strings.Repeat("[", 9000) + strings.Repeat("]", 9000): http.StatusBadRequest,
			`{"name":`: http.StatusBadRequest,
			``:         http.StatusBadRequest,
			`null`:     http.StatusBadRequest,
			`[]`:       http.StatusBadRequest,
		} {
			assert.Equal(t, want, a.post(path, body).status, "%s %.20s", path, body)
		}
	}
	assert.Equal(t, http.StatusBadRequest, a.post("/mcp", slices.Repeat([]object{rpc("ping", nil)}, 11)).status)
	assert.Equal(t, "arguments", a.post("/api/mcp/tools/call", `{"name":"find","arguments":[]}`).get("field"))
	assert.Equal(t, http.StatusOK, a.post("/api/mcp/tools/call", `{"name":"find","arguments":null}`).status)

	failed := a.rest("find", object{"do": "fail", "code": "ERR_PRICE_CHANGED"})
	assert.Equal(t, http.StatusConflict, failed.status)
	assert.Subset(t, failed.get(), object{"isError": true, "error": "No.", "code": "ERR_PRICE_CHANGED", "field": "do"})
	assert.EqualValues(t, 1, a.metric(`gauvendi_tool_errors_total{child="one",code="ERR_PRICE_CHANGED",tool="find"}`))
}

func TestASlowRequestIsCutOffAndHoldsNoPlace(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "--max-calls=1")
	conn, err := net.Dial("tcp", strings.TrimPrefix(a.url, "http://"))
	require.NoError(t, err)
	defer conn.Close()
	fmt.Fprint(conn, "POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{")
	assert.Equal(t, http.StatusOK, a.rest("find", nil).status)

	require.NoError(t, conn.SetDeadline(time.Now().Add(patience)))
	answer, err := io.ReadAll(conn)
	require.NoError(t, err)
	assert.Contains(t, string(answer), "408 Request Timeout")
}

func TestCallsBeyondTheBoundAreShed(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "--max-calls=2")
	first, second := a.held("write"), a.held("write")
	shed := a.mcp("find", nil, nil)
	assert.Equal(t, http.StatusServiceUnavailable, shed.status)
	assert.Equal(t, "1", shed.header.Get("Retry-After"))
	assert.Equal(t, http.StatusOK, a.get("/readyz").status)
	assert.Equal(t, http.StatusOK, second().status)
	assert.Equal(t, http.StatusOK, first().status)
	assert.Eventually(t, func() bool { return a.rest("find", nil).status == http.StatusOK }, patience, time.Millisecond)
}

func TestAConnectionRestsAfterItsCallIsShed(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "--max-calls=1")
	defer a.held("write")()
	conn, err := net.Dial("tcp", strings.TrimPrefix(a.url, "http://"))
	require.NoError(t, err)
	defer conn.Close()
	answers, began := bufio.NewReader(conn), time.Now()
	for range 2 {
		require.NoError(t, a.request(http.MethodPost, "/mcp", rpc("ping", nil)).Write(conn))
		answer, err := http.ReadResponse(answers, nil)
		require.NoError(t, err)
		require.NoError(t, answer.Body.Close())
		require.Equal(t, http.StatusServiceUnavailable, answer.StatusCode)
	}
	assert.GreaterOrEqual(t, time.Since(began), 500*time.Millisecond, "no machine is too slow for this")
}

func TestOneAddressCannotHoldEveryPlace(t *testing.T) {
	t.Parallel()
	a := startWithTestChild(t, "--max-calls=4", "--trusted-proxies=127.0.0.1")
	for range 3 {
		defer a.held("write")()
	}
	assert.Equal(t, http.StatusServiceUnavailable, a.rest("find", nil).status)
	assert.Equal(t, http.StatusOK, a.rest("find", nil, "X-Forwarded-For: 198.51.100.7").status)
}

func TestBadSettingsStopTheStartByName(t *testing.T) {
	t.Parallel()
	misspelt := harness.NewHotel(t, "").File("m.yaml", "name: x\nchildren: {one: }\ntools: {a: }\nwidgets: {flight-result: }\n")
	for setting, want := range map[string]string{
		"GAUVENDI_STAFF_TOKEN=short":         "--staff-token (GAUVENDI_STAFF_TOKEN) must have 32 characters",
		"--public-url=stay.example":          "--public-url",
		"--trusted-proxies=everyone":         "--trusted-proxies",
		"--cors-origins=friend.example":      "--cors-origins",
		"--rate-limits=maybe":                "--rate-limits",
		"--listen=nowhere":                   "--listen",
		"--oidc-issuer=http://login.example": "--oidc-issuer",
		"--core=./missing":                   "./missing is missing",
		"--manifest=missing.yaml":            "--manifest",
		"--manifest=" + misspelt:             "line 4: widgets.flight-result has no file",
		testManifest(t, "timeout: soon", ""): "test.yaml, line 4: children.one.timeout",
	} {
		a := launch(t, setting)
		assert.Equal(t, 1, a.exitCode(), setting)
		assert.Contains(t, a.log(), want)
	}
}
