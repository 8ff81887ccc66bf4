package engine

import (
	"context"
	"crypto/rand"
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
	noBots    error // why bots may not think, if they were not admitted
	botsUntil <-chan struct{}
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

func (w world) Think(thought func()) (time.Duration, error) {
	began, err := w.engine.Now(), w.noBots
	select {
	case <-w.botsUntil:
		return 0, table.ErrBotsRest
	default:
	}
	if err == nil {
		err = share.Step(w.ctx)
	}
	if err != nil && w.botsUntil != nil {
		err = table.ErrBotsRest
	}
	if err != nil {
		return 0, err
	}
	thought()
	return w.engine.Now().Sub(began), nil
}

func (world) NewID() uuid.UUID { return uuid.Must(uuid.NewV7()) }

func (w world) NewSeed() game.Seed { return w.engine.newSeed() }

// NewSeed draws a seed from the system's randomness.
func NewSeed() (seed game.Seed) {
	rand.Read(seed[:])
	return seed
}
