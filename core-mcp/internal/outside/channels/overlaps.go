package channels

import (
	"cmp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// maxOverlaps keeps the soonest of a source's. A whole hotel's calendar, given as one room's, has hundreds.
const maxOverlaps = 20

// Overlap is nights on which one source lists two guests in one room, or two feeds one each. Only that room is blocked here.
type Overlap struct {
	Channel string     `json:"channel"`
	Room    string     `json:"room"`
	Stay    hotel.Stay `json:"stay"`
	// Rival is the other feed's channel, if there are two.
	Rival string `json:"-"`
}

// Channels names the one or two that list the guests.
func (o Overlap) Channels() string { return strings.TrimPrefix(o.Rival+" + "+o.Channel, " + ") }

func (o Overlap) String() string { return o.Phrase().Error() }

func (o Overlap) Phrase() locale.Phrase {
	if o.Rival != "" {
		return locale.NewPhrase("notice.rivals", "rival", Named(o.Rival), "channel", Named(o.Channel), "room", o.Room, "stay", o.Stay)
	}
	return locale.NewPhrase("notice.overlap", "channel", Named(o.Channel), "room", o.Room, "stay", o.Stay)
}

// overlapsIn passes over closures: a channel's notice period lies over its own guests every day.
func overlapsIn(channel string, entries []entry, today hotel.Day) (found []Overlap) {
	guests := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.noGuest || e.kind != "" })
	slices.SortFunc(guests, func(a, b entry) int { return cmp.Or(byArrival(a.stay, b.stay), strings.Compare(a.room, b.room)) })
	takenUntil, latest := map[string]hotel.Day{}, map[string]int{}
	for _, e := range guests {
		twice := hotel.Stay{Arrival: e.stay.Arrival, Departure: min(e.stay.Departure, takenUntil[e.room])}.From(today)
		takenUntil[e.room] = max(takenUntil[e.room], e.stay.Departure)
		switch at, has := latest[e.room]; {
		case twice.Nights() < 1:
		case has && found[at].Stay.Departure > twice.Arrival:
			found[at].Stay.Departure = max(found[at].Stay.Departure, twice.Departure)
		default:
			latest[e.room], found = len(found), append(found, Overlap{Channel: channel, Room: e.room, Stay: twice})
		}
	}
	return found[:min(len(found), maxOverlaps)]
}

// rivalsOf finds other feeds' guests among the claims on a guest's nights. One with the very same dates is
// taken for the same guest, since channels read each other's calendars.
func rivalsOf(tx Tx, stay OutsideStay, claims []claim, today hotel.Day) (found []Overlap, err error) {
	if !stay.Guest {
		return nil, nil
	}
	seen, ours := []string{"", stay.Source, PMSSource, booking.StaffBlock}, stay.Stay.From(today)
	for _, c := range claims {
		if c.channel != "" {
			// It is a stay by kind, and no other room is left for it.
			found = append(found, Overlap{stay.Channel, stay.Room, ours.Within(c.Stay), c.channel})
		}
		if slices.Contains(seen, c.source) || stay.Source == PMSSource {
			continue
		}
		seen = append(seen, c.source)
		others, err := tx.OutsideStays(c.source)
		if err != nil {
			return nil, err
		}
		for _, other := range others {
			if theirs := other.Stay.From(today); other.Guest && other.Room == stay.Room && theirs != ours && theirs.Nights() > 0 && theirs.Overlaps(ours) {
				found = append(found, Overlap{stay.Channel, stay.Room, ours.Within(theirs), other.Channel})
			}
		}
	}
	return found, nil
}

// tellOfOverlaps mails the hotel those with a night that it has not been told of.
func tellOfOverlaps(tx Tx, found, told []Overlap) error {
	var lines []locale.Phrase
	for _, o := range found {
		covers := func(old Overlap) bool { return old.Room == o.Room && len(o.Stay.Without([]hotel.Stay{old.Stay})) == 0 }
		if !slices.ContainsFunc(told, covers) {
			lines = append(lines, o.Phrase())
		}
	}
	if lines == nil {
		return nil
	}
	return tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.overlapSubject", "channel", Named(found[0].Channels())),
		locale.Join("\n\n", lines)))
}
