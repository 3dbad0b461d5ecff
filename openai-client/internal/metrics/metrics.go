// Package metrics keeps the adapter's Prometheus metrics. No label comes from a client.
package metrics

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"gauvendi/shared/fault"
)

// Set is the metrics of one process.
type Set struct {
	registry *prometheus.Registry
	calls    *prometheus.CounterVec
	errors   *prometheus.CounterVec
	latency  *prometheus.HistogramVec
	restarts *prometheus.CounterVec
	refused  *prometheus.CounterVec
}

// New makes a Set that includes the Go runtime's and the process's metrics.
func New() *Set {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return factory.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	return &Set{
		registry: registry,
		calls:    counter("gauvendi_tool_calls_total", "Tool calls.", "child", "tool"),
		errors:   counter("gauvendi_tool_errors_total", "Tool calls that ended in an error.", "child", "tool", "code"),
		restarts: counter("gauvendi_child_restarts_total", "Times that a child was started again.", "child"),
		refused:  counter("gauvendi_http_refused_total", "Requests refused before any tool was called.", "code"),
		latency: factory.NewHistogramVec(prometheus.HistogramOpts{
			Name:    "gauvendi_tool_duration_seconds",
			Help:    "Time from a call to its result.",
			Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10, 30},
		}, []string{"child", "tool"}),
	}
}

// Called records a finished call. Its code is empty for a success.
func (s *Set) Called(child, tool string, code fault.Code, took time.Duration) {
	s.calls.WithLabelValues(child, tool).Inc()
	s.latency.WithLabelValues(child, tool).Observe(took.Seconds())
	if code != "" {
		s.errors.WithLabelValues(child, tool, string(code)).Inc()
	}
}

// Restarts returns the function that counts a child's restarts, from a visible zero.
func (s *Set) Restarts(child string) func() { return s.restarts.WithLabelValues(child).Inc }

// Refused records a request that was turned away.
func (s *Set) Refused(code fault.Code) { s.refused.WithLabelValues(string(code)).Inc() }

// Handler serves the metrics.
func (s *Set) Handler() http.Handler { return promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{}) }
