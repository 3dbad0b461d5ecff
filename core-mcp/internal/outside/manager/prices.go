package manager

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/pricing"
)

const (
	pricesEvery = 15 * time.Minute
	// pricesRetry is how soon a reading that failed is tried again.
	pricesRetry = 5 * time.Minute
	pricesStale = time.Hour
	// maxPricedDays bounds one reading. Later nights are closed.
	maxPricedDays = 3 * 366

	firstPricesJob = "read_first_manager_prices"
)

// PriceReading is how reading their prices has gone.
type PriceReading struct {
	// ReadAt is when the last reading began that succeeded, and Failure is that of a later one.
	ReadAt  time.Time   `json:"readAt,omitzero"`
	Failure locale.Kept `json:"failure,omitempty"`
}

type PriceTx interface {
	Hotel() *hotel.Hotel
	Enqueue(job jobs.Job) error
	TheirPrices() (hotel.TheirPrices, error)
	SaveTheirPrices(prices hotel.TheirPrices) (changed bool, err error)
	PriceReading() (PriceReading, error)
	SavePriceReading(reading PriceReading) error
}

// PriceReport is the outcome of a reading. It is zero for a hotel that keeps its own prices.
type PriceReport struct {
	// Priced and Closed count the nights of all kinds.
	Priced, Closed int
	Changed        bool
}

// ReadPrices makes their prices and restrictions ours. If it fails, those of the last reading stay.
func (s *Service) ReadPrices(ctx context.Context) (report PriceReport, err error) {
	var h *hotel.Hotel
	if err := s.Store.ReadManager(ctx, func(tx Tx) error { h = tx.Hotel(); return nil }); err != nil || h == nil || !h.HasTheirPrices() {
		return report, err
	}
	now := s.Bookings.Clock.At(h.Zone())
	prices, report, failure := s.fetchPrices(ctx, h, now.Today)
	// record writes unless the hotel no longer wants it, or a reading that began later has got there first.
	record := func(write func(Tx, PriceReading) error) error {
		return s.Store.WriteManager(ctx, func(tx Tx) error {
			reading, err := tx.PriceReading()
			if err != nil || !tx.Hotel().HasTheirPrices() || reading.ReadAt.After(now.Real) && reading.ReadAt.Before(s.Bookings.Clock.Now()) {
				return err
			}
			return write(tx, reading)
		})
	}
	if failure == nil {
		failure = record(func(tx Tx, _ PriceReading) (err error) {
			if report.Changed, err = tx.SaveTheirPrices(prices); err != nil {
				return err
			}
			if report.Changed && !pricing.WithinCeiling(tx.Hotel()) {
				return locale.NewPhrase("cause.pricesTooHigh", "max", h.Currency.Amount(hotel.MaxAmount))
			}
			return tx.SavePriceReading(PriceReading{ReadAt: now.Real})
		})
	}
	if failure == nil || ctx.Err() != nil {
		return report, failure
	}
	return PriceReport{}, errors.Join(failure, record(func(tx Tx, reading PriceReading) error {
		reading.Failure = locale.Keep(failure)
		return tx.SavePriceReading(reading)
	}))
}

