package channels

import (
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// kindStaysOf turns the entries that name a kind into its stays. known are those of them that are stored already.
func kindStaysOf(l ledger, from Source, entries []entry) (all, known []booking.KindStay, err error) {
	stored, err := l.Tx.KindStays(from.ID)
	if err != nil {
		return nil, nil, err
	}
	calendars, err := l.Tx.KindCalendars()
	unpaired := map[placement][]booking.KindStay{}
	for _, stay := range stored {
		at := placement{stay.KindID, stay.Stay.From(l.Now.Today)}
		unpaired[at] = append(unpaired[at], stay)
	}
	// Guests are paired first, so that a closure with the same dates is not taken for one of them.
	for _, closed := range []bool{false, true} {
		for _, e := range entries {
			at := placement{e.kind, e.stay.From(l.Now.Today)}
			if e.kind == "" || e.closed != closed || at.stay.Nights() < 1 {
				continue
			}
			stay := booking.KindStay{Channel: from.Name, KindID: e.kind, Stay: e.stay, Guest: !e.noGuest}
			old := slices.IndexFunc(unpaired[at], func(old booking.KindStay) bool {
				return old.Reflected && closed || !old.Reflected && old.Guest == stay.Guest
			})
			// Whether it reflects our calendar is decided once: it may be the very stay that sold the kind out.
			if published := calendars[e.kind].Published; old >= 0 {
				stay.Reflected, stay.Echo = unpaired[at][old].Reflected, unpaired[at][old].Echo
			} else if closed {
				stay.Reflected, stay.Echo = len(at.stay.Without(published)) == 0, mirrors(at.stay, published, l.Now.Today)
			}
			stay.Guest = stay.Guest && !stay.Echo
			if all = append(all, stay); old >= 0 {
				known, unpaired[at] = append(known, stay), slices.Delete(unpaired[at], old, old+1)
			}
		}
	}
	return all, known, err
}

// Overbooking is a stay by kind that no one room is left for.
type Overbooking struct {
	booking.Overbooking
	// Kind is the kind's name.
	Kind string
}

// Nights spans those that it lacks or, if it has them all but in several rooms, the whole stay.
func (o Overbooking) Nights() hotel.Stay {
	if len(o.Lacks) == 0 {
		return o.Stay
	}
	return o.Lacks[0].Span(o.Lacks[len(o.Lacks)-1])
}

func (o Overbooking) String() string { return o.Phrase().Error() }

func (o Overbooking) Phrase() locale.Phrase {
	if o.Echo {
		return locale.NewPhrase("notice.kindEcho", "kind", o.Kind, "channel", Named(o.Channel), "stay", o.Stay)
	}
	taken := locale.NewPhrase("notice.taken", "channel", Named(o.Channel), "kind", o.Kind, "stay", o.Stay, "number", o.Booking)
	if len(o.Lacks) == 0 {
		return locale.NewPhrase("notice.split", "taken", taken)
	}
	lacks := make([]any, len(o.Lacks))
	for i, nights := range o.Lacks {
		lacks[i] = nights
	}
	return locale.NewPhrase("notice.overbooked", "taken", taken, "lacks", lacks, "channel", Named(o.Channel))
}

func overbookings(r booking.Reader, today hotel.Day) (all []Overbooking, err error) {
	found, err := booking.Overbookings(r, today)
	for _, o := range found {
		if kind := r.Hotel().Kind(o.KindID); kind != nil {
			all = append(all, Overbooking{o, kind.Name})
		}
	}
	return all, err
}

// tellOfOverbookings sends the hotel one mail for those of a kind that it has not heard of.
func tellOfOverbookings(l ledger, kindID string) error {
	short, err := l.Tx.ShortStays(l.Now.Today)
	isNews := func(stay booking.KindStay) bool { return stay.KindID == kindID && !stay.Told && !stay.Echo }
	if err != nil || !slices.ContainsFunc(short, isNews) {
		return err
	}
	found, err := overbookings(l.Tx, l.Now.Today)
	if found = slices.DeleteFunc(found, func(o Overbooking) bool { return !isNews(o.KindStay) }); err != nil || len(found) == 0 {
		return err
	}
	var lines []locale.Phrase
	for i, o := range found {
		if i < maxOverlaps {
			lines = append(lines, o.Phrase())
		} else if i == maxOverlaps {
			lines = append(lines, locale.NewPhrase("notice.moreOverbooked", "more", len(found)-i))
		}
		o.Told = true
		if err := l.Tx.SaveKindStay(&o.KindStay); err != nil {
			return err
		}
	}
	return l.Tx.Enqueue(notify.HotelNotice(l.Hotel, locale.NewPhrase("notice.overbookedSubject", "kind", found[0].Kind), locale.Join("\n\n", lines)))
}
