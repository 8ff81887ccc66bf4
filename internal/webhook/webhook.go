// Package webhook tells apps what happens to their players, as the Standard Webhooks specification
// describes. Each webhook is queued in the commit that causes it, and arrives at least once.
// Package push sends through the same queue, as another Receiver.
package webhook

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/engine"
	"parlor/internal/platform/metrics"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
	"parlor/internal/wire"
)

const (
	// appPoll is how often the node's list of apps, which is in memory, is looked through.
	appPoll = 100 * time.Millisecond
	// backlogPoll is how often the backlogs are counted for the metrics.
	backlogPoll = 5 * time.Second
	// MaxCounted is where the count of a backlog stops, so that its cost does too.
	MaxCounted = 100_000
)

// Store keeps the webhooks that have yet to arrive.
type Store interface {
	NextWebhook(ctx context.Context, app uuid.UUID) (time.Time, error)
	ClaimWebhooks(ctx context.Context, app uuid.UUID, now, lease time.Time, limit int) ([]Delivery, error)
	SettleWebhooks(ctx context.Context, app uuid.UUID, settled []Delivery) error
	WatchWebhooks(app uuid.UUID) (queued wake.Signal, stop func())
	Backlogs(ctx context.Context) ([]Backlog, error)
	BlocksAmong(ctx context.Context, players []uuid.UUID) ([]table.Block, error)
}

// Backlog is how an app's webhooks stand.
type Backlog struct {
	App         uuid.UUID  `json:"-"`
	Waiting     int        `json:"backlog"`
	LastError   *string    `json:"last_error"` // a cause from a short list, and maybe a colon and more
	LastErrorAt *time.Time `json:"last_error_at"`
}

// Sender is one node's part in the deliveries. Its methods may be called concurrently.
type Sender struct {
	Store    Store
	Engine   *engine.Engine
	Accounts *account.Accounts
	Names    wire.Directory
	Metrics  *metrics.Metrics
	Log      *slog.Logger
}

// Addressed is a notice for an app.
type Addressed struct {
	App    uuid.UUID
	Notice table.Notice
}

// Address picks the notices for apps' players, given each player's app. An app hears of a game's
// end once, however many of its players it had.
func Address(notices []table.Notice, apps map[uuid.UUID]uuid.UUID) (all []Addressed) {
	for _, n := range notices {
		app := apps[n.Player]
		told := func(a Addressed) bool { return a.App == app && a.Notice.Finished == n.Finished }
		if app != uuid.Nil && (n.Finished == nil || !slices.ContainsFunc(all, told)) {
			all = append(all, Addressed{app, n})
		}
	}
	return all
}

// Run delivers until ctx ends. Each app with a URL has a worker of its own, so that none waits for another.
func (s *Sender) Run(ctx context.Context) {
	var work sync.WaitGroup
	defer work.Wait()
	work.Go(func() { s.measure(ctx) })
	for workers := map[uuid.UUID]context.CancelFunc{}; wake.Sleep(ctx, appPoll); {
		apps := s.Accounts.Apps()
		for id, app := range apps {
			if app.WebhookURL != "" && workers[id] == nil {
				ctx, stop := context.WithCancel(ctx) //nolint:gosec // it is called below, or ends with its parent
				workers[id] = stop
				work.Go(func() { s.Deliver(ctx, s.receiver(app)) })
			}
		}
		for id, stop := range workers {
			if apps[id] == nil || apps[id].WebhookURL == "" {
				stop()
				delete(workers, id)
			}
		}
	}
}

// measure keeps the metrics of the backlogs current.
func (s *Sender) measure(ctx context.Context) {
	for wake.Sleep(ctx, backlogPoll) {
		backlogs, err := s.Store.Backlogs(ctx)
		if err != nil {
			s.Log.Debug("cannot count the webhooks", "error", err)
			continue
		}
		var all []metrics.Backlog
		for _, b := range backlogs {
			if app := s.Accounts.Apps()[b.App]; app != nil {
				shown := metrics.Backlog{App: app.Name, Waiting: b.Waiting}
				if b.LastError != nil {
					shown.Cause, _, _ = strings.Cut(*b.LastError, ":")
					shown.FailedAt = *b.LastErrorAt
				}
				all = append(all, shown)
			}
		}
		s.Metrics.SetBacklogs(all)
	}
}
