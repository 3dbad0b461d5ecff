package manager

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Errand is a booking or block that is not there as it is here. It does not say what has happened:
// each step is worked out from the two states, so events cannot overtake each other or be sent twice.
type Errand struct {
	ID      int64
	Subject booking.Subject
	Urgency int
	// IsNew is true of a subject that was made since connecting, and so needs no matching.
	IsNew            bool
	Since, NotBefore time.Time
	// ReadAt is when its stays were read in order to be changed.
	ReadAt time.Time
	// Refusal is the channel manager's reason for the last of so many Refusals.
	Refusal  string
	Refusals int
}

// The urgencies, the highest first. What may free a room goes before the booking that was given that room here.
const (
	mayFreeRoom = iota
	takesRoom
	canWait
)

// Outgoing is a room of a booking, or a block, as it should be there.
type Outgoing struct {
	Subject  booking.Subject
	Position int
	Stay     Stay
	// Booking is nil for a block.
	Booking *booking.Booking

	kindID, details string
}

// sendCase is both sides of one subject.
type sendCase struct {
	now     hotel.Moment
	errand  Errand
	booking *booking.Booking
	wanted  []Outgoing
	links   []Link
	// matched is true once what was on both sides before connecting has been linked.
	matched bool
}

func loadCase(l *booking.Ledger, tx LinkTx, subject booking.Subject) (c *sendCase, err error) {
	c = &sendCase{now: l.Now}
	if c.errand, err = tx.ErrandOf(subject); err != nil {
		return nil, err
	}
	if c.links, err = tx.LinksOf(subject); err != nil {
		return nil, err
	}
	if subject.Booking != "" {
		if c.booking, err = tx.BookingByNumber(subject.Booking); err != nil && !errors.Is(err, booking.ErrNoSuchBooking) {
			return nil, err
		}
	}
	state, err := tx.SendState()
	if err != nil || l.Hotel.ChannelManager == nil {
		return c, err
	}
	c.matched = state.Matched == l.Hotel.ChannelManager.PropertyID
	if c.booking != nil {
		for _, room := range roomsToSend(c.booking) {
			c.want(tx, room.Position, room.KindID, stayOfRoom(c.booking, room))
		}
	}
	if subject.Block == 0 {
		return c, nil
	}
	block, standing, err := tx.Block(subject.Block)
	if kind := l.Hotel.KindOfRoom(block.Room); standing && block.Source == booking.StaffBlock && kind != nil {
		// Its reason is for staff's eyes here, and may name a person.
		c.want(tx, 1, kind.ID, Stay{Rooms: 1, Stay: block.Stay, Status: Closed, Remarks: "Room " + block.Room + " is blocked in the booking engine."})
	}
	return c, err
}

func roomsToSend(b *booking.Booking) []*booking.Room {
	if b.Elsewhere || b.Status != booking.Confirmed && b.Status != booking.Pending {
		return nil
	}
	return b.Standing()
}

// stayOfRoom is Booked for a hold too, since a request may take no room there.
func stayOfRoom(b *booking.Booking, room *booking.Room) Stay {
	return Stay{
		Rooms: 1, Stay: room.Stay, Status: Booked, Adults: room.Party.Adults, Children: room.Party.Children, Price: room.Sold.Quote.Total,
		FirstName: b.Guest.FirstName, LastName: b.Guest.LastName, Email: b.Guest.Email, Phone: b.Guest.Phone, Remarks: b.Guest.SpecialRequests,
	}
}

func (c *sendCase) want(tx LinkTx, position int, kindID string, stay Stay) {
	// With a key, the guest cannot be found by trying names.
	mac := hmac.New(sha256.New, tx.Secret())
	fmt.Fprintf(mac, "sent %q %d %d %d", []string{stay.FirstName, stay.LastName, stay.Email, stay.Phone, stay.Remarks}, stay.Adults, stay.Children, stay.Price)
	stay.RoomType = tx.Hotel().ChannelManager.Rooms[kindID]
	if link := c.linkAt(position); link != nil && link.KindID == kindID {
		// A kind that is taken out of the mapping has not lost its guests.
		stay.RoomType = cmp.Or(stay.RoomType, link.Sent.RoomType)
	}
	if stay.RoomType != "" {
		c.wanted = append(c.wanted, Outgoing{c.errand.Subject, position, stay, c.booking, kindID, hex.EncodeToString(mac.Sum(nil)[:12])})
	}
}

