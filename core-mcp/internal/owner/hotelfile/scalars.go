package hotelfile

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// YAML reads "Calle 5 #12" as "Calle 5" and a comment.
var numberSignComment = regexp.MustCompile(`^#\d`)

// scalar is the value as written. ok is false if it is absent or at fault.
func (v value) scalar() (text string, ok bool) {
	switch {
	case !v.present():
		return "", false
	case v.node.Kind != yaml.ScalarNode:
		v.fault(`expected a single value, not a list or keys. Put quotes around a text that has ": " or brackets`)
		return "", false
	case v.node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(v.node.Tag, "!!"):
		v.fault(`put quotes around a text that starts with "!"`)
		return "", false
	}
	return norm.NFC.String(strings.TrimSpace(v.node.Value)), true
}

// paragraphs reads a text that may have several lines.
func (v value) paragraphs(longest int) string {
	text, ok := v.scalar()
	switch {
	case !ok:
	case utf8.RuneCountInString(text) > longest:
		v.fault("the text is longer than %d characters", longest)
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }):
		v.fault("the text has an invisible control character")
	case v.node.Style == 0 && numberSignComment.MatchString(v.node.LineComment):
		v.fault(`the "#" starts a comment, which cuts the text short. Put quotes around the whole text, or a space after the "#" of a comment`)
	default:
		return text
	}
	return ""
}

// optionalText reads one line, which may be empty.
func (v value) optionalText(longest int) string {
	return strings.Join(strings.Fields(v.paragraphs(longest)), " ")
}

// text reads one line, which if given may not be empty.
func (v value) text(longest int) string {
	before := len(v.r.faults)
	text := v.optionalText(longest)
	if text == "" && v.present() && len(v.r.faults) == before {
		v.fault("this may not be empty")
	}
	return text
}

func (o object) phrase(key string) string { return o.get(key).optionalText(hotel.MaxName) }

func (o object) nameOr(id string) string { return cmp.Or(o.phrase("name"), id) }

func (o object) description() string { return o.get("description").paragraphs(hotel.MaxDescription) }

func (v value) words() []string {
	return each(v, maxWords, func(item value) string { return item.text(hotel.MaxName) })
}

var idPattern = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_.-]*$`)

func (v value) id() string {
	id := v.text(hotel.MaxID)
	if id != "" && !idPattern.MatchString(id) {
		v.fault(`%q cannot be an id or a code: start with a letter or digit, and use only those, "_", "-" and "."`, id)
	}
	return id
}

func (v value) choice(fallback string, choices ...string) string {
	text := v.text(hotel.MaxName)
	if text == "" {
		return fallback
	}
	if at := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, text) }); at >= 0 {
		return choices[at]
	}
	v.fault("%q is not possible here. %s", text, advice(v.r.meant(text, choices), "Choose from: "+strings.Join(choices, ", ")))
	return fallback
}

func (v value) flag(fallback bool) bool {
	text, ok := v.scalar()
	if !ok {
		return fallback
	}
	switch hotel.Fold(text) {
	case "true", "yes", "on", "si":
		return true
	case "false", "no", "off":
		return false
	}
	v.fault("%.50q must be true or false", text)
	return fallback
}

// webAddress never quotes the address in a fault, since a feed's is a secret.
func (v value) webAddress(schemes ...string) string {
	text := v.text(maxURL)
	if text == "" {
		return ""
	}
	address, err := url.Parse(text)
	if err != nil || !slices.Contains(schemes, address.Scheme) || address.Hostname() == "" || strings.Contains(text, " ") {
		v.fault("this must be a web address that starts with https:// and has no spaces")
		return ""
	}
	return address.Scheme + text[len(address.Scheme):]
}
