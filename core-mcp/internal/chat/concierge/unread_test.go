package concierge_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/integration/fakes"
	"gauvendi/shared/wire"
)

func TestAGuestOfAnUnreadLanguageIsToldSoInIt(t *testing.T) {
	d := newDesk(t, "inn", "")
	d.PublicURL = "https://inn.example"
	for code, messages := range map[string][]string{
		"de": {"Hallo", "Haben Sie ein Zimmer vom 3. bis 5. April für 2 Erwachsene?", "Was kostet das Frühstück?", "Gibt es einen Parkplatz", "Zimmer buchen"},
		"fr": {"Bonjour", "Je voudrais une chambre du 3 au 5 avril pour 2 adultes", "Le petit déjeuner est-il compris ?", "Réserver une chambre", "Où manger ?"},
		"it": {"Buongiorno", "Vorrei una camera dal 3 al 5 aprile per 2 adulti", "Quanto costa la colazione?", "C'è un parcheggio?", "Prenota una camera"},
	} {
		for _, message := range messages {
			reply := d.talk(t, "", message)
			assert.Equal(t, code, reply.Language, message)
			assert.Contains(t, reply.Message, locale.For(code).Say("unread.told"), message)
			assert.Contains(t, reply.Message, "https://inn.example/?lang="+code, message)
			assert.Nil(t, reply.ReservationInProgress, message)
			assert.Equal(t, "en", d.talk(t, reply.ConversationID, "Do you have a room?").Language)
		}
	}
}

func TestThePagesLanguageDecidesOnlyWhatShowsNone(t *testing.T) {
	d := newDesk(t, "inn", "")
	for message, code := range map[string]string{"Sauna geöffnet?": "de", "Is the sauna open?": "en", "¿Hay sauna?": "es", "Bonjour": "fr"} {
		reply, err := d.Chat(t.Context(), booking.Actor{Role: booking.AsGuest}, wire.ChatRequest{Message: message, Locale: "de-CH"})
		require.NoError(t, err)
		assert.Equal(t, code, reply.Language, message)
	}
}

func TestAnUnreadMessageChangesNothing(t *testing.T) {
	d := newDesk(t, "demo", "")
	before := d.talk(t, "", "A room from April 3 to April 5 for 2 adults")
	for _, message := range []string{
		"Nein, bitte vom 10. April bis 14. April", "Non, du 10/04 au 14/04 pour 3 adultes", "No, dal 10 agosto al 14 agosto per favore", "Ja",
	} {
		reply := d.talk(t, before.ConversationID, message)
		assert.NotEqual(t, "en", reply.Language, message)
		assert.Equal(t, before.ReservationInProgress, reply.ReservationInProgress, message)
		require.Len(t, reply.SuggestedActions, 1)
		assert.Equal(t, "en", d.talk(t, before.ConversationID, reply.SuggestedActions[0]).Language)
	}
}

func TestDangerInAnUnreadLanguageGetsTheAdvice(t *testing.T) {
	d := newDesk(t, "inn", "")
	for message, code := range map[string]string{
		"Hilfe!": "de", "Es brennt im Flur!": "de", "Mein Mann atmet nicht": "de", "Au secours": "fr", "Il y a le feu dans la chambre": "fr",
		"Aiuto!": "it", "Mio marito non respira": "it", "C'è odore di gas in camera": "it",
	} {
		reply := d.talk(t, "", message)
		advice, _, _ := strings.Cut(locale.For(code).Say("chat.danger", "phone", ""), " ")
		assert.True(t, reply.RequiresHuman, message)
		assert.Equal(t, code, reply.Language, message)
		assert.True(t, strings.HasPrefix(reply.Message, advice), reply.Message)
		after := d.talk(t, reply.ConversationID, "anna@example.com")
		assert.True(t, after.RequiresHuman && after.Language == code, after.Message)
	}
	assert.False(t, d.talk(t, "", "Ich brauche Hilfe bei der Buchung").RequiresHuman)
}

