package present

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/search"
)

// Text is the whole answer for a model that sees nothing else. What all offers have in common is said once.
func (r Search) Text() string {
	w := searchText{Search: r, words: locale.ForModels(r.Hotel.Currency, r.Now)}
	w.Grow(512 * (1 + len(r.Cards)))
	fmt.Fprintf(&w, "%s, %s (%s), %s.", r.Hotel.Name, r.Stay, english.Count(r.Stay.Nights(), "night"), DescribeParty(r.Party))
	if len(r.Cards)+len(r.Combinations)+len(r.Alternatives) > 0 {
		w.WriteString(" " + r.totalsNote())
	}
	w.writeShared()
	if message := r.message(w.words); message != "" {
		w.WriteString("\n" + message)
	}
	for i := range r.Cards {
		w.writeCard(i+1, &r.Cards[i], r.words[i])
	}
	for i := range r.Combinations {
		w.writeCombination(i+1, &r.Combinations[i])
	}
	if len(r.Alternatives) > 0 {
		w.WriteString("\nNearby dates that would work:")
	}
	for _, other := range r.Alternatives {
		fmt.Fprintf(&w, "\n- from %s total: %s", r.Hotel.Currency.Text(other.Total), other.Stay)
	}
	w.WriteString("\n" + r.nextStep())
	return w.String()
}

func (r Search) totalsNote() string {
	return "Stay totals, with all taxes" + When(len(r.Extras) > 0, " and the extras %s", r.extraCodes()) + "."
}

// searchText is a search's text while it is being written.
type searchText struct {
	strings.Builder
	Search
	words locale.Writer
	// pkg is set if every room is in that package, and deadline if several have their one fee from that instant on.
	pkg      *hotel.Package
	deadline time.Time
	// described are the kinds, and included the packages, that the text has told of.
	described []*hotel.Kind
	included  []*hotel.Package
}

// deadlineOf is the one instant after which a room's terms have their one fee, or zero if they are not that simple.
func deadlineOf(terms *hotel.Terms) time.Time {
	if !terms.Refundable || terms.Fee == 0 || len(terms.Later) > 0 || terms.NoShow > 0 {
		return time.Time{}
	}
	return terms.FreeUntil
}

func (w *searchText) writeShared() {
	var first *search.Room
	var samePackage, sameDeadline, rooms int
	for room := range w.rooms {
		if rooms++; first == nil {
			first = room
		}
		if room.Package == first.Package {
			samePackage++
		}
		if deadlineOf(&room.Terms).Equal(deadlineOf(&first.Terms)) {
			sameDeadline++
		}
	}
	if rooms > 1 && samePackage == rooms && roomName(first) != first.Kind.Name {
		w.pkg = first.Package
		w.WriteString(" All as " + w.pkg.Name + "." + w.includes(w.pkg))
	}
	if sameDeadline > 1 && !deadlineOf(&first.Terms).IsZero() {
		w.deadline = first.Terms.FreeUntil
		lead := " The time for free cancellation has passed: see the cancel fee"
		if first.Terms.Free(w.Now) {
			lead = " Free cancellation until " + w.words.Instant(first.Terms.Steps()[0].From()) + ", then the cancel fee"
		}
		w.WriteString(lead + Either(sameDeadline == rooms, ".", ", unless an offer says otherwise."))
	}
}

func (w *searchText) includes(pkg *hotel.Package) string {
	if len(pkg.Includes) == 0 || pkg == w.pkg && len(w.included) > 0 {
		return ""
	}
	if slices.Contains(w.included, pkg) {
		return " Includes: as above."
	}
	w.included = append(w.included, pkg)
	return " Includes: " + strings.Join(pkg.Includes, ", ") + "."
}

func (w *searchText) name(room *search.Room) string {
	if w.pkg != nil {
		return room.Kind.Name
	}
	return roomName(room)
}

