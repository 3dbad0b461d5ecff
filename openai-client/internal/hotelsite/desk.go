package hotelsite

import (
	"mime"
	"net/http"
	"strings"
	"time"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/openai-client/internal/rawjson"
	"gauvendi/shared/fault"
	"gauvendi/shared/meta"
)

const (
	deskCookie  = "gauvendi_desk"
	sessionLife = 12 * time.Hour
)

// mountDesk adds the front desk. Three things keep another site from writing through a
// signed-in browser: the cookie is SameSite, the routes refuse any other Origin
// whatever CORS allows, and a call must be JSON, which a form cannot send.
func (s *site) mountDesk() {
	s.page("/desk", "desk", httpserver.Page{})
	s.Handle(httpserver.Route{Method: http.MethodPost, Path: "/desk/session", JSON: true}, s.signIn)
	s.Handle(get("/desk/session"), s.signedIn(func(w http.ResponseWriter, _ *httpserver.Request) {
		w.WriteHeader(http.StatusNoContent)
	}))
	s.Handle(httpserver.Route{Method: http.MethodDelete, Path: "/desk/session"}, func(w http.ResponseWriter, r *httpserver.Request) {
		s.setCookie(w, r, "", -1)
	})
	s.Handle(httpserver.Route{Method: http.MethodPost, Path: "/desk/call", JSON: true}, s.signedIn(s.deskCall))
}

func (s *site) signIn(w http.ResponseWriter, r *httpserver.Request) {
	var body struct {
		Token string `json:"token"`
	}
	if rawjson.Decode(r.Payload, &body) != nil {
		s.Refuse(w, r, httpserver.Malformed())
		return
	}
	if s.staff == nil {
		s.Refuse(w, r, &fault.Error{Code: fault.Unauthorized, Kind: "deskOff", Message: "The desk is off. Start the server with --staff-token to use it."})
		return
	}
	if refusal := s.StaffToken.Check(strings.TrimSpace(body.Token), r.Visitor.Address); refusal != nil {
		s.Refuse(w, r, refusal)
		return
	}
	s.setCookie(w, r, s.StaffToken.NewSession(sessionLife), int(sessionLife.Seconds()))
}

func (s *site) setCookie(w http.ResponseWriter, r *httpserver.Request, value string, maxAge int) {
	http.SetCookie(w, &http.Cookie{
		Name: deskCookie, Value: value, Path: "/desk", MaxAge: maxAge,
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: s.IsHTTPS(r),
	})
	w.WriteHeader(http.StatusNoContent)
}

func (s *site) signedIn(next httpserver.Handler) httpserver.Handler {
	return func(w http.ResponseWriter, r *httpserver.Request) {
		if cookie, err := r.Cookie(deskCookie); err != nil || !s.StaffToken.AcceptsSession(cookie.Value) {
			httpserver.WriteResult(w, apps.Failure(fault.New(fault.Unauthorized, "Please sign in with the staff token.")))
			return
		}
		r.Visitor.Staff = &meta.Staff{Role: meta.OwnerRole, AtDesk: true}
		next(w, r)
	}
}

func (s *site) deskCall(w http.ResponseWriter, r *httpserver.Request) {
	if mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); mediaType != "application/json" {
		s.Refuse(w, r, fault.New(fault.InvalidInput, "Send the call as application/json."))
		return
	}
	httpserver.CallNamedTool(w, r, s.staff)
}
