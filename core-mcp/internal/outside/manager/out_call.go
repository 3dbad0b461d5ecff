package manager

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// lateArrival is how long a stay whose call got no answer is looked for before it is sent again. One that turns up later is cancelled.
	lateArrival = 3 * time.Second
	// clockSlack allows for a difference between their clock and ours.
	clockSlack = 15 * time.Minute
	// creditsForGuests are left by what can wait, such as the bookings from before connecting.
	creditsForGuests = 40

	// ActionRefused is the receipt of a stay that the channel manager would not take.
	ActionRefused booking.Action = "manager_refused"
)

// unvouchedHolds bounds the credits that guests can spend before they have given any guarantee: about two for each. Further holds wait their turn.
var unvouchedHolds = booking.Allowance{Name: "holds sent to the channel manager", Most: 30, Per: 5 * time.Minute}

// sendCall is one call, from the transaction that has stored its intent to the one that stores its outcome.
type sendCall struct {
	sendStep
	hotel   *hotel.Hotel
	subject booking.Subject
	// stays and details have an entry for each link.
	stays   []Stay
	details []string

	outcomes []Outcome
	read     []Stay
	readAt   time.Time
	failure  error
	// answer is their no to a stay that they were to check, if they have refused one.
	answer booking.Answer
}

// advance takes a subject's steps that need no call, and gives the next.
func advance(l *booking.Ledger, tx LinkTx, subject booking.Subject) (c *sendCase, step sendStep, err error) {
	for err == nil {
		if c, err = loadCase(l, tx, subject); err != nil {
			break
		}
		switch step = c.next(); step.action {
		case toStore:
			err = tx.SaveLink(&step.links[0])
		case toSecure:
			err = l.Secure(c.booking)
		case toResume:
			var lacking []booking.KindNights
			if lacking, err = l.ResumeChange(c.booking); err == nil {
				_, err = addSpares(l, tx, subject, lacking, time.Time{})
			}
		default:
			return c, step, c.file(tx, step)
		}
	}
	return nil, sendStep{}, err
}

// prepareCall is nil if the subject needs none now.
func prepareCall(l *booking.Ledger, tx LinkTx, subject booking.Subject) (*sendCall, error) {
	c, step, err := advance(l, tx, subject)
	if err != nil || step.action < toLookFor {
		return nil, err
	}
	if wait, err := c.waitForCredits(tx, step); err != nil || wait > 0 {
		c.errand.NotBefore = l.Now.Real.Add(wait)
		return nil, cmp.Or(err, tx.SaveErrand(&c.errand))
	}
	call := &sendCall{sendStep: step, hotel: l.Hotel, subject: subject}
	if step.action != toBook && step.action != toChange {
		return call, nil
	}
	for i := range call.links {
		link := &call.links[i]
		stay, details := c.stayFor(*link)
		if step.action == toBook {
			link.State, link.Details, link.SentAt, link.SettledAt = LinkInDoubt, details, l.Now.Real, l.Now.Real
			if !link.spare() && len(call.links) > 1 {
				stay.Group = subject.Booking
			}
		}
		if err := tx.SaveLink(link); err != nil {
			return nil, err
		}
		call.stays, call.details = append(call.stays, stay), append(call.details, details)
	}
	// If this process dies, the next must see to this first.
	c.errand.Urgency = mayFreeRoom
	return call, tx.SaveErrand(&c.errand)
}

func (c *sendCase) waitForCredits(tx LinkTx, step sendStep) (time.Duration, error) {
	if step.urgency == canWait {
		account, err := tx.ManagerAccount()
		if account.Credits < creditsForGuests {
			return account.CreditsEnd.Sub(c.now.Real), err
		}
		return 0, err
	}
	if step.action == toBook && c.awaited() && c.booking.Guarantee.Waits() {
		return booking.Spend(tx, c.now.Real, 0, unvouchedHolds.ByAnyone())
	}
	return 0, nil
}