func (c *sendCase) linkAt(position int) *Link {
	if at := slices.IndexFunc(c.links, func(l Link) bool { return l.Position == position && l.State != LinkEnded }); at >= 0 {
		return &c.links[at]
	}
	return nil
}

func (c *sendCase) wantedAt(position int) *Outgoing {
	if at := slices.IndexFunc(c.wanted, func(o Outgoing) bool { return o.Position == position }); at >= 0 {
		return &c.wanted[at]
	}
	return nil
}

func (c *sendCase) linksThat(are func(Link) bool) []Link {
	return slices.DeleteFunc(slices.Clone(c.links), func(l Link) bool { return !are(l) })
}

func (c *sendCase) unsent() []Outgoing {
	return slices.DeleteFunc(slices.Clone(c.wanted), func(o Outgoing) bool { return c.linkAt(o.Position) != nil || o.Stay.Stay.Departure <= c.now.Today })
}

func (c *sendCase) awaited() bool { return c.booking != nil && c.booking.AwaitsRoom() }

func (c *sendCase) hasPendingChange() bool { return c.booking != nil && c.booking.PendingChange != nil }

// declinable is true of a hold of ours. A confirmed booking or a block stands here whatever they say.
func (c *sendCase) declinable() bool {
	return c.booking != nil && c.booking.Status == booking.Pending && c.booking.Source != booking.FromImport
}

type sendAction int

const (
	inStep sendAction = iota
	// These need no call.
	toStore
	toSecure
	toResume
	toWait
	// These are one call each.
	toLookFor
	toBook
	toRead
	toChange
)

// sendStep is the next thing to do for a subject, with its links as they must be stored before it is done.
type sendStep struct {
	action  sendAction
	urgency int
	links   []Link
	// force passes over their check of availability.
	force bool
}

// next takes nights before it gives any back, so that a booking never lets go of one that it needs.
func (c *sendCase) next() sendStep {
	resume := sendStep{action: toResume, urgency: mayFreeRoom}
	if c.hasPendingChange() && !c.booking.ChangeWaits(c.now) {
		// Its guest is told in time, even if no call gets through.
		return resume
	}
	for _, plan := range []func() sendStep{c.finish, c.takeSpares, c.relink, c.book, c.change, c.cancel} {
		if step := plan(); len(step.links) > 0 {
			return step
		}
	}
	if c.awaited() {
		return sendStep{action: toSecure, urgency: mayFreeRoom}
	}
	if c.hasPendingChange() {
		return resume
	}
	if kept := c.linksThat(func(l Link) bool { return l.State == LinkMade && c.keeps(l) }); len(kept) > 0 {
		return sendStep{action: toWait, urgency: mayFreeRoom, links: kept}
	}
	return sendStep{}
}

func (c *sendCase) keeps(l Link) bool {
	return l.spare() && (l.KeepUntil.After(c.now.Real) || c.hasPendingChange())
}

// finish settles the calls that got no answer.
func (c *sendCase) finish() sendStep {
	if doubtful := c.linksThat(func(l Link) bool { return l.State == LinkInDoubt }); len(doubtful) > 0 {
		return sendStep{action: toLookFor, urgency: mayFreeRoom, links: doubtful}
	}
	return sendStep{action: toChange, urgency: mayFreeRoom, links: c.linksThat(func(l Link) bool { return l.Next != nil })}
}

func (c *sendCase) takeSpares() sendStep {
	return sendStep{action: toBook, urgency: takesRoom, links: c.linksThat(func(l Link) bool { return l.State == LinkWanted && c.keeps(l) })}
}

// relink makes the next change that concerns only our own records.
func (c *sendCase) relink() sendStep {
	unsent := c.unsent()
	for _, link := range c.links {
		wanted := c.wantedAt(link.Position)
		fits := slices.IndexFunc(unsent, func(o Outgoing) bool { return placeOf(o.Stay) == link.There })
		switch {
		case link.State == LinkEnded:
			continue
		case link.State == LinkWanted:
			link.State = LinkEnded // nobody waits for it any more
		case link.spare() && fits >= 0:
			link.Position, link.KindID, link.Sent, link.Details = unsent[fits].Position, unsent[fits].kindID, link.There, ""
		case wanted != nil && link.There == (Place{}) && placeOf(wanted.Stay) != link.Sent:
			link.State = LinkEnded // cancelled there and changed here since, so it is made anew
		default:
			continue
		}
		return sendStep{action: toStore, urgency: mayFreeRoom, links: []Link{link}}
	}
	return sendStep{}
}

