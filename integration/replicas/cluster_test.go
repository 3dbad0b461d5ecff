package replicas

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

// cluster is three adapters behind a proxy that deals requests out in turn, and knows nothing of their health.
type cluster struct {
	hotel    *harness.Hotel
	url      string
	replicas [3]atomic.Pointer[harness.Adapter]
}

func startCluster(t *testing.T, hotel *harness.Hotel) *cluster {
	c := &cluster{hotel: hotel}
	for i := range c.replicas {
		c.start(i)
	}
	var turn atomic.Int64
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			target, _ := url.Parse(c.replicas[turn.Add(1)%int64(len(c.replicas))].Load().URL)
			r.SetURL(target)
			r.SetXForwarded()
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(proxy.Close)
	c.url = proxy.URL
	return c
}

func (c *cluster) start(i int) {
	c.replicas[i].Store(c.hotel.Adapter("--trusted-proxies", "127.0.0.1"))
}

// kill gives a replica's cores no more warning than its adapter, as when a machine loses power.
// Without /proc they are not found, and end as their input closes.
func (c *cluster) kill(t *testing.T, i int) {
	adapter := c.replicas[i].Load()
	cores := harness.ChildrenOf(adapter.Command.Process.Pid)
	if _, err := os.Stat("/proc/self/stat"); err == nil {
		require.Len(t, cores, 3)
	}
	// The adapter goes first, or it would start new cores.
	_ = adapter.Command.Process.Kill()
	for _, core := range cores {
		_ = core.Kill()
	}
	adapter.Kill()
}