func (c *sendCall) make(ctx context.Context, m Manager, clock hotel.Clock) {
	ctx, c.readAt = Urgent(ctx), clock.Now()
	var ids []string
	switch c.action {
	case toLookFor:
		first := slices.MinFunc(c.links, func(a, b Link) int { return a.SentAt.Compare(b.SentAt) })
		c.read, c.failure = m.Stays(ctx, Filter{MadeSince: first.SentAt.Add(-clockSlack)})
	case toBook:
		c.outcomes, c.failure = m.Book(ctx, c.stays, c.force)
		if !c.force {
			c.answer = answerOf(ctx, m, c.stays, c.outcomes)
		}
	case toRead:
		for _, link := range c.links {
			ids = append(ids, link.TheirID)
		}
	case toChange:
		// A refusal may only mean that the hotel has deleted the stay.
		c.outcomes, c.failure = m.Change(ctx, c.stays)
		for i, outcome := range c.outcomes {
			if outcome.ID == "" {
				ids = append(ids, c.links[i].TheirID)
			}
		}
	}
	if len(ids) > 0 {
		c.read, c.failure = m.Stays(ctx, Filter{IDs: ids})
	}
}

// settle stores what came of the call.
func (c *sendCall) settle(l *booking.Ledger, tx LinkTx, state *SendState) error {
	stored, err := tx.LinksOf(c.subject)
	if err != nil {
		return err
	}
	var refusal string
	for i, sent := range c.links {
		// A list that was read meanwhile may have told of it, and the hotel may have left the account.
		if at := slices.IndexFunc(stored, func(l Link) bool { return l.ID == sent.ID }); at >= 0 {
			refused, err := c.settleLink(l, tx, state, i, stored[at])
			if refusal = cmp.Or(refusal, refused); err != nil {
				return err
			}
		}
	}
	if c.failure != nil {
		return c.failed(l, tx, state)
	}
	if c.outcomes != nil {
		*state = SendState{Matched: state.Matched, Rejection: state.Rejection}
	}
	if err := c.noteRejection(tx, state, refusal, l.Now.Real); err != nil {
		return err
	}
	if refusal != "" {
		return c.refused(l, tx, refusal)
	}
	if err := c.alterErrand(tx, func(errand *Errand) {
		if c.action == toRead {
			errand.ReadAt = l.Now.Real
		} else if c.outcomes != nil {
			errand.Refusal, errand.Refusals = "", 0
		}
	}); err != nil {
		return err
	}
	_, _, err = advance(l, tx, c.subject)
	return err
}

func (c *sendCall) alterErrand(tx LinkTx, alter func(*Errand)) error {
	errand, err := tx.ErrandOf(c.subject)
	if err != nil || errand.ID == 0 {
		return err
	}
	alter(&errand)
	return tx.SaveErrand(&errand)
}

func (c *sendCall) settleLink(l *booking.Ledger, tx LinkTx, state *SendState, i int, link Link) (refusal string, err error) {
	_, notDone := errors.AsType[*NotDone](c.failure)
	found := slices.IndexFunc(c.read, func(s Stay) bool { return s.ID == link.TheirID || link.TheirID == "" && s.Mark == link.Mark })
	switch {
	case c.action == toChange && c.failure == nil:
		return c.settleChange(l, tx, i, link, found)
	case c.action == toChange && !notDone && *c.links[i].Next != Place{}:
		link.Stray, link.SentAt = *c.links[i].Next, l.Now.Real
	case c.action == toRead && found >= 0:
		_, err = observe(l, tx, link, c.read[found], c.readAt)
		return "", err
	case link.State != LinkInDoubt, c.action == toLookFor && c.failure != nil:
		return "", nil
	case c.action == toLookFor && found >= 0:
		link.arrived(c.read[found])
	case c.action == toLookFor && c.readAt.Before(link.SettledAt.Add(lateArrival)):
		state.PauseUntil = link.SettledAt.Add(lateArrival)
		return "", nil
	case c.action == toLookFor:
		link.State = LinkEnded
	case notDone && link.spare():
		link.State = LinkWanted
	case notDone:
		return "", tx.RemoveLink(link.ID)
	case c.failure != nil:
	case c.outcomes[i].ID == "":
		return cmp.Or(c.outcomes[i].Refusal, "no reason was given"), tx.RemoveLink(link.ID)
	default:
		link.State, link.TheirID, link.There = LinkMade, c.outcomes[i].ID, link.Sent
	}
	link.SettledAt = l.Now.Real
	return "", tx.SaveLink(&link)
}

