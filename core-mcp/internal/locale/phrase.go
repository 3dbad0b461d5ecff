package locale

import (
	"maps"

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

// Word words a Phrase. Any other error is as Explain gives it.
func (l *Language) Word(err error) string {
	phrase, ok := err.(Phrase) //nolint:errorlint // A wrapped phrase would lose what is said around it.
	if !ok {
		return l.Explain(err)
	}
	values := maps.Clone(phrase.Values)
	for name, value := range values {
		switch inner := value.(type) {
		case error:
			values[name] = l.Word(inner)
		case []Phrase:
			values[name] = l.WordAll(inner)
		}
	}
	return l.say(phrase.Key, values)
}

// WordAll words each phrase. It never returns nil.
func (l *Language) WordAll(phrases []Phrase) []string {
	return each(phrases, func(p Phrase) string { return l.Word(p) })
}
