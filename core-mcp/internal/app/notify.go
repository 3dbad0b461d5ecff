package app

import (
	"os"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/service"
)

func (a *App) notifyPart() (_ part, err error) {
	sender := &notify.Sender{Store: a.Store, Clock: a.Clock, PublicURL: a.PublicURL, Log: a.Log}
	if sender.Mailer, err = notify.NewMailer(os.Getenv); err != nil {
		return part{}, err
	}
	if sender.Texter, err = notify.NewTexter(os.Getenv); err != nil {
		return part{}, err
	}
	a.Abilities.Mail, a.Abilities.SMS, a.Abilities.Links = sender.Mailer != nil, sender.Texter != nil, a.PublicURL != ""
	return part{
		Service:   []tools.Tool{service.OpenBookingLink(a.Bookings), service.ConfirmBookingLink(a.Bookings)},
		Jobs:      sender.Handlers(),
		Followers: []booking.Follower{notify.Follow},
	}, nil
}
