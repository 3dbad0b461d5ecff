package httpserver

import (
	"net/http"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/rawjson"
	"gauvendi/shared/fault"
)

const restPath = "/api/mcp/tools/call"

func (s *Server) routeREST() {
	s.Handle(Route{Method: http.MethodPost, Path: restPath, Open: true, JSON: true}, func(w http.ResponseWriter, r *Request) {
		CallNamedTool(w, r, s.public)
	})
}

// CallNamedTool answers a body of {name, arguments} with the tool's whole result.
func CallNamedTool(w http.ResponseWriter, r *Request, app *apps.App) {
	var body struct {
		Name      string         `json:"name"`
		Arguments rawjson.Value  `json:"arguments"`
		Meta      map[string]any `json:"_meta"`
	}
	if rawjson.Decode(r.Payload, &body) != nil || body.Name == "" {
		WriteResult(w, apps.Failure(fault.Invalid("name", `Name the tool to call: {"name": "…", "arguments": {…}}.`)))
		return
	}
	result := app.Call(r.Context(), r.Visitor, apps.Call{Name: body.Name, Arguments: body.Arguments, Meta: body.Meta})
	if result.IsError && result.Fault.Code == fault.Unauthorized && app.SignIn != nil {
		w.Header().Set("WWW-Authenticate", app.SignIn.Challenge)
	}
	WriteResult(w, result)
}