func (s *Service) fetchPrices(ctx context.Context, h *hotel.Hotel, today hotel.Day) (prices hotel.TheirPrices, report PriceReport, err error) {
	theirs := s.Manager(h)
	property, err := theirs.Property(ctx)
	if err != nil {
		return prices, report, err
	}
	if property.Currency != h.Currency.Code {
		return prices, report, locale.NewPhrase("cause.otherCurrency", "theirs", fmt.Sprintf("%q", property.Currency), "ours", fmt.Sprintf("%q", h.Currency.Code))
	}
	// Last night is still being sold after midnight, and the last departure can be closed too.
	within := hotel.Stay{Arrival: today - 1, Departure: today + hotel.Day(min(h.BookingHorizonDays+h.LongestStay()+1, maxPricedDays))}
	nights, err := theirs.Nights(ctx, within)
	if err != nil {
		return prices, report, err
	}
	byType := map[string][]Night{}
	for _, night := range nights {
		byType[night.RoomType] = append(byType[night.RoomType], night)
	}
	mapped := map[string]bool{}
	for _, id := range h.ChannelManager.Rooms {
		mapped[id] = true
	}
	prices = hotel.TheirPrices{PropertyID: h.ChannelManager.PropertyID, Currency: h.Currency.Code, RoomTypes: map[string]hotel.TypeLines{}}
	var count int
	for _, roomType := range property.RoomTypes {
		if !mapped[roomType.ID] {
			continue
		}
		if len(byType[roomType.ID]) != within.Nights() {
			return prices, report, locale.NewPhrase("cause.typeLacking", "type", roomType.ID)
		}
		for _, night := range byType[roomType.ID] {
			switch {
			case night.Price > hotel.MaxPrice:
				return prices, report, locale.NewPhrase("cause.priceTooHigh", "type", roomType.ID, "day", night.Day, "max", h.Currency.Amount(hotel.MaxPrice))
			case night.Day < today:
			case night.forSale():
				report.Priced++
			default:
				report.Closed++
			}
		}
		lines := linesOf(roomType, byType[roomType.ID], h.Currency)
		prices.RoomTypes[roomType.ID], count = lines, count+len(lines.Rates)+len(lines.Restrictions)
	}
	switch {
	case len(prices.RoomTypes) == 0:
		err = locale.NewPhrase("cause.noMappedType")
	case count > hotel.MaxLines:
		err = locale.NewPhrase("cause.tooManyLines", "max", hotel.MaxLines)
	}
	return prices, report, err
}

// PriceTrouble is what the owner should know of their prices. It is zero if all is well.
type PriceTrouble struct {
	PriceReading
	// Unread kinds are not for sale. Stale means that the others sell at the prices of ReadAt.
	Unread []string
	Stale  bool
}

func FindPriceTrouble(tx PriceTx, now time.Time) (trouble PriceTrouble, err error) {
	h := tx.Hotel()
	if h == nil || !h.HasTheirPrices() {
		return trouble, nil
	}
	prices, err := tx.TheirPrices()
	if err != nil {
		return trouble, err
	}
	for _, kind := range h.Kinds {
		if _, read := prices.For(h, kind.ID); !read && h.ChannelManager.Rooms[kind.ID] != "" {
			trouble.Unread = append(trouble.Unread, kind.ID)
		}
	}
	trouble.PriceReading, err = tx.PriceReading()
	trouble.Stale = len(trouble.Unread) < len(h.ChannelManager.Rooms) && now.Sub(trouble.ReadAt) > pricesStale
	return trouble, err
}

// ReadMissingPrices follows an import: until then the kinds that have no prices yet are closed.
func ReadMissingPrices(tx PriceTx) error {
	trouble, err := FindPriceTrouble(tx, time.Time{})
	if err != nil || trouble.Unread == nil {
		return err
	}
	return tx.Enqueue(jobs.Job{Kind: firstPricesJob, Args: struct{}{}})
}

func (s *Service) priceHandlers() []jobs.Handler {
	return []jobs.Handler{{Kind: firstPricesJob, Do: s.readPricesIfDue}, {Kind: "read_manager_prices", Every: pricesRetry, Do: s.readPricesIfDue}}
}

func (s *Service) readPricesIfDue(ctx context.Context, _ json.RawMessage) error {
	var due bool
	err := s.Store.ReadManager(ctx, func(tx Tx) error {
		now := s.Bookings.Clock.Now()
		trouble, err := FindPriceTrouble(tx, now)
		// The timer's turns are not exactly as far apart as it says.
		due = trouble.Unread != nil || trouble.Failure != "" || now.Sub(trouble.ReadAt) > pricesEvery-pricesRetry/2
		return err
	})
	if err != nil || !due {
		return err
	}
	if _, err := s.ReadPrices(ctx); err != nil && ctx.Err() == nil {
		s.Log.Warn("the channel manager's prices could not be read", "error", err)
	}
	return nil
}
