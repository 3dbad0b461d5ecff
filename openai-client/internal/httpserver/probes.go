package httpserver

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/singleflight"

	"gauvendi/openai-client/internal/apps"
)

const readyTimeout = 5 * time.Second

// routeProbes adds the routes that monitors call. They skip the Host check and the
// limits, since a monitor uses an inner address and matters most under load.
func (s *Server) routeProbes() {
	s.router.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) {
		WriteJSON(w, http.StatusOK, map[string]string{"status": "ok"})
	}).Methods(http.MethodGet, http.MethodHead)

	// With no limit on this route, requests share one round of questions.
	var rounds singleflight.Group
	s.router.HandleFunc("/readyz", func(w http.ResponseWriter, _ *http.Request) {
		answer, _, _ := rounds.Do("", func() (any, error) {
			ctx, cancel := context.WithTimeout(context.Background(), readyTimeout)
			defer cancel()
			return s.Fleet.Readiness(ctx), nil
		})
		status := http.StatusOK
		if answer.(apps.Readiness).Status != "ok" {
			status = http.StatusServiceUnavailable
		}
		WriteJSON(w, status, answer)
	}).Methods(http.MethodGet, http.MethodHead)

	exporter := s.Metrics.Handler()
	guarded := s.RequireToken(s.MetricsToken, func(w http.ResponseWriter, r *Request) { exporter.ServeHTTP(w, r.Request) })
	s.router.HandleFunc("/metrics", func(w http.ResponseWriter, r *http.Request) {
		guarded(w, s.newRequest(r, Route{Path: "/metrics"}))
	}).Methods(http.MethodGet)
}