// settleChange takes the place in what was read of a stay whose change was refused, or -1.
func (c *sendCall) settleChange(l *booking.Ledger, tx LinkTx, i int, link Link, found int) (refusal string, err error) {
	next, outcome := *c.links[i].Next, c.outcomes[i]
	switch {
	case outcome.ID != "":
		link.Sent, link.There, link.Details = next, next, c.details[i]
	case found < 0:
		link.There = Place{}
	default:
		if link.There = placeOf(c.read[found]); link.There != (Place{}) {
			refusal = cmp.Or(outcome.Refusal, "no reason was given")
		}
	}
	if link.Next, link.SettledAt = nil, l.Now.Real; next == (Place{}) && refusal == "" {
		link.State = LinkEnded
	}
	return refusal, tx.SaveLink(&link)
}

// refused ends a hold or a pending change, and leaves another change's nights to the caller who waits for them. Anything else stands here, and is tried again.
func (c *sendCall) refused(l *booking.Ledger, tx LinkTx, reason string) error {
	sc, err := loadCase(l, tx, c.subject)
	if err != nil {
		return err
	}
	if sc.booking != nil && (c.answer != "" || sc.errand.Refusals == 0) {
		if _, err := l.RecordFor(sc.booking, ActionRefused, string(locale.NewPhrase("receipt.managerAnswered",
			"reply", fmt.Sprintf("%q", reason)).Keep())); err != nil {
			return err
		}
	}
	switch {
	case c.answer == "":
		sc.errand.Refusal, sc.errand.Refusals = reason, sc.errand.Refusals+1
		sc.errand.NotBefore = l.Now.Real.Add(min(time.Second<<min(2*sc.errand.Refusals, 12), time.Hour))
		if err := sc.file(tx, sc.next()); err != nil || sc.errand.Refusals != refusalsUntilTold {
			return err
		}
		return tellOfRefusal(tx, sc.errand)
	case c.links[0].spare() && sc.hasPendingChange():
		if err := l.DropChange(sc.booking, c.answer); err != nil {
			return err
		}
	case !c.links[0].spare() && sc.declinable():
		if err := l.Decline(sc.booking, c.answer); err != nil {
			return err
		}
	}
	_, _, err = advance(l, tx, c.subject)
	return err
}

// failed pauses all sending, so that nothing overtakes what has failed.
func (c *sendCall) failed(l *booking.Ledger, tx LinkTx, state *SendState) error {
	now := l.Now.Real
	state.Failure, state.Failures, state.FailedAt = locale.Keep(c.failure), state.Failures+1, now
	pause := min(time.Second*(1<<min(state.Failures-1, 6))/2, longestPause)
	if state.Failures == 1 {
		pause = 0
	}
	state.PauseUntil = now.Add(pause)
	if notDone, is := errors.AsType[*NotDone](c.failure); is {
		state.BarredUntil = notDone.RetryAt
	}
	sc, step, err := advance(l, tx, c.subject)
	if err != nil || step.action == inStep {
		return err
	}
	if step.urgency != mayFreeRoom && state.Failures > failuresUntilDown {
		// The fault may be this stay's own, so another goes first next time.
		sc.errand.NotBefore = state.PauseUntil.Add(time.Second)
		if err := tx.SaveErrand(&sc.errand); err != nil {
			return err
		}
	}
	if !state.downSince(now) {
		return nil
	}
	if err := tellOfFailure(tx, state, now); err != nil {
		return err
	}
	return sellBlind(l, tx)
}
