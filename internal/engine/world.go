package engine

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// world is what a table gets from outside for one command: randomness, the node's uptime, what
// players have done elsewhere, and time to think on a client's account.
type world struct {
	engine    *Engine
	ctx       context.Context
	botsUntil <-chan struct{} // see order
}

func (w world) UpSince() time.Time {
	return slices.MaxFunc([]time.Time{w.engine.upSince(), w.engine.store.ReachableSince()}, time.Time.Compare)
}

func (w world) Presence(players []uuid.UUID) ([]table.Presence, error) {
	return w.engine.store.Presence(w.ctx, players)
}

func (w world) BlocksAmong(players []uuid.UUID) ([]table.Block, error) {
	return w.engine.store.BlocksAmong(w.ctx, players)
}

func (w world) RatedDuels(player, rival uuid.UUID, kind game.Kind, after time.Time) (int, error) {
	return w.engine.store.RatedDuels(w.ctx, player, rival, kind, after)
}

func (w world) NoShows(players []uuid.UUID, after time.Time) ([]uuid.UUID, error) {
	return w.engine.store.NoShows(w.ctx, players, after)
}

func (w world) PlayerNames(players []uuid.UUID) ([]string, error) {
	return w.engine.store.PlayerNames(w.ctx, players)
}

// Think never waits for a slot. Bots that find none are left to the clock.
func (w world) Think(thought func()) (time.Duration, error) {
	select {
	case <-w.botsUntil:
		return 0, table.ErrBotsRest
	default:
	}
	began, err := w.engine.Now(), share.TryAdmit(w.ctx)
	if err == nil {
		err = share.Step(w.ctx)
	}
	if errors.Is(err, share.ErrNoSlot) || (err != nil && w.botsUntil != nil) {
		return 0, table.ErrBotsRest
	}
	if err != nil {
		return 0, err
	}
	thought()
	return w.engine.Now().Sub(began), nil
}

// needsBots tries a command out, and reports whether it would have a bot think.
func (e *Engine) needsBots(ctx context.Context, t *table.Table, o *order) bool {
	w := &rehearsal{world: world{engine: e, ctx: ctx}}
	_, _ = table.Run(t, o.arrived, w, o.command) // a refusal comes again when it is run in earnest
	return w.asked
}

type rehearsal struct {
	world
	asked bool
}

func (r *rehearsal) Think(func()) (time.Duration, error) {
	r.asked = true
	return 0, table.ErrBotsRest
}

func (world) NewID() uuid.UUID { return uuid.Must(uuid.NewV7()) }

func (w world) NewSeed() game.Seed { return w.engine.newSeed() }

// NewSeed draws a seed from the system's randomness.
func NewSeed() (seed game.Seed) {
	rand.Read(seed[:])
	return seed
}
