package apps

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"unicode"

	"gauvendi/shared/meta"
)

// Visitor is what a transport knows about who is calling.
type Visitor struct {
	RequestID string
	// Address is empty over stdio.
	Address string
	// Subject comes from a checked token.
	Subject string
	// Plain is true on routes other than MCP's. There an address is one user, while
	// on MCP it is a host's, shared by all of its users.
	Plain         bool
	SkippedSignIn bool
	// Locale is the browser's language, on plain routes.
	Locale string
	// Staff is who has signed in, on the staff's routes.
	Staff *meta.Staff
	// ClientName and UserAgent are what an MCP client calls itself.
	ClientName, UserAgent string
	// File is the path of an upload, or of a download that is yet to be written.
	File string
}

// NewRequestID makes an id for log lines. It is no secret.
func NewRequestID() string { return fmt.Sprintf("%016x", rand.Uint64()) }

// identity is a Visitor together with what the client claims in _meta.
type identity struct {
	Visitor
	claimed      string
	conversation string
	channel      string
}

var languageTag = regexp.MustCompile(`^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,4}$`)

func identify(visitor Visitor, clientMeta map[string]any) identity {
	who := identity{
		Visitor:      visitor,
		claimed:      label(clientMeta["openai/subject"]),
		conversation: label(clientMeta["openai/session"]),
		channel:      channelOf(visitor, clientMeta),
	}
	hostLocale, _ := clientMeta["openai/locale"].(string)
	if who.Locale = cmp.Or(hostLocale, visitor.Locale); !languageTag.MatchString(who.Locale) {
		who.Locale = ""
	}
	return who
}

// label makes a client's opaque id short and printable, and keeps different ones apart.
func label(value any) string {
	const maxLabelBytes = 200
	text, _ := value.(string)
	if len(text) > maxLabelBytes || strings.ContainsFunc(text, unicode.IsControl) {
		return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
	}
	return text
}

// user is the key of per-user limits, or "". The prefixes keep a claimed subject
// from using up the allowance of a real one.
func (who identity) user() string {
	switch {
	case who.Subject != "":
		return "token " + who.Subject
	case who.claimed != "":
		return "claim " + who.claimed
	case who.Plain:
		return "address " + who.Address
	default:
		return ""
	}
}

// meta is the whole _meta that a child receives.
func (who identity) meta(waits map[string]int, withAddress bool) map[string]any {
	sent := map[string]any{
		meta.RequestIDKey: who.RequestID,
		meta.ChannelKey:   who.channel,
		meta.CallerKey: meta.Caller{
			Subject:       cmp.Or(who.Subject, who.claimed),
			Verified:      who.Subject != "",
			SkippedSignIn: who.SkippedSignIn,
		},
	}
	if withAddress && who.Address != "" {
		sent[meta.AddressKey], sent[meta.OwnAddressKey] = who.Address, who.Plain
	}
	if who.Staff != nil {
		sent[meta.StaffKey] = who.Staff
	}
	if who.Locale != "" {
		sent[meta.LocaleKey] = who.Locale
	}
	if who.conversation != "" {
		sent[meta.ConversationKey] = who.conversation
	}
	if who.File != "" {
		sent[meta.FileKey] = who.File
	}
	if len(waits) > 0 {
		sent[meta.WaitKey] = waits
	}
	return sent
}
