package booking

import (
	"context"
	"math"
	"slices"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// A host's users share a few addresses, so an address may guess far more often than one caller.
var (
	wrongCodesOfCaller  = Allowance{"wrong codes of a caller", 10, time.Hour}
	wrongCodesOfAddress = Allowance{"wrong codes of an address", 100, time.Hour}
)

// AdmitCode looks at a promotion code before anything is priced with it, and refuses one that is unknown or used up.
// A guest who has guessed too often is refused any code, or the right one would still give itself away.
func (s *Service) AdmitCode(ctx context.Context, actor Actor, code string) error {
	return s.admitCode(ctx, actor, code, true)
}

func (s *Service) admitCode(ctx context.Context, actor Actor, code string, countUses bool) error {
	key := hotel.CodeKey(code)
	if key == "" {
		return nil
	}
	guesses := []Use{wrongCodesOfCaller.By(actor.Origin.Caller), wrongCodesOfAddress.By(actor.Origin.Address)}
	if actor.Origin == (Origin{}) {
		guesses = []Use{wrongCodesOfAddress.ByAnyone()}
	}
	var wait time.Duration
	var known bool
	var verdict error
	err := s.Store.ReadBookings(ctx, func(r Reader) (err error) {
		if _, known = r.Hotel().CodeUses(key); known && countUses {
			verdict = checkUses(r, key, 0)
		}
		wait, err = WaitFor(r, s.Clock.Now(), guesses...)
		return err
	})
	if err == nil && wait <= 0 && !known {
		verdict = pricing.UnknownCode()
		wait, err = s.Spend(ctx, guesses...)
	}
	switch {
	case err != nil:
		return err
	case wait > 0:
		return refusal.RateLimited.New("tooManyCodes", "minutes", int(math.Ceil(wait.Minutes()))).After(wait).In("promoCode")
	}
	return verdict
}

// checkUses refuses a code that other bookings than this one have used up. A booking uses a code while it holds nights that the code has made cheaper.
func checkUses(r Reader, key string, bookingID int64) error {
	most, _ := r.Hotel().CodeUses(key)
	if most == 0 {
		return nil
	}
	used, err := r.CodeUses(key, bookingID)
	if err == nil && used >= most {
		return refusal.Invalid("promoCode", "codeUsedUp")
	}
	return err
}

// checkCode refuses a code that a guest gives now, unless it is meant for one of the offers and has a use left.
func (l *Ledger) checkCode(bookingID int64, offers ...pricing.Offer) error {
	if offers[0].Code == "" {
		return nil
	}
	if refused := pricing.CheckCode(l.Hotel, offers...); refused != nil {
		return refused
	}
	return checkUses(l.Tx, offers[0].Code, bookingID)
}

// stillGood is a code that was given earlier, or "" if others have used it up while this booking did not use it.
func (l *Ledger) stillGood(b *Booking, key string) (string, error) {
	if key == "" || b.Status.holdsNights() && b.usesCode(key) {
		return key, nil
	}
	if err := checkUses(l.Tx, key, b.ID); err != nil {
		return "", ifRefused(err, nil)
	}
	return key, nil
}

func (b *Booking) usesCode(key string) bool {
	return slices.ContainsFunc(b.Standing(), func(r *Room) bool { return r.Sold.Quote.UsedCode() == key })
}

// reclaimCodes refuses to revive a hold whose code has been used up since it ran out, as if its room had gone.
func (l *Ledger) reclaimCodes(b *Booking) error {
	for _, room := range b.Standing() {
		if err := checkUses(l.Tx, room.Sold.Quote.UsedCode(), b.ID); err != nil {
			return ifRefused(err, refusal.RoomBooked.New("codeUsedUp"))
		}
	}
	return nil
}
