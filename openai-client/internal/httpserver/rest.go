package httpserver

import (
	"net/http"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/shared/fault"
	"gauvendi/shared/rawjson"
)

const restPath = "/api/mcp/tools/call"

func (s *Server) routeREST() {
	s.Handle(OpenPost(restPath), func(w http.ResponseWriter, r *Request) {
		CallNamedTool(w, r, s.public)
	})
}

// CallNamedTool answers a body of {name, arguments} with the tool's whole result.
func CallNamedTool(w http.ResponseWriter, r *Request, app *apps.App) {
	var call apps.Call
	if rawjson.Decode(r.Payload, &call) != nil || call.Name == "" {
		WriteResult(w, apps.Failure(fault.Invalid("name", `Name the tool to call: {"name": "…", "arguments": {…}}.`)))
		return
	}
	result := app.Call(r.Context(), r.Visitor, call)
	if result.IsError && result.Fault.Code == fault.Unauthorized && app.SignIn != nil {
		w.Header().Set("WWW-Authenticate", app.SignIn.Challenge)
	}
	WriteResult(w, result)
}
