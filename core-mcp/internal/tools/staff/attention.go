package staff

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// maxFailedJobs keeps a mail server's long outage from burying everything else.
const maxFailedJobs = 20

func getAttention(desk *staff.Desk) tools.Tool {
	return wording(tools.Tool{
		Name: "get_attention", Title: "What Needs Attention", For: tools.AnyStaff,
		Description: "What a person must look at: whatever stops sales, nights sold twice, channels, mail, money due, guests' questions.",
		Input:       tools.Object(nil),
	}, desk, func(ctx context.Context, l *locale.Language, _ struct{}, text *report) (shown wire.Attention, err error) {
		found, err := desk.Attention(ctx)
		shown.Items = attentionItems(l, found)
		if len(shown.Items) == 0 {
			text.add("Nothing needs attention.")
		} else {
			text.add("%d thing(s) need attention:", len(shown.Items))
		}
		for _, item := range shown.Items {
			text.add("- %s", item.Message)
		}
		if found.Asked.Open > 0 {
			shown.Notice = notice
			text.add(notice)
		}
		return shown, err
	})
}

// attentionItems has the gravest first. Their messages are for a model; their causes, which the desk shows under words of its own, are in l.
func attentionItems(l *locale.Language, found staff.Attention) []wire.AttentionItem {
	items := []wire.AttentionItem{}
	add := func(item wire.AttentionItem, format string, args ...any) {
		item.Message = fmt.Sprintf(format, args...)
		items = append(items, item)
	}
	for _, c := range found.Clashes {
		add(wire.AttentionItem{
			Kind: present.Either(c.Echo, "echo", "clash"), Name: c.Channel, RoomNumber: c.Room, ConfirmationNumbers: c.Bookings,
			Arrival: c.Stay.Arrival.String(), Departure: c.Stay.Departure.String(),
		}, "%s has room %s taken from %s, and so has booking %s. %s", c.Channel, c.Room, c.Stay, strings.Join(c.Bookings, ", "), present.Either(c.Echo,
			"The dates are the same, so it is probably that very booking coming back; check in the channel.", "Move or cancel one of the two."))
	}
	slices.SortStableFunc(items, func(a, b wire.AttentionItem) int { return strings.Compare(a.Kind, b.Kind) })
	items = slices.Insert(items, 0, overbookingItems(found.Overbookings)...)
	if found.Unwritable != nil {
		message := "No booking can be stored: " + found.Unwritable.Error() + "."
		items = slices.Insert(items, 0, wire.AttentionItem{Kind: "storage", Cause: l.Word(found.Unwritable), Message: message})
	}
	for _, o := range found.Overlaps {
		add(wire.AttentionItem{
			Kind: "overlap", Name: o.Channels(), RoomNumber: o.Room, Arrival: o.Stay.Arrival.String(), Departure: o.Stay.Departure.String(),
		}, "%s", o)
	}
	if late := found.LateMessages; late.Count > 0 {
		cause := locale.Kept(late.Error)
		add(wire.AttentionItem{Kind: "mail", Cause: l.Recall(cause), Since: present.Instant(late.Since, found.Now)},
			"%d mail or text message(s) have not gone out: %s. A guest who gets no link cannot confirm, and loses the hold. "+
				"Check the mail server with `gauvendi-core doctor`, and confirm pending bookings yourself meanwhile.", late.Count, cause)
	}
	if found.LowSpace {
		add(wire.AttentionItem{Kind: "disk"},
			"The database's disk has only %d MB left, and bookings stop when it is full. Free some space on it.", found.FreeMegabytes)
	}
	if nightly := found.Backups; nightly.Failure != "" {
		add(wire.AttentionItem{Kind: "backup", Cause: l.Recall(nightly.Failure), Since: present.Instant(nightly.FailedAt, found.Now)},
			"The nightly backup fails: %s. It is tried again every hour. Until that is fixed, download a backup from the desk's settings.", nightly.Failure)
	}
	if found.NoWorker {
		add(wire.AttentionItem{Kind: "worker"},
			"The hotel's server is not running, so no mail is sent, no calendar is read, and guests cannot give a guarantee. Start gauvendi-adapter.")
	}
	for _, t := range found.Manager {
		item := wire.AttentionItem{Kind: string(t.Kind), Name: t.Name, Cause: l.Recall(t.Cause), Since: present.Instant(t.Since, found.Now)}
		if t.Booking != "" {
			item.ConfirmationNumbers = []string{t.Booking}
		}
		if t.Stay.Nights() > 0 {
			item.Arrival, item.Departure = t.Stay.Arrival.String(), t.Stay.Departure.String()
		}
		add(item, "%s", t.Message)
	}
	for _, s := range found.Failing {
		add(wire.AttentionItem{
			Kind: "feed", Name: s.Name, RoomNumber: s.Feed.Room, RoomName: s.Feed.Kind, Cause: l.Recall(s.State.Failure),
			Since: present.Instant(s.State.SucceededAt, found.Now),
		}, "%s cannot be read: %s. The nights it last listed stay blocked.", s.Source, s.State.Failure)
	}
	for _, s := range found.Unread {
		add(wire.AttentionItem{
			Kind: "feed", Name: s.Name, RoomNumber: s.Feed.Room, RoomName: s.Feed.Kind, Cause: l.Word(s.Cause()), Since: present.Instant(s.State.SucceededAt, found.Now),
		}, "%s %s, so nights sold there may still be on sale here. Run `gauvendi-core sync`, and check that the hotel's server runs.", s.Source, s.Lapse())
	}
	if push := found.Oldest; push.Failure != "" {
		add(wire.AttentionItem{Kind: "pms", Cause: l.Recall(push.Failure), Since: present.Instant(push.Event.OccurredAt, found.Now)},
			"%d event(s) are waiting to reach the hotel's PMS: %s", found.Backlog, push.Failure)
	}
	for _, t := range found.Unsent {
		add(wire.AttentionItem{
			Kind: "manager_unsent", Cause: t.Refusal + l.Recall(t.Failure), ConfirmationNumbers: t.Bookings(), Since: present.Instant(t.Since, found.Now),
		}, "%s %s", t.Text(), t.Advice())
	}
	dangers, asked := questionItems(found.Asked, found.Now)
	items = append(slices.Insert(items, 0, dangers...), slices.Concat(paymentItems(l, found.Payments), unsettledItems(found.Unsettled, found.Now), asked)...)
	for i, job := range found.FailedJobs {
		if i == maxFailedJobs {
			add(wire.AttentionItem{Kind: "job"}, "%d more jobs gave up. `gauvendi-core check` lists them all.", len(found.FailedJobs)-i)
			break
		}
		item := wire.AttentionItem{Kind: "job", Name: job.Kind, Cause: l.Recall(locale.Kept(job.Kept)), Since: present.Instant(job.At, found.Now)}
		var lost string
		if message, number := notify.Undelivered(job); number != "" {
			item.ConfirmationNumbers, lost = []string{number}, fmt.Sprintf("%s about booking %s did not go out. ", message, number)
		}
		add(item, "%sJob %d (%s) gave up: %q. Once the cause is fixed, `gauvendi-core check --retry-jobs` tries it again.", lost, job.ID, job.Kind, job.Error)
	}
	for i := range items {
		items[i].Name = l.Word(channels.Named(items[i].Name))
	}
	return items
}

