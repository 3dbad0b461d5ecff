package doctor

import (
	"bytes"
	"context"
	"image"
	_ "image/jpeg" // for DecodeConfig
	_ "image/png"
	"io"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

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
	lacks := func(condition bool, format string, args ...any) {
		if condition {
			complete = false
			r.Add(Off, directoriesTopic, format, args...)
		}
	}
	if lacks(h.Demo, "the demo cannot be listed; with your own hotel, this says what their forms still need"); h.Demo {
		return
	}
	address, err := url.Parse(e.PublicURL)
	lacks(err != nil || address.Scheme != "https" || httpclient.Loopback(address.Hostname()), "both need a public https:// address. Set GAUVENDI_PUBLIC_URL")
	lacks(h.Email == "", "both ask for a contact for support. Set email in the hotel file")
	lacks(!h.Legal.Privacy.Own(), "both ask for a privacy notice, and you have approved none. Set privacyUrl in the hotel file, or approve the draft")
	lacks(h.Logo == "", "both ask for a logo. Set logo in the hotel file to a square picture")
	// An SVG, or a picture on another site, is not measured.
	size, _, err := image.DecodeConfig(bytes.NewReader(logo))
	lacks(err == nil && size.Width != size.Height, "ChatGPT's asks for a square logo, and yours is %d by %d", size.Width, size.Height)
	lacks(!h.Legal.Terms.Own(), "ChatGPT's asks for your terms. Set termsUrl in the hotel file, or give their text there")
	lacks(h.Website == "", "ChatGPT's asks for your website. Set website in the hotel file")
	lacks(e.OpenAIChallenge == "", "ChatGPT's form gives you a token that proves the address is yours. Put it in GAUVENDI_OPENAI_CHALLENGE")
	lacks(h.City == "", "assistants are not told which town the hotel is in. Set city in the hotel file")
	if complete {
		r.Add(OK, directoriesTopic, "the hotel file and the settings have what both forms ask for%s. Neither directory promises a listing", shorterName(h))
	}
}

func shorterName(h *hotel.Hotel) string {
	if utf8.RuneCountInString(h.Name) <= maxListedName {
		return ""
	}
	return ", but you must shorten the name for ChatGPT's, to 30 characters"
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
		r.Add(Warning, directoriesTopic, "%s does not give the token in GAUVENDI_OPENAI_CHALLENGE. Restart the adapter, and let your proxy pass that path", address)
	}
}
