package admin

import (
	"context"
	"time"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/table"
)

// Reseeded counts the tables that got a new seed, and their running games.
type Reseeded struct {
	Tables int `json:"tables"`
	Games  int `json:"running_games"`
}

// Reseeder gives tables new seeds, once their database has gone back in time.
type Reseeder struct {
	Catalog *game.Catalog
	Now     time.Time
	Report  func(Reseeded) // hears how far it has come
}

// Draft reseeds one table, given as it is stored.
func (r Reseeder) Draft(t *table.Table, head table.Head) (_ *table.Draft, err error) {
	if t.Rules, err = r.Catalog.Rules(t.Kind); err != nil {
		return nil, err
	}
	return table.Reseed(t, head, r.Now, engine.NewSeed()), nil
}

// Reseed reseeds every table that is not closed, or none. Play pauses meanwhile.
func (a *Admin) Reseed(ctx context.Context, report func(Reseeded)) (Reseeded, error) {
	return a.Store.Reseed(ctx, Reseeder{a.Catalog, a.Now(), report})
}
