package concierge

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// wording puts one hotel's values in one language.
type wording struct {
	h    *hotel.Hotel
	now  hotel.Moment
	lang phrases.Language
}

var (
	spanishMonths   = strings.Fields("enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre")
	spanishWeekdays = strings.Fields("domingo lunes martes miércoles jueves viernes sábado")
)

func (w wording) pick(en, es string) string {
	if w.lang == phrases.Spanish {
		return es
	}
	return en
}

func (w wording) format(en, es string, args ...any) string {
	return fmt.Sprintf(w.pick(en, es), args...)
}

// money writes an amount as the hotel's own country does in this language.
func (w wording) money(amount hotel.Money) string {
	currency := w.h.Currency
	if currency.Code == "PEN" {
		// Only Peru's own locale knows the sol's sign, and it adds a space that Peruvians leave out.
		return strings.Replace(locale.Money(currency.Amount(amount), "es-PE"), "\u00a0", "", 1)
	}
	// A currency's code starts with its country's.
	return locale.Money(currency.Amount(amount), w.pick("en", "es-"+cmp.Or(w.h.Country, currency.Code[:2])))
}

// date has no weekday and no year.
func (w wording) date(day hotel.Day) string {
	_, month, number := day.Time().Date()
	return w.pick(day.Time().Format("January 2"), fmt.Sprintf("%d de %s", number, spanishMonths[month-1]))
}

func (w wording) weekday(day hotel.Day) string {
	return w.pick(day.Weekday().String()+", ", spanishWeekdays[day.Weekday()]+" ") + w.date(day)
}

func (w wording) year(day hotel.Day) string { return w.format(", %d", " de %d", day.Time().Year()) }

// day spells a date out, so that a guest notices one that was misread.
func (w wording) day(day hotel.Day) string { return locale.For(string(w.lang)).Date("full", day) }

func (w wording) stay(stay hotel.Stay) string {
	from := w.weekday(stay.Arrival)
	if w.year(stay.Arrival) != w.year(stay.Departure) {
		from = w.day(stay.Arrival)
	}
	return w.format("%s to %s (%s)", "del %s al %s (%s)", from, w.day(stay.Departure), w.nights(stay.Nights()))
}

// shortStay is a stay that can be sent back as a message.
func (w wording) shortStay(stay hotel.Stay) string {
	return w.format("%s to %s", "Del %s al %s", w.date(stay.Arrival), w.date(stay.Departure)+w.year(stay.Departure))
}

func (w wording) instant(at time.Time) string {
	at = at.In(w.h.Zone())
	return w.format("%s at %s (hotel time)", "el %s a las %s (hora del hotel)", w.date(hotel.DayOf(at))+w.year(hotel.DayOf(at)), at.Format("15:04"))
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

func (w wording) nights(n int) string {
	return counted(n, w.pick("night", "noche"), w.pick("nights", "noches"))
}

func (w wording) party(party hotel.Party) string {
	text := counted(party.Adults, w.pick("adult", "adulto"), w.pick("adults", "adultos"))
	if party.Children > 0 {
		text += w.pick(" and ", " y ") + counted(party.Children, w.pick("child", "niño"), w.pick("children", "niños"))
	}
	if len(party.ChildAges) > 0 {
		ages := make([]string, len(party.ChildAges))
		for i, age := range party.ChildAges {
			ages[i] = strconv.Itoa(age)
		}
		text += w.format(" (aged %s)", " (edad: %s)", w.list(ages))
	}
	return text
}

func (w wording) list(items []string) string {
	const most = 12
	switch {
	case len(items) > most:
		return strings.Join(items[:most], ", ") + "…"
	case len(items) < 2:
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + w.pick(" and ", " y ") + items[len(items)-1]
}

// room names a kind, and its package where the hotel has any.
func (w wording) room(kind, pkg string) string {
	if len(w.h.Packages) == 0 {
		return kind
	}
	return kind + " (" + pkg + ")"
}

func (w wording) terms(terms hotel.Terms) string {
	switch fee := w.money(terms.Fee); {
	case !terms.Refundable:
		return w.pick("Non-refundable: cancelling costs the full price.", "No reembolsable: cancelar cuesta el importe total.")
	case terms.Fee == 0:
		return w.pick("Free cancellation.", "Cancelación gratuita.")
	case terms.Free(w.now):
		return w.format("Free cancellation until %s; after that it costs %s.", "Cancelación gratuita hasta %s; después cuesta %s.", w.instant(terms.FreeUntil), fee)
	default:
		return w.format("It is too late for free cancellation: cancelling would cost %s.", "Ya no hay cancelación gratuita: cancelar costaría %s.", fee)
	}
}

// contact is a sentence that sends the guest to the hotel's staff.
func (w wording) contact() string {
	ways := strings.Join(nonEmpty(w.h.Phone, w.h.Email), w.pick(" or ", " o "))
	if ways == "" {
		return w.pick("Please contact the hotel's reception.", "Por favor, contacte con la recepción del hotel.")
	}
	return w.format("You can reach the hotel at %s.", "Puede contactar con el hotel en %s.", ways)
}

func nonEmpty(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

func lines(texts ...string) string { return strings.Join(nonEmpty(texts...), "\n") }

// clip shortens text to about so many characters, at a word's end.
func clip(text string, most int) string {
	runes := []rune(text)
	if len(runes) <= most {
		return text
	}
	text = string(runes[:most])
	if space := strings.LastIndexByte(text, ' '); space > 0 {
		text = text[:space]
	}
	return text + "…"
}
