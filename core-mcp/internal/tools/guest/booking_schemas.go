// Package guest holds the tools that a guest's assistant may call, a file a tool.
package guest

import "gauvendi/core-mcp/internal/tools"

// Instructions tell a model how the guest tools fit together.
const Instructions = "These tools sell the rooms of one hotel. Search with find_stay_options, and quote totalPrice, which has all taxes. " +
	"Tools that write take two calls: first without confirm, which only rehearses; then, once the guest has seen the amount and agreed, with confirm: true. " +
	"Never invent a guest's details, a price or a confirmation."

const rehearseFirst = "Call it first WITHOUT confirm: that is a rehearsal, which checks everything and writes nothing. "

var (
	keyProperties = tools.Properties{
		"confirmationNumber": tools.Text(40, "The booking's confirmation number, which starts with BK."),
		"email":              tools.Text(254, "The email address that the booking has now."),
	}
	keyRequired = []string{"confirmationNumber", "email"}

	consentProperties = tools.Properties{
		"confirm":           tools.Flag("Set true only after the guest has seen the rehearsal and said yes."),
		"confirmationToken": tools.Text(200, "Set by the booking widget only. Leave it out."),
	}

	newGuestProperty = tools.Properties{
		"guestDetails": tools.Object([]string{"firstName", "lastName", "email", "phone", "numberOfAdults"}, tools.GuestProperties, tools.PartyProperties).
			Described("The guest who books, and who sleeps in the (first) room. Ask the guest for anything you do not know."),
	}
	newBookingRequired = []string{"arrival", "departure", "guestDetails"}
)
