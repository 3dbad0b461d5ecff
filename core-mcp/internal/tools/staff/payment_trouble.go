package staff

import (
	"fmt"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/shared/wire"
)

func paymentItems(l *locale.Language, found payment.Trouble) (items []wire.AttentionItem) {
	add := func(kind string, snags []payment.Snag, format string) {
		for _, snag := range snags {
			items = append(items, wire.AttentionItem{
				Kind: kind, ConfirmationNumbers: []string{snag.Booking}, Cause: l.Recall(snag.Cause), Message: fmt.Sprintf(format, snag.Booking, snag.Cause),
			})
		}
	}
	add("payment", found.MissingLinks, "The guest of booking %s got no payment link: %q. Contact them, and confirm the booking yourself if you agree. "+
		"`gauvendi-core doctor` shows whether other guests can pay.")
	add("refund", found.WaitingRefunds, "The refund of booking %s is waiting: %q. Look at it in Stripe's dashboard, and do not pay it by hand meanwhile.")
	add("charge", found.UnpaidCharges, "The fee of booking %s is not charged to the card: %q. It is still owed.")
	return items
}
