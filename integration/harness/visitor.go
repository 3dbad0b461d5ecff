package harness

import (
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// BehindProxy are the adapter's flags for the default limits, with the test as its proxy.
var BehindProxy = []string{"--rate-limits=on", "--trusted-proxies=127.0.0.1"}

// Visitor opens a session on /mcp as a host's user, if subject is not empty, whose address the proxy reports.
func (a *Adapter) Visitor(subject, address string) *Client {
	a.t.Helper()
	client := a.open(streamable(a.URL+"/mcp", &http.Client{Transport: forwardedFor(address)}))
	if subject != "" {
		client.Meta = mcp.Meta{"openai/subject": subject}
	}
	return client
}

type forwardedFor string

func (address forwardedFor) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("X-Forwarded-For", string(address))
	return http.DefaultTransport.RoundTrip(request)
}
