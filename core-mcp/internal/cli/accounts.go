package cli

import (
	"cmp"
	"context"
	"fmt"

	"gauvendi/core-mcp/internal/owner/accounts"
)

type ownerLinkCommand struct{}

func (c *ownerLinkCommand) Run(ctx context.Context, t *terminal) error {
	// With a mistyped --db this stops, where an empty database would give a link that no server knows.
	a, h, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	secret, err := a.Accounts.OwnerLink(ctx)
	if err == nil {
		t.printLink(a.Channels.PublicURL, "create the owner's account for "+h.Name, "first-run="+secret)
	}
	return err
}

type resetPasswordCommand struct {
	Name string `arg:"" optional:"" env:"-" help:"Whose password (default: the owner's, if there is just one)."`
}

func (c *resetPasswordCommand) Run(ctx context.Context, t *terminal) error {
	a, _, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	account, secret, err := a.Accounts.PasswordLink(ctx, c.Name)
	if err == nil {
		t.printLink(a.Channels.PublicURL, "choose a new password for "+account.Name, "new-password="+secret)
	}
	return err
}

func (t *terminal) printLink(publicURL, purpose, fragment string) {
	fmt.Fprintf(t.stdout, "Open this link to %s. It works once, within %.0f hours.\n\n  %s/desk#%s\n\n",
		purpose, accounts.LinkLife.Hours(), cmp.Or(publicURL, "http://127.0.0.1:8080"), fragment)
	if publicURL == "" {
		fmt.Fprintln(t.stderr, "If the desk is at another address, put that before /desk, or add --public-url.")
	}
}
