package locale

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"reflect"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Kept is a phrase as it is stored: its English, and after factsMark its entry and values. A sentence without them,
// such as one of an earlier release or of another service, is Kept as it stands. Printed, it is the English.
type Kept string

// factsMark is ASCII's unit separator. JSON escapes it, so the last one in a Kept is ours.
const factsMark = "\x1f"

// Keep is empty for no error.
func Keep(err error) Kept {
	if err == nil {
		return ""
	}
	text := English.Word(err)
	if _, ok := phraseIn(err); !ok {
		return Verbatim(text)
	}
	facts, _ := json.Marshal(factOf(err))
	return Kept(text + factsMark + string(facts))
}

func (p Phrase) Keep() Kept { return Keep(p) }

// Verbatim keeps others' words, which must not pass for facts of ours.
func Verbatim(text string) Kept { return Kept(strings.ReplaceAll(text, factsMark, " ")) }

func (k Kept) String() string {
	text, _ := k.parts()
	return text
}

func (k Kept) LogValue() slog.Value { return slog.StringValue(k.String()) }

func (k Kept) parts() (english string, facts *fact) {
	at := strings.LastIndex(string(k), factsMark)
	if at < 0 || json.Unmarshal([]byte(k[at+1:]), &facts) != nil {
		return string(k), nil
	}
	return string(k[:at]), facts
}

// Recall words what was kept. It gives the English if the entries have since changed so that the facts no longer fit them.
func (l *Language) Recall(k Kept) string {
	english, facts := k.parts()
	if facts == nil || l.Code == English.Code {
		return english
	}
	value, fits := facts.value(l)
	if !fits {
		return english
	}
	return fmt.Sprint(value)
}

// fact is a phrase, or one of its values, with its type.
type fact struct {
	Key    string          `json:"key,omitempty"`
	Values map[string]fact `json:"values,omitempty"`
	Parts  []fact          `json:"parts,omitempty"`
	List   *[]fact         `json:"list,omitempty"`
	Text   string          `json:"text,omitempty"`
	Number *int64          `json:"number,omitempty"`
	Flag   *bool           `json:"flag,omitempty"`
	Day    hotel.Day       `json:"day,omitempty"`
	Stay   hotel.Stay      `json:"stay,omitzero"`
	Time   time.Time       `json:"time,omitzero"`
	// With a Currency, Number is an amount in its minor units.
	Currency string `json:"currency,omitempty"`
	Digits   int    `json:"digits,omitempty"`
}

func factOf(value any) fact {
	switch value := value.(type) {
	case error:
		phrase, ok := phraseIn(value)
		if !ok {
			return fact{Text: English.Explain(value)}
		} else if phrase.Key == "" {
			return fact{Parts: *factOf(phrase.Values["parts"]).List}
		}
		values := map[string]fact{}
		for name, inner := range phrase.Values {
			values[name] = factOf(inner)
		}
		return fact{Key: phrase.Key, Values: values}
	case Kept:
		if _, facts := value.parts(); facts != nil {
			return *facts
		}
	case bool:
		return fact{Flag: &value}
	case int, int64:
		return fact{Number: new(reflect.ValueOf(value).Int())}
	case hotel.Day:
		return fact{Day: value}
	case hotel.Stay:
		return fact{Stay: value}
	case time.Time:
		return fact{Time: value}
	case hotel.Amount:
		return fact{Number: new(int64(value.Minor)), Currency: value.Currency.Code, Digits: value.Currency.Digits}
	case []any, []Phrase, []string:
		items := reflect.ValueOf(value)
		list := make([]fact, items.Len())
		for i := range list {
			list[i] = factOf(items.Index(i).Interface())
		}
		return fact{List: &list}
	}
	return fact{Text: fmt.Sprint(value)}
}

// value is the fact as an entry of this language takes it.
func (f fact) value(l *Language) (_ any, fits bool) {
	fits = true
	inner := func(f fact) any {
		value, ok := f.value(l)
		fits = fits && ok
		return value
	}
	text := func(f fact) string { return fmt.Sprint(inner(f)) }
	var value any = f.Text
	switch {
	case f.Key != "":
		values := refusal.Values{}
		for name, one := range f.Values {
			values[name] = inner(one)
		}
		said, _ := l.word(f.Key, values)
		value, fits = said, fits && said != ""
	case f.Parts != nil:
		value = strings.Join(each(f.Parts, text), "")
	case f.List != nil:
		value = each(*f.List, text)
	case f.Currency != "" && f.Number != nil:
		value = hotel.Currency{Code: f.Currency, Digits: f.Digits}.Amount(hotel.Money(*f.Number))
	case f.Number != nil:
		value = int(*f.Number)
	case f.Flag != nil:
		value = *f.Flag
	case f.Day != 0:
		value = f.Day
	case f.Stay != hotel.Stay{}:
		value = f.Stay
	case !f.Time.IsZero():
		value = f.Time
	}
	return l.inPhrase(value), fits
}
