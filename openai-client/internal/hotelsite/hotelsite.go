// Package hotelsite holds the hotel's own routes. Each is a plain handler that
// calls a tool; none holds a rule.
package hotelsite

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/fault"
	"gauvendi/shared/rawjson"
	"gauvendi/shared/wire"
)

// Name is the manifest's `site` that turns these routes on.
const Name = "hotel"

const bookingPage = "gauvendi-recommendations"

type site struct {
	*httpserver.Server
	guest, service, staff *apps.App
}

// Env is what the hotel's children must be told, whatever the adapter's own environment says.
// Without a public URL, links in mail lead to localURL.
func Env(publicURL, localURL string, signIn bool) map[manifest.Audience][]string {
	env := func(url string) []string {
		return []string{"GAUVENDI_PUBLIC_URL=" + url, "GAUVENDI_SIGN_IN=" + strconv.FormatBool(signIn), "GAUVENDI_LOCAL_URL=" + strconv.FormatBool(url != publicURL)}
	}
	return map[manifest.Audience][]string{
		manifest.Public: env(publicURL),
		manifest.Staff:  append(env(publicURL), "GAUVENDI_DESK_ROUTES=true"),
		manifest.Routes: env(cmp.Or(publicURL, localURL)),
	}
}

// Check reports a manifest that lacks a child that these routes call.
func Check(m *manifest.Manifest) error {
	if m.ChildFor(manifest.Routes) == "" || m.ChildFor(manifest.Staff) == "" {
		return errors.New("--manifest: the hotel site needs a child for each audience: public, routes and staff")
	}
	return nil
}

// Mount adds the routes to server.
func Mount(server *httpserver.Server) {
	fleet := server.Fleet
	s := &site{server, fleet.For(manifest.Public), fleet.For(manifest.Routes), fleet.For(manifest.Staff)}

	s.page("/", bookingPage, httpserver.Page{Widget: bookingPage, FramedBy: s.FrameOrigins})
	s.Handle(get("/media/{name}"), s.picture)
	s.Handle(httpserver.OpenPost("/api/booking/open"), s.bookingLink("open_booking_link"))
	s.Handle(httpserver.OpenPost("/api/booking/confirm"), s.bookingLink("confirm_booking_link"))
	s.Handle(httpserver.Route{Method: http.MethodPost, Path: "/webhooks/stripe"}, s.paymentEvent)
	s.Handle(httpserver.Route{Method: http.MethodPost, Path: "/webhooks/beds24/{token}"}, s.managerCue)
	s.Handle(get("/pay/{token}"), s.pay(false))
	s.Handle(get("/pay/{token}/done"), s.pay(true))
	s.Handle(get("/ical/{token}.ics"), s.calendar)
	s.MissingPage = missingPage
	s.mountLegal()
	s.mountChat()
	s.mountDesk()
	s.mountFiles()
}

func get(path string) httpserver.Route { return httpserver.Route{Method: http.MethodGet, Path: path} }

// fetch calls a tool and decodes its structuredContent into answer. If it cannot, it answers the request.
func fetch(w http.ResponseWriter, r *httpserver.Request, app *apps.App, tool string, arguments, answer any) bool {
	result := app.Call(r.Context(), r.Visitor, apps.Call{Name: tool, Arguments: rawjson.Encode(arguments)})
	failure := result.Fault
	if failure == nil && answer != nil && rawjson.Decode(result.StructuredContent, answer) != nil {
		failure = fault.New(fault.ServerError, "Something went wrong. Please try again.")
	}
	if failure != nil {
		httpserver.WriteFault(w, failure)
	}
	return failure == nil
}

func (s *site) picture(w http.ResponseWriter, r *httpserver.Request) {
	var picture struct {
		MimeType string `json:"mimeType"`
		Data     []byte `json:"data"`
	}
	if !fetch(w, r, s.guest, "get_picture", wire.PictureInput{Path: "/media/" + r.Var("name")}, &picture) {
		return
	}
	// A picture's name comes from its content.
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	// An SVG that is opened by itself must not run scripts on the desk's origin.
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")
	w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
	httpserver.Write(w, http.StatusOK, picture.MimeType, picture.Data)
}

func (s *site) bookingLink(tool string) httpserver.Handler {
	return func(w http.ResponseWriter, r *httpserver.Request) {
		httpserver.WriteResult(w, s.service.Call(r.Context(), r.Visitor, apps.Call{Name: tool, Arguments: r.Payload}))
	}
}

// paymentEvent passes the body as base64, because the signature covers its exact bytes.
func (s *site) paymentEvent(w http.ResponseWriter, r *httpserver.Request) {
	event := map[string]any{"payload": r.Payload, "signature": r.Header.Get("Stripe-Signature")}
	if fetch(w, r, s.service, "handle_payment_event", event, nil) {
		httpserver.WriteJSON(w, http.StatusOK, map[string]bool{"received": true})
	}
}

// managerCue drops the body, which nothing signs and which can hold a guest's card.
func (s *site) managerCue(w http.ResponseWriter, r *httpserver.Request) {
	if fetch(w, r, s.service, "handle_manager_cue", map[string]string{"token": r.Var("token")}, nil) {
		httpserver.WriteJSON(w, http.StatusOK, map[string]bool{"received": true})
	}
}

func (s *site) calendar(w http.ResponseWriter, r *httpserver.Request) {
	var answer struct {
		Calendar string `json:"calendar"`
	}
	if fetch(w, r, s.service, "get_room_calendar", map[string]string{"token": r.Var("token")}, &answer) {
		httpserver.Write(w, http.StatusOK, "text/calendar; charset=utf-8", []byte(answer.Calendar))
	}
}