func (c *sendCase) book() sendStep {
	step := sendStep{action: toBook, urgency: takesRoom, force: !c.declinable()}
	wasLinked := slices.ContainsFunc(c.links, func(l Link) bool { return !l.spare() && l.TheirID != "" })
	if !c.errand.IsNew && !c.awaited() && !wasLinked {
		if step.urgency = canWait; !c.matched {
			return step
		}
	}
	for _, o := range c.unsent() {
		step.links = append(step.links, Link{
			Subject: o.Subject, Position: o.Position, KindID: o.kindID, Mark: newMark(o.Subject, slices.Concat(c.links, step.links)), Sent: placeOf(o.Stay),
		})
	}
	return step
}

// readLasts is how long a reading may be relied on for a change.
const readLasts = 5 * time.Second

// change reads first, since writing a stay that the hotel has just cancelled or moved there would undo that, unchecked.
func (c *sendCase) change() sendStep {
	step := sendStep{action: toRead, urgency: canWait}
	if c.now.Real.Sub(c.errand.ReadAt) < readLasts {
		step.action = toChange
	}
	for _, o := range c.wanted {
		link, place := c.linkAt(o.Position), placeOf(o.Stay)
		switch {
		case link == nil:
			continue
		case place != link.Sent:
			step.urgency = mayFreeRoom
		case o.details == link.Details, link.Differs(), c.booking != nil && c.booking.Erased:
			continue
		}
		changed := *link
		changed.KindID, changed.Next = o.kindID, &place
		step.links = append(step.links, changed)
	}
	return step
}

func (c *sendCase) cancel() sendStep {
	// Spares are all that an unsent booking has there.
	needsSpares := len(c.unsent()) > 0
	links := c.linksThat(func(l Link) bool {
		return l.State == LinkMade && c.wantedAt(l.Position) == nil && !c.keeps(l) && (!l.spare() || !needsSpares)
	})
	for i := range links {
		links[i].Next = &Place{}
	}
	return sendStep{action: toChange, urgency: mayFreeRoom, links: links}
}

// stayFor is what to write for a link, and the digest of its details.
func (c *sendCase) stayFor(link Link) (stay Stay, details string) {
	place := *cmp.Or(link.Next, &link.Sent)
	switch wanted := c.wantedAt(link.Position); {
	case place == Place{}:
		return Stay{ID: link.TheirID, Status: Cancelled}, ""
	case wanted != nil:
		stay, details = wanted.Stay, wanted.details
	case c.booking != nil:
		stay = stayOfRoom(c.booking, c.booking.Standing()[0])
		stay.Price, stay.Email, stay.Phone, stay.Remarks = 0, "", "", "Held for a moment while "+link.Subject.String()+" is changed."
	default:
		stay = Stay{Rooms: 1, Status: Closed}
	}
	stay.ID, stay.Mark, stay.RoomType, stay.Stay = link.TheirID, link.Mark, place.RoomType, place.Stay
	return stay, details
}

// noteErrand gives a subject an errand, or takes it away if there is nothing to do.
func noteErrand(l *booking.Ledger, tx LinkTx, subject booking.Subject, isNew bool) error {
	c, err := loadCase(l, tx, subject)
	if err != nil {
		return err
	}
	c.errand.IsNew, c.errand.NotBefore, c.errand.ReadAt = c.errand.IsNew || isNew, time.Time{}, time.Time{}
	return c.file(tx, c.next())
}

// file stores the errand for its next step.
func (c *sendCase) file(tx LinkTx, step sendStep) error {
	if step.action == inStep {
		return tx.RemoveErrand(c.errand.ID)
	}
	if step.action == toWait {
		c.errand.NotBefore = step.links[0].KeepUntil
	}
	if c.errand.ID == 0 {
		c.errand.Since = c.now.Real
	}
	c.errand.Urgency = step.urgency
	return tx.SaveErrand(&c.errand)
}
