package concierge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/shared/wire"
)

const (
	family = "Family Harbor for 2 adults and 2 children aged 6 and 9, March 12 to 15. I am Ana Ruiz, ana@example.com, +34 612 345 678"
	couple = "Doble para 2 adultos, del 15 al 17 de marzo. Soy Ana Ruiz, ana@example.com, 612345678"
)

// draft is what a yes would book.
func (d *desk) draft(t *testing.T, id string) concierge.Draft {
	c, err := d.store.Conversation(t.Context(), id)
	require.NoError(t, err)
	c.State.Draft.Summary = nil
	return *c.State.Draft
}

func TestAsidesAndQuestionsChangeNothing(t *testing.T) {
	for name, opening := range map[string]string{"demo": family, "inn": couple} {
		d := newDesk(t, name, "")
		for _, message := range []string{
			"Is parking available on Sunday?", "It's my wife's birthday on the 11th", "I'll confirm tomorrow", "I'm allergic to dogs",
			"¿tienen traslado?", "Can I bring my dog?", "my sister has 3 kids", "mis padres van en mayo", "I need a week off", "It's Spring Break",
			"we stayed 5 nights at another place last year", "llevamos 3 años sin vacaciones", "my daughter's name is Lucy", "how much is the penthouse?",
			"do we need our own towels?", "could we have a cot?", "Is there a babysitter, and what would it cost for two children?",
		} {
			id := d.talk(t, "", opening).ConversationID
			before := d.draft(t, id)
			reply := d.talk(t, id, message)
			assert.Equal(t, before, d.draft(t, id), message)
			assert.False(t, reply.RequiresHuman, message)
		}
	}
}

func TestOnlyAWishOrAStayStartsABooking(t *testing.T) {
	d := newDesk(t, "demo", "")
	for message, starts := range map[string]bool{
		"can I leave the car overnight": false, "Viajo con dos niños, ¿hay piscina?": false, "I have a booking for March 12. Is there parking?": false,
		"What is the Penthouse View like?":              false,
		"I need a room for 2 adults. Is there parking?": true, "March 12 to 15?": true, "¿tienen algo para el 12 de marzo?": true,
	} {
		assert.Equal(t, starts, d.talk(t, "", message).ReservationInProgress != nil, message)
	}
}

func TestARequestThatIsPutAsAQuestionTakesAYes(t *testing.T) {
	d := newDesk(t, "demo", "")
	for answer, note := range map[string]string{"yes": "could we have a cot", "no": ""} {
		reply := d.talk(t, "", family, "could we have a cot?", answer)
		assert.False(t, reply.Booked)
		assert.Equal(t, note, d.draft(t, reply.ConversationID).Note)
	}
}

func TestTroubleIsToldFromSmallTalkOfTheSameWords(t *testing.T) {
	d := newDesk(t, "demo", "")
	for message, isTrouble := range map[string]bool{
		"ur page keeps spinning": true, "the kids keep spinning on the sofa": false, "we never use the minibar": false,
		"the airline charged us twice": false, "my wife's tongue, after the prawns, is swollen": true,
	} {
		assert.Equal(t, isTrouble, d.talk(t, "", family, message).RequiresHuman, message)
	}
	assert.False(t, d.talk(t, "", "my nephews are screaming in the back seat").RequiresHuman, "nothing ties it to the hotel")
	reply := d.talk(t, "", "The sheets are stained. When is breakfast?")
	assert.True(t, reply.RequiresHuman)
	assert.Contains(t, reply.Message, "From 7:00")
}

func TestAnswersAtTheSummary(t *testing.T) {
	d := newDesk(t, "demo", "")
	for message, want := range map[string]string{
		"Do you accept American Express?":           "Mastercard, American Express",
		"Do I pay extra for my dog?":                "^On “Are pets welcome",
		"what's the address of the pharmacy?":       "Lantern Street",
		"pharmacy near me 24 hours":                 "340 Causeway Road",
		"gas station on the way to the airport":     "410 Causeway Road",
		"add breakfast":                             "^I have changed the package from Great Value Stay to Family Experience",
		"is there a coffee machine?":                "Nespresso Machine",
		"how big is it?":                            "^Family Harbor measures 58 m² and is on floor 4",
		"is there a fridge?":                        "Hob, oven, fridge",
		"which currency is that?":                   "^All prices are in USD",
		"I'm vegan, will there be anything to eat?": "^On “Do you cater",
		"is there a discount for students?":         "^I do not know the answer to all",
		"how deep is the pool":                      "^I do not know that. I can put your question",
		"do you have a pool table?":                 "^I do not know that",
		"¿el parking tiene cámaras?":                "^No lo sé",
		"I need a pharmacy tonight":                 "340 Causeway Road",
		"Ah, y un bebé de 6 meses":                  `de 2 adultos y 2 niños \(edad: 6 y 9\) a 2 adultos y 3 niños \(edad: 6, 9 y 0\)`,
		"el mayor tiene 12, no 9":                   `a 2 adultos y 2 niños \(edad: 6 y 12\)`,
		"a baby of 6 months":                        `^I have changed nothing yet. Shall I change .* 3 children \(aged 6, 9 and 0\)`,
		"06.04.2027 to 08.04.2027":                  "to “Tuesday, April 6 to Thursday, April 8",
		"there is a fire":                           "^Call the local emergency number",
	} {
		assert.Regexp(t, want, d.talk(t, "", family, message).Message, message)
	}
}

