package inbound

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// cues leaves most of the account's credits to guests' bookings. What a further cue announces, the next poll finds.
var cues = booking.Allowance{Name: "cues to read the channel manager", Most: 15, Per: 5 * time.Minute}

// Cue has a worker read what has changed, now.
func (s *Service) Cue(ctx context.Context) error {
	return s.Store.WriteInbound(ctx, func(tx Tx) error {
		if wait, err := booking.Spend(tx, s.Bookings.Clock.Now(), 0, cues.ByAnyone()); err != nil || wait > 0 {
			return err
		}
		return tx.Enqueue(jobs.Job{Kind: readJob})
	})
}

// Webhook is a Cue from whoever knows the address. It takes no body, since nothing signs one.
func (s *Service) Webhook(ctx context.Context, secret string) error {
	err := s.Store.ReadInbound(ctx, func(tx Tx) error {
		state, err := tx.Reading()
		if err == nil && (account(tx.Hotel()) == "" || secret == "" || subtle.ConstantTimeCompare([]byte(secret), []byte(state.WebhookSecret)) != 1) {
			return refusal.NotFound.New("unknownWebhook")
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.Cue(ctx)
}

// WebhookURL is the secret address that the channel manager is to call. With renew, the old one stops working.
func (s *Service) WebhookURL(ctx context.Context, renew bool) (url string, err error) {
	err = s.Store.WriteInbound(ctx, func(tx Tx) error {
		state, err := tx.Reading()
		if err != nil {
			return err
		}
		if renew || state.WebhookSecret == "" {
			state.WebhookSecret = rand.Text()
		}
		url = s.PublicURL + "/webhooks/beds24/" + state.WebhookSecret
		return tx.SaveReading(state)
	})
	return url, err
}
