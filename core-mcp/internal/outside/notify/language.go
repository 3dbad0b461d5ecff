package notify

import (
	"fmt"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// phrase is a format in each language.
type phrase struct{ en, es string }

// language is one that we write in, with the locale that amounts are formatted for.
type language struct{ code, locale string }

// languageOf falls back to English.
func languageOf(locale string) language {
	code, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(locale, "_", "-")), "-")
	if code == "en" || code == "es" {
		return language{code, locale}
	}
	return language{"en", "en"}
}

func (l language) say(p phrase, args ...any) string {
	if l.code == "es" {
		return fmt.Sprintf(p.es, args...)
	}
	return fmt.Sprintf(p.en, args...)
}

func (l language) count(n int, one, many phrase) string {
	if n == 1 {
		return "1 " + l.say(one)
	}
	return fmt.Sprint(n, " ", l.say(many))
}

var (
	spanishDays   = strings.Fields("domingo lunes martes miércoles jueves viernes sábado")
	spanishMonths = strings.Fields("enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre")
)

// date names the month, since 03/04 is March to some guests and April to others.
func (l language) date(day hotel.Day) string {
	t := day.Time()
	if l.code == "es" {
		return fmt.Sprintf("%s %d de %s de %d", spanishDays[t.Weekday()], t.Day(), spanishMonths[t.Month()-1], t.Year())
	}
	return t.Format("Monday 2 January 2006")
}

func (l language) shortDate(day hotel.Day) string {
	t := day.Time()
	if l.code == "es" {
		return fmt.Sprintf("%d %.3s %d", t.Day(), spanishMonths[t.Month()-1], t.Year())
	}
	return t.Format("2 Jan 2006")
}

func (l language) instant(t time.Time, zone *time.Location) string {
	t = t.In(zone)
	return l.say(sayInstant, l.date(hotel.DayOf(t)), t.Format("15:04"))
}
