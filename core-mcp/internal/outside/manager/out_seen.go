package manager

import (
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
)

// Recognize says whether a stay that was read there is one of ours, and notes how it stands. readAt is when the list was asked for.
// One with our mark that we know nothing of, as a copy made by the hotel or one sent before a backup was restored, gets a link
// that is not stored and that Differs while it takes a room.
func Recognize(l *booking.Ledger, tx LinkTx, stay Stay, readAt time.Time) (link Link, ours bool, err error) {
	known, err := tx.LinksTo(stay.ID)
	if err != nil {
		return Link{}, false, err
	}
	if len(known) > 0 {
		link, err = observe(l, tx, known[0], stay, readAt)
		return link, true, err
	}
	subject, ours := subjectOfMark(stay.Mark)
	if !ours {
		return Link{}, false, nil
	}
	link, err = recognizeMark(l, tx, subject, stay)
	return link, true, err
}

func observe(l *booking.Ledger, tx LinkTx, link Link, stay Stay, readAt time.Time) (Link, error) {
	there := placeOf(stay)
	// Times are stored to the millisecond.
	if link.Next != nil || readAt.Before(link.SettledAt.Add(time.Millisecond)) || there == link.There {
		return link, nil
	}
	switch link.There = there; {
	case there == link.Stray && there != Place{} && stay.ChangedAt.Before(link.SentAt.Add(clockSlack)):
		// That was our own doing, so it is ours to put right.
		if link.State == LinkEnded {
			link.Position = 0
		}
		link.State, link.Sent, link.Stray, link.Details = LinkMade, there, Place{}, ""
	case link.State == LinkEnded:
		// The hotel has revived what we cancelled. It is not ours to cancel again.
		return Link{Subject: link.Subject, Mark: link.Mark, TheirID: link.TheirID, State: LinkMade, There: there}, nil
	}
	if err := tx.SaveLink(&link); err != nil {
		return link, err
	}
	return link, noteErrand(l, tx, link.Subject, false)
}

func recognizeMark(l *booking.Ledger, tx LinkTx, subject booking.Subject, stay Stay) (Link, error) {
	c, err := loadCase(l, tx, subject)
	if err != nil {
		return Link{}, err
	}
	link := Link{Subject: subject, Mark: stay.Mark, TheirID: stay.ID, State: LinkMade, There: placeOf(stay)}
	sent := slices.IndexFunc(c.links, func(l Link) bool { return l.Mark == stay.Mark && l.TheirID == "" && l.State != LinkWanted })
	unsent := c.unsent()
	twin := slices.IndexFunc(unsent, func(o Outgoing) bool { return placeOf(o.Stay) == link.There })
	switch {
	case sent >= 0:
		link = c.links[sent]
		if link.State == LinkEnded {
			// It has arrived after we gave it up.
			link.Position, link.KeepUntil = 0, time.Time{}
		}
		link.arrived(stay)
	case twin >= 0:
		link.Position, link.KindID, link.Sent = unsent[twin].Position, unsent[twin].kindID, link.There
	default:
		return link, nil
	}
	if err := tx.SaveLink(&link); err != nil {
		return link, err
	}
	return link, noteErrand(l, tx, subject, false)
}

// Unsent lists the coming rooms and blocks that have no stay there.
func Unsent(l *booking.Ledger, tx LinkTx) (unsent []Outgoing, err error) {
	subjects, err := tx.ComingSubjects(l.Now.Today)
	for _, subject := range subjects {
		c, err := loadCase(l, tx, subject)
		if err != nil {
			return nil, err
		}
		unsent = append(unsent, c.unsent()...)
	}
	return unsent, err
}

// MatchLink says that a room of ours is there already, as this stay. What the hotel has written in it stays until the booking changes here.
func MatchLink(l *booking.Ledger, tx LinkTx, ours Outgoing, theirs Stay) error {
	links, err := tx.LinksOf(ours.Subject)
	if err != nil {
		return err
	}
	if err := tx.SaveLink(&Link{
		Subject: ours.Subject, Position: ours.Position, KindID: ours.kindID, Mark: newMark(ours.Subject, links), TheirID: theirs.ID,
		State: LinkMade, Sent: placeOf(ours.Stay), There: placeOf(theirs), Details: ours.details,
	}); err != nil {
		return err
	}
	return noteErrand(l, tx, ours.Subject, false)
}

// SendTheRest sends whatever is not there as it is here. Until its first call for a property, which must follow
// the matching of what is on both sides, bookings and blocks from before connecting stay here.
func SendTheRest(l *booking.Ledger, tx LinkTx) error {
	state, err := tx.SendState()
	if err != nil || l.Hotel.ChannelManager == nil {
		return err
	}
	state.Matched = l.Hotel.ChannelManager.PropertyID
	if err := tx.SaveSendState(state); err != nil {
		return err
	}
	subjects, err := tx.ComingSubjects(l.Now.Today)
	if err != nil {
		return err
	}
	links, err := tx.LiveLinks(l.Now.Today + 1)
	for _, link := range links {
		subjects = append(subjects, link.Subject)
	}
	noted := map[booking.Subject]bool{}
	for _, subject := range subjects {
		if err == nil && !noted[subject] {
			noted[subject], err = true, noteErrand(l, tx, subject, false)
		}
	}
	return err
}
