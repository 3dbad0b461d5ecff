package staff

import (
	"context"
	"errors"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/connections"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/beds24"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/owner/backups"
	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// Connecting is what the tools for connections work on.
type Connecting struct {
	Settings *connections.Service
	Backups  *backups.Service
	Inbound  *inbound.Service
	Accounts manager.Accounts
	Importer *hotelimport.Service
	// Rewire has this process take up a change.
	Rewire func(context.Context) error
}

func (c Connecting) CurrentHotel(ctx context.Context) *hotel.Hotel {
	return c.Settings.Store.CurrentHotel(ctx)
}

// Tools take secrets, so no model has them.
func (c Connecting) Tools() []tools.Tool {
	all := []tools.Tool{c.getConnections(), c.setConnection(), c.testConnection(), c.connectManager()}
	for i := range all {
		all[i].For, all[i].DeskOnly = tools.OwnerOnly, true
	}
	return all
}

func (c Connecting) getConnections() tools.Tool {
	return wording(tools.Tool{
		Name: "get_connections", Title: "Connections", Input: tools.Object(nil),
		Description: "Says which services are connected, and how the nightly backups stand. It shows no secret.",
	}, c, func(ctx context.Context, l *locale.Language, _ struct{}, text *report) (wire.Connections, error) {
		text.add("These are the connections.")
		return c.show(ctx, l)
	})
}

func (c Connecting) setConnection() tools.Tool {
	setting := func(description string) tools.Schema { return tools.Text(connections.MaxLength, description) }
	return wording(tools.Tool{
		Name: "set_connection", Title: "Connect a Service", Effect: tools.Destroys, OpenWorld: true,
		Description: "Tries mail or Stripe and stores it if it works, or stores the public address. A secret that is left out is kept.",
		Input: tools.Object([]string{"what"}, tools.Properties{
			"what":      tools.OneOf("Which connection.", "mail", "stripe", "address"),
			"fromEmail": setting("The address that mail comes from."), "host": setting("The mail server."),
			"port": setting("Its port; 587 by default."), "user": setting("Its user, if not fromEmail."), "password": setting("Its password."),
			"secretKey": setting("Stripe's secret key."), "webhookSecret": setting("The signing secret of Stripe's webhook."),
			"url": setting("The public address."), "remove": tools.Flag("Forget the connection."),
		}),
	}, c, func(ctx context.Context, l *locale.Language, in wire.ConnectionInput, text *report) (_ wire.ConnectionResult, err error) {
		trim := strings.TrimSpace
		if kind := connections.Kind(in.What); in.Remove {
			err = c.Settings.Remove(ctx, kind)
		} else {
			err = c.Settings.Set(ctx, kind, connections.Settings{
				Mail:   notify.SMTP{Host: strings.ToLower(trim(in.Host)), Port: trim(in.Port), User: trim(in.User), Password: in.Password, FromEmail: trim(in.FromEmail)},
				Stripe: payment.Settings{SecretKey: trim(in.SecretKey), WebhookSecret: trim(in.WebhookSecret)}, PublicURL: trim(in.URL),
			})
		}
		if err == nil {
			err = c.Rewire(ctx)
		}
		return c.outcome(ctx, l, err, text)
	})
}

func (c Connecting) testConnection() tools.Tool {
	return wording(tools.Tool{
		Name: "test_connection", Title: "Test a Connection", Effect: tools.Writes, OpenWorld: true,
		Description: "Sends a test mail, opens and closes a payment page, calls the public address or the channel manager, or makes a backup now.",
		Input:       tools.Object([]string{"what"}, tools.Properties{"what": tools.OneOf("What to try.", "mail", "stripe", "address", "channelManager", "backups")}),
	}, c, func(ctx context.Context, l *locale.Language, in wire.ConnectionTestInput, text *report) (wire.ConnectionResult, error) {
		switch in.What {
		case "channelManager":
			return c.outcome(ctx, l, c.testManager(ctx), text)
		case "backups":
			return c.outcome(ctx, l, c.testBackups(ctx), text)
		}
		return c.outcome(ctx, l, c.Settings.Test(ctx, connections.Kind(in.What)), text)
	})
}

func (c Connecting) testBackups(ctx context.Context) error {
	if err := c.Backups.MakeNow(ctx); err != nil {
		return err
	}
	status, err := c.Backups.Status(ctx)
	switch {
	case err != nil:
		return err
	case status.State != backups.On:
		return &connections.Fault{Reason: connections.NotConnected}
	case status.Failure != "":
		return &connections.Fault{Reason: connections.Failed, Detail: status.Failure}
	}
	return nil
}

// argumentOf names the argument that stands for each variable.
var argumentOf = map[string]string{
	"SMTP_FROM_EMAIL": "fromEmail", "SMTP_HOST": "host", "SMTP_PORT": "port", "SMTP_USER": "user", "SMTP_PASSWORD": "password",
	"STRIPE_SECRET_KEY": "secretKey", "STRIPE_WEBHOOK_SECRET": "webhookSecret", "GAUVENDI_PUBLIC_URL": "url", "BEDS24_INVITE_CODE": "inviteCode",
}

// showFault takes a connection that does not work for an answer, and passes any other error on.
func showFault(l *locale.Language, err error, text *report) (*wire.ConnectionFault, error) {
	fault, ok := errors.AsType[*connections.Fault](err)
	text.add("%s", present.Either(ok, "It did not work.", "It worked."))
	if !ok {
		return nil, err
	}
	return &wire.ConnectionFault{Field: argumentOf[fault.Setting], Reason: string(fault.Reason), Detail: l.Recall(fault.Detail)}, nil
}

func (c Connecting) outcome(ctx context.Context, l *locale.Language, failure error, text *report) (result wire.ConnectionResult, err error) {
	if result.Fault, err = showFault(l, failure, text); err == nil {
		result.Connections, err = c.show(ctx, l)
	}
	return result, err
}

func (c Connecting) show(ctx context.Context, l *locale.Language) (wire.Connections, error) {
	current, err := c.Settings.Current(ctx)
	account, accountErr := c.Accounts.ManagerAccount(ctx)
	nightly, backupsErr := c.Backups.Status(ctx)
	setBy := func(kind connections.Kind) string {
		return present.Either(c.Settings.Environment.Has(kind), "environment", present.Either(current.Has(kind), "desk", "none"))
	}
	h, mail := c.Settings.Store.CurrentHotel(ctx), current.Mail
	shown := wire.Connections{
		Mail: wire.MailConnection{
			SetBy: setBy(connections.Mail), HasPassword: mail.Password != "",
			Account: wire.MailAccount{FromEmail: mail.FromEmail, Host: mail.Host, Port: mail.Port, User: mail.User},
		},
		Stripe: wire.StripeConnection{
			SetBy: setBy(connections.Stripe), TestMode: strings.Contains(current.Stripe.SecretKey, "_test_"), Events: payment.Events,
			WebhookURL: present.Absolute("/webhooks/stripe", current.PublicURL),
		},
		Address: wire.AddressConnection{SetBy: setBy(connections.Address), URL: current.PublicURL},
		ChannelManager: wire.ManagerConnection{
			Connected: h != nil && h.ChannelManager != nil, HasKey: account.Connected(), Demo: h == nil || h.Demo, Scopes: beds24.Scopes,
		},
		Backups: wire.Backups{State: string(nightly.State), Folder: nightly.Folder, Count: len(nightly.Dates), Kept: backups.Kept,
			Failure: l.Recall(nightly.Failure)},
	}
	if len(nightly.Dates) > 0 {
		shown.Backups.Latest = nightly.Dates[len(nightly.Dates)-1]
	}
	return shown, errors.Join(err, accountErr, backupsErr)
}
