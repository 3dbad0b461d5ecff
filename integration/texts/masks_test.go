package texts

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/harness"
)

// randomTexts become {name1}, {name2} and so on, in the order of their first appearance. In a script, $name is the newest.
var randomTexts = []struct {
	name    string
	pattern *regexp.Regexp
}{
	{"key", regexp.MustCompile(`rehearsal-[0-9A-Z]{20}`)},
	{"booking", regexp.MustCompile(`\bBK[0-9A-Z]{10}\b`)},
	{"receipt", regexp.MustCompile(`\bRC[0-9A-Z]{14}\b`)},
	{"conversation", regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)},
	{"page", regexp.MustCompile(`https://pay\.example/cs_\d+`)},
	{"secret", regexp.MustCompile(`\b[A-Z2-7]{14}([A-Z2-7]{12}|t[0-9a-f]{11})\b`)},
}

// link is the token in a mail, and $link the last one seen. It is not numbered, since whether two are the same depends on the real clock.
var link = regexp.MustCompile(`(BK[0-9A-Z]{10})\.[0-9a-z]+\.[\w-]{24}`)

// realYear is before that of today.
const realYear = `20[2-7]\d`

// unsteadyTexts come from the real clock or the machine. Of a time, the form is kept.
var unsteadyTexts = []struct {
	pattern *regexp.Regexp
	mask    string
}{
	// An example in a message is neither, so its year is put out of the reach of the patterns below.
	{regexp.MustCompile(`(like|such as) (` + realYear + `)-`), "$1 {$2}-"},
	{regexp.MustCompile(`("timestamp":"|it is now )(` + today + `[T ])\d\d:\d\d`), "${1}${2}{time}"},
	{regexp.MustCompile(realYear + `-\d\d-\d\d(T| | at )\d\d:\d\d`), "{date}${1}{time}"},
	{regexp.MustCompile(`\{time\}:\d\d(\.\d+)?`), "{time}:{seconds}"},
	{regexp.MustCompile(realYear + `-\d\d-\d\d`), "{date}"},
	{regexp.MustCompile(realYear + `\d{4}T\d{6}Z`), "{stamp}"},
	{regexp.MustCompile(`(\pL+day, )?[A-Z][a-z]+ \d+, ` + realYear + `( at|,) \d\d:\d\d`), "{month day, year}${2} {time}"},
	{regexp.MustCompile(`\pL+day,? \d+ [A-Z][a-z]+ ` + realYear + `, \d\d:\d\d`), "{weekday day month year}, {time}"},
	{regexp.MustCompile(`\pL+ \d+ de \pL+ de ` + realYear + `, \d\d:\d\d`), "{día de la semana, día de mes de año}, {time}"},
	{regexp.MustCompile(`\d+ de \pL+ de ` + realYear + ` a las \d\d:\d\d`), "{día de mes de año} a las {time}"},
	{regexp.MustCompile(`\b\d{10}\.[\w-]{43}`), "{token}"},
	{regexp.MustCompile(`SEQUENCE:\d+`), "SEQUENCE:{seconds}"},
	{regexp.MustCompile(`127\.0\.0\.1:\d+`), "{server}"},
}

type masks struct {
	folder string
	// values are what a script's $names stand for.
	values map[string]string
	seen   map[string][]string
}

func newMasks(folder string) *masks {
	return &masks{folder: folder, values: map[string]string{}, seen: map[string][]string{}}
}

func (m *masks) mask(text string) string {
	text = strings.ReplaceAll(text, m.folder, "{folder}")
	for _, token := range link.FindAllString(text, -1) {
		m.values["link"] = token
	}
	text = link.ReplaceAllString(text, "$1.{signed}")
	for _, random := range randomTexts {
		text = random.pattern.ReplaceAllStringFunc(text, func(found string) string {
			if !slices.Contains(m.seen[random.name], found) {
				m.seen[random.name], m.values[random.name] = append(m.seen[random.name], found), found
			}
			return fmt.Sprintf("{%s%d}", random.name, slices.Index(m.seen[random.name], found)+1)
		})
	}
	for _, unsteady := range unsteadyTexts {
		text = unsteady.pattern.ReplaceAllString(text, unsteady.mask)
	}
	return strings.ReplaceAll(text, "\r", `\r`)
}

// patch is what changes one JSON value into another, so that nothing is lost by recording it alone.
// Lists of objects are compared by position, and a member that has gone is "{gone}".
func patch(before, after any) any {
	was, is := members(before), members(after)
	if was == nil || is == nil || reflect.TypeOf(before) != reflect.TypeOf(after) {
		return after
	}
	changed := map[string]any{}
	for name, member := range is {
		if former, had := was[name]; !had || !reflect.DeepEqual(former, member) {
			changed[name] = patch(former, member)
		}
	}
	for name := range was {
		if _, has := is[name]; !has {
			changed[name] = "{gone}"
		}
	}
	return changed
}

func members(value any) map[string]any {
	if list, isList := value.([]any); isList && len(list) > 0 && members(list[0]) != nil {
		byPosition := map[string]any{}
		for i, element := range list {
			byPosition["#"+strconv.Itoa(i)] = element
		}
		return byPosition
	}
	object, _ := value.(map[string]any)
	return object
}

func TestAPatchKeepsEveryChange(t *testing.T) {
	before := harness.Decode[any](t, []byte(`{"same": 1, "other": 1, "lost": 1, "words": ["a"], "rooms": [{"id": 1, "fee": 1}, {"id": 2}]}`))
	after := harness.Decode[any](t, []byte(`{"same": 1, "other": 2, "new": null, "words": ["a", "b"], "rooms": [{"id": 1, "fee": 2}]}`))
	assert.JSONEq(t, `{"other": 2, "lost": "{gone}", "new": null, "words": ["a", "b"], "rooms": {"#0": {"fee": 2}, "#1": "{gone}"}}`,
		encode(t, patch(before, after)))
}
