package pairing

import (
	"context"
	"errors"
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
)

// Seeker is a player at the table where they seek.
type Seeker struct{ TableID, Player uuid.UUID }

// Attend keeps a player's seeks from lapsing, on that client's account, until they leave.
func (d *Desk) Attend(client share.Client) (leave func()) {
	_, payer, leave := d.present.Subscribe(client.Player)
	payer.Store(&client)
	return leave
}

// Run repeats the seeks of the players who attend this node, until ctx ends.
func (d *Desk) Run(ctx context.Context) {
	for wake.Sleep(ctx, keepPoll) {
		lapsing, err := d.Store.LapsingSeeks(ctx, d.Engine.Now().Add(keepAhead))
		if err != nil {
			d.Log.Debug("cannot poll for seeks that lapse", "error", err)
		}
		for _, s := range lapsing {
			if payer := d.present.State(s.Player); payer != nil && payer.Load() != nil && ctx.Err() == nil {
				d.keepUp(d.Shares.Begin(ctx, *payer.Load()), s)
			}
		}
	}
}

func (d *Desk) keepUp(job *share.Job, s Seeker) {
	defer job.End()
	_, err := d.Engine.Do(job, s.TableID, engine.RetryKey{}, table.KeepSeeking(s.Player))
	if err != nil && !errors.Is(err, table.ErrNoMatch) && refusal.CodeOf(err) != refusal.RateLimited {
		d.Log.Warn("cannot keep up a seek", "table", s.TableID, "error", err)
	}
}