func TestTroubleIsPassedOnAtOnce(t *testing.T) {
	d := newDesk(t, "demo", "")
	for _, message := range []string{
		"there's no hot water", "nobody helped us", "put me through to reception", "la ducha no funciona", "why is the toilet still blocked?", "huele a gas",
		"AGENT", "breakfast was awful", "hay mucho ruido", "the noise is unbearable",
	} {
		assert.True(t, d.talk(t, "", message).RequiresHuman, message)
		assert.True(t, d.talk(t, "", family, message).RequiresHuman, message)
	}
	for _, message := range []string{"is there a fire pit?", "is it noisy?", "what if the shower is broken?"} {
		assert.False(t, d.talk(t, "", message).RequiresHuman, message)
	}
	assert.NotContains(t, d.talk(t, "", "asdf").SuggestedActions, "Talk to a person")
	assert.True(t, d.talk(t, "", "asdf", "qwer", d.talk(t, "", "asdf", "qwer").SuggestedActions[0]).RequiresHuman)
}

func TestEveryRequestReachesTheBooking(t *testing.T) {
	d := newDesk(t, "demo", "")
	reply := d.talk(t, "", family, "note: no feathers", "we need a cot", "we need a cot", "Yes please book that for me")
	require.True(t, reply.Booked)
	d.talk(t, reply.ConversationID, "note: roses", "no", "we'll arrive around 11pm", "yes")
	found, err := d.Bookings.Get(t.Context(), booking.Key{ConfirmationNumber: reply.ReservationInProgress.ConfirmationNumber, Email: "ana@example.com"})
	require.NoError(t, err)
	assert.Equal(t, "no feathers; we need a cot; we'll arrive around 11pm", found.Booking.Guest.SpecialRequests)
}

func TestAnOpenQuestionGoesToTheHotelWhenTheGuestSaysSo(t *testing.T) {
	reply := newDesk(t, "demo", "").talk(t, "", "how deep is the pool?", "Ask the hotel", "ana@example.com")
	assert.Equal(t, "I have asked the hotel: “how deep is the pool?” The answer will go to ana@example.com.", reply.Message)
}

func TestAResentMessageAppliesOnce(t *testing.T) {
	assert.Equal(t, "2027-03-16", newDesk(t, "demo", "").talk(t, "", family, "one more night", "one more night").ReservationInProgress.FechaSalida)
}

func TestWhatIsAName(t *testing.T) {
	d := newDesk(t, "demo", "")
	for message, isName := range map[string]bool{"Late arrival": false, "Late Arrival": false, "sounds lovely": false, "Al Green": true} {
		reply := d.talk(t, "", "Corner Deluxe for 2 adults, March 12 to 15", "yes", message)
		assert.Equal(t, isName, reply.ReservationInProgress.PersonalData != nil, message)
	}
}

func TestSlashedDatesFollowTheLocale(t *testing.T) {
	d := newDesk(t, "demo", "")
	for locale, want := range map[string]string{"en-GB": "2027-04-06", "en-US": "2027-06-04", "": "2027-06-04"} {
		reply, err := d.Chat(t.Context(), booking.Actor{Role: booking.AsGuest}, wire.ChatRequest{Message: "06/04/2027 for two nights", Locale: locale})
		require.NoError(t, err)
		assert.Equal(t, want, reply.ReservationInProgress.FechaEntrada, locale)
	}
}

func TestASuiteThatIsTooSmallIsSaidToBe(t *testing.T) {
	reply := newDesk(t, "demo", "").talk(t, "", "Del 20 de diciembre al 27 porfa", "Somos 2 adultos y dos niños", "Una suite porfa")
	assert.Regexp(t, "(?s)ninguna es para más de 2.*Puerto Familiar", reply.Message)
}

func TestAnExtraIsFoundByItsTellingWord(t *testing.T) {
	assert.Contains(t, newDesk(t, "inn", "").talk(t, "", couple, "añade el traslado").Message, "a 1 × Traslado")
}
