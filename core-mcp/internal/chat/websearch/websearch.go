// Package websearch asks Tavily about what the hotel cannot know, such as the weather.
package websearch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/shared/wire"
)

const (
	tavilyURL     = "https://api.tavily.com"
	maxQuery      = 400
	maxResults    = 3
	maxContent    = 600
	maxTitle      = 150
	maxURL        = 500
	maxReplyBytes = 1 << 20
	timeout       = 6 * time.Second
	retryPause    = 300 * time.Millisecond
)

type Client struct{ key, address string }

// New returns nil without a key.
func New(key, baseURL string) (*Client, error) {
	if key == "" {
		return nil, nil
	}
	base, err := httpclient.BaseURL("TAVILY_BASE_URL", cmp.Or(baseURL, tavilyURL))
	if err != nil {
		return nil, err
	}
	return &Client{key: key, address: base + "/search"}, nil
}

// Search returns a few results, each shortened and with an http or https address.
func (c *Client) Search(ctx context.Context, query string) (*wire.WebResults, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	query = clip(query, maxQuery)
	results, passing, err := c.post(ctx, query)
	if passing {
		select {
		case <-time.After(retryPause):
			results, _, err = c.post(ctx, query)
		case <-ctx.Done():
		}
	}
	if err != nil {
		return nil, err
	}
	found := &wire.WebResults{Query: query, Results: []wire.WebResult{}}
	for _, result := range results {
		address, err := url.Parse(result.URL)
		isWeb := err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https")
		if isWeb && len(result.URL) <= maxURL && len(found.Results) < maxResults {
			result.Title, result.Content = clip(result.Title, maxTitle), clip(result.Content, maxContent)
			found.Results = append(found.Results, result)
		}
	}
	return found, nil
}

// post makes one request; passing marks a failure that is worth another try.
func (c *Client) post(ctx context.Context, query string) (results []wire.WebResult, passing bool, err error) {
	request := httpclient.JSONPost(ctx, c.address, c.key, map[string]any{"query": query, "max_results": maxResults, "search_depth": "basic"})
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, false, errors.New("Tavily could not be reached, or did not answer in time")
	}
	defer response.Body.Close()
	switch status := response.StatusCode; status {
	case http.StatusOK:
	case http.StatusUnauthorized:
		return nil, false, errors.New("Tavily refused TAVILY_API_KEY")
	case 432, 433:
		return nil, false, errors.New("the Tavily account's quota is spent")
	default:
		return nil, status == http.StatusTooManyRequests || status >= 500, fmt.Errorf("Tavily answered with HTTP status %d", status)
	}
	var reply wire.WebResults
	if json.NewDecoder(io.LimitReader(response.Body, maxReplyBytes)).Decode(&reply) != nil {
		return nil, false, errors.New("Tavily's answer could not be read")
	}
	return reply.Results, false, nil
}

// Probe spends one search to show that the address and the key work.
func (c *Client) Probe(ctx context.Context) error {
	_, err := c.Search(ctx, "weather")
	return err
}

// clip puts text on one line of at most so many characters.
func clip(text string, most int) string {
	runes := []rune(strings.Join(strings.Fields(strings.ReplaceAll(text, "\x00", " ")), " "))
	return string(runes[:min(len(runes), most)])
}
