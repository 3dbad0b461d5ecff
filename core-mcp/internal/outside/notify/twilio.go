package notify

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/nyaruka/phonenumbers"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/rules/jobs"
)

var (
	accountID        = regexp.MustCompile(`^AC\w+$`)
	messagingService = regexp.MustCompile(`^MG[0-9a-fA-F]{32}$`)
	// A number, a short code, or a name of up to 11 characters.
	sender = regexp.MustCompile(`^(\+[1-9]\d{6,14}|\d{3,8}|[A-Za-z][A-Za-z0-9 ]{0,10})$`)
)

// twilioCauses explains the usual errors. Twilio's own messages quote the guest's number.
var twilioCauses = map[int]string{
	20003: "check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN",
	21211: "the guest's number is not valid",
	21610: "the guest has unsubscribed",
}

// Texter sends SMS through Twilio.
type Texter struct {
	account, token, from string
	accountURL           string
	http                 *http.Client
}

// Twilio is the TWILIO_ settings.
type Twilio struct{ AccountSID, AuthToken, From, BaseURL string }

// NewTexter returns nil if nothing is set.
func NewTexter(s Twilio) (*Texter, error) {
	required := httpclient.Settings{{"TWILIO_ACCOUNT_SID", s.AccountSID}, {"TWILIO_AUTH_TOKEN", s.AuthToken}, {"TWILIO_FROM", s.From}}
	if err := required.Require(httpclient.Settings{{"TWILIO_BASE_URL", s.BaseURL}}); err != nil || s == (Twilio{}) {
		return nil, err
	}
	base, err := httpclient.BaseURL("TWILIO_BASE_URL", cmp.Or(s.BaseURL, "https://api.twilio.com"))
	if err != nil {
		return nil, err
	}
	t := &Texter{account: s.AccountSID, token: s.AuthToken, from: s.From, http: &http.Client{Timeout: 20 * time.Second}}
	if !accountID.MatchString(t.account) {
		return nil, errors.New("TWILIO_ACCOUNT_SID must be the account's id, which starts with AC")
	}
	if !sender.MatchString(t.from) && !messagingService.MatchString(t.from) {
		return nil, errors.New("TWILIO_FROM must be a number such as +15550100123, a sender name of up to 11 letters, or a messaging service's id (MG…)")
	}
	t.accountURL = base + "/2010-04-01/Accounts/" + t.account
	return t, nil
}

// Probe signs in, and sends nothing.
func (t *Texter) Probe(ctx context.Context) error { return t.call(ctx, http.MethodGet, ".json", nil) }

func (t *Texter) send(ctx context.Context, to, body string) error {
	from := "From"
	if messagingService.MatchString(t.from) {
		from = "MessagingServiceSid"
	}
	return t.call(ctx, http.MethodPost, "/Messages.json", url.Values{"To": {to}, "Body": {body}, from: {t.from}})
}

func (t *Texter) call(ctx context.Context, method, path string, form url.Values) error {
	request, err := http.NewRequestWithContext(ctx, method, t.accountURL+path, strings.NewReader(form.Encode()))
	if err != nil {
		return httpclient.WithoutURL(err)
	}
	request.SetBasicAuth(t.account, t.token)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := t.http.Do(request)
	if err != nil {
		return locale.NewPhrase("cause.noTwilio", "cause", httpclient.WithoutURL(err))
	}
	defer response.Body.Close()
	if response.StatusCode < http.StatusMultipleChoices {
		return nil
	}
	var reply struct{ Code int }
	// A proxy's error page has no code, and the status is enough.
	_ = json.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&reply)
	err = locale.NewPhrase("cause.twilioAnswered", "status", response.StatusCode, "code", reply.Code,
		"reply", cmp.Or(twilioCauses[reply.Code], "see Twilio's list of errors"))
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError {
		return err
	}
	return jobs.GiveUp(err)
}

// toE164 is a phone number as Twilio takes it. One without a country code is read as of the hotel's country.
func toE164(phone, country string) (e164 string, ok bool) {
	if rest, international := strings.CutPrefix(phone, "00"); international && country == "" {
		phone = "+" + rest
	}
	number, err := phonenumbers.Parse(phone, country)
	if err != nil || !phonenumbers.IsPossibleNumber(number) {
		return "", false
	}
	return phonenumbers.Format(number, phonenumbers.E164), true
}
