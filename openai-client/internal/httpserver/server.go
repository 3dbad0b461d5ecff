// Package httpserver serves an adapter's apps over HTTP, and guards every route alike.
package httpserver

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/mux"
	"github.com/rs/cors"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/limit"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/openai-client/internal/signin"
	"gauvendi/shared/fault"
	"gauvendi/shared/meta"
)

const (
	headerTimeout  = 5 * time.Second
	requestTimeout = 10 * time.Second
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 32 << 10
)

// Config is everything that the server needs.
type Config struct {
	apps.Options
	Fleet *apps.Fleet
	// BaseURL is the public URL, or else the loopback address that is listened on.
	BaseURL     *url.URL
	CORSOrigins []string
	// FrameOrigins are the sites that may frame a site's own page.
	FrameOrigins []string
	// OpenAIChallenge is the token by which OpenAI's directory verifies this address, or empty.
	OpenAIChallenge string
	TrustedProxies  []netip.Prefix
	MaxCalls        int
	// Flood is nil when rate limits are off.
	Flood *limit.Counter
	// Provider is nil without an issuer.
	Provider     *signin.Provider
	StaffToken   *signin.Secret
	MetricsToken *signin.Secret
}

// Server holds the routes. A site adds its own with Handle before Serve.
type Server struct {
	Config
	// StaffByToken is set by a site that has accounts. It says whose token a request bears.
	StaffByToken func(*Request) (*meta.Staff, *fault.Error)
	// MissingPage is set by a site that has pages. It answers a browser at an address that no route has.
	MissingPage Handler

	public *apps.App
	router *mux.Router
	// cors is nil when no other origin is allowed.
	cors  *cors.Cors
	calls *semaphore
	// uploads bounds the large bodies that are still arriving.
	uploads *semaphore
	// closing is closed when the server begins to shut down.
	closing     chan struct{}
	proxyNotice sync.Once
}

// New sets up the routes that every manifest gets.
func New(config Config) *Server {
	s := &Server{
		Config:  config,
		public:  config.Fleet.For(manifest.Public),
		router:  mux.NewRouter(),
		calls:   config.fairSemaphore(config.MaxCalls),
		uploads: config.fairSemaphore(maxUploads),
		closing: make(chan struct{}),
	}
	if len(config.CORSOrigins) > 0 {
		s.cors = cors.New(cors.Options{
			AllowedOrigins: config.CORSOrigins,
			AllowedHeaders: []string{"*"},
			ExposedHeaders: []string{"Retry-After", "WWW-Authenticate", "X-Request-Id"},
			MaxAge:         600,
		})
	}
	s.router.NotFoundHandler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.MissingPage != nil && r.Method == http.MethodGet && strings.HasPrefix(r.Header.Get("Accept"), "text/html") {
			s.MissingPage(w, s.newRequest(r, Route{}))
			return
		}
		WriteFault(w, fault.New(fault.NotFound, "There is nothing at this address."))
	})
	s.router.MethodNotAllowedHandler = http.HandlerFunc(s.wrongMethod)

	s.routeMCP()
	s.routeSSE()
	s.routeREST()
	s.routeWidgets()
	s.routeSignIn()
	s.routeProbes()
	s.Handle(Route{Method: http.MethodGet, Path: "/.well-known/openai-apps-challenge"}, s.openAIChallenge)
	return s
}

func (s *Server) openAIChallenge(w http.ResponseWriter, _ *Request) {
	if s.OpenAIChallenge == "" {
		WriteFault(w, fault.New(fault.NotFound, "No token is set. Put the one from OpenAI's form in GAUVENDI_OPENAI_CHALLENGE, and restart."))
		return
	}
	Write(w, http.StatusOK, "text/plain; charset=utf-8", []byte(s.OpenAIChallenge))
}

func (s *Server) wrongMethod(w http.ResponseWriter, r *http.Request) {
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		other := r.Clone(r.Context())
		other.Method = method
		if match := (mux.RouteMatch{}); s.router.Match(other, &match) && match.MatchErr == nil {
			w.Header().Add("Allow", method)
		}
	}
	WriteJSON(w, http.StatusMethodNotAllowed, fault.New(fault.InvalidInput, "This address does not take %.10s requests.", r.Method))
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("X-Content-Type-Options", "nosniff")
	// Links in mail carry tokens, which a Referer would hand to other sites.
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-store")
	s.router.ServeHTTP(w, r)
}

// Listener is a port. TLS is nil for plain HTTP.
type Listener struct {
	net.Listener
	TLS *tls.Config
}

// serverLog takes net/http's own complaints. Any scanner can fail a handshake, so those are no warning.
type serverLog struct{ *slog.Logger }

func (l serverLog) Write(line []byte) (int, error) {
	level := slog.LevelWarn
	if bytes.HasPrefix(line, []byte("http: TLS handshake error")) {
		level = slog.LevelDebug
	}
	l.Log(context.Background(), level, string(bytes.TrimSpace(line)))
	return len(line), nil
}

// Serve answers until ctx ends, then finishes the calls in progress.
func (s *Server) Serve(ctx context.Context, listeners ...Listener) error {
	server := &http.Server{
		Handler:           http.HandlerFunc(s.route),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       requestTimeout,
		ConnContext:       withConnection,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          log.New(serverLog{s.Log}, "", 0),
	}
	failed, all := make(chan error, len(listeners)), boundConnections(s.MaxCalls)
	for _, port := range listeners {
		var listener net.Listener = boundListener{port.Listener, all}
		if port.TLS != nil {
			listener = tls.NewListener(listener, port.TLS)
		}
		go func() { failed <- server.Serve(listener) }()
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}

	s.Log.Info("stopping")
	close(s.closing)
	grace, cancel := context.WithTimeout(context.Background(), s.Manifest.LongestCall()+headerTimeout)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
