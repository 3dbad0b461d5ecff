package locale

import (
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Writer words what is sold, as things stand Now. Models, mail and the chat get the same sentences, each with its own way of writing amounts and dates.
type Writer struct {
	*Language
	Now   hotel.Moment
	Money func(hotel.Money) string
	Day   func(hotel.Day) string
	// Time is given the hotel's time, and says so.
	Time func(time.Time) string
}

// ForModels writes English, with the amounts and dates that tools take back.
func ForModels(currency hotel.Currency, now hotel.Moment) Writer {
	return Writer{English, now, currency.Text, hotel.Day.String, func(at time.Time) string { return at.Format("2006-01-02 15:04") + " hotel time" }}
}

// ForResults is ForModels for English, since a model reads a result as well, and else writes as the reader does.
func (l *Language) ForResults(currency hotel.Currency, now hotel.Moment) Writer {
	if l.Code == English.Code {
		return ForModels(currency, now)
	}
	return l.writer(now, func(money hotel.Money) string { return l.Amount(currency.Amount(money)) })
}

// ForChat writes amounts as the hotel's country does.
func (l *Language) ForChat(h *hotel.Hotel, now hotel.Moment) Writer {
	return l.writer(now, func(money hotel.Money) string { return l.Price(h, money) })
}

func (l *Language) writer(now hotel.Moment, money func(hotel.Money) string) Writer {
	// A search's cards mostly have one deadline.
	var last time.Time
	var written string
	return Writer{
		Language: l, Now: now, Money: money,
		Day: func(day hotel.Day) string { return l.Date("long", day) },
		Time: func(at time.Time) string {
			if written == "" || !at.Equal(last) {
				last, written = at, l.Say("instant", "day", l.Date("long", hotel.DayOf(at)), "time", at.Format("15:04"))
			}
			return written
		},
	}
}

// Instant writes a time by the hotel's clock.
func (w Writer) Instant(at time.Time) string { return w.Time(at.In(w.Now.Local.Location())) }

// Joined leaves out the parts that are empty.
func Joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func each[T any](items []T, word func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return words
}
