package api

import (
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Showcase is a table that is in no database, and a player at it. It gives the examples of the
// OpenAPI document, through the same code as the routes.
type Showcase struct {
	Table  *table.Table
	Log    []game.Record // of at most one game
	Player Player
}

func (s Showcase) scene() scene {
	names := roster{players: map[uuid.UUID]string{s.Player.ID: s.Player.Name}, labels: s.Table.Labels}
	sc := scene{table: s.Table, game: s.Table.Latest, names: names}
	if sc.game != nil {
		sc.viewer = s.Table.ViewerIn(sc.game, s.Player.ID)
	}
	return sc
}

// View is the player's Table.
func (s Showcase) View() Table { return showTable(s.Table, s.scene().names, s.Player.ID) }

// Game is the player's Game.
func (s Showcase) Game() Game { return s.scene().present(s.Table.Game, s.Table.At) }

// Hint is the player's Hint.
func (s Showcase) Hint() (Hint, error) {
	moves, err := s.Table.Hint(s.Player.ID, s.Table.Latest)
	return showHint(s.Table, moves), err
}

// Events is the log after a seq.
func (s Showcase) Events(after int) (page EventPage) {
	sc := s.scene()
	for _, r := range s.Log[after:] {
		if r.Game == 0 {
			page.Items = append(page.Items, showEvent(r, nil, game.Viewer{}))
		} else {
			page.Items = append(page.Items, showEvent(r, sc.game, sc.viewer))
		}
	}
	return page
}

// Replay is the game's steps after a seq.
func (s Showcase) Replay(catalog *game.Catalog, after int) (Replay, error) {
	records := slices.DeleteFunc(slices.Clone(s.Log), func(r game.Record) bool { return r.Game == 0 })
	return s.scene().replay(catalog, records, after, defaultEventPage)
}
