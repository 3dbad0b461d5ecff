package doctor

import (
	"bytes"
	"cmp"
	"context"
	"image"
	_ "image/jpeg" // for DecodeConfig
	_ "image/png"
	"io"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/httpclient"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	directoriesTopic = "Directories"
	// maxListedName is the longest name that OpenAI's form takes, in characters.
	maxListedName = 30
)

// Directories lists what the hotel lacks for the forms of ChatGPT's and Claude's directories. A hotel
// need not apply, so nothing here is a warning. logo is the stored logo's data, if there is one.
func (r *Report) Directories(h *hotel.Hotel, logo []byte, e Exposure) {
	complete := true
	// inCommand is empty where the command says the same as the desk.
	lacks := func(condition bool, onDesk locale.Phrase, inCommand string) {
		if condition {
			complete = false
			r.Add(Off, directoriesTopic, "%s", cmp.Or(inCommand, onDesk.Error()))
			r.OnDesk(onDesk)
		}
	}
	if lacks(h.Demo, locale.NewPhrase("checklist.demoUnlisted"), ""); h.Demo {
		return
	}
	address, err := url.Parse(e.PublicURL)
	lacks(err != nil || address.Scheme != "https" || httpclient.Loopback(address.Hostname()),
		locale.NewPhrase("checklist.needAddress"), "both need a public https:// address. Set GAUVENDI_PUBLIC_URL")
	lacks(h.Email == "", locale.NewPhrase("checklist.needEmail"), "both ask for a contact for support. Set email in the hotel file")
	lacks(!h.Legal.Privacy.Own(),
		locale.NewPhrase("checklist.needPrivacy"),
		"both ask for a privacy notice, and you have approved none. Set privacyUrl in the hotel file, or approve the draft")
	lacks(h.Logo == "", locale.NewPhrase("checklist.needLogo"), "both ask for a logo. Set logo in the hotel file to a square picture")
	// An SVG, or a picture on another site, is not measured.
	size, _, err := image.DecodeConfig(bytes.NewReader(logo))
	lacks(err == nil && size.Width != size.Height, locale.NewPhrase("checklist.squareLogo", "width", size.Width, "height", size.Height), "")
	lacks(!h.Legal.Terms.Own(),
		locale.NewPhrase("checklist.needTerms"), "ChatGPT's asks for your terms. Set termsUrl in the hotel file, or give their text there")
	lacks(h.Website == "", locale.NewPhrase("checklist.needWebsite"), "ChatGPT's asks for your website. Set website in the hotel file")
	lacks(e.OpenAIChallenge == "", locale.NewPhrase("checklist.challenge"), "")
	lacks(h.City == "", locale.NewPhrase("checklist.needCity"), "assistants are not told which town the hotel is in. Set city in the hotel file")
	if complete {
		r.Say(OK, directoriesTopic, locale.NewPhrase("checklist.listable", "longName", utf8.RuneCountInString(h.Name) > maxListedName))
	}
}

// Challenge looks whether OpenAI would find its token at the public address. Reach tells of an address that does not answer.
func (r *Report) Challenge(ctx context.Context, e Exposure) {
	if e.OpenAIChallenge == "" || e.PublicURL == "" {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	address := e.PublicURL + "/.well-known/openai-apps-challenge"
	response, err := get(ctx, address)
	if err != nil {
		return
	}
	defer response.Body.Close()
	served, _ := io.ReadAll(io.LimitReader(response.Body, 4<<10)) // half a token is not the token
	if response.StatusCode != http.StatusOK || string(served) != strings.TrimSpace(e.OpenAIChallenge) {
		r.Say(Warning, directoriesTopic, locale.NewPhrase("checklist.challengeUnserved", "url", address))
	}
}
