package hotelsite

import (
	"context"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"
	"time"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/fault"
	"gauvendi/shared/meta"
	"gauvendi/shared/rawjson"
	"gauvendi/shared/wire"
)

const (
	deskCookie  = "gauvendi_desk"
	sessionLife = 12 * time.Hour
)

func (s *site) mountSignIn() {
	post := func(path string) httpserver.Route {
		return httpserver.Route{Method: http.MethodPost, Path: path, JSON: true}
	}
	s.Handle(get("/desk/door"), s.door)
	s.Handle(post("/desk/session"), s.opening(s.signIn))
	s.Handle(post("/desk/first-run"), s.opening(s.sessionFrom("follow_first_run")))
	s.Handle(post("/desk/new-password"), s.opening(s.sessionFrom("follow_password_link")))
	s.Handle(get("/desk/session"), s.signedIn(func(w http.ResponseWriter, _ *httpserver.Request) {
		w.WriteHeader(http.StatusNoContent)
	}))
	s.Handle(httpserver.Route{Method: http.MethodDelete, Path: "/desk/session"}, s.signOut)
	s.StaffByToken = func(r *httpserver.Request) (*meta.Staff, *fault.Error) {
		return askCore[*meta.Staff](r.Context(), s.staff, r.Visitor, "identify_staff", key(wire.ClientToken, r.Bearer()))
	}
}

// askCore calls a tool in the adapter's own role, which no request can take.
func askCore[Answer any](ctx context.Context, staff *apps.App, visitor apps.Visitor, tool string, in wire.SignInInput) (answer Answer, _ *fault.Error) {
	visitor.Staff = &meta.Staff{Role: meta.AdapterRole, AtDesk: true}
	result := staff.Call(ctx, visitor, apps.Call{Name: tool, Arguments: rawjson.Encode(in)})
	if result.Fault == nil && rawjson.Decode(result.StructuredContent, &answer) != nil {
		return answer, fault.New(fault.ServerError, "Something went wrong. Please try again.")
	}
	return answer, result.Fault
}

func key(kind wire.KeyKind, secret string) wire.SignInInput {
	return wire.SignInInput{Kind: kind, Credentials: wire.Credentials{Token: secret}}
}

// OfferFirstRun prints the link that creates the owner's account, if the hotel is new. It goes to a person, and stays out of the log.
func OfferFirstRun(ctx context.Context, server *httpserver.Server, out io.Writer) {
	link, failure := askCore[wire.Issued](ctx, server.Fleet.For(manifest.Staff), apps.Visitor{}, "offer_first_run", wire.SignInInput{})
	switch {
	case link.Secret != "":
		fmt.Fprintf(out, "\nWelcome. To set up your hotel, open this link in a browser:\n\n  %s/desk#first-run=%s\n\n"+
			"It creates the owner's account, so keep it to yourself. It works once, within 24 hours; until then, each start prints a new one.\n\n",
			server.BaseURL, link.Secret)
	case failure != nil && !isReadOnly(failure) && ctx.Err() == nil:
		server.Log.Warn("could not tell whether the hotel is new; `gauvendi-core owner-link` prints the first-run link", "reason", failure.Message)
	}
}

// isReadOnly knows a core that was started with --read-only by its lack of the tools that write.
func isReadOnly(failure *fault.Error) bool { return failure.Code == fault.NotFound }

// opener exchanges credentials for a session.
type opener func(*httpserver.Request, wire.Credentials) (string, *fault.Error)

func (s *site) opening(open opener) httpserver.Handler {
	return func(w http.ResponseWriter, r *httpserver.Request) {
		var offered wire.Credentials
		if rawjson.Decode(r.Payload, &offered) != nil {
			s.Refuse(w, r, httpserver.Malformed())
			return
		}
		session, refusal := open(r, offered)
		if refusal != nil {
			s.Refuse(w, r, refusal)
			return
		}
		s.setCookie(w, r, session, int(sessionLife.Seconds()))
	}
}

