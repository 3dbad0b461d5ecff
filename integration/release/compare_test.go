package release

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/integration/harness"
)

// In a recorded answer these stand for any text, list and number.
const anyText, anyList, anyNumber = "<text>", "<list>", "<number>"

var (
	sentence = regexp.MustCompile(`(?s)\pL\S* \S+ \S+ \S| .*[.!?]$`)
	instant  = regexp.MustCompile(`^\d{4}-\d\d-\d\d[T ]\d\d:\d\d`)
	randomID = regexp.MustCompile(`^(BK[0-9A-Z]{10}|RC[0-9A-Z]{14})$`)
	// signedLink is a booking's number, an expiry and a signature.
	signedLink = regexp.MustCompile(`(BK[0-9A-Z]{10})\.\w+\.[\w-]+`)
)

// loosened is an answer without what is not promised: the wording of sentences, and readings of the
// real clock. A text that was put in, and so is among the given, must come out as it is.
func loosened(key string, value any, given string) any {
	switch value := value.(type) {
	case map[string]any:
		loose := map[string]any{}
		for name, member := range value {
			// The protocol's own keys carry this program's version.
			if member != nil && !strings.HasPrefix(name, "io.modelcontextprotocol/") {
				loose[name] = loosened(name, member, given)
			}
		}
		return loose
	case []any:
		if key == "nextSteps" || key == "suggestedActions" {
			return anyList
		}
		loose := []any{}
		for _, element := range value {
			loose = append(loose, loosened(key, element, given))
		}
		return loose
	case float64:
		// A row's id, in which PostgreSQL leaves a gap for every rehearsal.
		if key == "reservationCreated" {
			return anyNumber
		}
	case string:
		// A card's name is made of its room's and its package's.
		worded := (sentence.MatchString(value) || key == "summary") && !strings.Contains(given, value) && !strings.HasSuffix(strings.ToLower(key), "name")
		if worded && key != "label" || instant.MatchString(value) && key != "freeUntil" && key != "opensAt" {
			return anyText
		}
	}
	return value
}

// renaming follows the random ids of a transcript.
type renaming struct {
	stored string
	now    map[string]string
}

func (r *renaming) apply(text string) string {
	for then, now := range r.now {
		text = strings.ReplaceAll(text, then, now)
	}
	return text
}

func (r *renaming) isNew(key, value string) bool {
	random := randomID.MatchString(value) || slices.Contains([]string{"conversationId", "summaryId", "token", "confirmationToken", "idempotencyKey"}, key)
	return random && r.now[value] == "" && !strings.Contains(r.stored, value)
}

// unsigned drops the signatures of new bookings' links, which differ in every run. A stored booking's link must stay as it is.
func (r *renaming) unsigned(text string) string {
	return signedLink.ReplaceAllStringFunc(text, func(link string) string {
		if number, _, _ := strings.Cut(link, "."); !strings.Contains(r.stored, number) {
			return number + ".SIGNED"
		}
		return link
	})
}

// breaks lists where an answer departs from the recorded one. An added field is no break.
func (r *renaming) breaks(path string, want, got any) (found []string) {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			// New ids are learnt from their own fields before they are met in others.
			for name, member := range want {
				if then, ok := member.(string); ok && r.isNew(name, then) {
					r.now[then], _ = got[name].(string)
				}
			}
			for _, name := range slices.Sorted(maps.Keys(want)) {
				found = append(found, r.breaks(path+"."+name, want[name], got[name])...)
			}
			return found
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				found = append(found, r.breaks(fmt.Sprintf("%s[%d]", path, i), want[i], got[i])...)
			}
			return found
		}
	case string:
		_, isList := got.([]any)
		_, isNumber := got.(float64)
		text, isText := got.(string)
		same := isText && r.unsigned(r.apply(want)) == r.unsigned(text)
		if same || want == anyList && isList || want == anyNumber && isNumber || want == anyText && text != "" {
			return nil
		}
	default:
		if want == got {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", path, want, got)}
}

func TestWhatCountsAsABreak(t *testing.T) {
	const recorded = `{"a": "BK0000000001", "b": "BK0000000001", "old": "BK0000000002", "total": 10, "rooms": ["11"],
		"link": "/pay/BK0000000001.z.one", "oldLink": "/pay/BK0000000002.z.two",
		"message": "It is booked.", "request": "A cot for the baby, please.", "at": "2027-03-01T09:00:00Z"}`
	want := loosened("", harness.Decode[any](t, []byte(recorded)), "A cot for the baby, please.")
	for change, breaks := range map[string]bool{
		`{"added": 1, "message": "Booked!", "at": "2031-01-01T00:00:00Z"}`:               false,
		`{"a": "BK0000000009", "b": "BK0000000009", "link": "/pay/BK0000000009.z.nine"}`: false,
		`{"b": "BK0000000009"}`:                    true,
		`{"old": "BK0000000009"}`:                  true,
		`{"link": "/pay/BK0000000009.z.one"}`:      true,
		`{"oldLink": "/pay/BK0000000002.z.other"}`: true,
		`{"total": 10.01}`:                         true,
		`{"total": "10"}`:                          true,
		`{"rooms": ["11", "12"]}`:                  true,
		`{"message": null}`:                        true,
		`{"request": "A cot for the baby."}`:       true,
	} {
		got := harness.Decode[map[string]any](t, []byte(recorded))
		maps.Copy(got, harness.Decode[map[string]any](t, []byte(change)))
		ids := &renaming{stored: "BK0000000002", now: map[string]string{}}
		assert.Equal(t, breaks, len(ids.breaks("", want, got)) > 0, change)
	}
}
