package locale

import (
	"errors"
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// Phrase is an entry with its values, kept until its reader's language is known. As an error, or printed, it is English.
type Phrase struct {
	Key    string
	Values refusal.Values
}

// NewPhrase takes what Say takes. A value may be a Phrase itself, or a list of them.
func NewPhrase(key string, pairs ...any) Phrase { return Phrase{key, refusal.Named(pairs...)} }

func (p Phrase) Error() string { return English.Word(p) }

// Concat is a phrase that only puts its parts together: texts, and whatever else a value may be.
func Concat(parts ...any) Phrase { return Phrase{Values: refusal.Values{"parts": parts}} }

// Semicolon is a separator with its reader's spaces.
var Semicolon = NewPhrase("semicolon")

// Join is Concat with a separator.
func Join(separator any, phrases []Phrase) Phrase {
	var parts []any
	for _, phrase := range phrases {
		parts = append(parts, separator, phrase)
	}
	return Concat(parts[min(1, len(parts)):]...)
}

// Is goes by the entry, so that a phrase can be a sentinel.
func (p Phrase) Is(target error) bool {
	other, ok := target.(Phrase)
	return ok && p.Key != "" && other.Key == p.Key
}

// Unwrap gives the value named cause, if that is an error.
func (p Phrase) Unwrap() error {
	cause, _ := p.Values["cause"].(error)
	return cause
}

// phraseIn finds an error's outermost phrase, and keeps what its wrappers say around it.
func phraseIn(err error) (Phrase, bool) {
	if phrase, ok := err.(Phrase); ok { //nolint:errorlint // A wrapped one follows.
		return phrase, true
	}
	phrase, ok := errors.AsType[Phrase](err)
	if !ok {
		return phrase, false
	}
	before, after, said := strings.Cut(err.Error(), phrase.Error())
	if before+after != "" {
		phrase = Concat(before, phrase, after)
	}
	return phrase, said
}

// Word words a Phrase, also inside another error. Any other error is as Explain gives it.
func (l *Language) Word(err error) string {
	phrase, ok := phraseIn(err)
	if !ok {
		return l.Explain(err)
	}
	values := make(refusal.Values, len(phrase.Values))
	for name, value := range phrase.Values {
		values[name] = l.inPhrase(value)
	}
	if parts, _ := values["parts"].([]string); phrase.Key == "" {
		return strings.Join(parts, "")
	}
	return l.say(phrase.Key, values)
}

// inPhrase leaves days and amounts as tools take them back in English, which is also for models and commands.
func (l *Language) inPhrase(value any) any {
	switch value := value.(type) {
	case error:
		return l.Word(value)
	case Kept:
		return l.Recall(value)
	case []Phrase:
		return l.WordAll(value)
	case []any:
		return each(value, func(part any) string { return fmt.Sprint(l.inPhrase(part)) })
	case hotel.Stay:
		return l.Word(NewPhrase("cause.period", "from", value.Arrival, "to", value.Departure))
	}
	if l.Code == English.Code {
		return value
	}
	return l.written(value)
}

// WordAll words each phrase. It never returns nil.
func (l *Language) WordAll(phrases []Phrase) []string {
	return each(phrases, func(p Phrase) string { return l.Word(p) })
}
