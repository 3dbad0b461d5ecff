package meta

// StaffKey, in a request, holds a Staff. A core that is not told takes its caller for an owner: whoever starts it has the database anyway.
const StaffKey = "gauvendi/staff"

// Keys of a tool's descriptor, each true or left out. The core enforces them; the adapter reads them to list only what a client can call.
const (
	OwnerOnlyKey = "gauvendi/ownerOnly"
	DeskOnlyKey  = "gauvendi/deskOnly"
)

// The values of Staff.Role.
const (
	OwnerRole = "owner"
	DeskRole  = "desk"
	// AdapterRole is no person's. The adapter takes it to find out who someone is.
	AdapterRole = "adapter"
)

// TokenPrefix begins every token of an account, which tells it from the staff token.
const TokenPrefix = "gauvendi_mcp_"

// Staff is who calls a staff tool.
type Staff struct {
	// AccountID and Name are empty for the staff token.
	AccountID int64  `json:"accountId,omitempty"`
	Name      string `json:"name,omitempty"`
	Role      string `json:"role"`
	// SessionID is that of an account at the desk.
	SessionID int64 `json:"sessionId,omitempty"`
	// AtDesk is true on the desk's own routes, which no model calls.
	AtDesk bool `json:"atDesk,omitempty"`
}

func (s Staff) IsOwner() bool { return s.Role == OwnerRole }
