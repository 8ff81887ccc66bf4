// Package metrics holds what a node tells Prometheus. No label takes a value from a request.
package metrics

import (
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics is one node's instruments.
type Metrics struct {
	Conflicts   prometheus.Counter
	OpenStreams prometheus.Gauge

	registry     *prometheus.Registry
	requests     *prometheus.CounterVec
	requestTime  *prometheus.HistogramVec
	commitTime   prometheus.Histogram
	batchSize    prometheus.Histogram
	deadlineLate prometheus.Histogram
	webhooks     *prometheus.CounterVec
	pushes       *prometheus.CounterVec
	backlogs     atomic.Pointer[[]Backlog]
}

// New returns instruments in a registry of their own.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	with, seconds := promauto.With(registry), prometheus.ExponentialBuckets(0.0005, 2.5, 12)
	m := &Metrics{
		registry: registry,
		requests: with.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_requests_total", Help: "Requests answered, by route and status.",
		}, []string{"route", "status"}),
		requestTime: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "parlor_request_seconds", Help: "Time to answer a request, by route.", Buckets: seconds,
		}, []string{"route"}),
		commitTime: with.NewHistogram(prometheus.HistogramOpts{
			Name: "parlor_commit_seconds", Help: "Time to commit one batch of appends.", Buckets: seconds,
		}),
		batchSize: with.NewHistogram(prometheus.HistogramOpts{
			Name: "parlor_commit_batch_size", Help: "Appends that shared one commit.", Buckets: prometheus.ExponentialBuckets(1, 2, 9),
		}),
		deadlineLate: with.NewHistogram(prometheus.HistogramOpts{
			Name: "parlor_deadline_lateness_seconds", Help: "Time from a deadline or a bot's turn to its commit.", Buckets: seconds,
		}),
		webhooks: with.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_webhooks_total", Help: "Webhooks that were due, by app and outcome: delivered, failed, paused, abandoned or outdated.",
		}, []string{"app", "outcome"}),
		pushes: with.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_pushes_total", Help: "Pushes that were due, by outcome: delivered, failed, gone, abandoned or outdated.",
		}, []string{"outcome"}),
		Conflicts: with.NewCounter(prometheus.CounterOpts{
			Name: "parlor_append_conflicts_total", Help: "Appends that lost to another node or to their own retry key.",
		}),
		OpenStreams: with.NewGauge(prometheus.GaugeOpts{
			Name: "parlor_open_streams", Help: "Event streams and long polls that are open.",
		}),
	}
	registry.MustRegister(prometheus.CollectorFunc(m.collectBacklogs), collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

// Handler serves the metrics.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// Answered counts a request. route is a pattern of the router, with its method.
func (m *Metrics) Answered(route string, status int, took time.Duration) {
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	m.requestTime.WithLabelValues(route).Observe(took.Seconds())
}

// Committed counts a commit.
func (m *Metrics) Committed(appends int, took time.Duration) {
	m.batchSize.Observe(float64(appends))
	m.commitTime.Observe(took.Seconds())
}

// Woke counts a table that the clock moved on.
func (m *Metrics) Woke(late time.Duration) { m.deadlineLate.Observe(late.Seconds()) }
