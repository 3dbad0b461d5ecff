package wire

// Connections is the answer of get_connections. It holds no secret.
type Connections struct {
	Mail           MailConnection    `json:"mail"`
	Stripe         StripeConnection  `json:"stripe"`
	Address        AddressConnection `json:"address"`
	ChannelManager ManagerConnection `json:"channelManager"`
	Backups        Backups           `json:"backups"`
}

// MailAccount is what may be shown of the hotel's account at a mail server.
type MailAccount struct {
	FromEmail string `json:"fromEmail,omitempty"`
	Host      string `json:"host,omitempty"`
	Port      string `json:"port,omitempty"`
	User      string `json:"user,omitempty"`
}

type MailConnection struct {
	// SetBy is "none", "desk" or "environment", here and in the other connections. What the environment sets, the desk cannot change.
	SetBy       string      `json:"setBy"`
	Account     MailAccount `json:"account"`
	HasPassword bool        `json:"hasPassword"`
}

type StripeConnection struct {
	SetBy string `json:"setBy"`
	// TestMode is true for a key that moves no real money.
	TestMode bool `json:"testMode"`
	// Events are those that Stripe must send to WebhookURL, which is empty without a public address.
	WebhookURL string   `json:"webhookUrl,omitempty"`
	Events     []string `json:"events"`
}

type AddressConnection struct {
	SetBy string `json:"setBy"`
	URL   string `json:"url,omitempty"`
}

type ManagerConnection struct {
	Connected bool `json:"connected"`
	HasKey    bool `json:"hasKey"`
	// Demo is true while there is no hotel of the owner's own to connect.
	Demo bool `json:"demo"`
	// Scopes are what an invite code must allow.
	Scopes []string `json:"scopes"`
}

type Backups struct {
	// State is "on", "off", "demo" or "postgres". Only in the first are any made.
	State  string `json:"state"`
	Folder string `json:"folder,omitempty"`
	// Latest is the date of the newest one. Count are there now, of the Kept that stay.
	Latest string `json:"latest,omitempty"`
	Count  int    `json:"count"`
	Kept   int    `json:"kept"`
	// Failure is why the last try failed.
	Failure string `json:"failure,omitempty"`
}

// ConnectionInput is the arguments of set_connection. A secret that is left out stays as it is.
type ConnectionInput struct {
	// What is "mail", "stripe" or "address".
	What string `json:"what"`
	MailAccount
	Password      string `json:"password,omitempty"`
	SecretKey     string `json:"secretKey,omitempty"`
	WebhookSecret string `json:"webhookSecret,omitempty"`
	URL           string `json:"url,omitempty"`
	Remove        bool   `json:"remove,omitempty"`
}

// ConnectionTestInput is the arguments of test_connection.
type ConnectionTestInput struct {
	// What is "mail", "stripe", "address", "channelManager" or "backups".
	What string `json:"what"`
}

// ConnectionResult is the answer of set_connection and test_connection. With a fault, nothing was stored.
type ConnectionResult struct {
	Fault       *ConnectionFault `json:"fault,omitempty"`
	Connections Connections      `json:"connections"`
}

type ConnectionFault struct {
	// Field is the argument to look at, if one is to blame.
	Field string `json:"field,omitempty"`
	// Reason is "missing", "malformed", "failed", "environment" or "notConnected".
	Reason string `json:"reason"`
	// Detail is in English, and often the other side's own words.
	Detail string `json:"detail,omitempty"`
}

// ManagerInput is the arguments of connect_channel_manager. What is left out stays as it is, or is proposed.
type ManagerInput struct {
	InviteCode  string     `json:"inviteCode,omitempty"`
	PropertyID  string     `json:"propertyId,omitempty"`
	Pairs       []RoomPair `json:"pairs,omitempty"`
	TheirPrices *bool      `json:"theirPrices,omitempty"`
	Disconnect  bool       `json:"disconnect,omitempty"`
	Confirm     bool       `json:"confirm,omitempty"`
}

// RoomPair has no room type for a kind that is not sold there.
type RoomPair struct {
	KindID     string `json:"kindId"`
	RoomTypeID string `json:"roomTypeId,omitempty"`
}

// ManagerChoice is a property, a room type or a kind.
type ManagerChoice struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Rooms int    `json:"rooms,omitempty"`
}

// ManagerResult is the answer of connect_channel_manager.
type ManagerResult struct {
	Fault *ConnectionFault `json:"fault,omitempty"`
	// Properties is set, and nothing else, if the owner must first say which is this hotel.
	Properties  []ManagerChoice   `json:"properties,omitempty"`
	Property    *ManagerChoice    `json:"property,omitempty"`
	Kinds       []ManagerChoice   `json:"kinds,omitempty"`
	RoomTypes   []ManagerChoice   `json:"roomTypes,omitempty"`
	Pairs       []RoomPair        `json:"pairs,omitempty"`
	TheirPrices bool              `json:"theirPrices"`
	Rehearsal   *ManagerRehearsal `json:"rehearsal,omitempty"`
	// WebhookURL is set once the hotel is connected, if it has a public address.
	WebhookURL string `json:"webhookUrl,omitempty"`
}

// ManagerRehearsal counts the stays that connecting would move.
type ManagerRehearsal struct {
	ComeIn  int `json:"comeIn"`
	Matched int `json:"matched"`
	GoOut   int `json:"goOut"`
	// ClosedNights are closed or requested there, and would be closed here.
	ClosedNights int `json:"closedNights"`
	Overbooked   int `json:"overbooked"`
	// HasFeeds warns that a portal which comes by a calendar too would take two rooms for each stay.
	HasFeeds bool     `json:"hasFeeds"`
	Warnings []string `json:"warnings"`
}
