package legal

import (
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

const publicURL = "https://book.example"

// inn is a hotel file with more keys in its hotel section.
func inn(keys ...string) string {
	return "rooms: [{id: double, name: Double, numbers: ['1', '2', '3'], capacity: 2, rate: 100}]\n" +
		"hotel:\n  name: Sol <b>& Mar</b>\n  timezone: Europe/Madrid\n  currency: EUR\n  email: stay@sol.example\n  " + strings.Join(keys, "\n  ") + "\n"
}

func stay(email string) harness.Args {
	return harness.Stay("standard_double", "2027-04-01", "2027-04-03", email)
}

// visit follows no redirect, and gives its target in place of the page.
func visit(t *testing.T, adapter *harness.Adapter, path string, status int) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, adapter.URL+path, nil)
	require.NoError(t, err)
	response, err := http.DefaultTransport.RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.Equal(t, status, response.StatusCode, "%s", body)
	if status == http.StatusFound {
		return response.Header.Get("Location")
	}
	assert.Contains(t, response.Header.Get("Content-Security-Policy"), "default-src 'none'")
	return string(body)
}

func TestThePrivacyPageFollowsTheInstallationUntilATextIsApproved(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(inn())
	adapter := h.Adapter()
	plain := visit(t, adapter, "/privacy", http.StatusOK)
	assert.Contains(t, plain, "A chat: 30 days")
	assert.Contains(t, plain, "until you ask us to erase them")
	for _, absent := range []string{"email provider", "Stripe", "Twilio", "Tavily", "language model", "document", "legitimate interest", "<b>"} {
		assert.NotContains(t, plain, absent)
	}
	assert.Contains(t, visit(t, adapter, "/privacy?lang=es", http.StatusOK), "Qué guardamos")
	assert.Contains(t, visit(t, adapter, "/privacy?lang=%ff"+strings.Repeat("ñ", 300), http.StatusOK), "What we store")
	assert.Contains(t, visit(t, adapter, "/terms", http.StatusOK), "48 hours")
	assert.Contains(t, visit(t, adapter, "/terms?lang=es", http.StatusOK), "el precio se paga a la llegada")
	assert.Contains(t, visit(t, adapter, "/legal", http.StatusOK), "Sol &lt;b&gt;&amp; Mar&lt;/b&gt;<br />stay@sol.example")

	h.Import(inn("requireDocument: true", "eraseGuestsAfterMonths: 18"))
	current := visit(t, adapter, "/privacy", http.StatusOK)
	assert.Contains(t, current, "18 months after the day of departure")
	assert.Contains(t, current, "identity document")

	h.Env = fakes.StartSMTP(t).Settings()
	draft := strings.TrimSpace(h.Must("export", "privacy"))
	h.Import(inn("eraseGuestsAfterMonths: 18", draft))
	approved := visit(t, adapter, "/privacy", http.StatusOK)
	assert.Contains(t, approved, "<h2>On what grounds</h2>")
	assert.Contains(t, approved, "<li>Our email provider")
	assert.NotContains(t, h.Run("doctor").Stdout, "privacyText does not")
	h.Import(inn("eraseGuestsAfterMonths: 6", draft))
	assert.Contains(t, h.Run("doctor").Stdout, "does not seem to say that guests are erased after 6")
}

func TestTheHotelsOwnAddressesAreLinkedAndLedTo(t *testing.T) {
	t.Parallel()
	const terms = "https://sol.example/agb?a=1&b=2"
	adapter := harness.NewHotel(t, "").Import(inn("termsUrl: "+terms, "privacyUrl: "+publicURL+"/privacy/")).Adapter("--public-url", publicURL)
	assert.Equal(t, terms, visit(t, adapter, "/terms", http.StatusFound))
	assert.Contains(t, visit(t, adapter, "/privacy", http.StatusOK), "What we store", "a page that names itself must not redirect for ever")

	rehearsal := adapter.Client().Call("create_booking", stay("a@example.com"))
	assert.Equal(t, wire.LegalLinks{TermsURL: terms, PrivacyURL: publicURL + "/privacy/", LegalURL: publicURL + "/legal"},
		harness.Decode[wire.BookingResult](t, rehearsal.Data).LegalLinks)
	assert.Contains(t, rehearsal.Text, "\nTerms: "+terms+"\n")
}

