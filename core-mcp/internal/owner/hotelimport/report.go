package hotelimport

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Report is what a change of the hotel did, or would do.
type Report struct {
	// Hotel is the outcome, with the lines set by staff.
	Hotel   *hotel.Hotel
	Now     hotel.Moment
	Changes []hotelfile.Change
	DryRun  bool
	// TrialBookings counts the bookings that went with the demo.
	ReplacedDemo  bool
	TrialBookings int
	// Receipt is zero if nothing was written.
	Receipt booking.Receipt
}

// A dry run is for checking, so it shows more of a long list.
const shownChanges, shownChangesInDryRun = 10, 100

// Print tells a hotelier the changes and, for a dry run, sample prices.
func (r Report) Print(out io.Writer) error {
	var text strings.Builder
	shown, replaced := shownChanges, "Replaced the demo hotel, and deleted"
	if r.DryRun {
		shown, replaced = shownChangesInDryRun, "Would replace the demo hotel, and delete"
	}
	if r.ReplacedDemo {
		fmt.Fprintf(&text, "%s its %s.\n", replaced, locale.English.Count(r.TrialBookings, "trialBooking"))
	}
	for _, change := range r.Changes {
		fmt.Fprintf(&text, "%s:\n  %s\n", change.Section, strings.Join(shortened(change.Lines, shown), "\n  "))
	}
	for _, warning := range shortened(warnings(r.Hotel), shown) {
		fmt.Fprintf(&text, "Warning: %s\n", warning)
	}
	if r.DryRun {
		text.WriteString("\n" + samplePrices(r.Hotel, r.Now) + "\n")
	}
	switch {
	case len(r.Changes) == 0:
		fmt.Fprintf(&text, "No changes: %s is already stored like this.\n", r.Hotel.Name)
	case r.DryRun:
		text.WriteString("This was a dry run: nothing was written.\n")
	default:
		fmt.Fprintf(&text, "Imported %s: %s. Receipt %s.\n", r.Hotel.Name, size(r.Hotel), r.Receipt.ID)
	}
	_, err := io.WriteString(out, text.String())
	return err
}

// summary is the text of the receipt.
func (r Report) summary() string {
	sections := make([]string, len(r.Changes))
	for i, change := range r.Changes {
		sections[i] = change.Section
	}
	summary := "changed " + strings.Join(sections, ", ") + "; " + size(r.Hotel)
	if r.ReplacedDemo {
		summary += "; replaced the demo and its " + locale.English.Count(r.TrialBookings, "trialBooking")
	}
	return summary
}

func size(h *hotel.Hotel) string {
	rooms := 0
	for _, kind := range h.Kinds {
		rooms += len(kind.Numbers)
	}
	return locale.English.Count(rooms, "room") + " of " + locale.English.Count(len(h.Kinds), "kind")
}

// warnings name what is allowed, but seldom meant: rooms that can never be sold.
func warnings(h *hotel.Hotel) (found []string) {
	allPriced, priced := h.BaseRate != nil, map[string]bool{}
	for _, rate := range h.Rates {
		if rate.Price != nil {
			allPriced = allPriced || len(rate.Rooms) == 0
			for _, id := range rate.Rooms {
				priced[id] = true
			}
		}
	}
	for _, kind := range h.Kinds {
		if kind.Rate == nil && !allPriced && !priced[kind.ID] {
			found = append(found, kind.ID+" has no price, so it is not for sale. Give it a rate, or a line under rates.")
		}
		if !slices.ContainsFunc(h.Offered(), func(p hotel.Package) bool { return p.Admits(&kind) }) {
			found = append(found, kind.ID+" qualifies for no package, so it is not for sale. Add a package that requires nothing.")
		}
	}
	return found
}

func shortened(lines []string, most int) []string {
	if len(lines) <= most+1 {
		return lines
	}
	return append(lines[:most:most], fmt.Sprintf("and %d more", len(lines)-most))
}
