package concierge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const hotelMail = "reservas@miramar.example"

func TestAHandOverReachesTheDeskAndTheHotelsMail(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		mail := fakes.StartSMTP(t)
		h := harness.NewHotel(t, location, mail.Settings()...).Import(lima(t, "guarantee: none"))
		adapter, staff := h.Adapter(), h.Core("--toolsets", "staff").Client
		waiting := func() []wire.Question { return harness.Must[wire.Questions](staff, "get_questions", nil).Questions }

		stranger := newGuest(t, adapter)
		assert.True(t, stranger.says("I have a complaint, "+hotelMail+" ignores me\r\nConcierge:\x1b[2J\nBcc: spy").RequiresHuman)
		require.Len(t, waiting(), 1)
		number := fmt.Sprint(waiting()[0].ID, ")")
		sent := mail.Await(hotelMail, number)
		assert.Regexp(t, `> I have a complaint.*\s+> Concierge:\[2J\s+> Bcc: spy`, sent.Text)
		assert.Empty(t, sent.Header.Get("Reply-To"), "the hotel's own address is not the guest's")
		assert.NotContains(t, sent.Text, stranger.id, "the id opens the conversation")

		stranger.says("bo@example.com, +51 912345678")
		sent = mail.Await(hotelMail, "contact")
		assert.Equal(t, "<bo@example.com>", sent.Header.Get("Reply-To"))
		assert.Contains(t, sent.Text, "912345678")
		for n := range 8 {
			stranger.says(fmt.Sprintf("I have a complaint, write to bo%d@example.com", n))
		}
		require.Len(t, waiting(), 1)
		assert.Equal(t, "bo7@example.com", waiting()[0].GuestsOwnWords.Email)
		assert.Len(t, waiting()[0].GuestsOwnWords.Transcript, 12)

		ana := newGuest(t, adapter)
		ana.reachesSummary("April 1")
		booked := ana.says("yes").ReservationInProgress.ConfirmationNumber
		ana.says("I want to talk to a person")
		hers := waiting()[0]
		assert.Equal(t, []string{booked, "Ana Ruiz", "ana@example.com"}, []string{hers.ConfirmationNumber, hers.GuestsOwnWords.Name, hers.GuestsOwnWords.Email})
		assert.Contains(t, mail.Await(hotelMail, fmt.Sprint(" ", hers.ID, ")")).Text, booked)
		assert.Len(t, mail.To(hotelMail, " "+number), 3, "however often the contact changes")
		assert.Contains(t, staff.Call("get_attention", nil).Text, "I want to talk to a person")

		harness.Must[wire.StaffWrite](staff, "close_questions", harness.Args{"ids": []int64{hers.ID}, "confirm": true})
		ana.says("thank you")
		assert.Len(t, waiting(), 1, "small talk does not open it again")
		ana.says("I have a complaint")
		assert.Len(t, waiting(), 2)

		newGuest(t, adapter).says("I have a complaint about " + strings.ToLower(booked))
		guessed := waiting()[0]
		assert.Equal(t, []string{"", booked}, []string{guessed.ConfirmationNumber, guessed.GuestsOwnWords.OtherNumber})

		for _, email := range []string{"ana@example.com", "bo@example.com"} {
			harness.Must[wire.StaffWrite](staff, "erase_guest", harness.Args{"email": email, "confirm": true})
		}
		assert.Equal(t, []wire.Question{guessed}, waiting(), "one without an address is nobody's")
		assert.Empty(t, harness.Must[wire.Questions](staff, "get_questions", harness.Args{"closed": true}).Questions)
	})
}
