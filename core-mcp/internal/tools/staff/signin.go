package staff

import (
	"context"

	"gauvendi/core-mcp/internal/owner/accounts"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/meta"
	"gauvendi/shared/wire"
)

// SignIn is the tools by which the adapter lets staff in and out.
func SignIn(service *accounts.Service) []tools.Tool {
	return []tools.Tool{
		forAdapter("get_desk_door", "Say Whether There Are Accounts", tools.Reads, func(ctx context.Context, _ wire.SignInInput) (door wire.DeskDoor, err error) {
			door.HasAccounts, door.HasOwner, err = service.Census(ctx)
			return door, err
		}),
		forAdapter("identify_staff", "Say Whose a Session or Token Is", tools.Reads, func(ctx context.Context, in wire.SignInInput) (meta.Staff, error) {
			if in.Kind == wire.TokenSession {
				return meta.Staff{Role: meta.OwnerRole, AtDesk: true}, service.CheckTokenSession(ctx, in.Token)
			}
			if in.Kind == wire.ClientToken {
				account, _, err := service.Identify(ctx, accounts.Token, in.Token)
				return meta.Staff{AccountID: account.ID, Name: account.Name, Role: string(account.Role)}, err
			}
			account, session, err := service.Identify(ctx, accounts.Session, in.Token)
			return meta.Staff{AccountID: account.ID, Name: account.Name, Role: string(account.Role), SessionID: session, AtDesk: true}, err
		}),
		forAdapter("sign_in", "Sign In", tools.Writes, func(ctx context.Context, in wire.SignInInput) (wire.Issued, error) {
			return issued(service.SignIn(ctx, in.Name, in.Password, in.Address))
		}),
		forAdapter("sign_out", "Sign Out", tools.Writes, func(ctx context.Context, in wire.SignInInput) (wire.Issued, error) {
			return issued("", service.SignOut(ctx, in.Token, in.Kind == wire.TokenSession))
		}),
		forAdapter("offer_first_run", "Make a New Hotel's First-Run Link", tools.Writes, func(ctx context.Context, _ wire.SignInInput) (wire.Issued, error) {
			return issued(service.LinkAtStart(ctx))
		}),
		forAdapter("follow_first_run", "Create the Owner by a Link", tools.Writes, func(ctx context.Context, in wire.SignInInput) (wire.Issued, error) {
			return issued(service.FirstRun(ctx, in.Token, in.Name, in.Password))
		}),
		forAdapter("follow_password_link", "Set a Password by a Link", tools.Writes, func(ctx context.Context, in wire.SignInInput) (wire.Issued, error) {
			return issued(service.NewPassword(ctx, in.Token, in.Password))
		}),
	}
}

func issued(secret string, err error) (wire.Issued, error) { return wire.Issued{Secret: secret}, err }

func forAdapter[Out any](name, title string, effect tools.Effect, do func(context.Context, wire.SignInInput) (Out, error)) tools.Tool {
	text := tools.Schema{"type": "string"}
	return reporting(tools.Tool{
		Name: name, Title: title, Description: title + ".", For: tools.AdapterOnly, DeskOnly: true, Effect: effect,
		Input: tools.Object(nil, tools.Properties{"token": text, "name": text, "password": text, "address": text, "kind": text}),
	}, func(ctx context.Context, in wire.SignInInput, _ *report) (Out, error) { return do(ctx, in) })
}
