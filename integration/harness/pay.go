package harness

import (
	"io"
	"net/http"
	"net/url"

	"github.com/stretchr/testify/require"
)

// Visited is the answer to a browser that opens a link.
type Visited struct {
	Status         int
	Location, Page string
}

// Visit opens a link on the hotel's public address, and follows no redirect.
func (a *Adapter) Visit(link string) Visited {
	a.t.Helper()
	parsed, err := url.Parse(link)
	require.NoError(a.t, err)
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Get(a.URL + parsed.RequestURI())
	require.NoError(a.t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	require.NoError(a.t, err)
	return Visited{response.StatusCode, response.Header.Get("Location"), string(page)}
}

// Follow is where a payment link leads: Stripe's page, or the booking's.
func (a *Adapter) Follow(link string) string {
	a.t.Helper()
	visited := a.Visit(link)
	require.Equal(a.t, http.StatusSeeOther, visited.Status, "%q shows %s", link, visited.Page)
	return visited.Location
}
