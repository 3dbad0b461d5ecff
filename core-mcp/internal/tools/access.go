package tools

import (
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/meta"
)

// Access is which of the staff may call a tool. Every tool of the staff toolset must say; one that does not is closed to the desk role.
type Access int

const (
	AnyStaff Access = iota + 1
	OwnerOnly
	// AdapterOnly is for signing people in. No request reaches such a tool by its name.
	AdapterOnly
)

// admit refuses a caller who may not use the tool.
func (t Tool) admit(who meta.Staff) error {
	switch {
	case t.DeskOnly && !who.AtDesk, (t.For == AdapterOnly) != (who.Role == meta.AdapterRole):
		return refusal.NotFound.New("unknownTool", "given", t.Name)
	case t.For == AdapterOnly, who.IsOwner(), t.For == AnyStaff && who.Role == meta.DeskRole:
		return nil
	}
	return refusal.Unauthorized.New("ownerOnly")
}

func staffOf(m mcp.Meta) meta.Staff {
	told, isTold := m[meta.StaffKey]
	if !isTold {
		return meta.Staff{Role: meta.OwnerRole, AtDesk: true}
	}
	who, _ := told.(map[string]any)
	id, _ := who["accountId"].(float64)
	session, _ := who["sessionId"].(float64)
	return meta.Staff{AccountID: int64(id), SessionID: int64(session), Name: textIn(who, "name"), Role: textIn(who, "role"), AtDesk: who["atDesk"] == true}
}
