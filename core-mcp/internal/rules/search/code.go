package search

import (
	"cmp"
	"context"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// CodeGate refuses a promotion code that is unknown or used up, or any code from a guest who has guessed too often.
type CodeGate func(ctx context.Context, code string) error

// admit gives the code to price with, or else why there is none. Without a gate no code is taken.
func (gate CodeGate) admit(ctx context.Context, code string) (key string, refused *refusal.Error) {
	if key = hotel.CodeKey(code); key == "" || gate == nil {
		return "", nil
	}
	err := gate(ctx, code)
	if err == nil {
		return key, nil
	}
	// A search goes on without its code while the database is down.
	refused, _ = refusal.As(err)
	return "", cmp.Or(refused, refusal.Busy.New("codeUnchecked"))
}

// judgeCode says why an admitted code has made none of the offers cheaper, or returns nil if it has.
func (q *query) judgeCode(result *Result) *refusal.Error {
	var rooms []Room
	for _, card := range result.Cards {
		rooms = append(rooms, card.Room)
		if slices.ContainsFunc(card.OtherPackages, func(other OtherPackage) bool { return other.UsesCode }) {
			return nil
		}
	}
	for _, combination := range result.Combinations {
		rooms = append(rooms, combination.Rooms...)
	}
	var offers []pricing.Offer
	for _, room := range rooms {
		if offers = append(offers, room.Offer); room.Quote.UsedCode() != "" {
			return nil
		}
	}
	if len(offers) == 0 {
		return refusal.Invalid("promoCode", "codeNoOffer")
	}
	return cmp.Or(pricing.CheckCode(q.hotel, offers...), refusal.Invalid("promoCode", "codeBeaten"))
}
