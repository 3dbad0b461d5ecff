package locale

import (
	"cmp"
	"maps"
	"math"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Refusal words a refusal. English is also for models, so it has dates, amounts and names as tools take them back.
func (l *Language) Refusal(refused *refusal.Error) string {
	values := refusal.Values{"field": refused.Field}
	maps.Copy(values, refused.Values)
	if l.Code != English.Code {
		if text, _ := l.word("refusal."+refused.Kind, l.forReader(values)); text != "" {
			return text
		}
	}
	return English.say("refusal."+refused.Kind, values)
}

// Explain is an error's text, with words in place of the refusal that it may hold.
func (l *Language) Explain(err error) string {
	if refused, ok := refusal.As(err); ok {
		return strings.Replace(err.Error(), refused.Error(), l.Refusal(refused), 1)
	}
	return err.Error()
}

// An entry prints these as their text, and can still use their methods.
type (
	writtenAmount struct {
		hotel.Amount
		text string
	}
	writtenTime struct {
		time.Time
		text string
	}
)

func (a writtenAmount) String() string { return a.text }
func (t writtenTime) String() string   { return t.text }

func (l *Language) forReader(values refusal.Values) refusal.Values {
	written := refusal.Values{}
	for name, value := range values {
		written[name] = l.written(value)
	}
	// What the caller expected comes as a bare number, beside the amount that it should have been.
	if expected, ok := values["expected"].(float64); ok {
		actual, _ := cmp.Or(values["total"], values["fee"]).(hotel.Amount)
		written["expected"] = l.Amount(actual.Currency.Amount(hotel.Money(math.Round(expected * math.Pow10(actual.Currency.Digits)))))
	}
	field, _ := values["field"].(string)
	name, _ := l.word("guest.field."+field[strings.LastIndex(field, ".")+1:], nil)
	written["field"] = cmp.Or(name, field)
	return written
}

func (l *Language) written(value any) any {
	switch value := value.(type) {
	case hotel.Day:
		if value != 0 {
			return l.Date("long", value)
		}
	case hotel.Stay:
		return l.Date("long", value.Arrival) + " – " + l.Date("long", value.Departure)
	case hotel.Amount:
		return writtenAmount{value, l.Amount(value)}
	case time.Time:
		return writtenTime{value, l.Say("guest.time", "day", l.Date("long", hotel.DayOf(value)), "time", value.Format("15:04"))}
	case error:
		return l.Word(value)
	case interface{ In(*Language) string }:
		return value.In(l)
	case booking.Status:
		return l.Say("guest.status." + string(value))
	case hotel.Guarantee:
		return l.Say("guest.guarantee." + string(value))
	case []booking.Occupant:
		var occupants []refusal.Values
		for _, o := range value {
			occupants = append(occupants, refusal.Named("Room", o.Room, "Booking", o.Booking, "Block", o.Block, "Stay", l.written(o.Stay)))
		}
		return occupants
	}
	return value
}
