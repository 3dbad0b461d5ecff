package manager

import (
	"context"
	"encoding/json"
	"log/slog"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Service does all that the hotel has to do with its channel manager.
type Service struct {
	Store     Store
	Bookings  *booking.Service
	Provider  Provider
	PublicURL string
	Log       *slog.Logger
}

type Store interface {
	ReadManager(ctx context.Context, do func(Tx) error) error
	WriteManager(ctx context.Context, do func(Tx) error) error
}

// Tx is a transaction, during which no Manager may be called.
type Tx interface {
	booking.Tx
	AccountTx
	PriceTx
}

// Manager is the hotel's channel manager, or nil if it has none.
func (s *Service) Manager(h *hotel.Hotel) Manager {
	if h == nil || h.ChannelManager == nil {
		return nil
	}
	return s.Provider.Open(h.ChannelManager.PropertyID, h.Currency)
}

func (s *Service) Handlers() []jobs.Handler {
	return append(s.priceHandlers(), jobs.Handler{Kind: "keep_manager_key", Every: time.Hour, Do: s.keepKey})
}

// keepKey also serves a hotel that is connected but has yet to import the section.
func (s *Service) keepKey(ctx context.Context, _ json.RawMessage) error {
	if err := s.Provider.KeepAlive(ctx); err != nil && ctx.Err() == nil {
		// The next hour's turn tries again.
		s.Log.Warn("the channel manager's key could not be renewed", "error", err)
	}
	return nil
}