func TestABookingKeepsTheTermsThatItAccepted(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		smtp := fakes.StartSMTP(t)
		withTerms := func(text string) string {
			return inn("website: https://sol.example/", `colour: "#FC0"`, "logo: https://sol.example/logo.png", "termsText: "+text)
		}
		h := harness.NewHotel(t, db, smtp.Settings()...).Import(withTerms("No dogs <script>alert(1)</script>"))
		adapter := h.Adapter("--public-url", publicURL)
		guest := adapter.Client()
		booked := guest.Confirm("create_booking", stay("a@example.com"))
		shown := harness.Must[wire.BookingResult](guest, "create_booking", stay("b@example.com"))
		assert.Equal(t, publicURL+"/terms", shown.TermsURL)

		mail := smtp.Await("a@example.com", "confirmed")
		assert.Contains(t, mail.Text, "Booking terms: "+booked.TermsURL+"\r\n")
		for _, part := range []string{"background:#ffcc00;color:#000000", `src="https://sol.example/logo.png"`, `href="https://sol.example/"`, "/privacy"} {
			assert.Contains(t, mail.HTML, part)
		}

		h.Import(withTerms("No cats"))
		yes := harness.Args{"confirm": true, "expectedTotal": 200}
		guest.Refused(fault.PriceChanged, "create_booking", stay("b@example.com").With(yes))
		guest.Refused(fault.PriceChanged, "create_booking", stay("b@example.com").With(yes).With(harness.Args{"expectedTerms": shown.TermsVersion}))

		changed := guest.Confirm("modify_booking", harness.Key(booked.ConfirmationNumber, "a@example.com").With(harness.Args{"departure": "2027-04-04"}))
		assert.Equal(t, booked.TermsURL, changed.TermsURL)
		path := strings.TrimPrefix(booked.TermsURL, publicURL)
		earlier := visit(t, adapter, path, http.StatusOK)
		assert.Contains(t, earlier, "No dogs &lt;script&gt;")
		assert.Contains(t, earlier, "These are earlier terms")
		assert.Contains(t, visit(t, adapter, "/terms", http.StatusOK), "No cats")
		for _, version := range []string{"v0", "%ff'", "a" + strings.Repeat("ñ", 99)} {
			assert.Contains(t, visit(t, adapter, "/terms?version="+version, http.StatusNotFound), "no terms of this version")
		}

		found := harness.Must[wire.FoundBookings](h.Core("--toolsets", "staff").Client, "find_bookings", harness.Args{})
		require.Len(t, found.Bookings, 1)
		assert.Equal(t, path, found.Bookings[0].AcceptedTerms.URL)
		exported := h.Must("export", "bookings")
		assert.Regexp(t, `,accepted terms\r?\n.*,`+regexp.QuoteMeta(path)+`\r?\n$`, exported)
		h.Must("import", "--as", "bookings", h.File("bookings.csv", exported))
		assert.Equal(t, exported, h.Must("export", "bookings"))
	})
}

func TestThePhoneIsOptionalOnlyWhereTheHotelSaysSo(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(inn())
	core := h.Core("--toolsets", "guest,service", "--public-url", publicURL)
	details := harness.Guest("a@example.com")
	delete(details, "phone")
	with := func(details harness.Args) harness.Args { return stay("").With(harness.Args{"guestDetails": details}) }
	requiredOfGuest := func() any {
		listed, err := core.ListTools(t.Context(), nil)
		require.NoError(t, err)
		var schema any
		for _, tool := range listed.Tools {
			if tool.Name == "create_booking" {
				schema = tool.InputSchema
			}
		}
		for _, key := range []string{"properties", "guestDetails", "required"} {
			schema = schema.(map[string]any)[key]
		}
		return schema
	}
	assert.Equal(t, "guestDetails.phone", core.Refused(fault.InvalidInput, "create_booking", with(details)).Field)
	assert.Contains(t, requiredOfGuest(), "phone")

	h.Import(inn("requirePhone: false"))
	assert.NotContains(t, requiredOfGuest(), "phone")
	assert.Equal(t, "guestDetails.phone", core.Refused(fault.InvalidInput, "create_booking", with(details.With(harness.Args{"phone": "12"}))).Field)
	assert.Equal(t, "confirmed", core.Confirm("create_booking", with(details)).Status)

	chat := func(id, message string) wire.ChatResponse {
		return harness.Must[wire.ChatResponse](core.Client, "chat", wire.ChatRequest{Message: message, ConversationID: id})
	}
	summary := chat("", "The double for 2 adults tomorrow for a week. I am Ana Ruiz, ana@example.com")
	assert.Contains(t, summary.Message, "Ana Ruiz, ana@example.com\n")
	assert.Contains(t, summary.Message, "Booking terms: "+publicURL+"/terms\n")
	assert.NotZero(t, chat(summary.ConversationID, "yes").ReservationCreated)
}

func TestARunningServerErasesPastGuestsAfterAWarning(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(inn())
	h.Core().Confirm("create_booking", stay("a@example.com"))
	h.Env = []string{"GAUVENDI_TODAY=2027-05-03"}
	report := h.Must("import", h.File("hotel.yaml", inn("eraseGuestsAfterMonths: 1")))
	assert.Contains(t, report, "erases for good the guests of 1 booking that ended by 2027-04-03")
	assert.Contains(t, h.Must("export", "bookings"), "Thompson")
	h.Core("--toolsets", "service")
	require.Eventually(t, func() bool { return !strings.Contains(h.Run("export", "bookings").Stdout, "Thompson") }, harness.Patience, 100*time.Millisecond)
	assert.Contains(t, h.Must("export", "bookings"), "2027-04-01")
}

func TestBadKeysAreRefusedWithTheirCause(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "")
	for keys, cause := range map[string]string{
		"colour: #1a6b54":                                   "starts a comment",
		`colour: "red;x"`:                                   "is not a colour",
		"website: javascript:alert(1)":                      "must be a web address",
		"legalUrl: https://me:secret@sol.example":           "user name or password",
		"termsText: terms.pdf":                              "takes the text itself",
		"termsText: Ours\n  termsUrl: https://sol.example/": "only one of termsUrl and termsText",
		"privacyText: " + strings.Repeat("a", 60_001):       "longer than 60000",
		"eraseGuestsAfterMonths: 0":                         "from 1 to 360",
		"logo: missing.png":                                 "no such file",
	} {
		refused := h.Run("import", h.File("hotel.yaml", inn(keys)))
		assert.NotZero(t, refused.ExitCode)
		assert.Contains(t, refused.Stderr, cause)
	}
}
