// Package doctor examines an installation, and says in plain words what is wrong or unsafe. It sends no message and books nothing.
package doctor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
)

type Level string

const (
	OK Level = "OK"
	// Off is an optional part that is not set up.
	Off Level = "Off"
	// Warning works, but is unsafe or unlikely to be meant.
	Warning Level = "Warning"
	// Problem does not work.
	Problem Level = "Problem"
)

// Report prints each finding as it is made, since a service that is down takes its time to fail.
type Report struct {
	Out                io.Writer
	Findings           []Finding
	Problems, Warnings int
}

type Finding struct {
	Level       Level
	Topic, Text string
	// Kind names a finding that the desk words for itself, where the Text speaks of commands and variables.
	Kind string
	// OnDesk is what the desk shows of any other finding, in its reader's language.
	OnDesk error
}

// Say adds a finding whose words fit both the command and the desk.
func (r *Report) Say(level Level, topic string, said error) {
	r.Add(level, topic, "%s", locale.English.Word(said))
	r.OnDesk(said)
}

// OnDesk gives the last finding other words for the desk, where a screen does what the command's leave to a variable or a file.
func (r *Report) OnDesk(said error) { r.Findings[len(r.Findings)-1].OnDesk = said }

// Add adds a finding in the command's words.
func (r *Report) Add(level Level, topic, format string, args ...any) {
	switch level {
	case Problem:
		r.Problems++
	case Warning:
		r.Warnings++
	}
	text := strings.TrimSuffix(fmt.Sprintf(format, args...), ".") + "."
	r.Findings = append(r.Findings, Finding{Level: level, Topic: topic, Text: text})
	fmt.Fprintf(r.Out, "%-8s %s: %s\n", level, topic, text)
}

// as gives the last finding its Kind.
func (r *Report) as(kind string) { r.Findings[len(r.Findings)-1].Kind = kind }

// patience is how long an outside service may take to answer.
const patience = 20 * time.Second

type Service struct {
	Topic string
	// Works and Without say what a passed probe shows, and what is missed without the service.
	Works   error
	Without string
	// Absent is the level of not having it.
	Absent Level
}

var (
	Mail = Service{"Mail", errors.New("the mail server lets us in and accepts the sender; nothing was sent"),
		"guests get no confirmation. Set SMTP_HOST and SMTP_FROM_EMAIL", Warning}
	SMS       = Service{"SMS", locale.NewPhrase("checklist.twilioWorks"), "guests get no text messages", Off}
	Payment   = Service{"Stripe", errors.New("it made a payment page, which is closed again. Only a payment can test the webhook"), "no payment is taken", Off}
	Model     = Service{"Language model", locale.NewPhrase("checklist.modelWorks"), "the concierge goes by its own rules", Off}
	WebSearch = Service{"Web search", locale.NewPhrase("checklist.searchWorks"), "the concierge knows only the hotel file", Off}
)

// Try probes a service's client, which is nil if it is not set up or its settings gave an error.
// It reports whether the service is set up.
func Try[Client any](ctx context.Context, r *Report, service Service, client *Client, badSetting error, probe func(context.Context) error) bool {
	if badSetting != nil {
		r.Say(Problem, service.Topic, badSetting)
		return false
	}
	if client == nil {
		r.Add(service.Absent, service.Topic, "not set up, so %s", service.Without)
		r.as("notSetUp")
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := probe(ctx); err != nil {
		r.Say(Problem, service.Topic, err)
		if blamed, ok := errors.AsType[*httpclient.SettingError](err); ok {
			r.OnDesk(locale.NewPhrase("checklist.wrongConnection", "why", locale.Keep(blamed.Cause)))
		}
	} else {
		r.Say(OK, service.Topic, service.Works)
	}
	return true
}

const addressTopic = "Public address"

// Exposure is the settings that bear on safety in public, the adapter's among them.
type Exposure struct{ PublicURL, TLS, TrustedProxies, RateLimits, StripeKey, OpenAIChallenge string }

// Settings looks for settings that are fine for a trial and unsafe for a real hotel.
func (r *Report) Settings(e Exposure) {
	address, err := url.Parse(e.PublicURL)
	switch {
	case err != nil || e.PublicURL == "" || httpclient.Loopback(address.Hostname()):
		r.Add(Warning, addressTopic, "ChatGPT, Claude and links in mail need one. Set GAUVENDI_PUBLIC_URL to your https:// address")
		r.as("noAddress")
	case address.Scheme != "https":
		r.Say(Problem, addressTopic, locale.NewPhrase("checklist.notHTTPS", "url", e.PublicURL))
	case e.TrustedProxies == "" && e.TLS != "auto":
		r.Say(Warning, addressTopic, locale.NewPhrase("checklist.sharedProxy"))
	}
	if e.RateLimits == "off" {
		r.Say(Warning, "Rate limits", locale.NewPhrase("checklist.noLimits"))
	}
	if strings.Contains(e.StripeKey, "_test_") {
		r.Add(Warning, "Stripe", "STRIPE_SECRET_KEY is a test key, so a test card pays for a real room")
		r.as("testKey")
	}
}

// Reach asks the public address whether a server is ready behind it.
func (r *Report) Reach(ctx context.Context, publicURL string) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	response, err := get(ctx, publicURL+"/readyz")
	if err != nil {
		// Not a Problem: some networks cannot reach their own public address.
		r.Say(Warning, addressTopic, locale.NewPhrase("checklist.unreachable", "url", publicURL, "why", httpclient.WithoutURL(err)))
		return
	}
	defer response.Body.Close()
	var answer struct {
		Status   string
		Children map[string]string
	}
	if json.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&answer) == nil && answer.Status == "not ready" {
		// Only the server knows of a file that was moved from under it, with all its side files.
		reasons := slices.DeleteFunc(slices.Compact(slices.Sorted(maps.Values(answer.Children))), func(reason string) bool { return reason == "ok" })
		r.Say(Problem, addressTopic, locale.NewPhrase("checklist.notReady", "url", publicURL, "why", fmt.Sprintf("%q", strings.Join(reasons, "; "))))
		return
	}
	if response.StatusCode != http.StatusOK {
		r.Say(Warning, addressTopic, locale.NewPhrase("checklist.wrongAnswer", "url", publicURL, "status", response.Status))
		return
	}
	r.Add(OK, addressTopic, "%s answers", publicURL)
}

func get(ctx context.Context, address string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	return http.DefaultClient.Do(request)
}

// Private warns of a file that other users of this machine can read.
func (r *Report) Private(path string, holds locale.Phrase) {
	const readByOthers = 0o004
	// Windows keeps its permissions elsewhere, and reports every file as open to all.
	if info, err := os.Stat(path); err == nil && runtime.GOOS != "windows" && info.Mode()&readByOthers != 0 {
		r.Say(Warning, "Files", locale.NewPhrase("checklist.openFile", "path", path, "holds", holds))
	}
}
