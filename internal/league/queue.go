package league

import (
	"context"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"parlor/internal/platform/lease"
	"parlor/internal/platform/share"
)

const (
	// Lease is how long whoever changed or claimed a league has to settle it, before any node tries.
	Lease     = 3 * time.Second
	queuePoll = 250 * time.Millisecond
	// maxClaimed is how many leagues a node settles at once.
	maxClaimed = 8
)

// Timer is a claimed league, and when it is next due as of a version; the zero time means never.
type Timer struct {
	LeagueID   uuid.UUID
	Version    int
	Lease, Due time.Time
}

// LogValue implements slog.LogValuer.
func (t Timer) LogValue() slog.Value { return slog.GroupValue(slog.Any("league", t.LeagueID)) }

// Run settles the leagues that are due, until ctx ends. One is due after each result, and when a change to it may have been cut off.
func (o *Office) Run(ctx context.Context) {
	lease.Work(ctx, queue{o}, lease.Terms{Lease: Lease, Poll: queuePoll, Most: maxClaimed, Now: o.Engine.Now, Log: o.Log.With("queue", "leagues")})
}

type queue struct{ *Office }

func (q queue) NextDue(ctx context.Context) (time.Time, error) { return q.Store.NextLeagueDue(ctx) }

func (q queue) Claim(ctx context.Context, now, until time.Time, limit int) ([]Timer, error) {
	return q.Store.ClaimLeagues(ctx, now, until, limit)
}

func (q queue) GiveBack(ctx context.Context, done []Timer) error {
	return q.Store.RescheduleLeagues(ctx, done)
}

func (q queue) Do(ctx context.Context, timer Timer) (Timer, error) {
	l, err := q.Store.League(ctx, timer.LeagueID)
	if err != nil {
		return timer, err
	}
	timer.Version = l.Version
	if l, err = q.settle(ctx, l); err != nil {
		return timer, err
	}
	if q.hasSkill(l) {
		job := q.Shares.Begin(ctx, share.Client{Player: l.ID}, share.Terms{}) // a share of its own, so that no member waits behind it
		defer share.Rest(job)
		_ = q.cost(job, l.ID, len(l.Seasons)) // what is left falls to a reader
	}
	if l.Stage == Between {
		return timer, nil
	}
	// On Citus a result can show a moment after the call that it makes, so a running round is looked at again, ever more rarely.
	r, err := q.Round(ctx, l.ID, l.Latest())
	if err == nil {
		timer.Due = q.Engine.Now().Add(max(time.Minute, q.Engine.Now().Sub(r.StartedAt)))
	}
	return timer, err
}
