package httpserver

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"gauvendi/openai-client/internal/manifest"
	"gauvendi/openai-client/internal/signin"
	"gauvendi/shared/fault"
	"gauvendi/shared/meta"
)

const metadataPath = "/.well-known/oauth-protected-resource"

// Challenge is the WWW-Authenticate value that leads a client to the issuer.
func Challenge(base *url.URL, scopes []string) string {
	challenge := fmt.Sprintf("Bearer resource_metadata=%q", base.String()+metadataPath+mcpPath)
	if len(scopes) > 0 {
		challenge += fmt.Sprintf(", scope=%q", strings.Join(scopes, " "))
	}
	return challenge
}

// ResourcePaths are those that a client may connect to, and so ask a token for.
func ResourcePaths(m *manifest.Manifest) []string {
	paths := []string{mcpPath, mcpPath + "/", ssePath}
	for name := range m.Sets {
		paths = append(paths, mcpPath+"/"+name, mcpPath+"/"+name+"/")
	}
	return paths
}

// challenge points a client to the metadata of its own URL: clients refuse that of another.
func (s *Server) challenge(r *Request) string {
	if slices.Contains(ResourcePaths(s.Manifest), r.route.Path) {
		return strings.Replace(s.SignIn.Challenge, metadataPath+mcpPath, metadataPath+r.route.Path, 1)
	}
	return s.SignIn.Challenge
}

func (s *Server) routeSignIn() {
	if s.Provider == nil {
		return
	}
	for _, suffix := range append([]string{""}, ResourcePaths(s.Manifest)...) {
		s.router.Handle(metadataPath+suffix, auth.ProtectedResourceMetadataHandler(&oauthex.ProtectedResourceMetadata{
			Resource:               s.base().String() + cmp.Or(suffix, mcpPath),
			AuthorizationServers:   []string{s.Provider.Issuer},
			ScopesSupported:        s.SignIn.Scopes,
			BearerMethodsSupported: []string{"header"},
		}))
	}
}

// authenticate lets a request without a token pass as anonymous, and answers one with a bad token.
func (s *Server) authenticate(w http.ResponseWriter, r *Request) bool {
	token := r.Bearer()
	if s.Provider == nil || token == "" {
		return true
	}
	subject, refusal := s.Provider.Subject(r.Context(), token)
	if refusal != nil {
		if refusal.Public.Code == fault.Unauthorized {
			w.Header().Set("WWW-Authenticate", fmt.Sprintf(`%s, error="invalid_token", error_description=%q`, s.challenge(r), refusal.Public.Message))
		}
		s.Log.Warn("token refused", "requestId", r.Visitor.RequestID, "reason", refusal.Reason)
		s.Refuse(w, r, refusal.Public)
		return false
	}
	r.Visitor.Subject, r.Visitor.SkippedSignIn = subject, false
	return true
}

// RequireToken lets only requests that bear the secret reach next.
func (s *Server) RequireToken(secret *signin.Secret, next Handler) Handler {
	return func(w http.ResponseWriter, r *Request) {
		if refusal := secret.Check(r.Bearer(), r.Visitor.Address); refusal != nil {
			w.Header().Set("WWW-Authenticate", "Bearer")
			s.Refuse(w, r, refusal)
			return
		}
		next(w, r)
	}
}

// RequireStaff lets only requests that bear a token of the staff reach next, and says whose it is.
func (s *Server) RequireStaff(next Handler) Handler {
	byStaffToken := s.RequireToken(s.StaffToken, func(w http.ResponseWriter, r *Request) {
		r.Visitor.Staff = &meta.Staff{Role: meta.OwnerRole}
		next(w, r)
	})
	return func(w http.ResponseWriter, r *Request) {
		if s.StaffByToken == nil || !strings.HasPrefix(r.Bearer(), meta.TokenPrefix) {
			byStaffToken(w, r)
			return
		}
		// Failures are not counted: these cannot be guessed, and a client that keeps trying a removed one would shut out its whole address.
		var refusal *fault.Error
		if r.Visitor.Staff, refusal = s.StaffByToken(r); refusal == nil {
			next(w, r)
			return
		}
		if refusal.Code == fault.Unauthorized {
			w.Header().Set("WWW-Authenticate", "Bearer")
		}
		s.Refuse(w, r, refusal)
	}
}
