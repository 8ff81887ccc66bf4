package webhook

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"parlor/internal/account"
	"parlor/internal/platform/lease"
	"parlor/internal/table"
)

const (
	// maxInFlight is how many requests a node has open to one receiver.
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

// Browsers is the id of the Receiver of all pushes. Any other is an app's.
var Browsers = uuid.Nil

// ErrGone is what a Send returns if its address has ended for good. The delivery is not tried again.
var ErrGone = errors.New("the address is gone")

// Receiver is whom one worker delivers to: an app, or the Browsers.
type Receiver struct {
	ID uuid.UUID
	// Prepare gives each delivery its Send, unless it is outdated. It does all the reading for
	// its batch, so that a receiver never takes more than one connection from the moves.
	Prepare func(ctx context.Context, claimed []Delivery, now time.Time) error
	// Tried hears what became of one that was due.
	Tried func(d Delivery, outcome string)
	Roots *x509.CertPool // whose certificates are trusted; nil for the system's
	Log   *slog.Logger
}

// Send makes the request of one try.
type Send func(context.Context, *http.Client) (*http.Response, error)

// Delivery is a webhook or a push that has been claimed.
type Delivery struct {
	ID           uuid.UUID
	App          *account.App // as it is now, for a webhook whose app is not gone
	Subscription uuid.UUID    // for a push
	Notice       table.Notice
	Lease        time.Time
	FailingSince time.Time // zero until a try has failed
	PausedUntil  time.Time // its receiver wants no webhook before then

	// These say how it went.
	Due   time.Time // of the next try; zero for none
	Error string

	Send Send   // nil if it is outdated
	Host string // where a push goes, which unlike its path is no secret
}

// LogValue implements slog.LogValuer.
func (d Delivery) LogValue() slog.Value {
	return slog.GroupValue(slog.Any("webhook", d.ID), slog.Any("table", d.Notice.TableID))
}

// queue is the lease.Queue of one receiver.
type queue struct {
	Receiver
	store    Store
	now      func() time.Time
	client   *http.Client
	failures *rate.Limiter
}

// Deliver works off a receiver's queue until ctx ends.
func (s *Sender) Deliver(ctx context.Context, r Receiver) {
	queued, stop := s.Store.WatchWebhooks(r.ID)
	defer stop()
	q := queue{r, s.Store, s.Engine.Now, newClient(r.Roots), rate.NewLimiter(failuresPerSecond, 10*failuresPerSecond)}
	defer q.client.CloseIdleConnections()
	lease.Work(ctx, q, lease.Terms{Lease: leaseTime, Poll: poll, Most: maxInFlight, Soon: queued, Now: q.now, Log: r.Log})
}

func (q queue) NextDue(ctx context.Context) (time.Time, error) { return q.store.NextWebhook(ctx, q.ID) }

func (q queue) Claim(ctx context.Context, now, until time.Time, limit int) ([]Delivery, error) {
	claimed, err := q.store.ClaimWebhooks(ctx, q.ID, now, until, limit)
	if err != nil || len(claimed) == 0 {
		return nil, err
	}
	return claimed, q.Prepare(ctx, claimed, now)
}

func (s *Sender) receiver(app *account.App) Receiver {
	return Receiver{
		ID: app.ID, Prepare: s.prepare, Log: s.Log.With("queue", "webhooks", "app", app.Name),
		Tried: func(d Delivery, outcome string) {
			if outcome == "abandoned" {
				s.Log.Warn("giving up on a webhook", "app", app.Name, "webhook", d.ID, "error", cmp.Or(d.Error, "paused"))
			}
			s.Metrics.TriedWebhook(app.Name, outcome)
		},
	}
}

// prepare is an app's Receiver.Prepare.
func (s *Sender) prepare(ctx context.Context, claimed []Delivery, now time.Time) error {
	app := claimed[0].App
	if app == nil || app.WebhookURL == "" {
		return nil
	}
	doubtful := func(n table.Notice) bool { return (n.Turn != nil || n.Waiting != nil) && now.Sub(n.At) > freshTurn }
	var (
		notices       []table.Notice
		ids, inviting []uuid.UUID
	)
	for _, d := range claimed {
		notices = append(notices, d.Notice)
		if d.Notice.Invitation != nil {
			inviting = append(inviting, d.Notice.Player, d.Notice.From())
		}
		if doubtful(d.Notice) {
			ids = append(ids, d.Notice.TableID)
		}
	}
	tables, err := s.Engine.TablesByID(ctx, ids)
	if err != nil {
		return err
	}
	blocks, err := s.Store.BlocksAmong(ctx, inviting)
	if err != nil {
		return err
	}
	bodies, err := s.bodies(ctx, app.ID, notices)
	if err != nil {
		return err
	}
	for i, n := range notices {
		t, blocked := tables[n.TableID], slices.Contains(blocks, table.Block{Player: n.Player, Blocked: n.From()})
		if !blocked && (!doubtful(n) || (t != nil && t.StillWaits(n))) {
			claimed[i].Send = signed(app, claimed[i].ID, bodies[i])
		}
	}
	return nil
}

func (q queue) Do(ctx context.Context, d Delivery) (Delivery, error) {
	if d.Send == nil {
		q.Tried(d, "outdated")
		return d, nil
	}
	began := q.now()
	if began.Before(d.PausedUntil) { // this counts as failing, or a receiver that is always busy would have an endless backlog
		return q.putOff(ctx, d, "paused", began, d.PausedUntil), nil
	}
	switch failed := post(ctx, q.client, d.Send); {
	case failed == nil:
		q.Tried(d, "delivered")
	case failed.gone:
		q.Tried(d, "gone")
	case ctx.Err() != nil: // the node is stopping, which is no fault of the receiver's
		d.Due = began
	default:
		asked := q.now().Add(failed.retryAfter)
		d.Error = failed.reason
		if failed.busy {
			d.Error, d.PausedUntil = d.Error+": paused until "+asked.UTC().Format(time.RFC3339), asked
		}
		d = q.putOff(ctx, d, "failed", began, asked)
	}
	return d, nil
}

// putOff follows a try that began at a time with another, no sooner than the receiver asked, or else gives up.
func (q queue) putOff(ctx context.Context, d Delivery, outcome string, began, asked time.Time) Delivery {
	d.FailingSince = cmp.Or(d.FailingSince, began)
	if failing := began.Sub(d.FailingSince); failing < giveUpAfter {
		wait := max(min(failing, maxWait), minWait, asked.Sub(began))
		d.Due = began.Add(wait + time.Duration(float64(wait)*jitter*rand.Float64()))
	} else {
		outcome = "abandoned"
	}
	q.Tried(d, outcome)
	_ = q.failures.Wait(ctx) // it fails only as the node stops
	return d
}

func (q queue) GiveBack(ctx context.Context, settled []Delivery) error {
	return q.store.SettleWebhooks(ctx, q.ID, settled)
}
