package concierge_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/meta"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestABookingInEachLanguageSurvivesARestart(t *testing.T) {
	t.Parallel()
	steps := []string{"dates", "guests", "room_type", "room_type", "personal_data", "confirmation"}
	conversations := map[string][]string{
		"es": {"Hola, quisiera hacer una reserva", "Del 20 de diciembre al 27 porfa", "Somos 2 adultos y dos niños",
			"Una suite porfa", "Si estoy de acuerdo", kevin, "Sí"},
		"en": {"Hello, I would like to make a reservation", "From December 20 to the 27th please", "We are 2 adults and two children",
			"A suite please", "Yes I agree", "Name: Kevin Levano Guehi, ID: 77777777, Email: kevin@kevin.com, Phone: +51 999999999", "Yes"},
	}
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db, "GAUVENDI_STAFF_TOKEN="+staffToken).Import(lima(t, "confirmation: widget"))
		adapter := h.Adapter()
		guests := map[string]*guest{}
		for language, messages := range conversations {
			guests[language] = newGuest(t, adapter)
			for i, step := range steps {
				answer := guests[language].send(wire.ChatRequest{Message: messages[i], ClienteID: new(int64(11))})
				require.Equal(t, step+" "+language, answer.ReservationInProgress.Step+" "+answer.Language, answer.Message)
				assert.Equal(t, i == 3 || i == 2 || i == 5, strings.Contains(answer.Message, suiteTotal), answer.Message)
			}
		}
		require.Zero(t, bookings(t, h))
		adapter.Kill()

		adapter = h.Adapter()
		for language, g := range guests {
			g.url = adapter.URL
			answer := g.says(conversations[language][6])
			progress := answer.ReservationInProgress
			require.Equal(t, "completed", progress.Step, answer.Message)
			assert.Positive(t, answer.ReservationCreated)
			assert.Contains(t, answer.Message, progress.ConfirmationNumber)
			assert.NotContains(t, answer.Message, "kevin@kevin.com", "no mail is set up, so none may be announced")

			stored := harness.Must[wire.BookingResult](adapter.Client(), "get_booking", harness.Key(progress.ConfirmationNumber, "kevin@kevin.com"))
			assert.Equal(t, []any{"confirmed", 2079.0, "Suite", "Kevin Levano Guehi", "2027-12-20", 7, 2},
				[]any{stored.Status, stored.Details.TotalPrice, stored.Details.RoomName, stored.Details.GuestName,
					stored.Details.Arrival, stored.Details.Nights, stored.Details.Rooms[0].NumberOfChildren})

			assert.Zero(t, g.says("ok").ReservationCreated)
			history, err := json.Marshal(g.history())
			require.NoError(t, err)
			assert.NotContains(t, string(history), "77777777")
		}
		assert.Equal(t, 2, bookings(t, h))
		assert.NotContains(t, adapter.Log.String(), "kevin")

		route := adapter.URL + "/api/chatbot/client/11/conversations"
		listed := must[[]wire.ConversationHistory](t, http.MethodGet, route, nil, "Authorization", "Bearer "+staffToken)
		require.Len(t, listed, 2)
		assert.Len(t, listed[0].Messages, 16)
		status, _, err := send(http.MethodGet, route, nil)
		require.NoError(t, err)
		assert.Equal(t, http.StatusUnauthorized, status)
	})
}

func TestMessagesAtOnceOnTwoReplicasAreAllKeptAndBookOnce(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db).Import(lima(t))
		replicas := []*harness.Adapter{h.Adapter(), h.Adapter()}
		made := 0
		for arrival, messages := range map[string][]string{
			"April 1": {"yes", "yes please", "sí", "ok", "confirm", "book it"},
			"May 1":   {"yes", "make it 3 nights"}, "June 1": {"make it 3 nights", "yes"},
			"July 1": {"yes", "make it 3 nights", "yes please", "what time is check-in?"},
		} {
			g := newGuest(t, replicas[0])
			seen := g.reachesSummary(arrival).ReservationInProgress.SummaryID
			answers := make([]wire.ChatResponse, len(messages))
			var together sync.WaitGroup
			for i, message := range messages {
				together.Go(func() {
					status, body, err := send(http.MethodPost, replicas[i%2].URL+"/api/chatbot/chat",
						wire.ChatRequest{Message: message, ConversationID: g.id, SummaryID: seen})
					assert.NoError(t, err)
					assert.Equal(t, http.StatusOK, status, "%s", body)
					assert.NoError(t, json.Unmarshal(body, &answers[i]))
				})
			}
			together.Wait()

			var kept []string
			for _, message := range g.history().Messages[2:] {
				if message.Role == "user" {
					kept = append(kept, message.Content)
				}
			}
			assert.ElementsMatch(t, messages, kept)
			created := 0
			for _, answer := range answers {
				if answer.ReservationCreated != 0 {
					created++
					assert.Contains(t, answer.Message, suiteTotal, "only the summary that was seen may be booked")
				}
			}
			assert.LessOrEqual(t, created, 1)
			assert.True(t, created == 1 || arrival != "April 1")
			made += created
		}
		assert.Equal(t, made, bookings(t, h))
	})
}

