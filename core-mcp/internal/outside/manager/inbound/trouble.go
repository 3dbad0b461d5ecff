package inbound

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	staleAfter = 15 * time.Minute
	// mostOfAKind keeps one failure with many stays from burying everything else.
	mostOfAKind = 20
)

// Kind is a sort of trouble, as get_attention names it.
type Kind string

const (
	Stale       Kind = "manager_stale"
	DeadKey     Kind = "manager_key"
	NoCredits   Kind = "manager_credits"
	Doubted     Kind = "manager_list"
	Unmapped    Kind = "manager_unmapped"
	NoSuchType  Kind = "manager_type"
	CountsApart Kind = "manager_count"
	Currency    Kind = "manager_currency"
	Altered     Kind = "manager_altered"
	Stray       Kind = "manager_stray"
	Refused     Kind = "manager_refused"
	Prices      Kind = "manager_prices"
	Rejected    Kind = "manager_rejected"
	Bypassed    Kind = "manager_feed"
)

// Trouble is something that the hotel must look at.
type Trouble struct {
	Kind Kind
	// Message says what is wrong, and what to do. Cause is the part of it that gives the particulars.
	Message, Cause locale.Kept
	// Name is the room type or kind, or their number for a stay.
	Name string
	// Booking is our confirmation number.
	Booking string
	Stay    hotel.Stay
	Since   time.Time
	// Harmless is true if no night can be sold twice for it.
	Harmless bool
}

// FindTrouble goes by what is stored, and calls nobody.
func FindTrouble(tx Tx, now hotel.Moment) ([]Trouble, error) {
	return FindTroubleWith(tx, now, manager.Property{})
}

// FindTroubleWith goes by a property that has just been read, unless that is zero.
func FindTroubleWith(tx Tx, now hotel.Moment, property manager.Property) (found []Trouble, err error) {
	h := tx.Hotel()
	if account(h) == "" {
		return nil, nil
	}
	state, err := tx.Reading()
	if err != nil {
		return nil, err
	}
	if property.ID != "" {
		state.Property = property
	}
	key, err := tx.ManagerAccount()
	if err != nil {
		return nil, err
	}
	// A call that was no reading may have met these first.
	if dead := key.KeyTrouble(); dead != nil && state.Cause != DeadKey {
		found = append(found, failing(Reading{Failure: locale.Keep(dead), Cause: DeadKey, FailingSince: key.RefusedAt}))
	} else if !key.SpentUntil(now.Real).IsZero() && state.Cause != NoCredits {
		found = append(found, failing(Reading{Failure: locale.Keep(manager.ErrNoCredits), Cause: NoCredits}))
	}
	if state.Failure != "" {
		found = append(found, failing(state))
	} else if now.Real.Sub(state.ReadAt) > staleAfter {
		lapse := locale.NewPhrase("cause.unreadForMinutes")
		if state.ReadAt.IsZero() {
			lapse = locale.NewPhrase("cause.neverRead")
		}
		found = append(found, Trouble{Kind: Stale, Cause: lapse.Keep(), Since: state.ReadAt, Message: locale.NewPhrase("notice.stale", "manager", Name,
			"why", lapse).Keep()})
	}
	if state.Doubt != "" {
		found = append(found, doubt(state.Doubt))
	}
	sending, err := tx.SendState()
	if err != nil {
		return nil, err
	}
	if r := sending.Rejection; r.Recent(now.Real) {
		found = append(found, Trouble{Kind: Rejected, Booking: r.Booking, Cause: locale.Verbatim(r.Reason), Since: r.At, Message: r.Phrase().Keep()})
	}
	bypasses, err := findBypasses(tx, now.Today)
	if found = append(found, first(bypasses)...); err != nil {
		return nil, err
	}
	prices, err := manager.FindPriceTrouble(tx, now.Real)
	if err != nil {
		return nil, err
	}
	if prices.Unread != nil || prices.Stale {
		found = append(found, priceTrouble(prices))
	}
	records, err := tx.TheirStays(now.Today)
	if err != nil {
		return nil, err
	}
	links, err := tx.LiveLinks(now.Today + 1)
	var differing []Trouble
	for _, link := range links {
		if link.Differs() {
			differing = append(differing, alteration(link, h))
		}
	}
	return slices.Concat(found, mappingTrouble(h, state, records), first(differing), first(recordTrouble(records))), err
}

func first(troubles []Trouble) []Trouble {
	if len(troubles) > mostOfAKind {
		last := &troubles[mostOfAKind-1]
		last.Message = locale.NewPhrase("notice.moreAlike", "trouble", last.Message, "more", len(troubles)-mostOfAKind).Keep()
	}
	return troubles[:min(len(troubles), mostOfAKind)]
}

func failing(state Reading) Trouble {
	advice := locale.NewPhrase("notice.everyMinute")
	switch state.Cause {
	case DeadKey:
		advice = locale.NewPhrase("notice.newCode", "manager", Name)
	case NoCredits:
		advice = locale.NewPhrase("notice.moreCredits", "manager", Name)
	}
	return Trouble{Kind: state.Cause, Cause: state.Failure, Since: state.FailingSince, Message: locale.NewPhrase("notice.outOfStep", "manager", Name,
		"why", state.Failure, "advice", advice).Keep()}
}

