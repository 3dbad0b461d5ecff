package wire

// DeskAccount is someone who may sign in to the desk.
type DeskAccount struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
	// Role is owner or desk.
	Role   string         `json:"role"`
	IsYou  bool           `json:"isYou,omitempty"`
	Tokens []AccountToken `json:"tokens"`
}

// AccountToken lets an MCP client act as an account.
type AccountToken struct {
	ID     int64  `json:"id"`
	Label  string `json:"label"`
	MadeAt string `json:"madeAt"`
}

// DeskAccounts is the accounts that the caller may see, as they now stand.
type DeskAccounts struct {
	Accounts []DeskAccount `json:"accounts"`
	// NewToken is given once, by the call that makes it.
	NewToken string `json:"newToken,omitempty"`
}

// AccountInput is the arguments of the tools that change accounts. Each takes a few of them.
type AccountInput struct {
	ID       int64  `json:"id,omitempty"`
	Name     string `json:"name,omitempty"`
	Role     string `json:"role,omitempty"`
	Password string `json:"password,omitempty"`
	Current  string `json:"current,omitempty"`
	Label    string `json:"label,omitempty"`
}

// Credentials is what someone offers in order to be let in. Token is the staff token, a link's secret, a session or an account's token, by route.
type Credentials struct {
	Token    string `json:"token,omitempty"`
	Name     string `json:"name,omitempty"`
	Password string `json:"password,omitempty"`
}

// SignInInput is Credentials with what the adapter knows of them.
type SignInInput struct {
	Credentials
	Address string  `json:"address,omitempty"`
	Kind    KeyKind `json:"kind,omitempty"`
}

type KeyKind string

const (
	AccountSession KeyKind = "session"
	ClientToken    KeyKind = "token"
	// TokenSession is signed by the adapter, for someone who gave the staff token.
	TokenSession KeyKind = "tokenSession"
)

// Issued is the secret of a new session or link, if one was made.
type Issued struct {
	Secret string `json:"secret,omitempty"`
}

// DeskDoor is what the desk's page must know before it shows anything.
type DeskDoor struct {
	// Role is empty unless the browser is signed in. Name is empty for the staff token too.
	Role          string `json:"role,omitempty"`
	Name          string `json:"name,omitempty"`
	HasAccounts   bool   `json:"hasAccounts"`
	HasOwner      bool   `json:"hasOwner"`
	HasStaffToken bool   `json:"hasStaffToken"`
}
