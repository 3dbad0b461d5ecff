package service

import (
	"context"
	"log/slog"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/links"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

func FollowPaymentLink(cashier *payment.Cashier, log *slog.Logger) tools.Tool {
	return tools.Tool{
		Name:        "follow_payment_link",
		Title:       "Follow Payment Link",
		Description: "Says where a payment link leads: to Stripe's page for what is due, or to the booking. It takes no money.",
		Input: tools.Object([]string{"token"}, tools.Properties{
			"token":     tools.Text(links.MaxLength, "The token of a payment link."),
			"returning": tools.Flag("The guest is back from Stripe's page: count what they did there, and lead to the booking."),
		}),
		Output:     wire.PayStep{},
		Effect:     tools.Writes,
		OpenWorld:  true,
		Idempotent: true,
		Failure:    "The payment page could not be opened. Nothing was charged. Please try again in a few minutes.",
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in wire.PayLinkInput) (tools.Reply, error) {
			follow := cashier.Follow
			if in.Returning {
				follow = cashier.Return
			}
			visit, err := follow(ctx, in.Token)
			if err != nil {
				return tools.Reply{}, err
			}
			if visit.Cause != nil {
				log.Warn("a payment link could not be served", "booking", visit.Booking.Number, "error", visit.Cause)
			}
			return tools.Reply{Text: visit.URL, Data: wire.PayStep{URL: visit.URL, Notice: noticeOf(visit)}}, nil
		}),
	}
}

func noticeOf(visit payment.Visit) *wire.PageNotice {
	if visit.Obstacle == "" {
		return nil
	}
	language := locale.For(visit.Booking.Locale)
	return &wire.PageNotice{
		Cause: string(visit.Obstacle), Language: language.Code, Hotel: visit.Hotel.Name, Heading: language.Say("pay.link.heading"),
		Message: language.Say("pay.link." + string(visit.Obstacle)), LinkText: language.Say("mail.view"),
		Contact: language.Say("pay.link.contact", "number", visit.Booking.Number, "contact", visit.Hotel.Contact()),
	}
}
