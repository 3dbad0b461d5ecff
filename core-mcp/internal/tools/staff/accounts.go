package staff

import (
	"context"
	"math"
	"time"

	"gauvendi/core-mcp/internal/owner/accounts"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/meta"
	"gauvendi/shared/wire"
)

// Accounts is the tools of the desk's screens for accounts. Each answers with the accounts that its caller may see.
func Accounts(service *accounts.Service) []tools.Tool {
	type change = func(context.Context, accounts.Caller, wire.AccountInput) (newToken string, err error)
	properties := tools.Properties{
		"id": tools.Integer(1, math.MaxInt32, ""), "name": tools.Text(accounts.MaxName, ""), "label": tools.Text(accounts.MaxName, ""),
		"role":     tools.OneOf("", string(accounts.Owner), string(accounts.Desk)),
		"password": tools.Text(accounts.MaxPassword, ""), "current": tools.Text(accounts.MaxPassword, ""),
	}
	tool := func(name, title string, access tools.Access, effect tools.Effect, arguments []string, do change) tools.Tool {
		taken := tools.Properties{}
		for _, argument := range arguments {
			taken[argument] = properties[argument]
		}
		return tools.Tool{
			Name: name, Title: title, Description: title + ".", For: access, DeskOnly: true, Effect: effect,
			Input: tools.Object(arguments, taken), Output: wire.DeskAccounts{},
			Handle: tools.Typed(func(ctx context.Context, call tools.Call, in wire.AccountInput) (tools.Reply, error) {
				who := accounts.Caller{ID: call.Staff.AccountID, SessionID: call.Staff.SessionID, IsOwner: call.Staff.IsOwner()}
				token, err := do(ctx, who, in)
				if err != nil {
					return tools.Reply{}, err
				}
				listed, err := service.List(ctx, who)
				shown := present.Each(listed, func(a accounts.Listed) wire.DeskAccount { return showDeskAccount(a, who) })
				return tools.Reply{Text: "Done.", Data: wire.DeskAccounts{Accounts: shown, NewToken: token}}, err
			}),
		}
	}
	return []tools.Tool{
		tool("list_accounts", "List Accounts", tools.AnyStaff, tools.Reads, nil,
			func(context.Context, accounts.Caller, wire.AccountInput) (string, error) { return "", nil }),
		tool("add_account", "Add an Account", tools.OwnerOnly, tools.Writes, []string{"name", "role", "password"},
			func(ctx context.Context, _ accounts.Caller, in wire.AccountInput) (string, error) {
				return "", service.Add(ctx, in.Name, in.Password, accounts.Role(in.Role))
			}),
		tool("set_role", "Set an Account's Role", tools.OwnerOnly, tools.Writes, []string{"id", "role"},
			func(ctx context.Context, _ accounts.Caller, in wire.AccountInput) (string, error) {
				return "", service.SetRole(ctx, in.ID, accounts.Role(in.Role))
			}),
		tool("reset_password", "Reset Someone's Password", tools.OwnerOnly, tools.Destroys, []string{"id", "password"},
			func(ctx context.Context, who accounts.Caller, in wire.AccountInput) (string, error) {
				return "", service.ResetPassword(ctx, who, in.ID, in.Password)
			}),
		tool("remove_account", "Remove an Account", tools.OwnerOnly, tools.Destroys, []string{"id"},
			func(ctx context.Context, _ accounts.Caller, in wire.AccountInput) (string, error) {
				return "", service.Remove(ctx, in.ID)
			}),
		tool("change_password", "Change Your Password", tools.AnyStaff, tools.Destroys, []string{"current", "password"},
			func(ctx context.Context, who accounts.Caller, in wire.AccountInput) (string, error) {
				return "", service.ChangePassword(ctx, who, in.Current, in.Password)
			}),
		tool("add_token", "Make a Token for an MCP Client", tools.AnyStaff, tools.Writes, []string{"label"},
			func(ctx context.Context, who accounts.Caller, in wire.AccountInput) (string, error) {
				return service.AddToken(ctx, who, in.Label, meta.TokenPrefix)
			}),
		tool("remove_token", "Remove a Token", tools.AnyStaff, tools.Destroys, []string{"id"},
			func(ctx context.Context, who accounts.Caller, in wire.AccountInput) (string, error) {
				return "", service.RemoveToken(ctx, who, in.ID)
			}),
	}
}

func showDeskAccount(a accounts.Listed, who accounts.Caller) wire.DeskAccount {
	return wire.DeskAccount{
		ID: a.ID, Name: a.Name, Role: string(a.Role), IsYou: a.ID == who.ID,
		Tokens: present.Each(a.Tokens, func(k accounts.Key) wire.AccountToken {
			return wire.AccountToken{ID: k.ID, Label: k.Label, MadeAt: k.Made.Format(time.RFC3339)}
		}),
	}
}