func TestAYesBooksOnlyWhatWasShown(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(lima(t))
	adapter := h.Adapter()

	g := newGuest(t, adapter)
	first := g.reachesSummary("April 1").ReservationInProgress.SummaryID
	for _, unclear := range []string{"yes?", "yes, if breakfast is included", "<b>yes</b>", "I guess", "yes but for 3 adults"} {
		assert.Zero(t, g.says(unclear).ReservationCreated, unclear)
	}
	assert.Zero(t, g.send(wire.ChatRequest{Message: "yes", SummaryID: first}).ReservationCreated, "that summary was for two")
	assert.Zero(t, g.says("no", "yes").ReservationCreated, "a no takes the summary away")

	h.Import(strings.Replace(lima(t), "297", "300", 1))
	answer := g.says("yes")
	assert.Contains(t, answer.Message, "changed from S/2,079.00 to S/2,100.00")
	h.Import(strings.Replace(lima(t, "freeCancellationHours: 240"), "297", "300", 1))
	assert.Contains(t, g.says("yes").Message, "terms have changed")
	require.Zero(t, bookings(t, h))

	for _, email := range []string{"a@example.com", "b@example.com"} {
		adapter.Client().Confirm("create_booking", harness.Stay("standard_suite", "2027-04-01", "2027-04-02", email))
	}
	answer = g.says("yes")
	assert.Contains(t, answer.Message, "just been taken")
	assert.Equal(t, []string{"Deluxe"}, answer.SuggestedActions)
	assert.Contains(t, g.says("Deluxe", "yes").Message, "S/1,260.00")
	assert.Equal(t, 3, bookings(t, h))
}

func TestTheCallersLimitsApply(t *testing.T) {
	t.Parallel()
	core := harness.NewHotel(t, "").Import(lima(t)).Core("--toolsets", "service")
	id := ""
	say := func(message string) harness.Result {
		result := core.Call("chat", wire.ChatRequest{Message: message, ConversationID: id})
		id = harness.Decode[wire.ChatResponse](t, result.Data).ConversationID
		return result
	}
	core.Meta = map[string]any{meta.CallerKey: meta.Caller{SkippedSignIn: true}}
	assert.Contains(t, say("The suite for 2 adults tomorrow for a week. I am Ana Ruiz, ana@example.com, +51 987654321").Text, "signed in")

	core.Meta = map[string]any{meta.WaitKey: map[string]int{meta.BookingsLimit: 1200}}
	say("try again")
	refused := say("yes")
	assert.Contains(t, refused.Text, "try again in 20 min")
	assert.NotContains(t, string(refused.Meta), meta.SpentKey)

	core.Meta = nil
	say("try again")
	assert.Contains(t, string(say("yes").Meta), meta.SpentKey)
	assert.NotContains(t, string(say("yes").Meta), meta.SpentKey)
}

func TestBadRequestsNameTheirFault(t *testing.T) {
	t.Parallel()
	adapter := harness.NewHotel(t, "").Import(lima(t)).Adapter("--rate-limits", "on")
	route := adapter.URL + "/api/chatbot/chat"
	for _, tc := range []struct {
		body   string
		status int
		want   string
	}{
		{`{"message":`, 400, "Invalid request format"},
		{`{}`, 400, "Message is required"},
		{`{"message":" \n"}`, 400, "Message is required"},
		{`{"message":"` + strings.Repeat("ñ", 2001) + `"}`, 400, "max 2000"},
		{`{"message":"hola","conversationId":"fd3dbc17-c989-4ba1-a06e-f01541ac1d08"}`, 404, "Conversation not found"},
		{`{"message":"hola","conversationId":"x"}`, 404, "Conversation not found"},
		{`{"message":"hola","context":{"cantidadAdultos":0}}`, 400, "debe haber al menos 1 adulto"},
		{`{"message":"hola","context":{"fechaEntrada":"2027-02-30"}}`, 400, "YYYY-MM-DD"},
		{`{"message":"<script>alert(1)</script>","useWeb":null}`, 200, "¿Qué desea?"},
	} {
		status, answer, err := send(http.MethodPost, route, []byte(tc.body))
		require.NoError(t, err)
		assert.Equal(t, tc.status, status, tc.want)
		assert.Contains(t, string(answer), tc.want)
	}
	status := http.StatusOK
	for sent := 0; status == http.StatusOK && sent < 200; sent++ {
		status, _, _ = send(http.MethodPost, route, wire.ChatRequest{Message: "hola"})
	}
	assert.Equal(t, http.StatusTooManyRequests, status)
}

func TestContextAndFormNeedNoUnderstanding(t *testing.T) {
	t.Parallel()
	g := newGuest(t, harness.NewHotel(t, "").Import(lima(t, "requireDocument: true", "requireGender: true")).Adapter())
	context := &wire.ChatContext{FechaEntrada: "2027-12-20", FechaSalida: "2027-12-27", CantidadAdultos: new(2), CantidadNinhos: new(2)}
	assert.Contains(t, g.send(wire.ChatRequest{Message: "Quiero ver habitaciones disponibles", Context: context}).Message, suiteTotal)
	g.send(wire.ChatRequest{Message: "la suite, pero hasta el 22", Context: context})
	answer := g.send(wire.ChatRequest{Message: "sí", Context: context})
	assert.Equal(t, "2027-12-22", answer.ReservationInProgress.FechaSalida, "a repeated context must not undo a correction")

	details := &wire.PersonalData{Nombre: "Sol", PrimerApellido: "Del Mar", Correo: "sol@", Telefono1: "987654321"}
	answer = g.send(wire.ChatRequest{Message: "Mis datos", PersonalData: details})
	assert.Contains(t, answer.Message, "correo electrónico, número de documento y género")
	answer = g.says("sol@example.com, 45678912, mujer")
	require.Equal(t, "confirmation", answer.ReservationInProgress.Step, answer.Message)
	assert.Equal(t, "******12", answer.ReservationInProgress.PersonalData.NumeroDocumento)
	assert.Equal(t, "sol@example.com, ******12, *", g.history().Messages[8].Content)
}