func priceTrouble(prices manager.PriceTrouble) Trouble {
	cause, effect := locale.NewPhrase("cause.pricesUnread").Keep(), locale.NewPhrase("notice.lastPrices")
	if prices.Unread != nil {
		kinds := strings.Join(prices.Unread, ", ")
		cause, effect = locale.NewPhrase("cause.noPricesYet", "kinds", kinds).Keep(), locale.NewPhrase("notice.unpriced", "kinds", kinds)
	}
	cause = cmp.Or(prices.Failure, cause)
	return Trouble{Kind: Prices, Cause: cause, Since: prices.ReadAt, Message: locale.NewPhrase("notice.oldPrices", "manager", Name, "why", cause,
		"effect", effect).Keep()}
}

func doubt(why locale.Kept) Trouble {
	return Trouble{Kind: Doubted, Cause: why, Message: locale.NewPhrase("notice.doubted", "manager", Name, "why", why).Keep()}
}

func alteration(link manager.Link, h *hotel.Hotel) Trouble {
	place := func(p manager.Place) locale.Phrase {
		return locale.NewPhrase("notice.place", "kind", kindOf(h, p.RoomType), "type", p.RoomType, "stay", p.Stay)
	}
	cause := locale.NewPhrase("cause.cancelledThere")
	if link.There != (manager.Place{}) {
		cause = locale.NewPhrase("cause.placeThere", "place", place(link.There))
	}
	// It advises putting it back first: the nights that it has gained are blocked here, and may be in the way of the same change.
	message := locale.NewPhrase("notice.altered", "number", link.Subject.Booking, "block", link.Subject.Block, "place", place(link.Sent), "manager", Name,
		"theirs", link.TheirID, "why", cause)
	return Trouble{Kind: Altered, Name: link.TheirID, Booking: link.Subject.Booking, Stay: link.Sent.Stay, Cause: cause.Keep(), Message: message.Keep()}
}

func recordTrouble(records []Record) (found []Trouble) {
	for _, r := range records {
		if r.Status == stray {
			found = append(found, Trouble{Kind: Stray, Name: r.ID, Stay: r.Stay, Message: locale.NewPhrase("notice.stray", "theirs", r.ID, "manager", Name,
				"stay", r.Stay).Keep()})
		} else if r.Refusal != "" {
			found = append(found, Trouble{Kind: Refused, Name: r.ID, Stay: r.Stay, Cause: r.Refusal, Message: locale.NewPhrase("notice.unstored", "theirs", r.ID,
				"manager", Name, "stay", r.Stay, "why", r.Refusal).Keep()})
		}
	}
	return found
}

// mappingTrouble compares the hotel with the property as it was last read.
func mappingTrouble(h *hotel.Hotel, state Reading, records []Record) (found []Trouble) {
	if state.ComparedAt.IsZero() && state.Property.ID == "" {
		return nil
	}
	if theirs := state.Property.Currency; theirs != "" && theirs != h.Currency.Code {
		cause := locale.NewPhrase("cause.thereAndHere", "there", label(theirs), "here", h.Currency.Code).Keep()
		found = append(found, Trouble{Kind: Currency, Cause: cause, Harmless: true, Message: locale.NewPhrase("notice.currency", "manager", Name,
			"why", cause).Keep()})
	}
	types, leftOut := map[string]manager.RoomType{}, map[string]int{}
	for _, r := range records {
		if takesRoom(r.Status) && kindOf(h, r.RoomType) == "" {
			if types[r.RoomType] = (manager.RoomType{ID: r.RoomType}); r.KindID == "" {
				leftOut[r.RoomType]++
			}
		}
	}
	for _, roomType := range state.Property.RoomTypes {
		types[roomType.ID] = roomType
	}
	for _, id := range slices.SortedFunc(maps.Keys(types), compareIDs) {
		name, kind := cmp.Or(label(types[id].Name), id), h.Kind(kindOf(h, id))
		if kind == nil {
			if slices.Contains(h.ChannelManager.NotSoldHere, id) {
				continue
			}
			cause := locale.NewPhrase("cause.noComingStays").Keep()
			if leftOut[id] > 0 {
				cause = locale.NewPhrase("cause.staysLeftOut", "stays", locale.NewPhrase("cause.comingStays", "stays", leftOut[id])).Keep()
			}
			// With every kind mapped, these are rooms that are not sold here.
			harmless := leftOut[id] == 0 || len(h.ChannelManager.Rooms) == len(h.Kinds)
			found = append(found, Trouble{Kind: Unmapped, Name: name, Cause: cause, Harmless: harmless, Message: locale.NewPhrase("notice.unmapped",
				"manager", Name, "type", id, "name", fmt.Sprintf("%q", name), "why", cause).Keep()})
		} else if theirs := types[id].Rooms; theirs != len(kind.Numbers) {
			cause := locale.NewPhrase("cause.thereAndHere", "there", theirs, "here", len(kind.Numbers)).Keep()
			found = append(found, Trouble{Kind: CountsApart, Name: kind.Name, Cause: cause, Harmless: theirs < len(kind.Numbers),
				Message: locale.NewPhrase("notice.countsApart", "manager", Name, "kind", kind.ID, "type", id, "why", cause).Keep()})
		}
	}
	for _, kind := range h.Kinds {
		if id, mapped := h.ChannelManager.Rooms[kind.ID]; mapped && types[id].ID == "" {
			found = append(found, Trouble{Kind: NoSuchType, Name: kind.Name, Message: locale.NewPhrase("notice.typeGone", "manager", Name, "type", id,
				"kind", kind.ID).Keep()})
		}
	}
	return found
}
