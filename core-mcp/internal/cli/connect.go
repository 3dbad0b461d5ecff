package cli

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"text/tabwriter"

	"gauvendi/core-mcp/internal/app"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// mostRehearsed is how many stays of each sort a rehearsal names.
const mostRehearsed = 50

type connectCommand struct {
	InviteCode   string            `env:"-" placeholder:"CODE" help:"An invite code from Beds24. Its key is stored at once, and replaces any earlier one."`
	Property     string            `env:"-" placeholder:"ID" help:"Which property, if the account has several."`
	Room         map[string]string `env:"-" placeholder:"OURS=THEIRS" help:"Map one of your room types to one in Beds24; with nothing after the =, to none."`
	Prices       string            `env:"-" enum:",ours,theirs" default:"" placeholder:"WHOSE" help:"Whose prices to sell at: ours or theirs."`
	Confirm      bool              `env:"-" help:"Connect. Without this it is a rehearsal."`
	Webhook      bool              `env:"-" help:"Only print the secret address for Beds24's webhook."`
	RenewWebhook bool              `env:"-" help:"Only print a new such address. The old one stops working."`
}

func (c *connectCommand) Run(ctx context.Context, t *terminal) error {
	a, h, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	if c.Webhook || c.RenewWebhook {
		return c.showWebhook(ctx, t, a)
	}
	if h.Demo {
		return errors.New("this database holds the demo hotel, whose trial bookings would close real rooms. Import your own hotel first")
	}
	wishes := inbound.Wishes{InviteCode: c.InviteCode, PropertyID: c.Property, Rooms: c.Room}
	if c.Prices != "" {
		wishes.TheirPrices = new(c.Prices == "theirs")
	}
	proposal, err := a.Inbound.Propose(ctx, h, wishes)
	if errors.Is(err, manager.ErrNoKey) {
		return fmt.Errorf("%w. Make an invite code in Beds24, and give it with --invite-code", err)
	} else if err != nil {
		return err
	}
	if c.InviteCode != "" && reflect.DeepEqual(proposal.Section, h.ChannelManager) {
		fmt.Fprintln(t.stdout, "The new key is stored, and works.")
		return t.syncManager(ctx, a, false)
	}
	t.showMapping(h, proposal)
	if len(proposal.Section.Rooms) == 0 {
		return errors.New("none of your room types clearly matches one in Beds24. Say which is which with --room OURS=THEIRS")
	}
	report, err := a.Importer.SetChannelManager(ctx, proposal.Section, !c.Confirm)
	if err != nil {
		return err
	}
	for _, note := range report.Notes {
		fmt.Fprintln(t.stdout, note)
	}
	if c.Confirm {
		fmt.Fprintln(t.stdout, "Connected. `gauvendi-core export hotel` has the section channelManager, and `gauvendi-core connect --webhook` the webhook's address.")
		return t.syncManager(ctx, a, false)
	}
	rehearsal, err := a.Inbound.Rehearse(ctx, proposal.Section)
	if err == nil {
		t.showRehearsal(rehearsal)
	}
	return err
}

func (c *connectCommand) showWebhook(ctx context.Context, t *terminal, a *app.App) error {
	url, err := a.Inbound.WebhookURL(ctx, c.RenewWebhook)
	if err != nil {
		return err
	}
	fmt.Fprintln(t.stdout, url)
	if a.Inbound.PublicURL == "" {
		fmt.Fprintln(t.stderr, "Put the hotel's public address before the path, or add --public-url.")
	}
	return nil
}

func (t *terminal) showMapping(h *hotel.Hotel, proposal inbound.Proposal) {
	property := proposal.Property
	fmt.Fprintf(t.stdout, "%s is property %s in Beds24.\n\n", property.Name, property.ID)
	table := tabwriter.NewWriter(t.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Room type here\tRooms\tRoom type there\tRooms")
	left := slices.Clone(property.RoomTypes)
	for _, kind := range h.Kinds {
		there := "(not sold there)"
		if at := slices.IndexFunc(left, func(t manager.RoomType) bool { return t.ID == proposal.Section.Rooms[kind.ID] }); at >= 0 {
			there = fmt.Sprintf("%s %s\t%d", left[at].ID, left[at].Name, left[at].Rooms)
			left = slices.Delete(left, at, at+1)
		}
		fmt.Fprintf(table, "%s\t%d\t%s\n", kind.ID, len(kind.Numbers), there)
	}
	for _, roomType := range left {
		fmt.Fprintf(table, "(not sold here)\t\t%s %s\t%d\n", roomType.ID, roomType.Name, roomType.Rooms)
	}
	_ = table.Flush()
	fmt.Fprintln(t.stdout)
}

func (t *terminal) showRehearsal(r inbound.Rehearsal) {
	count := locale.English.Count
	list := func(heading string, length int, line func(int) string) {
		fmt.Fprintln(t.stdout, heading)
		for i := range min(length, mostRehearsed) {
			fmt.Fprintln(t.stdout, " ", line(i))
		}
		if length > mostRehearsed {
			fmt.Fprintf(t.stdout, "  and %d more\n", length-mostRehearsed)
		}
	}
	name := func(subject booking.Subject) string {
		if subject.Booking == "" {
			return fmt.Sprint("block ", subject.Block)
		}
		return subject.Booking
	}
	list(fmt.Sprintf("Would come in: %s, and %s closed or requested.", count(len(r.New), "booking"), count(r.Taken, "night")), len(r.New), func(i int) string {
		return fmt.Sprintf("%s, %s: %s %s", r.New[i].Stay(), r.New[i].Guest.Name(), r.New[i].Channel, r.New[i].Reference)
	})
	if r.Changed+r.Cancelled+r.Freed > 0 {
		fmt.Fprintf(t.stdout, "Would change here: %s changed, %d cancelled, %s freed.\n", count(r.Changed, "booking"), r.Cancelled, count(r.Freed, "night"))
	}
	list(fmt.Sprintf("On both sides, and matched: %d.", len(r.Matches)), len(r.Matches), func(i int) string {
		m, where := r.Matches[i], "here"
		if m.Theirs {
			where = "there"
		}
		return fmt.Sprintf("%s: %s is its number %s, and is changed %s from now on", m.Stay, name(m.Subject), m.TheirID, where)
	})
	list(fmt.Sprintf("Would go out: %s.", count(len(r.Out), "room")), len(r.Out), func(i int) string {
		out := r.Out[i]
		if out.Booking == nil {
			return fmt.Sprintf("%s: %s", out.Stay.Stay, name(out.Subject))
		}
		return fmt.Sprintf("%s, %s: %s", out.Stay.Stay, out.Booking.Guest.Name(), name(out.Subject))
	})
	if len(r.Overbookings) > 0 {
		list("Would find no room here, perhaps for being on both sides under two names:", len(r.Overbookings), func(i int) string {
			return fmt.Sprintf("%s, %s: %s", r.Overbookings[i].Stay, r.Overbookings[i].KindID, r.Overbookings[i].Channel)
		})
	}
	for _, trouble := range r.Troubles {
		fmt.Fprintln(t.stdout, "Warning:", trouble.Message)
	}
	fmt.Fprintln(t.stdout, "\nThis was a rehearsal. Correct a pair with --room OURS=THEIRS. To connect, run it again with --confirm, and without the invite code.")
}
