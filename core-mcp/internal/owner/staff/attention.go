package staff

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// maxFailedJobs keeps a mail server's long outage from burying everything else.
const maxFailedJobs = 20

// Attention lists what a person must look at, the gravest first.
func (d *Desk) Attention(ctx context.Context) (wire.Attention, error) {
	items := []wire.AttentionItem{}
	var zone *time.Location
	err := d.read(ctx, func(tx Tx, now hotel.Moment) error {
		zone = tx.Hotel().Zone()
		for _, watch := range []func(Tx, hotel.Moment) ([]wire.AttentionItem, error){clashes, missingWorker, failingSources, stuckPushes} {
			found, err := watch(tx, now)
			if err != nil {
				return err
			}
			items = append(items, found...)
		}
		return nil
	})
	if err != nil {
		return wire.Attention{}, err
	}
	failures, err := d.FailedJobs(ctx)
	for i, failure := range failures {
		if i == maxFailedJobs {
			items = append(items, wire.AttentionItem{Kind: "job", Message: fmt.Sprintf("%d more jobs gave up. `gauvendi-core check` lists them all.", len(failures)-i)})
			break
		}
		items = append(items, wire.AttentionItem{
			Kind: "job", Name: failure.Kind, Cause: failure.Error, Since: failure.At.In(zone).Format(time.RFC3339),
			Message: fmt.Sprintf("Job %d (%s) gave up: %q. Once the cause is mended, `gauvendi-core check --retry-jobs` tries it again.", failure.ID, failure.Kind, failure.Error),
		})
	}
	return wire.Attention{Items: items}, err
}

func clashes(tx Tx, now hotel.Moment) (items []wire.AttentionItem, err error) {
	open, err := channels.OpenClashes(tx, now)
	for _, clash := range open {
		item := wire.AttentionItem{
			Kind: "clash", Name: clash.Channel, RoomNumber: clash.Room, ConfirmationNumbers: clash.Bookings,
			Arrival: clash.Stay.Arrival.String(), Departure: clash.Stay.Departure.String(),
		}
		advice := "Move or cancel one of the two."
		if clash.ProbableEcho {
			item.Kind, advice = "echo", "The dates are the same, so it is probably that very booking coming back; check in the channel."
		}
		item.Message = fmt.Sprintf("%s has room %s taken from %s, and so has booking %s. %s", clash.Channel, clash.Room, clash.Stay, strings.Join(clash.Bookings, ", "), advice)
		items = append(items, item)
	}
	slices.SortStableFunc(items, func(a, b wire.AttentionItem) int { return strings.Compare(a.Kind, b.Kind) })
	return items, err
}

func missingWorker(tx Tx, now hotel.Moment) ([]wire.AttentionItem, error) {
	h := tx.Hotel()
	workers, err := tx.Workers(now.Real)
	if err != nil || workers.Alive || (h.Guarantee == hotel.GuaranteeNone && len(h.Feeds) == 0 && h.PMS == nil) {
		return nil, err
	}
	return []wire.AttentionItem{{Kind: "worker", Message: "The hotel's server is not running, so no mail is sent, no calendar is read, and guests cannot give a guarantee. Start gauvendi-adapter."}}, nil
}

func failingSources(tx Tx, now hotel.Moment) (items []wire.AttentionItem, err error) {
	failing, err := channels.FailingSources(tx)
	for _, source := range failing {
		item := wire.AttentionItem{Kind: "feed", Name: source.Name, RoomNumber: source.Room, Cause: source.Failure, Message: fmt.Sprintf("%s cannot be read: %s. The nights it last listed stay blocked.", source.Source, strings.TrimSuffix(source.Failure, "."))}
		if !source.SucceededAt.IsZero() {
			item.Since = source.SucceededAt.In(now.Local.Location()).Format(time.RFC3339)
		}
		items = append(items, item)
	}
	return items, err
}

func stuckPushes(tx Tx, now hotel.Moment) ([]wire.AttentionItem, error) {
	backlog, err := channels.PushBacklog(tx)
	if err != nil || backlog.Failure == "" {
		return nil, err
	}
	return []wire.AttentionItem{{
		Kind: "pms", Cause: backlog.Failure, Since: backlog.Since.In(now.Local.Location()).Format(time.RFC3339),
		Message: fmt.Sprintf("%d event(s) are waiting to reach the hotel's own system: %s", backlog.Waiting, backlog.Failure),
	}}, nil
}