func (w *searchText) writeCard(number int, card *search.Card, words cardWords) {
	w.WriteString("\n" + strconv.Itoa(number) + ". " + w.Hotel.Currency.Text(card.Quote.Total) + ": " + w.name(&card.Room))
	// The summary tells more than these two labels would.
	if card.Label != search.AvailableNow && card.Label != search.CloseAlternative {
		w.WriteString(" (" + labels[card.Label] + ")")
	}
	w.WriteString(", id " + card.ID() + ". " + words.summary)
	w.writeConditions(&card.Room, words.terms)
	others, lead := card.OtherPackages, " Also "
	if card.Cheaper() != nil {
		others = others[1:]
	}
	for _, other := range others {
		w.WriteString(lead + w.Hotel.Currency.Decimal(other.Total) + " " + otherID(&card.Room, &other))
		lead = "; "
	}
	if len(others) > 0 {
		w.WriteString(".")
	}
	writeLinks(&w.Builder, words.bookingURL, w.wordsFor(card.Kind).imageURL)
}

func otherID(room *search.Room, other *search.OtherPackage) string {
	return "(" + hotel.RecommendationID(other.Package.ID, room.Kind.ID) + Either(other.Package.Refundable, ")", ", non-refundable)")
}

func (w *searchText) writeCombination(number int, c *search.Combination) {
	fmt.Fprintf(w, "\n%d. %s: %s%s", number, w.Hotel.Currency.Text(c.Total), c.Name(), When(c.Connecting, " (rooms with connecting doors)"))
	writeLinks(&w.Builder, w.bookingURL(c.Rooms...))
	for i := range c.Rooms {
		room := &c.Rooms[i]
		fmt.Fprintf(w, "\n - %s: %s for %s, id %s.", w.Hotel.Currency.Decimal(room.Quote.Total), w.name(room), DescribeParty(room.Party), room.ID())
		known := slices.Contains(w.described, room.Kind)
		if !known || len(room.MissingWords) > 0 {
			w.WriteString(" " + w.summary(room))
		}
		if w.writeConditions(room, w.terms(room)); !known {
			w.described = append(w.described, room.Kind)
			writeLinks(&w.Builder, w.wordsFor(room.Kind).imageURL)
		}
	}
}

func (w *searchText) writeConditions(room *search.Room, terms string) {
	if !w.deadline.IsZero() && deadlineOf(&room.Terms).Equal(w.deadline) {
		terms = "Cancel fee " + w.Hotel.Currency.Decimal(room.Terms.Fee) + "."
	}
	w.WriteString(w.includes(room.Package) + " " + w.conditions(room, terms))
	if cheaper := room.Cheaper(); cheaper != nil {
		w.WriteString(" Lowest total: " + w.Hotel.Currency.Decimal(cheaper.Total) + " as " + cheaper.Package.Name + " " + otherID(room, cheaper) + ".")
	}
}

// conditions are what a total holds, the terms as they are given, and when it is due.
func (r Search) conditions(room *search.Room, terms string) string {
	words, due := locale.ForModels(r.Hotel.Currency, r.Now), ""
	if len(r.Hotel.Terms) > 0 && len(room.Terms.Payments) > 0 {
		due = words.Due(words.Dues(room.Schedule(), r.Now.Today, room.Stay.Arrival))
	}
	return locale.Joined(" ", words.PriceNotes(&room.Quote), terms, due)
}

func writeLinks(text *strings.Builder, links ...string) {
	for _, link := range links {
		if link != "" {
			text.WriteString(" " + link)
		}
	}
}

func (r Search) codeReason(l *locale.Language) string {
	if r.CodeRefused == nil {
		return ""
	}
	return l.Refusal(r.CodeRefused)
}

// Message is the obstacle and the notes that a guest should hear, in their language, or empty.
func (r Search) Message() string { return r.message(r.forGuest()) }

