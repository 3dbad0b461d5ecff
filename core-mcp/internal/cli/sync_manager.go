package cli

import (
	"context"
	"errors"
	"fmt"

	"gauvendi/core-mcp/internal/app"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/store/sqlstore"
)

var errOutOfStep = errors.New("not every channel is in step; see what failed above")

// syncManager reads before it sends, so that what is there already is matched first.
func (t *terminal) syncManager(ctx context.Context, a *app.App, confirmEmpty bool) error {
	result, err := a.Inbound.Sync(ctx, confirmEmpty)
	if err != nil {
		return err
	}
	fmt.Fprintln(t.stdout, result)
	failed := result.Failure != "" || result.Doubt != ""
	if err := a.Sender.Flush(ctx); err != nil {
		failed = true
		fmt.Fprintf(t.stdout, "Sending to %s FAILED, and is tried again: %s.\n", inbound.Name, locale.English.Explain(err))
	}
	if prices, err := a.Manager.ReadPrices(ctx); err != nil {
		failed = true
		fmt.Fprintf(t.stdout, "Reading %s's prices FAILED, and none was changed: %s.\n", inbound.Name, locale.English.Explain(err))
	} else if prices != (manager.PriceReport{}) {
		fmt.Fprintf(t.stdout, "%s's prices: %s for sale and %d closed or without a price, over all room types.\n",
			inbound.Name, locale.English.Count(prices.Priced, "night"), prices.Closed)
	}
	if err := a.Store.ReadLinks(ctx, func(tx manager.LinkTx) error {
		unsent, err := manager.SendTroubles(tx, a.Clock.At(tx.Hotel().Zone()))
		for _, trouble := range unsent {
			fmt.Fprintln(t.stdout, "ATTENTION:", trouble.Text(), trouble.Advice())
		}
		return err
	}); err != nil {
		return err
	}
	troubles, err := managerTrouble(ctx, a)
	for _, trouble := range troubles {
		fmt.Fprintln(t.stdout, "ATTENTION:", trouble.Message)
	}
	if err == nil && failed {
		return errOutOfStep
	}
	return err
}

func managerTrouble(ctx context.Context, a *app.App) (troubles []inbound.Trouble, err error) {
	err = a.Store.Read(ctx, func(r *sqlstore.Tx) (err error) {
		troubles, err = inbound.FindTrouble(r, a.Clock.At(r.Hotel().Zone()))
		return err
	})
	return troubles, err
}
