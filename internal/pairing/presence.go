package pairing

import (
	"context"
	"errors"
	"maps"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/platform/wake"
	"parlor/internal/table"
)

const (
	// keepAhead is how long before it lapses an open stream repeats a seek. That outlasts a restart.
	keepAhead = table.SeekLife / 2
	keepPoll  = time.Second
	// presenceLease is how far ahead a node vouches for a player who has a stream open. So an idle
	// listener costs one write a minute, and being ready can outlast table.AbsentAfter by that long.
	presenceLease = time.Minute
)

// Seeker is a player at the table where they seek.
type Seeker struct{ TableID, Player uuid.UUID }

// Attend keeps a player's seeks, and their being ready, from lapsing until they leave. That client pays.
func (d *Desk) Attend(client share.Client) (leave func()) {
	d.arrived.LoadOrStore(client.Player, d.Engine.Now())
	_, payer, leave := d.present.Subscribe(client.Player)
	payer.Store(&client)
	return leave
}

// Run tells the other nodes who attends this one, and repeats their seeks, until ctx ends.
func (d *Desk) Run(ctx context.Context) {
	vouched := map[uuid.UUID]time.Time{} // until when
	for wake.Sleep(ctx, keepPoll) {
		if err := d.vouch(ctx, vouched); err != nil {
			d.Log.Debug("cannot note who is present", "error", err)
		}
		lapsing, err := d.Store.LapsingSeeks(ctx, d.Engine.Now().Add(keepAhead))
		if err != nil {
			d.Log.Debug("cannot poll for seeks that lapse", "error", err)
		}
		for _, s := range lapsing {
			if payer := d.present.State(s.Player); payer != nil && payer.Load() != nil && ctx.Err() == nil {
				d.keepUp(d.Shares.Begin(ctx, *payer.Load(), share.Terms{}), s)
			}
		}
	}
}

// vouch notes each attending player's presence once in a lease, however often they come and go.
func (d *Desk) vouch(ctx context.Context, vouched map[uuid.UUID]time.Time) error {
	now, due := d.Engine.Now(), map[uuid.UUID]time.Time{}
	for _, player := range d.present.Keys() {
		due[player] = time.Time{}
	}
	for player, at := range d.arrived.Range {
		d.arrived.Delete(player)
		due[player.(uuid.UUID)] = at.(time.Time)
	}
	maps.DeleteFunc(vouched, func(_ uuid.UUID, until time.Time) bool { return !until.After(now) })
	maps.DeleteFunc(due, func(player uuid.UUID, _ time.Time) bool { return !vouched[player].IsZero() })
	if len(due) == 0 {
		return nil
	}
	if err := d.Store.NotePresence(ctx, due, now.Add(presenceLease)); err != nil {
		return err
	}
	for player := range due {
		vouched[player] = now.Add(presenceLease)
	}
	return nil
}

func (d *Desk) keepUp(ctx context.Context, s Seeker) {
	_, err := d.Engine.Do(ctx, s.TableID, engine.RetryKey{}, table.KeepSeeking(s.Player))
	if err != nil && ctx.Err() == nil && !errors.Is(err, table.ErrNoMatch) && refusal.CodeOf(err) != refusal.RateLimited {
		d.Log.Warn("cannot keep up a seek", "table", s.TableID, "error", err)
	}
}