func (r Search) message(w locale.Writer) string {
	var lead string
	switch o := r.Obstacle; {
	case o != nil && len(r.Combinations) > 0:
		lead = r.obstacle(w) + " " + w.Plain("search.combinations")
	case o != nil && (o.Reason == search.SoldOut || o.Refusal != nil):
		lead = w.Plain("search.noRooms") + " " + r.obstacle(w)
	case o != nil:
		lead = r.obstacle(w)
	case len(r.Cards) > 0 && r.Input.Sort != search.SortByPrice:
		if !slices.ContainsFunc(r.Cards, func(card search.Card) bool { return card.Label != search.CloseAlternative }) {
			lead = w.Plain("search.noExactMatch")
		}
	}
	return r.notes(w.Language, lead)
}

func (r Search) notes(l *locale.Language, lead string) string {
	notes := []string{lead}
	if r.Stale {
		notes = append(notes, l.Plain("search.stale"))
	}
	notes = append(notes, r.codeReason(l))
	if len(r.Unknown) > 0 {
		notes = append(notes, l.Plain("search.unknown", "list", strings.Join(Each(r.Unknown, strconv.Quote), ", ")))
	}
	if len(r.Amenities) > 0 {
		notes = append(notes, l.Plain("search.everyStayHas", "list", l.List(r.Amenities)))
	}
	if len(r.Unavoidable) > 0 {
		notes = append(notes, l.Plain("search.unavoidable", "list", l.List(r.Unavoidable)))
	}
	if r.AgesAssumed {
		age := strconv.Itoa(hotel.AssumedChildAge)
		notes = append(notes, l.Plain(Either(assumedAdult(r.Hotel), "search.assumedAdult", "search.assumedAge"), "age", age))
	}
	return locale.Joined(" ", notes...)
}

func assumedAdult(h *hotel.Hotel) bool { return h.AdultAge > 0 && h.AdultAge < hotel.GrownUp }

// assumedAge also says if that makes the child an adult, since a room's limits may then turn the party away.
func assumedAge(h *hotel.Hotel) string {
	return strconv.Itoa(hotel.AssumedChildAge) + When(assumedAdult(h), ", and so counts as an adult here")
}

func (r Search) nextStep() string {
	switch {
	case len(r.Cards)+len(r.Combinations) > 0:
		return r.howToBook(len(r.Combinations) > 0)
	case len(r.Alternatives) > 0:
		return r.wayOut("Search again with one of the nearby dates to see its rooms, or use find_dates.")
	}
	return r.wayOut("Use find_dates to look for other dates.")
}

// howToBook leaves the guest's details and consent to the description of create_booking.
func (r Search) howToBook(several bool) string {
	if r.reach.noBooking {
		return "Nothing can be booked in this chat. To book, " + Either(r.site.PublicURL != "",
			"give the guest the offer's link, which opens it on the hotel's own page.",
			"the guest contacts the hotel"+When(r.Hotel.Contact() != "", " at %s", r.Hotel.Contact())+".")
	}
	return "To book, call " + Either(r.reach.booksAsStaff, "book_for_guest", "create_booking") + " with the " +
		When(several, "first room's ") + "id as recommendationId" +
		When(several, " and its party in guestDetails, the other rooms and their parties in additionalRooms") +
		When(len(r.Extras) > 0, ", extras %s", r.extraCodes()) +
		When(r.Input.PromoCode != "" && r.CodeRefused == nil, ", the promoCode (left out only if it is refused for that offer)") + "; it rehearses first."
}

func (r Search) extraCodes() string {
	return strings.Join(Each(r.Extras, func(e hotel.Extra) string { return e.Code + When(e.Count > 1, " (extraCounts: %d)", e.Count) }), ", ")
}

func DescribeParty(party hotel.Party) string {
	text := english.Count(party.Adults, "adult")
	if party.Children > 0 {
		text += " and " + english.Count(party.Children, "child")
	}
	if len(party.ChildAges) > 0 {
		text += " (aged " + strings.Join(Each(party.ChildAges, strconv.Itoa), ", ") + ")"
	}
	return text
}

// describeParty gives a model every age, as tools take them back.
func describeParty(l *locale.Language, party hotel.Party) string {
	if l == english {
		return DescribeParty(party)
	}
	return l.Party(party)
}
