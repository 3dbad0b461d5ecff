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
	// mostOfAKind keeps one mishap with many stays from burying everything else.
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
	Message, Cause string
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
		found = append(found, failing(Reading{Failure: dead.Error(), Cause: DeadKey, FailingSince: key.RefusedAt}))
	} else if !key.SpentUntil(now.Real).IsZero() && state.Cause != NoCredits {
		found = append(found, failing(Reading{Failure: manager.ErrNoCredits.Error(), Cause: NoCredits}))
	}
	if state.Failure != "" {
		found = append(found, failing(state))
	} else if now.Real.Sub(state.ReadAt) > staleAfter {
		lapse := "it has not been read for over 15 minutes"
		if state.ReadAt.IsZero() {
			lapse = "it has not been read yet"
		}
		found = append(found, Trouble{Kind: Stale, Cause: lapse, Since: state.ReadAt, Message: fmt.Sprintf(
			"Bookings from %s may be missing here: %s. Run `gauvendi-core sync`, and check that the hotel's server runs.", Name, lapse)})
	}
	if state.Doubt != "" {
		found = append(found, doubt(state.Doubt))
	}
	sending, err := tx.SendState()
	if err != nil {
		return nil, err
	}
	if r := sending.Rejection; r.Recent(now.Real) {
		found = append(found, Trouble{Kind: Rejected, Booking: r.Booking, Cause: r.Reason, Since: r.At, Message: r.String()})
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
		troubles[mostOfAKind-1].Message += fmt.Sprintf(" There are %d more like this, which show once these are settled.", len(troubles)-mostOfAKind)
	}
	return troubles[:min(len(troubles), mostOfAKind)]
}

func failing(state Reading) Trouble {
	advice := "It is tried again every minute. Until then, look there for new bookings."
	switch state.Cause {
	case DeadKey:
		advice = "Make a new invite code in " + Name + ", and run `gauvendi-core connect --invite-code CODE`."
	case NoCredits:
		advice = "That passes within 5 minutes. If it keeps happening, another app is using the account's credits: ask " + Name + " for more."
	}
	return Trouble{Kind: state.Cause, Cause: state.Failure, Since: state.FailingSince, Message: fmt.Sprintf(
		"%s is out of step: %s. Its new bookings may be missing here; those that it last listed keep their rooms. %s", Name, state.Failure, advice)}
}

func priceTrouble(prices manager.PriceTrouble) Trouble {
	cause, effect := "they have not been read for over an hour", "Rooms sell at the prices that were last read."
	if prices.Unread != nil {
		cause = "there are none yet for " + strings.Join(prices.Unread, ", ")
		effect = "Until there are, " + strings.Join(prices.Unread, ", ") + " cannot be booked."
	}
	cause = cmp.Or(prices.Failure, cause)
	return Trouble{Kind: Prices, Cause: cause, Since: prices.ReadAt, Message: fmt.Sprintf(
		"%s's prices are not up to date here: %s. %s Run `gauvendi-core sync`, or set channelManager > prices to ours.", Name, cause, effect)}
}

func doubt(why string) Trouble {
	return Trouble{Kind: Doubted, Cause: why, Message: fmt.Sprintf("%s's list of bookings looks wrong: %s. Look in %[1]s, and run `gauvendi-core sync`. "+
		"If the list is right, add `--confirm-empty beds24`.", Name, why)}
}

func alteration(link manager.Link, h *hotel.Hotel) Trouble {
	// The nights that it has gained are blocked here, and may be in the way of the same change.
	what, advice := "Booking "+link.Subject.Booking, "The guest has not been told. Put it back there and make any change here, or cancel it here."
	if link.Subject.Booking == "" {
		what, advice = fmt.Sprintf("Block %d", link.Subject.Block), "Put it back there and make any change here, or lift it here."
	}
	place := func(p manager.Place) string {
		return fmt.Sprintf("%s, %s", cmp.Or(kindOf(h, p.RoomType), "room type "+p.RoomType), p.Stay)
	}
	cause := "it is cancelled there"
	if link.There != (manager.Place{}) {
		cause = "there it is " + place(link.There)
	}
	return Trouble{Kind: Altered, Name: link.TheirID, Booking: link.Subject.Booking, Stay: link.Sent.Stay, Cause: cause, Message: fmt.Sprintf(
		"%s (%s) was changed in %s, where it is number %s: %s. Nights that it gave up there can be sold twice. %s",
		what, place(link.Sent), Name, link.TheirID, cause, advice)}
}

func recordTrouble(records []Record) (found []Trouble) {
	for _, r := range records {
		if r.Status == stray {
			found = append(found, Trouble{Kind: Stray, Name: r.ID, Stay: r.Stay, Message: fmt.Sprintf(
				"Number %s in %s (%s) has our mark, but no booking or block here goes with it. It was copied or revived there, or a backup was restored here. "+
					"Its nights are blocked. Cancel it there and, if the guest is coming, enter a new booking.", r.ID, Name, r.Stay)})
		} else if r.Refusal != "" {
			found = append(found, Trouble{Kind: Refused, Name: r.ID, Stay: r.Stay, Cause: r.Refusal, Message: fmt.Sprintf(
				"Number %s in %s (%s) could not be stored as it is there: %s Correct it there, or block a room for it here.", r.ID, Name, r.Stay, r.Refusal)})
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
		cause := fmt.Sprintf("%s there, %s here", label(theirs), h.Currency.Code)
		found = append(found, Trouble{Kind: Currency, Cause: cause, Harmless: true, Message: fmt.Sprintf(
			"%s has another currency: %s. Amounts are not converted, so the prices of bookings are wrong on the other side. Use one currency.", Name, cause)})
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
			cause := "it has no coming stays"
			if leftOut[id] > 0 {
				cause = locale.English.Count(leftOut[id], "comingStay") + " left out"
			}
			// With every kind mapped, these are rooms that are not sold here.
			harmless := leftOut[id] == 0 || len(h.ChannelManager.Rooms) == len(h.Kinds)
			found = append(found, Trouble{Kind: Unmapped, Name: name, Cause: cause, Harmless: harmless, Message: fmt.Sprintf(
				"%s's room type %s (%q) is not mapped, so its bookings take no room here: %s. If you sell those rooms here, "+
					"add it to channelManager > rooms in the hotel file; if not, to channelManager > notSoldHere.", Name, id, name, cause)})
		} else if theirs := types[id].Rooms; theirs != len(kind.Numbers) {
			cause := fmt.Sprintf("%d there, %d here", theirs, len(kind.Numbers))
			found = append(found, Trouble{Kind: CountsApart, Name: kind.Name, Cause: cause, Harmless: theirs < len(kind.Numbers), Message: fmt.Sprintf(
				"%s has a different number of rooms of %s (its room type %s): %s. With more there, the portals can overbook you; "+
					"with fewer, your last rooms cannot be booked here. Make the two agree.", Name, kind.ID, id, cause)})
		}
	}
	for _, kind := range h.Kinds {
		if id, mapped := h.ChannelManager.Rooms[kind.ID]; mapped && types[id].ID == "" {
			found = append(found, Trouble{Kind: NoSuchType, Name: kind.Name, Message: fmt.Sprintf(
				"%s has no room type %s, which the hotel file gives for %s, so that kind cannot be booked. "+
					"`gauvendi-core connect` lists its room types; correct channelManager > rooms.", Name, id, kind.ID)})
		}
	}
	return found
}
