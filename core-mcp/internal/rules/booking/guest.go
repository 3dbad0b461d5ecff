package booking

import (
	"encoding/json"
	"net/mail"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
)

// The longest texts that a guest may give, in characters.
const (
	maxName     = 50
	maxEmail    = 254
	maxPhone    = 40
	maxRequests = 500
)

// Guest is the person who books. The text is as typed but for what Legible removes, and is escaped wherever it is shown.
type Guest struct {
	FirstName       string `json:"firstName,omitempty"`
	LastName        string `json:"lastName,omitempty"`
	Email           string `json:"email,omitempty"`
	Phone           string `json:"phone,omitempty"`
	SpecialRequests string `json:"specialRequests,omitempty"`
	// Document and Gender are taken only by the concierge.
	Document string `json:"document,omitempty"`
	Gender   string `json:"gender,omitempty"`
}

// Legible is the guest without the characters that could command a terminal or disguise a text.
func (g Guest) Legible() Guest {
	for _, text := range []*string{&g.FirstName, &g.LastName, &g.Email, &g.Phone, &g.SpecialRequests, &g.Document, &g.Gender} {
		*text = strings.TrimSpace(hotel.Legible(*text))
	}
	return g
}

// UnmarshalJSON makes a stored guest legible, since 1.0.0 stored any character.
func (g *Guest) UnmarshalJSON(stored []byte) error {
	type plain Guest
	err := json.Unmarshal(stored, (*plain)(g))
	*g = g.Legible()
	return err
}

func (g Guest) Name() string { return strings.TrimSpace(g.FirstName + " " + g.LastName) }

// EmailKey is an address in the form that look-ups compare.
func EmailKey(email string) string { return strings.ToLower(strings.TrimSpace(email)) }

type guestField struct {
	name  string
	given *string
	into  *string
	valid func(string) bool
	// optional fields may be left empty by staff, who book for people on the phone.
	optional bool
	refused  *refusal.Error
}

func (f guestField) read() {
	if f.given != nil {
		*f.into = strings.TrimSpace(*f.given)
	}
}

func (g *Guest) fields(details *GuestDetails) []guestField {
	return []guestField{
		{"firstName", details.FirstName, &g.FirstName, ValidName, true, refusal.InvalidInput.New("badFirstName", "max", maxName)},
		{"lastName", details.LastName, &g.LastName, ValidName, false, refusal.InvalidInput.New("badLastName", "max", maxName)},
		{"email", details.Email, &g.Email, ValidEmail, true, refusal.InvalidEmail.New("badEmail")},
		{"phone", details.Phone, &g.Phone, ValidPhone, true, refusal.InvalidInput.New("badPhone")},
		{"specialRequests", details.SpecialRequests, &g.SpecialRequests, shortEnough, false, refusal.InvalidInput.New("requestsTooLong", "max", maxRequests)},
	}
}

// with returns the guest with the given details changed. For a new guest every
// field is checked; for a change only those that differ, since an imported
// booking may lack some.
func (g Guest) with(details *GuestDetails, isNew, byStaff, phoneOptional bool) (Guest, error) {
	for _, field := range g.fields(details) {
		old := *field.into
		field.read()
		mayBeEmpty := field.optional && byStaff || field.valid("")
		// Models send "" for what they do not mean to change.
		if field.given != nil && *field.given == "" && !mayBeEmpty {
			*field.into = old
		}
		mayBeEmpty = mayBeEmpty || phoneOptional && field.into == &g.Phone
		unchecked := (*field.into == old && !isNew) || (mayBeEmpty && *field.into == "")
		if !unchecked && !field.valid(*field.into) {
			return Guest{}, field.refused.In("guestDetails." + field.name)
		}
	}
	return g.Legible(), nil
}

// withRequest adds a request to the earlier ones. One that is there already is not added, so a call can be sent again.
func (g Guest) withRequest(request string) (Guest, error) {
	const between = "; "
	request = strings.TrimSpace(hotel.Legible(request))
	if request == "" || strings.Contains(between+g.SpecialRequests+between, between+request+between) {
		return g, nil
	}
	if g.SpecialRequests != "" {
		g.SpecialRequests += between
	}
	if !shortEnough(g.SpecialRequests + request) {
		return Guest{}, refusal.Invalid("addRequest", "requestsFull", "max", maxRequests, "left", max(0, maxRequests-utf8.RuneCountInString(g.SpecialRequests)))
	}
	g.SpecialRequests += request
	return g, nil
}

func shortEnough(requests string) bool { return utf8.RuneCountInString(requests) <= maxRequests }

// nameSigns are the punctuation, joiners and direction marks that real names hold, with the Hebrew geresh and the Tibetan tsheg.
const nameSigns = ".,&，、،＆'’‘´·・\u05f3\u0f0b\u200c\u200d\u200e\u200f\u061c"

// ValidName accepts a first or last name in any script.
func ValidName(name string) bool {
	foreign := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Dash, unicode.Zs) && !strings.ContainsRune(nameSigns, r)
	}
	return utf8.RuneCountInString(name) <= maxName && strings.ContainsFunc(name, unicode.IsLetter) && !strings.ContainsFunc(name, foreign)
}

var emailDomain = regexp.MustCompile(`@([\pL\pN]([\pL\pM\pN-]*[\pL\pM\pN])?\.)+\pL[\pL\pM\pN-]+$`)

// ValidEmail accepts one bare address at a domain with a dot.
func ValidEmail(email string) bool {
	if len(email) > maxEmail || strings.ContainsFunc(email, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }) {
		return false
	}
	parsed, err := mail.ParseAddress(email)
	return err == nil && parsed.Address == email && emailDomain.MatchString(email)
}

var phoneShape = regexp.MustCompile(`(?i)^(\(?\+?[\p{Nd}\p{Pd} ()./]+?)(?:,? ?(?:x|ext\.?|#) ?[0-9]{1,6})?$`)

// rightToLeftOverride would show staff the digits backwards.
const rightToLeftOverride = '\u202e'

// ValidPhone accepts a number as people write it. It asks no numbering plan,
// which would turn away a guest whose number is newer than the plan.
func ValidPhone(phone string) bool {
	// An address book wraps a copied number in marks of direction, and Asian keyboards type full-width digits.
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) && r != rightToLeftOverride {
			return -1
		}
		return r
	}, norm.NFKC.String(phone))
	match := phoneShape.FindStringSubmatch(plain)
	if match == nil || utf8.RuneCountInString(phone) > maxPhone {
		return false
	}
	digits := 0
	for _, r := range match[1] {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	// E.164 allows 15 digits; people add a 00 in front.
	return digits >= 7 && digits <= 17
}
