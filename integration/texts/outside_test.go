package texts

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
)

// outside is the services that a script has connected, and how much of what they got is recorded already.
type outside struct {
	smtp     *fakes.SMTP
	twilio   *fakes.Twilio
	stripe   *fakes.Stripe
	model    *fakes.Model
	channels *fakes.ChannelManager

	mailsShown, messagesShown int
	layoutShown               bool
}

// takeOutside does the steps that involve a service, and reports whether this was one.
func (s *stage) takeOutside(verb, rest string) (answer string, taken bool) {
	first, others, _ := strings.Cut(rest, " ")
	switch verb {
	case "connect": // SERVICE…
		s.stop()
		for service := range strings.FieldsSeq(rest) {
			s.Env = append(s.Env, s.connect(service)...)
		}
	case "sent": // Waits for the worker, and gives the mail and text messages since the last time.
		answer = s.sent()
	case "bounce": // ADDRESS, which the mail server refuses for good.
		s.smtp.Refuse(rest, 550)
	case "publish": // PATH EVENT;… of a feed below $channels, each event as fakes.Calendar takes it.
		s.channels.Publish(first, fakes.Calendar(strings.FieldsFunc(others, func(r rune) bool { return r == ';' })...))
	case "inventory": // STAY,… of the hotel's own system at $channels, in JSON.
		s.channels.List(rest)
	case "pay": // The newest payment page.
		answer = s.stripeEvent(fakes.StripeEvent("checkout.session.completed", s.stripe.Submit(s.newestPage().URL, "paid")))
	case "lapse": // The newest payment page.
		answer = s.stripeEvent(fakes.StripeEvent("checkout.session.expired", s.newestPage()))
	case "event": // BODY, signed by Stripe.
		answer = s.stripeEvent([]byte(rest))
	case "checkout": // Gives what Stripe was told of the newest payment page.
		answer = s.checkout()
	case "stripe-refuses": // MESSAGE, from here on.
		s.stripe.Will(fakes.StripeError(400, "invalid_request_error", rest))
	case "model-calls": // TOOL JSON, and then writes a sentence.
		s.model.Will(fakes.Calls(first, others), fakes.Writes("Gladly."))
	case "prompt": // Gives the messages and tools that the model was last sent.
		requests := s.model.Requests()
		require.NotEmpty(s.t, requests)
		prompt := harness.Decode[struct {
			Messages []struct{ Role, Content string }
			Tools    any
		}](s.t, []byte(requests[len(requests)-1].Body))
		answer = strings.TrimSpace(s.changes("prompt", "", harness.Decode[map[string]any](s.t, []byte(encode(s.t, prompt)))))
	default:
		return "", false
	}
	return answer, true
}

func (s *stage) connect(service string) (settings []string) {
	switch service {
	case "mail":
		s.smtp, s.twilio = fakes.StartSMTP(s.t), fakes.StartTwilio(s.t)
		return append(s.smtp.Settings(), s.twilio.Settings()...)
	case "stripe":
		s.stripe = fakes.StartStripe(s.t)
		return s.stripe.Settings()
	case "model":
		s.model = fakes.StartModel(s.t)
		return s.model.Settings()
	case "web":
		return fakes.StartWebSearch(s.t, fakes.Page{Title: "Weather", URL: "https://weather.example/today", Content: "Sunny all week.", Score: 1}).Settings()
	}
	require.Equal(s.t, "channels", service)
	s.channels = fakes.StartChannelManager(s.t)
	s.values["channels"] = s.channels.URL
	return s.channels.Settings()
}

func (s *stage) stripeEvent(body []byte) string {
	signature := fakes.Signature(body, fakes.StripeWebhookSecret, time.Now())
	return s.show(s.call("handle_payment_event", harness.Args{"payload": base64.StdEncoding.EncodeToString(body), "signature": signature}))
}

func (s *stage) newestPage() fakes.Session {
	pages := s.stripe.Sessions()
	require.NotEmpty(s.t, pages)
	return pages[len(pages)-1]
}

func (s *stage) checkout() (told string) {
	for _, request := range s.stripe.Requests() {
		if request.Route == "POST /v1/checkout/sessions" {
			form, err := url.ParseQuery(request.Body)
			require.NoError(s.t, err)
			form.Del("expires_at")
			told = encode(s.t, form)
		}
	}
	return told
}

const workLeft = `SELECT kind FROM river_job WHERE state IN ('available', 'running') AND datetime(scheduled_at) <= datetime('now')
	UNION SELECT status FROM bookings WHERE due_at <= unixepoch('subsec') * 1000
	UNION SELECT 'no worker' WHERE NOT EXISTS (SELECT 1 FROM workers)`

func (s *stage) awaitWorker() {
	s.client()
	deadline := time.Now().Add(harness.Patience)
	for left := s.query(workLeft); left != ""; left = s.query(workLeft) {
		require.True(s.t, time.Now().Before(deadline), "waited in vain for %s", left)
		time.Sleep(20 * time.Millisecond)
	}
}

// sent is sorted, since jobs run side by side.
func (s *stage) sent() string {
	s.awaitWorker()
	if s.smtp == nil {
		return ""
	}
	mails := s.smtp.All()[s.mailsShown:]
	title := func(mail fakes.Mail) string {
		return s.mask(fmt.Sprint("mail to ", mail.Recipients, ": ", mail.Subject))
	}
	slices.SortFunc(mails, func(a, b fakes.Mail) int { return strings.Compare(title(a), title(b)) })
	var letters, messages []string
	for _, mail := range mails {
		letters = append(letters, "--- "+title(mail)+"\n"+s.letter(mail))
	}
	for _, sms := range s.twilio.Sent()[s.messagesShown:] {
		messages = append(messages, s.mask(fmt.Sprintf("--- SMS to %s: %s\n", sms.To, sms.Body)))
	}
	slices.Sort(messages)
	s.mailsShown, s.messagesShown = s.mailsShown+len(mails), s.messagesShown+len(messages)
	return strings.Join(append(letters, messages...), "")
}

// letter has the first HTML of a script in full, and a digest of any other: it says what the text says, in the same layout.
func (s *stage) letter(mail fakes.Mail) string {
	text, html := s.mask(strings.ReplaceAll(mail.Text, "\r\n", "\n")), s.mask(strings.ReplaceAll(mail.HTML, "\r\n", "\n"))
	if s.layoutShown {
		html = fmt.Sprintf("%.8x", sha256.Sum256([]byte(html)))
	}
	s.layoutShown = true
	calendar := strings.NewReplacer("\r\n ", "", "\r\n", " | ").Replace(mail.Calendar)
	return fmt.Sprintf("from: %s; reply to: %s\n%shtml: %s\ncalendar: %s\n", mail.Header.Get("From"), mail.Header.Get("Reply-To"), text, html, calendar)
}
