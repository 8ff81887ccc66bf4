package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// Backlog is how an app's webhooks stand, on all nodes together.
type Backlog struct {
	App      string
	Waiting  int
	Cause    string // of the last error, from a short list; "" if there has been none
	FailedAt time.Time
}

var (
	backlogSize = prometheus.NewDesc("parlor_webhook_backlog", "Webhooks that have yet to arrive, by app. Every node reports the same.", []string{"app"}, nil)
	lastError   = prometheus.NewDesc("parlor_webhook_last_error_timestamp_seconds", "When an app's webhook last failed, and why.", []string{"app", "cause"}, nil)
)

// collectBacklogs makes its series afresh, so that an app's go when the app does.
func (m *Metrics) collectBacklogs(to chan<- prometheus.Metric) {
	latest := m.backlogs.Load()
	if latest == nil {
		return
	}
	for _, app := range *latest {
		to <- prometheus.MustNewConstMetric(backlogSize, prometheus.GaugeValue, float64(app.Waiting), app.App)
		if app.Cause != "" {
			to <- prometheus.MustNewConstMetric(lastError, prometheus.GaugeValue, float64(app.FailedAt.Unix()), app.App, app.Cause)
		}
	}
}

// SetBacklogs replaces those of all apps.
func (m *Metrics) SetBacklogs(all []Backlog) { m.backlogs.Store(&all) }

// TriedWebhook counts what became of one that was due.
func (m *Metrics) TriedWebhook(app, outcome string) { m.webhooks.WithLabelValues(app, outcome).Inc() }

// TriedPush counts what became of one that was due.
func (m *Metrics) TriedPush(outcome string) { m.pushes.WithLabelValues(outcome).Inc() }
