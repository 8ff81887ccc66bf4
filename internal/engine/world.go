package engine

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

// terms say what becomes of a command whose client is short of a share. The zero terms are a
// request's: it is done whole, or refused.
type terms struct {
	// overdraft is how far past its share of storage the client may be.
	overdraft time.Duration
	// thinking, if given, lets the command go ahead without its bots: once it has ended, and
	// wherever they would be refused or have to wait.
	thinking context.Context
}

// world is what a table gets from outside for one command: the system's randomness, the node's
// uptime, and time to think on a client's account.
type world struct {
	terms
	ctx    context.Context
	job    *share.Job
	engine *Engine
}

func (e *Engine) worldOf(ctx context.Context, t terms) world { return world{t, ctx, share.Of(ctx), e} }

func (w world) UpSince() time.Time { return w.engine.reachableSince() }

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
	began := w.engine.Now()
	switch err := w.job.Step(); {
	case w.thinking != nil && (err != nil || w.thinking.Err() != nil):
		return 0, table.ErrBotsRest
	case err != nil:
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
