package beds24

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"strconv"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
)

const (
	maxItems = 100_000
	maxPages = 2000
	// listTries is how often a list is begun whose pages keep shifting.
	listTries = 3
)

var (
	errShifted     = locale.NewPhrase("cause.listShifted")
	errMissingPage = locale.NewPhrase("cause.listPartial")
)

// list reads every page. An item that comes twice shows that the pages have shifted, so that another may have been skipped.
func list[T any](ctx context.Context, c *Client, path string, query url.Values, id func(T) int64) (all []T, err error) {
	for range listTries {
		if all, err = pages(ctx, c, request{path: path, query: query}, id); !errors.Is(err, errShifted) {
			break
		}
	}
	return all, notDone(err)
}

func pages[T any](ctx context.Context, c *Client, r request, id func(T) int64) (all []T, err error) {
	seen := map[int64]bool{}
	r.query.Del("page")
	r.leave = forBookings
	for page := 1; page <= maxPages && len(all) <= maxItems; page++ {
		if page > 1 {
			// The link to the next page can be null, and must not be trusted with the token.
			r.query.Set("page", strconv.Itoa(page))
			r.leave = lastCredits
		}
		if manager.IsUrgent(ctx) {
			r.leave = 0
		}
		answer, err := c.call(ctx, r)
		if err != nil {
			return nil, err
		}
		var reply struct {
			Success bool
			Count   int
			Pages   struct{ NextPageExists bool }
			Data    []T
		}
		if json.Unmarshal(answer, &reply) != nil || !reply.Success || reply.Data == nil {
			return nil, errGarbled
		}
		for _, item := range reply.Data {
			if seen[id(item)] {
				return nil, errShifted
			}
			seen[id(item)] = true
		}
		all = append(all, reply.Data...)
		more := reply.Pages.NextPageExists
		// Whether count is of the page or of the list, it is no more than what has come by the end.
		if len(reply.Data) == 0 && (more || page > 1) || !more && reply.Count > len(all) {
			return nil, errMissingPage
		}
		if !more {
			return all, nil
		}
	}
	return nil, locale.NewPhrase("cause.listTooLong", "pages", maxPages, "entries", maxItems)
}
