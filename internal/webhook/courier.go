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
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

const (
	// maxInFlight is how many requests a node has open to one app.
	maxInFlight = 64
	// poll is how often a courier looks for webhooks that other nodes have left.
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
	body []byte // nil if it is outdated, or put off
}

// LogValue implements slog.LogValuer.
func (d Delivery) LogValue() slog.Value {
	return slog.GroupValue(slog.Any("webhook", d.ID), slog.Any("table", d.Notice.TableID))
}

// courier is the lease.Queue of one app's webhooks.
type courier struct {
	*Sender
	app      *account.App // as it was at first, for its id and name
	client   *http.Client
	failures *rate.Limiter
}

func (s *Sender) deliverTo(ctx context.Context, app *account.App) {
	queued, _, leave := s.queued.Subscribe(app.ID)
	defer leave()
	c := courier{s, app, newClient(), rate.NewLimiter(failuresPerSecond, 10*failuresPerSecond)}
	defer c.client.CloseIdleConnections()
	lease.Work(ctx, c, lease.Terms{
		Lease: leaseTime, Poll: poll, Most: maxInFlight, Soon: queued, Now: s.Engine.Now, Log: s.Log.With("queue", "webhooks", "app", app.Name),
	})
}

func (c courier) NextDue(ctx context.Context) (time.Time, error) {
	return c.Store.NextWebhook(ctx, c.app.ID)
}

// Claim does all the reading for its batch, so that a courier never takes more than one connection from the moves.
func (c courier) Claim(ctx context.Context, now, until time.Time, limit int) ([]Delivery, error) {
	app, claimed, err := c.Store.ClaimWebhooks(ctx, c.app.ID, now, until, limit)
	if err != nil || app == nil || app.WebhookURL == "" {
		return claimed, err
	}
	if err := c.prepare(ctx, app, claimed, now); refusal.CodeOf(err) != refusal.Unavailable {
		return claimed, err
	}
	// Perhaps only one shard is away, whose webhooks must not hold up the others.
	for i := range claimed {
		if c.prepare(ctx, app, claimed[i:i+1], now) != nil {
			claimed[i].Due = now.Add(minWait)
		}
	}
	return claimed, nil
}

// prepare gives each delivery its body, unless it is outdated, or puts it off if its table does not show its cause yet.
func (c courier) prepare(ctx context.Context, app *account.App, claimed []Delivery, now time.Time) error {
	doubtful := func(n table.Notice) bool { return n.Turn != nil && now.Sub(n.At) > freshTurn }
	early := func(n table.Notice) bool { return c.Engine.Settling(n.At) && c.Engine.KnownSeq(n.TableID) < n.Seq }
	var (
		notices []table.Notice
		ids     []uuid.UUID
	)
	for _, d := range claimed {
		if notices = append(notices, d.Notice); doubtful(d.Notice) || early(d.Notice) {
			ids = append(ids, d.Notice.TableID)
		}
	}
	tables, err := c.Engine.TablesByID(ctx, ids)
	if err != nil {
		return err
	}
	bodies, err := c.Write(ctx, app.ID, notices)
	if err != nil {
		return err
	}
	for i, n := range notices {
		switch t := tables[n.TableID]; {
		case early(n):
			claimed[i].Due = now.Add(poll / 10)
		case !doubtful(n) || (t != nil && t.StillIn(*n.Turn)):
			claimed[i].App, claimed[i].body = app, bodies[i]
		}
	}
	return nil
}

func (c courier) Do(ctx context.Context, d Delivery) (Delivery, error) {
	if d.body == nil {
		if d.Due.IsZero() {
			c.Metrics.TriedWebhook(c.app.Name, "outdated")
		}
		return d, nil
	}
	began := c.Engine.Now()
	if began.Before(d.PausedUntil) { // this counts as failing, or a receiver that is always busy would have an endless backlog
		return c.putOff(ctx, d, "paused", began, d.PausedUntil), nil
	}
	switch failed := post(ctx, c.client, d); {
	case failed == nil:
		c.Metrics.TriedWebhook(c.app.Name, "delivered")
	case ctx.Err() != nil: // the node is stopping, which is no fault of the receiver's
		d.Due = began
	default:
		asked := c.Engine.Now().Add(failed.retryAfter)
		d.Error = failed.reason
		if failed.busy {
			d.Error, d.PausedUntil = d.Error+": paused until "+asked.UTC().Format(time.RFC3339), asked
		}
		d = c.putOff(ctx, d, "failed", began, asked)
	}
	return d, nil
}

// putOff follows a try that began at a time with another, no sooner than the receiver asked, or else gives up.
func (c courier) putOff(ctx context.Context, d Delivery, outcome string, began, asked time.Time) Delivery {
	d.FailingSince = cmp.Or(d.FailingSince, began)
	if failing := began.Sub(d.FailingSince); failing < giveUpAfter {
		wait := max(min(failing, maxWait), minWait, asked.Sub(began))
		d.Due = began.Add(wait + time.Duration(float64(wait)*jitter*rand.Float64()))
	} else {
		c.Log.Warn("giving up on a webhook", "app", c.app.Name, "webhook", d.ID, "error", cmp.Or(d.Error, outcome))
		outcome = "abandoned"
	}
	c.Metrics.TriedWebhook(c.app.Name, outcome)
	_ = c.failures.Wait(ctx) // it fails only as the node stops
	return d
}

func (c courier) GiveBack(ctx context.Context, settled []Delivery) error {
	return c.Store.SettleWebhooks(ctx, c.app.ID, settled)
}
