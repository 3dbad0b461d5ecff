// Package meta names the _meta keys that pass between the adapter and a core.
package meta

// Keys of a request. The adapter sets them and drops any that a client sent.
const (
	// CallerKey holds a Caller.
	CallerKey = "gauvendi/caller"
	// AddressKey holds the caller's IP address, for the bounds that a core keeps. It is left out while rate limits are off.
	AddressKey = "gauvendi/address"
	// OwnAddressKey is true when that address is one user's, and not a host's that many share.
	OwnAddressKey = "gauvendi/ownAddress"
	// RequestIDKey holds the id that both programs put in their log lines.
	RequestIDKey = "gauvendi/requestId"
	// LocaleKey holds the user's language tag, such as "es-MX".
	LocaleKey = "gauvendi/locale"
	// ConversationKey holds the host's id of the chat that the call came from.
	ConversationKey = "gauvendi/conversation"
	// ToolsKey lists the tools that the caller has, where those are not all. A result should send it to no other.
	ToolsKey = "gauvendi/tools"
	// ChannelKey holds the way that the call came, such as "chatgpt". It is the client's claim, and for statistics only.
	ChannelKey = "gauvendi/channel"
	// FileKey holds the path of a temporary file: the upload to read, or the download to write.
	FileKey = "gauvendi/file"
	// WaitKey holds, for each limit that the caller has used up, the seconds until
	// it allows one more: {"bookings": 1200}. Only the core can tell a new booking
	// from a rehearsal or a repeat, so it is the core that refuses.
	WaitKey = "gauvendi/wait"
)

// Keys of a result.
const (
	// DetailsKey holds an object for the widget alone. The adapter spreads it over _meta.
	DetailsKey = "gauvendi/details"
	// SpentKey lists the limits that the call counts against: ["bookings"].
	SpentKey = "gauvendi/spent"
)

// ResourceDomainsKey, on a tool descriptor, lists the https origins that the
// tool's widget loads pictures from.
const ResourceDomainsKey = "gauvendi/resourceDomains"

// RedirectDomainsKey, on a tool descriptor, lists the origins that the tool's widget links to.
const RedirectDomainsKey = "gauvendi/redirectDomains"

// AddressURI is the unlisted resource whose text is the public URL, which the owner may have set on the desk.
const AddressURI = "gauvendi://address"

// BookingsLimit is the limit that each new booking counts against.
const BookingsLimit = "bookings"

// Caller is who makes a call, as far as the adapter knows.
type Caller struct {
	Subject string `json:"subject,omitempty"`
	// Verified is true when Subject comes from a checked token.
	Verified bool `json:"verified"`
	// SkippedSignIn is true when the server asks for sign-in and the call came by
	// a route that has none.
	SkippedSignIn bool `json:"skippedSignIn,omitempty"`
}
