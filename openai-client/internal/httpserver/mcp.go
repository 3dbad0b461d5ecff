package httpserver

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/fault"
	"gauvendi/shared/rawjson"
	"gauvendi/shared/toolcall"
)

const (
	mcpPath  = "/mcp"
	maxBatch = 10
)

func (s *Server) routeMCP() {
	public := s.streamable(s.public)
	staff := func(w http.ResponseWriter, _ *Request) {
		WriteFault(w, fault.New(fault.NotFound, "This server has no staff tools."))
	}
	if app := s.Fleet.For(manifest.Staff); app != nil {
		staff = s.streamable(app)
	}
	// Some clients add a slash, and not all of them follow a redirect.
	for _, path := range []string{mcpPath, mcpPath + "/"} {
		s.Handle(OpenPost(path), public)
		s.Handle(Route{Method: http.MethodPost, Path: "/staff" + path, JSON: true}, s.RequireStaff(staff))
	}
	for name, tools := range s.Manifest.Sets {
		set := s.streamable(s.public.Only(tools))
		s.Handle(OpenPost(mcpPath+"/"+name), set)
		s.Handle(OpenPost(mcpPath+"/"+name+"/"), set)
	}
}

// envelope is the little that must be known of a message before the SDK takes it.
type envelope struct {
	ID     rawjson.Value `json:"id"`
	Method string        `json:"method"`
	Params struct {
		Name string         `json:"name"`
		Meta rawjson.Object `json:"_meta"`
	} `json:"params"`
}

// peek leaves what it cannot read for the SDK to refuse.
func peek(payload []byte) []envelope {
	messages := make([]envelope, 1)
	if rawjson.IsObject(payload) {
		_ = rawjson.Decode(payload, &messages[0])
		return messages
	}
	var batch []rawjson.Value
	_ = rawjson.Decode(payload, &batch)
	messages = make([]envelope, min(len(batch), maxBatch+1))
	for i := range messages {
		_ = rawjson.Decode(batch[i], &messages[i])
	}
	return messages
}

func (e envelope) wantsProgress() bool { return !rawjson.IsAbsent(e.Params.Meta["progressToken"]) }

func (e envelope) isFromChatGPT(r *Request) bool {
	for key := range e.Params.Meta {
		if strings.HasPrefix(key, "openai/") {
			return true
		}
	}
	return strings.HasPrefix(r.UserAgent(), "openai-mcp")
}

func (s *Server) streamable(app *apps.App) Handler {
	server := app.StatelessServer()
	transport := func(asJSON bool) http.Handler {
		return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{
			Stateless:    true,
			JSONResponse: asJSON,
			// The SDK's own check would refuse every tunnel; admit has checked Host.
			DisableLocalhostProtection: true,
		})
	}
	asJSON, asEvents := transport(true), transport(false)

	return func(w http.ResponseWriter, r *Request) {
		if answerDirectly(w, r, app) {
			return
		}
		messages := peek(r.Payload)
		if len(messages) > maxBatch {
			s.Refuse(w, r, fault.New(fault.InvalidInput, "A batch may hold at most %d messages.", maxBatch))
			return
		}
		// The request has counted as its first message. A batch that is larger than an address's share of calls takes all of that.
		if further := len(messages) - 1; further > 0 {
			places := min(further, s.calls.sizePerAddress-1)
			if !r.occupy(s.calls, places) {
				s.Refuse(w, r, apps.Busy())
				return
			}
			defer r.vacate(s.calls, places)
			if refusal := s.countRequests(r, further); refusal != nil {
				s.Refuse(w, r, refusal)
				return
			}
		}
		if s.askToSignIn(w, r, app, messages) {
			return
		}
		takesJSON, takesEvents := r.accepts("application", "json"), r.accepts("text", "event-stream")
		if takesJSON || takesEvents {
			r.Header.Set("Accept", "application/json, text/event-stream") // the SDK insists on both
		}
		conn := apps.Conn{Visitor: r.mcpVisitor, Context: r.Context()}
		handler := asJSON
		if takesEvents && (!takesJSON || slices.ContainsFunc(messages, envelope.wantsProgress)) {
			handler = asEvents
		}
		handler.ServeHTTP(w, r.WithContext(apps.WithConn(r.Context(), conn)))
	}
}

// accepts reports whether the client takes a type of answer. One that names none gets JSON.
func (r *Request) accepts(kind, subtype string) bool {
	named := strings.Join(r.Header.Values("Accept"), ",")
	for entry := range strings.SplitSeq(strings.ToLower(cmp.Or(named, "application/json")), ",") {
		switch mediaType, _, _ := strings.Cut(entry, ";"); strings.TrimSpace(mediaType) {
		case kind + "/" + subtype, kind + "/*", "*/*":
			return true
		}
	}
	return false
}

// mcpVisitor drops what only a browser's request means: here the address and language are a host's.
func (r *Request) mcpVisitor() apps.Visitor {
	return apps.Visitor{RequestID: r.Visitor.RequestID, Address: r.Visitor.Address, Subject: r.Visitor.Subject, Staff: r.Visitor.Staff, UserAgent: r.UserAgent()}
}

// askToSignIn answers 401, the only thing that makes Claude start a sign-in. ChatGPT
// wants an ordinary result with the challenge in _meta, which the app gives when called.
func (s *Server) askToSignIn(w http.ResponseWriter, r *Request, app *apps.App, messages []envelope) bool {
	if r.Visitor.Subject != "" {
		return false
	}
	for _, message := range messages {
		if message.Method != toolcall.Method || !app.NeedsSignIn(r.Context(), message.Params.Name) {
			continue
		}
		w.Header().Set("WWW-Authenticate", s.challenge(r))
		if !message.isFromChatGPT(r) {
			s.Metrics.Refused(fault.Unauthorized)
			WriteJSON(w, http.StatusUnauthorized, map[string]any{"jsonrpc": "2.0", "id": message.ID, "result": app.SignInResult()})
			return true
		}
	}
	return false
}
