package webhook

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"parlor/internal/account"
	"parlor/internal/platform/lease"
	"parlor/internal/table"
)

const (
	// maxInFlight is how many requests a node has open to one app.
	maxInFlight = 64
	// poll is how often a node looks for webhooks that other nodes have left.
	poll = time.Second
	// leaseTime outlasts a try. It is also how long a webhook waits if its node dies.
	leaseTime = timeout + time.Second

	// Each wait for a retry is as long as the webhook has been failing, within these bounds.
	minWait, maxWait = 3 * time.Second, time.Hour
	giveUpAfter      = 24 * time.Hour
	// jitter is the most by which a wait is lengthened, so that what failed together does not return together.
	jitter = 0.2

	// failuresPerSecond keeps a dead receiver's backlog from taking the moves' time. The first ten seconds' worth pass at once.
	failuresPerSecond = maxInFlight

	// freshTurn is how long a turn is announced without asking its table whether it has passed.
	freshTurn = 2 * time.Second
)

// Delivery is a webhook that has been claimed.
type Delivery struct {
	ID           uuid.UUID
	Notice       table.Notice
	Lease        time.Time
	FailingSince time.Time // zero until a try has failed
	PausedUntil  time.Time // its receiver wants no webhook before then

	// These say how it went.
	Due   time.Time // of the next try; zero for none
	Error string

	App  *account.App
	body []byte // nil if it is outdated
}

// LogValue implements slog.LogValuer.
func (d Delivery) LogValue() slog.Value {
	return slog.GroupValue(slog.Any("webhook", d.ID), slog.Any("table", d.Notice.TableID))
}

// appQueue is the lease.Queue of one app's webhooks.
type appQueue struct {
	*Sender
	app      *account.App // as it was at first, for its id and name
	client   *http.Client
	failures *rate.Limiter
}

func (s *Sender) deliverTo(ctx context.Context, app *account.App) {
	queued, stop := s.Store.WatchWebhooks(app.ID)
	defer stop()
	q := appQueue{s, app, newClient(), rate.NewLimiter(failuresPerSecond, 10*failuresPerSecond)}
	defer q.client.CloseIdleConnections()
	lease.Work(ctx, q, lease.Terms{
		Lease: leaseTime, Poll: poll, Most: maxInFlight, Soon: queued, Now: s.Engine.Now, Log: s.Log.With("queue", "webhooks", "app", app.Name),
	})
}

func (q appQueue) NextDue(ctx context.Context) (time.Time, error) {
	return q.Store.NextWebhook(ctx, q.app.ID)
}

// Claim does all the reading for its batch, so that an app never takes more than one connection from the moves.
func (q appQueue) Claim(ctx context.Context, now, until time.Time, limit int) ([]Delivery, error) {
	app, claimed, err := q.Store.ClaimWebhooks(ctx, q.app.ID, now, until, limit)
	if err != nil || app == nil || app.WebhookURL == "" {
		return claimed, err
	}
	return claimed, q.prepare(ctx, app, claimed, now)
}

// prepare gives each delivery its body, unless it is outdated.
func (q appQueue) prepare(ctx context.Context, app *account.App, claimed []Delivery, now time.Time) error {
	doubtful := func(n table.Notice) bool { return (n.Turn != nil || n.Waiting != nil) && now.Sub(n.At) > freshTurn }
	var (
		notices []table.Notice
		ids     []uuid.UUID
	)
	for _, d := range claimed {
		notices = append(notices, d.Notice)
		if doubtful(d.Notice) {
			ids = append(ids, d.Notice.TableID)
		}
	}
	tables, err := q.Engine.TablesByID(ctx, ids)
	if err != nil {
		return err
	}
	bodies, err := q.bodies(ctx, app.ID, notices)
	if err != nil {
		return err
	}
	for i, n := range notices {
		if t := tables[n.TableID]; !doubtful(n) || (t != nil && t.StillWaits(n)) {
			claimed[i].App, claimed[i].body = app, bodies[i]
		}
	}
	return nil
}

func (q appQueue) Do(ctx context.Context, d Delivery) (Delivery, error) {
	if d.body == nil {
		q.Metrics.TriedWebhook(q.app.Name, "outdated")
		return d, nil
	}
	began := q.Engine.Now()
	if began.Before(d.PausedUntil) { // this counts as failing, or a receiver that is always busy would have an endless backlog
		return q.putOff(ctx, d, "paused", began, d.PausedUntil), nil
	}
	switch failed := post(ctx, q.client, d); {
	case failed == nil:
		q.Metrics.TriedWebhook(q.app.Name, "delivered")
	case ctx.Err() != nil: // the node is stopping, which is no fault of the receiver's
		d.Due = began
	default:
		asked := q.Engine.Now().Add(failed.retryAfter)
		d.Error = failed.reason
		if failed.busy {
			d.Error, d.PausedUntil = d.Error+": paused until "+asked.UTC().Format(time.RFC3339), asked
		}
		d = q.putOff(ctx, d, "failed", began, asked)
	}
	return d, nil
}

// putOff follows a try that began at a time with another, no sooner than the receiver asked, or else gives up.
func (q appQueue) putOff(ctx context.Context, d Delivery, outcome string, began, asked time.Time) Delivery {
	d.FailingSince = cmp.Or(d.FailingSince, began)
	if failing := began.Sub(d.FailingSince); failing < giveUpAfter {
		wait := max(min(failing, maxWait), minWait, asked.Sub(began))
		d.Due = began.Add(wait + time.Duration(float64(wait)*jitter*rand.Float64()))
	} else {
		q.Log.Warn("giving up on a webhook", "app", q.app.Name, "webhook", d.ID, "error", cmp.Or(d.Error, outcome))
		outcome = "abandoned"
	}
	q.Metrics.TriedWebhook(q.app.Name, outcome)
	_ = q.failures.Wait(ctx) // it fails only as the node stops
	return d
}

func (q appQueue) GiveBack(ctx context.Context, settled []Delivery) error {
	return q.Store.SettleWebhooks(ctx, q.app.ID, settled)
}