func TestEnglishAndSpanishAreNotTakenForOtherLanguages(t *testing.T) {
	files, _ := filepath.Glob("../phrases/examples/*.txt")
	require.NotEmpty(t, files)
	lines := []string{"Where is the Musée des Arts et Métiers?", "2 per room", "al dente", "camera", "la cena", "prix fixe menu available tonight"}
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		lines = append(lines, strings.Split(string(text), "\n")...)
	}
	for _, line := range lines {
		if found := phrases.DetectUnread(line, 1, nil); found != nil {
			assert.Fail(t, "taken for "+found.Code, line)
		}
	}
}

func TestAModelsClaimsAreKnownInUnreadLanguages(t *testing.T) {
	for code, texts := range map[string][]string{
		"de": {"Der Check-in ist ab 15:00 Uhr möglich.", "Ihr Aufenthalt ist gebucht.", "Das Frühstück ist kostenlos.", "Es sind neunzig pro Person."},
		"fr": {"L’arrivée se fait à partir de 15:00.", "C’est réservé.", "Le parking est offert.", "J’ai prévenu l’équipe."},
		"it": {"Il check-in è dalle 15:00.", "La camera è prenotata.", "La colazione è in omaggio.", "Ho avvisato lo staff."},
	} {
		for i, text := range texts {
			assert.Equal(t, i > 0, phrases.UnreadNamed(code).MayClaim(text), text)
		}
	}
}

func TestAModelAnswersAnUnreadQuestionButClaimsNothing(t *testing.T) {
	d, model := newDesk(t, "demo", ""), fakes.StartModel(t)
	var err error
	d.Model, err = chatmodel.New(chatmodel.Settings{APIKey: fakes.ModelKey, BaseURL: model.URL + "/v1"})
	require.NoError(t, err)
	d.ModelTimeout, d.PublicURL = time.Minute, "https://demo.example"
	for answer, shown := range map[string]bool{"Das Hotel liegt direkt am Meer.": true, "Gern, Ihr Aufenthalt ist gebucht.": false} {
		model.Will(fakes.Writes(answer))
		reply := d.talk(t, "", "Wo liegt das Hotel?").Message
		assert.Equal(t, shown, strings.Contains(reply, answer), reply)
		assert.Equal(t, !shown, strings.Contains(reply, locale.For("de").Say("unread.told")), reply)
		assert.Contains(t, reply, "https://demo.example/?lang=de")
	}
}

func TestAPageInAnUnreadLanguageStillTakesAnEnglishOrSpanishBooking(t *testing.T) {
	d := newDesk(t, "inn", "")
	for tag, caption := range map[string]string{"de": "Das sind meine Angaben.", "fr": "Voici mes coordonnées.", "it": "Questi sono i miei dati."} {
		for code, messages := range map[string][]string{
			"en": {"In English, please", "April 3 to April 5 for 2 adults"}, "es": {"En español, por favor", "Del 3 al 5 de abril para 2 adultos"},
		} {
			var reply concierge.Reply
			send := func(message string, form *wire.PersonalData) {
				var err error
				request := wire.ChatRequest{ConversationID: reply.ConversationID, Message: message, Locale: tag, PersonalData: form}
				reply, err = d.Chat(t.Context(), booking.Actor{Role: booking.AsGuest}, request)
				require.NoError(t, err)
				require.Equal(t, code, reply.Language, "%s on a page in %s: %s", message, tag, reply.Message)
			}
			for _, message := range messages {
				send(message, nil)
			}
			for presses := 0; reply.ReservationInProgress.Step != "personal_data"; presses++ {
				require.Less(t, presses, 5, reply.Message)
				send(reply.SuggestedActions[0], nil)
			}
			send(caption, &wire.PersonalData{Nombre: "Ana", PrimerApellido: "Ruiz", Correo: "ana@example.com", Telefono1: "+34 612 345 678"})
			assert.Equal(t, "confirmation", reply.ReservationInProgress.Step, reply.Message)
			assert.Contains(t, reply.Message, ": Ana Ruiz, ana@example.com")
			assert.False(t, reply.RequiresHuman)
		}
	}
}
