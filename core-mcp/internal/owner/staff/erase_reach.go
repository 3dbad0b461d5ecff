package staff

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Reached is a booking that an erasure finds, as it was before.
type Reached struct {
	*booking.Booking
	// FoundBy is email, phone or confirmationNumber.
	FoundBy string
	Kept    bool
}

// ReachedNote is a block whose reason names a guest who is erased.
type ReachedNote struct {
	booking.Block
	Kept bool
}

// reach finds the guest's address, if they have one, and the bookings that may be theirs and still hold personal data.
func reach(tx Tx, asked Erasure) (email string, list []Reached, err error) {
	if email = booking.EmailKey(asked.Email); (email == "") == (asked.Number == "") {
		return "", nil, refusal.Invalid("email", "whomToErase")
	}
	kept, err := exceptions(tx, asked.Except)
	if err != nil {
		return "", nil, err
	}
	if asked.Number != "" {
		b, err := findBooking(tx, asked.Number)
		if err != nil || b.Erased {
			return "", nil, err
		}
		if email = booking.EmailKey(b.Guest.Email); email == "" {
			list = []Reached{{b, "confirmationNumber", kept[b.ID]}}
		}
	}
	if email != "" {
		bookings, err := tx.BookingsOfEmail(email)
		if err != nil {
			return "", nil, err
		}
		for _, b := range bookings {
			list = append(list, Reached{b, "email", kept[b.ID]})
		}
	}
	list, err = withPhoneBookings(tx, list, kept)
	return email, list, err
}

// exceptions refuses an unknown number, since a typo would erase someone for good.
func exceptions(tx Tx, numbers []string) (map[int64]bool, error) {
	if len(numbers) > MaxExceptions {
		return nil, refusal.Invalid("except", "tooManyEntries", "filter", "except", "max", MaxExceptions)
	}
	kept := map[int64]bool{}
	for _, number := range numbers {
		b, err := findBooking(tx, number)
		if refused, ok := refusal.As(err); ok {
			return nil, refused.In("except")
		} else if err != nil {
			return nil, err
		}
		kept[b.ID] = true
	}
	return kept, nil
}

// withPhoneBookings adds those that staff took without an email, under the name and phone of a listed one.
// One that only kept bookings lead to is kept with them.
func withPhoneBookings(tx Tx, list []Reached, kept map[int64]bool) ([]Reached, error) {
	found := len(list)
	for _, known := range list[:found] {
		ending := phoneEnding(known.Guest.Phone)
		if ending == "" {
			continue
		}
		others, err := tx.BookingsWithOnlyPhone(ending)
		if err != nil {
			return nil, err
		}
		for _, other := range others {
			if phoneEnding(other.Guest.Phone) != ending || !sameName(known.Guest, other.Guest) {
				continue
			}
			keep := kept[other.ID] || known.Kept
			if at := slices.IndexFunc(list, func(r Reached) bool { return r.ID == other.ID }); at < 0 {
				list = append(list, Reached{other, "phone", keep})
			} else if at >= found {
				list[at].Kept = list[at].Kept && keep
			}
		}
	}
	return list, nil
}

// sameName also takes a surname alone, as staff may book by one.
func sameName(a, b booking.Guest) bool {
	if a.FirstName == "" || b.FirstName == "" {
		a.FirstName, b.FirstName = "", ""
	}
	return hotel.Fold(a.Name()) != "" && hotel.Fold(a.Name()) == hotel.Fold(b.Name())
}

// PhoneKey is a phone number without its separators, so that it is found however it is typed.
func PhoneKey(phone string) string { return strings.ReplaceAll(hotel.Fold(phone), " ", "") }

// localDigits is how much of a phone number is the same with and without its country code and trunk prefix.
const localDigits = 7

func phoneEnding(phone string) string {
	key := []rune(PhoneKey(phone))
	return string(key[max(0, len(key)-localDigits):])
}

func (e *Erased) reachNotes(tx Tx, except []int64) error {
	if len(except) > MaxExceptions {
		return refusal.Invalid("exceptBlocks", "tooManyEntries", "filter", "exceptBlocks", "max", MaxExceptions)
	}
	for _, id := range except {
		if _, found, err := tx.Block(id); err != nil {
			return err
		} else if !found {
			return refusal.NotFound.New("unknownBlock", "id", id).In("exceptBlocks")
		}
	}
	blocks, err := tx.NotedBlocks()
	for _, block := range blocks {
		switch {
		case slices.ContainsFunc(e.List, func(r Reached) bool { return !r.Kept && names(block.Reason, r.Guest) }):
			e.Notes = append(e.Notes, ReachedNote{block, slices.Contains(except, block.ID)})
		case slices.ContainsFunc(e.List, func(r Reached) bool { return !r.Kept && hasWords(block.Reason, r.Guest.LastName) }):
			e.Mentions = append(e.Mentions, block)
		}
	}
	return err
}

// names reports whether a note has the guest's full name, email or phone.
func names(note string, guest booking.Guest) bool {
	ending := phoneEnding(guest.Phone)
	return guest.FirstName != "" && guest.LastName != "" && (hasWords(note, guest.Name()) || hasWords(note, guest.LastName+" "+guest.FirstName)) ||
		hasWords(note, guest.Email) || len(ending) >= localDigits && strings.Contains(PhoneKey(note), ending)
}

func hasWords(note, detail string) bool {
	words := hotel.Fold(detail)
	return words != "" && strings.Contains(" "+hotel.Fold(note)+" ", " "+words+" ")
}
