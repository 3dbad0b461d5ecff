package hotelsite

import (
	"net/http"

	"gauvendi/openai-client/internal/httpserver"
)

// mountDesk adds the front desk. Three things keep another site from writing through a
// signed-in browser: the cookie is SameSite, the routes refuse any other Origin
// whatever CORS allows, and a call must be JSON, which a form cannot send.
func (s *site) mountDesk() {
	s.page("/desk", "desk", httpserver.Page{})
	s.mountSignIn()
	s.Handle(httpserver.Route{Method: http.MethodPost, Path: "/desk/call", JSON: true}, s.signedIn(s.deskCall))
}

func (s *site) deskCall(w http.ResponseWriter, r *httpserver.Request) {
	if !isJSON(r) {
		s.Refuse(w, r, notJSON())
		return
	}
	httpserver.CallNamedTool(w, r, s.staff)
}
