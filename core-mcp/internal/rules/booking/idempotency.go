package booking

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

const (
	// repeatWindow is how long an identical request without a key counts as a repeat.
	repeatWindow = 15 * time.Minute
	minKey       = 16
	maxKey       = 255
	// handedOver starts the key of a rehearsal that passed from a model to the widget.
	handedOver = "rehearsal-"
)

// HandOverKey is the key with which the widget confirms a rehearsal that had none.
// The guest may say yes in the chat and press the button too, so a request with
// such a key also counts as a repeat of the same request without one.
func HandOverKey() string { return newCode(handedOver, 20) }

// Idempotency lets a request that is sent again find the booking it made. Key and
// Request are digests, so neither the key nor the guest's details can be read from it.
type Idempotency struct {
	// Key is empty for a request that had none.
	Key       string
	Request   string
	BookingID int64
	Receipt   Receipt

	handedOver bool
	email      string
	// formerKeys are what Key may have been stored as by 1.0.0.
	formerKeys []string
}

// NewIdempotency digests a request. terms is whatever else tells two requests apart.
func NewIdempotency(caller Caller, request Request, terms any) (Idempotency, error) {
	// The route that a retry takes must not make it another caller's.
	caller.SkippedSignIn = false
	record := Idempotency{Request: digest(caller, canonical(request), terms), email: EmailKey(guestOf(request).Email)}
	if key := request.IdempotencyKey; key != "" {
		if length := utf8.RuneCountInString(key); length < minKey || length > maxKey {
			return Idempotency{}, refusal.Invalid("idempotencyKey", "badKey", "min", minKey, "max", maxKey)
		}
		record.Key = digest(caller, record.email, key)
		record.handedOver = strings.HasPrefix(key, handedOver)
	}
	return record, nil
}

// NewStaffIdempotency leaves the email out of the key. It is there to keep strangers' keys apart, and a clerk may add one between two tries.
func NewStaffIdempotency(request Request, terms any) (Idempotency, error) {
	record, err := NewIdempotency(Caller{}, request, terms)
	if key := request.IdempotencyKey; err == nil && key != "" {
		record.formerKeys = slices.Compact([]string{record.Key, digest(Caller{}, "", key)})
		record.Key = digest(FromStaff, key)
	}
	return record, err
}

func (l *Ledger) findIdempotency(record Idempotency) (earlier Idempotency, found bool, err error) {
	for _, key := range append([]string{record.Key}, record.formerKeys...) {
		if earlier, found, err = l.Tx.FindIdempotency(key, record.Request); err != nil || found {
			break
		}
	}
	return earlier, found, err
}

// Repeated finds the booking that this request has already made, or returns nil.
func (l *Ledger) Repeated(record Idempotency) (*Event, error) {
	earlier, found, err := l.findIdempotency(record)
	if err == nil && !found && record.handedOver {
		return l.Repeated(Idempotency{Request: record.Request, email: record.email})
	}
	if err != nil || !found {
		return nil, err
	}
	b, err := l.Tx.Booking(earlier.BookingID)
	if err != nil {
		return nil, err
	}
	if record.Key == "" {
		if !b.Status.Live() || l.Now.Real.Sub(earlier.Receipt.At) > repeatWindow {
			return nil, nil
		}
		if changed, err := l.Tx.WasChanged(b.ID); err != nil || changed {
			return nil, err
		}
	}
	// Only its present address opens a booking to a guest.
	if l.byGuest() && EmailKey(b.Guest.Email) != record.email {
		return nil, refusal.IdempotencyMismatch.New("keyOfAnother").In("idempotencyKey")
	}
	if earlier.Request != record.Request {
		return nil, refusal.IdempotencyMismatch.New("keyReused", "confirmationNumber", b.Number).In("idempotencyKey")
	}
	return &Event{Booking: b, Receipt: earlier.Receipt}, nil
}

// Remember stores what Repeated looks for.
func (l *Ledger) Remember(record Idempotency, event Event) error {
	record.BookingID, record.Receipt = event.Booking.ID, event.Receipt
	return l.Tx.AddIdempotency(record)
}

// canonical is a request without the ways in which two callers can say the same
// thing. It needs no hotel, so a repeat is known even after the hotel has changed.
func canonical(request Request) any {
	guest := guestOf(request)
	guest.Email = EmailKey(guest.Email)
	var party Party
	if request.GuestDetails != nil {
		party = request.GuestDetails.Party
	}
	var rooms []any
	for _, room := range slices.Concat([]AdditionalRoom{{Choice: request.Choice, Party: party}}, request.AdditionalRooms) {
		who := changedParty(hotel.Party{}, room.Party)
		rooms = append(rooms, recommendationID(room.Choice), who.Adults, who.Children, slices.Sorted(slices.Values(who.ChildAges)))
	}
	var extras []string
	for _, name := range request.Extras {
		extras = append(extras, hotel.Fold(name))
	}
	slices.Sort(extras)
	parts := []any{request.Arrival, request.Departure, guest, rooms, slices.Compact(slices.Clone(extras))}
	// What 1.0.0 could not say is added only when it is said, so that its digests still match.
	counts := map[string]int{}
	for i := 1; i < len(extras); i++ {
		if extras[i] == extras[i-1] {
			counts[extras[i]] = max(1, counts[extras[i]]) + 1
		}
	}
	for name, count := range request.ExtraCounts {
		counts[hotel.Fold(name)] = count
	}
	if code := hotel.CodeKey(request.PromoCode); code != "" || len(counts) > 0 {
		parts = append(parts, counts, code)
	}
	return parts
}

// guestOf reads a request's guest without judging it.
func guestOf(request Request) (guest Guest) {
	if request.GuestDetails != nil {
		for _, field := range guest.fields(request.GuestDetails) {
			field.read()
		}
	}
	return guest
}

func digest(parts ...any) string {
	// The parts came out of JSON or are plain values, so they always encode.
	encoded, _ := json.Marshal(parts)
	sum := sha256.Sum256(encoded)
	return hex.EncodeToString(sum[:])
}
