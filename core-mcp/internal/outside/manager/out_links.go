package manager

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

type SendStore interface {
	ReadLinks(context.Context, func(LinkTx) error) error
	WriteLinks(context.Context, func(LinkTx) error) error
}

// LinkTx is what sending needs of a transaction. Its links are those of the property that the hotel file names.
type LinkTx interface {
	booking.Tx
	AccountTx
	LinksOf(subject booking.Subject) ([]Link, error)
	LinksTo(theirID string) ([]Link, error)
	// LiveLinks lists those that are made, and that we have not cancelled.
	LiveLinks(leavingFrom hotel.Day) ([]Link, error)
	SaveLink(link *Link) error
	RemoveLink(id int64) error
	// ComingSubjects lists the bookings and staff's blocks that hold a night from today on, the soonest first.
	ComingSubjects(today hotel.Day) ([]booking.Subject, error)

	Errands() ([]Errand, error)
	// ErrandOf has no ID if the subject has none.
	ErrandOf(subject booking.Subject) (Errand, error)
	// NextErrand is the oldest of the most urgent that are due or, if none is due, any. It has no ID if there is none.
	NextErrand(now time.Time) (Errand, error)
	SaveErrand(errand *Errand) error
	RemoveErrand(id int64) error
	SendState() (SendState, error)
	SaveSendState(state SendState) error
}

// Place is the room that a stay takes there. It is zero for one that takes none.
type Place struct {
	RoomType string     `json:"roomType,omitempty"`
	Stay     hotel.Stay `json:"stay,omitzero"`
}

func placeOf(stay Stay) Place {
	if stay.Status == Cancelled || stay.Status == Inquiry {
		return Place{}
	}
	return Place{stay.RoomType, stay.Stay}
}

type LinkState string

const (
	// LinkWanted is nights that a change has asked for.
	LinkWanted LinkState = "wanted"
	// LinkInDoubt is stored before the call that makes the stay, and lasts until we know what came of it.
	LinkInDoubt LinkState = "inDoubt"
	LinkMade    LinkState = "made"
	// LinkEnded is cancelled or, without TheirID, was never found.
	LinkEnded LinkState = "ended"
)

// Link is one stay of ours there, of one room.
type Link struct {
	ID      int64
	Subject booking.Subject
	// Position is that of the booking's room, and 1 for a block. It is 0 for a spare: nights taken for a change, or a stay that was made twice.
	Position int
	KindID   string
	// Mark is different in each try at making a stay, so that one which arrives late can be told from its replacement.
	Mark, TheirID string
	State         LinkState
	// Sent is what we last wrote, and There what was last seen.
	Sent, There Place
	// Next is stored before a change or a cancellation, which is then repeated until it has an answer.
	Next *Place
	// Stray is the place of a change that got no answer, and may yet arrive after later ones.
	Stray Place
	// Details is a digest of the rest of what we last wrote.
	Details string
	// SentAt is when it, or its Stray, was sent. SettledAt is when our last call about it ended.
	SentAt, SettledAt time.Time
	// KeepUntil is how long a spare waits for its change to be written here. While a change is pending, all spares wait.
	KeepUntil time.Time
}

// Differs reports whether the hotel has changed or cancelled the stay over there.
func (l Link) Differs() bool { return l.State == LinkMade && l.Next == nil && l.There != l.Sent }

func (l Link) spare() bool { return l.Position == 0 }

// arrived notes the stay that a call without an answer has made.
func (l *Link) arrived(stay Stay) {
	if l.TheirID, l.State, l.There = stay.ID, LinkMade, placeOf(stay); l.There == (Place{}) {
		l.State = LinkEnded
	}
}

// sure is the nights that are ours whatever comes of a call that is under way.
func (l Link) sure() Place {
	switch {
	case l.State != LinkMade, l.Next != nil && l.Next.RoomType != l.There.RoomType:
		return Place{}
	case l.Next != nil:
		return Place{l.There.RoomType, l.There.Stay.Within(l.Next.Stay)}
	}
	return l.There
}

const blockMark = "gauvendi-block-"

// newMark is the subject's name, with a count from its second stay on.
func newMark(subject booking.Subject, links []Link) string {
	name := subject.Booking
	if name == "" {
		name = fmt.Sprint(blockMark, subject.Block)
	}
	mark := name
	for count := 2; slices.ContainsFunc(links, func(l Link) bool { return l.Mark == mark }); count++ {
		mark = fmt.Sprint(name, "/", count)
	}
	return mark
}

func subjectOfMark(mark string) (subject booking.Subject, ours bool) {
	name, _, _ := strings.Cut(mark, "/")
	if serial, isBlock := strings.CutPrefix(name, blockMark); isBlock {
		id, err := strconv.ParseInt(serial, 10, 64)
		return booking.Subject{Block: id}, err == nil
	}
	return booking.Subject{Booking: name}, booking.IsNumber(name)
}

func IsOurMark(mark string) bool {
	_, ours := subjectOfMark(mark)
	return ours
}