func (s *site) sessionFrom(tool string) opener {
	return func(r *httpserver.Request, offered wire.Credentials) (string, *fault.Error) {
		if !isJSON(r) {
			return "", notJSON()
		}
		session, refusal := askCore[wire.Issued](r.Context(), s.staff, r.Visitor, tool, wire.SignInInput{Credentials: offered, Address: r.Visitor.Address})
		if refusal != nil && isReadOnly(refusal) {
			refusal = &fault.Error{Code: fault.InvalidState, Kind: "readOnly", Message: "This server is read-only, so only the staff token can sign in."}
		}
		return session.Secret, refusal
	}
}

func isJSON(r *httpserver.Request) bool {
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	return mediaType == "application/json"
}

func notJSON() *fault.Error {
	return fault.New(fault.InvalidInput, "Send the call as application/json.")
}

// signIn needs no write for the staff token, which so opens the desk even when the disk is full.
func (s *site) signIn(r *httpserver.Request, offered wire.Credentials) (string, *fault.Error) {
	if offered.Name != "" {
		return s.sessionFrom("sign_in")(r, offered)
	}
	if refusal := s.StaffToken.Check(strings.TrimSpace(offered.Token), r.Visitor.Address); refusal != nil {
		return "", refusal
	}
	return s.StaffToken.NewSession(sessionLife), nil
}

func (s *site) setCookie(w http.ResponseWriter, r *httpserver.Request, value string, maxAge int) {
	http.SetCookie(w, &http.Cookie{
		Name: deskCookie, Value: value, Path: "/desk", MaxAge: maxAge,
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: s.IsHTTPS(r),
	})
	w.WriteHeader(http.StatusNoContent)
}

// whoIsAtDesk asks the core each time, so that an end of access holds at once on every replica. It gives nil for someone who is not signed in.
func (s *site) whoIsAtDesk(r *httpserver.Request) (who *meta.Staff, session wire.SignInInput, _ *fault.Error) {
	cookie, err := r.Cookie(deskCookie)
	if err != nil {
		return nil, session, nil
	}
	if session = key(wire.AccountSession, cookie.Value); s.StaffToken.AcceptsSession(cookie.Value) {
		session.Kind = wire.TokenSession
	}
	who, failure := askCore[*meta.Staff](r.Context(), s.staff, r.Visitor, "identify_staff", session)
	if failure != nil && failure.Code == fault.Unauthorized {
		failure = nil
	}
	return who, session, failure
}

// signedIn lets only a desk's session reach next, and says whose it is.
func (s *site) signedIn(next httpserver.Handler) httpserver.Handler {
	return func(w http.ResponseWriter, r *httpserver.Request) {
		who, _, failure := s.whoIsAtDesk(r)
		if failure == nil && who == nil {
			failure = fault.New(fault.Unauthorized, "Please sign in.")
		}
		if failure != nil {
			httpserver.WriteResult(w, apps.Failure(failure))
			return
		}
		r.Visitor.Staff = who
		next(w, r)
	}
}

func (s *site) signOut(w http.ResponseWriter, r *httpserver.Request) {
	who, session, failure := s.whoIsAtDesk(r)
	if who != nil {
		_, failure = askCore[wire.Issued](r.Context(), s.staff, r.Visitor, "sign_out", session)
	}
	if failure != nil && !isReadOnly(failure) {
		s.Refuse(w, r, failure)
		return
	}
	s.setCookie(w, r, "", -1)
}

func (s *site) door(w http.ResponseWriter, r *httpserver.Request) {
	who, _, failure := s.whoIsAtDesk(r)
	var door wire.DeskDoor
	if failure == nil {
		door, failure = askCore[wire.DeskDoor](r.Context(), s.staff, r.Visitor, "get_desk_door", wire.SignInInput{})
	}
	if failure != nil {
		s.Refuse(w, r, failure)
		return
	}
	if door.HasStaffToken = s.StaffToken.IsSet(); who != nil {
		door.Name, door.Role = who.Name, who.Role
	}
	httpserver.WriteJSON(w, http.StatusOK, door)
}