// maxOverbookings keeps a feed that was given for the wrong kind from burying all else.
const maxOverbookings = 20

// overbookingItems has the soonest first. An echo of a kind's calendar needs nobody: it comes with every night that sells out.
func overbookingItems(all []channels.Overbooking) (items []wire.AttentionItem) {
	all = slices.DeleteFunc(slices.Clone(all), func(o channels.Overbooking) bool { return o.Echo })
	slices.SortStableFunc(all, func(a, b channels.Overbooking) int { return int(a.Nights().Arrival - b.Nights().Arrival) })
	for _, o := range all[:min(len(all), maxOverbookings)] {
		item := wire.AttentionItem{
			Kind: present.Either(len(o.Lacks) > 0, "overbooking", "split"), Name: o.Channel, RoomName: o.Kind,
			Arrival: o.Nights().Arrival.String(), Departure: o.Nights().Departure.String(), Message: present.When(len(o.Lacks) > 0, "Overbooked: ") + o.String(),
		}
		if o.Booking != "" {
			item.ConfirmationNumbers = []string{o.Booking}
		}
		items = append(items, item)
	}
	if more := len(all) - len(items); more > 0 {
		items[len(items)-1].Message += fmt.Sprintf(" %d later stays lack a room too; `gauvendi-core sync` lists them all.", more)
	}
	return items
}
