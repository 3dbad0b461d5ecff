package fakes

import (
	"cmp"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"unicode/utf8"
)

const twilioAccount, twilioToken = "AC1", "SECRET-of-twilio"

var e164 = regexp.MustCompile(`^\+[1-9]\d{6,14}$`)

// Twilio is an account that keeps the messages it is given.
type Twilio struct {
	Service
	sent []SMS
}

// SMS is a message that Twilio took. From is a number, a name or a messaging service.
type SMS struct{ From, To, Body string }

// StartTwilio starts an account with no messages.
func StartTwilio(t T) *Twilio {
	s := &Twilio{}
	s.start(t, func(w http.ResponseWriter, r *http.Request, _ []byte) { s.answer(r)(w, r) })
	return s
}

// Settings connect a hotel to the account.
func (s *Twilio) Settings() []string {
	return []string{"TWILIO_ACCOUNT_SID=" + twilioAccount, "TWILIO_AUTH_TOKEN=" + twilioToken, "TWILIO_FROM=+15550100123", "TWILIO_BASE_URL=" + s.URL}
}

// TwilioError is a failure in Twilio's form.
func TwilioError(status, code int, message string) http.HandlerFunc {
	return Replies(status, encode(object{"code": code, "message": message, "more_info": fmt.Sprint("https://errors.example/", code), "status": status}))
}

func (s *Twilio) answer(r *http.Request) http.HandlerFunc {
	const account = "/2010-04-01/Accounts/" + twilioAccount
	user, password, _ := r.BasicAuth()
	sms := SMS{From: cmp.Or(r.PostFormValue("From"), r.PostFormValue("MessagingServiceSid")), To: r.PostFormValue("To"), Body: r.PostFormValue("Body")}
	switch route := r.Method + " " + r.URL.Path; {
	case user != twilioAccount || password != twilioToken:
		return TwilioError(http.StatusUnauthorized, 20003, "Authenticate")
	case route == "GET "+account+".json":
		return Replies(http.StatusOK, encode(object{"sid": twilioAccount, "status": "active"}))
	case route != "POST "+account+"/Messages.json":
		return TwilioError(http.StatusNotFound, 20404, "The requested resource was not found")
	case !e164.MatchString(sms.To):
		return TwilioError(http.StatusBadRequest, 21211, "The number "+sms.To+" is not valid.")
	case sms.From == "":
		return TwilioError(http.StatusBadRequest, 21603, "A sender is required.")
	case utf8.RuneCountInString(sms.Body) > 1600:
		return TwilioError(http.StatusBadRequest, 21617, "The body exceeds the 1600 character limit.")
	}
	s.sent = append(s.sent, sms)
	return Replies(http.StatusCreated, encode(object{"sid": fmt.Sprint("SM", len(s.sent)), "status": "queued"}))
}

// Sent is the messages so far, in the order that they came.
func (s *Twilio) Sent() []SMS {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.sent)
}
