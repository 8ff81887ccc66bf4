package league

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/table"
)

// Store keeps leagues and their rounds, and reads what their tables' logs say of them.
type Store interface {
	League(ctx context.Context, id uuid.UUID) (*League, error)
	LeagueIDsOf(ctx context.Context, player uuid.UUID) ([]uuid.UUID, error)
	// SaveLeague returns engine.ErrConflict if another change came first.
	SaveLeague(ctx context.Context, c *Change) error
	// CheckKeyIsNew returns engine.ErrConflict if a change that can be read has that key, though its receipt could not be yet.
	CheckKeyIsNew(ctx context.Context, id uuid.UUID, key engine.RetryKey) error

	// Rounds lists some of a season's, from one number down, with their seats.
	Rounds(ctx context.Context, id uuid.UUID, from Position, limit int) ([]*Round, error)
	// Pairings lists all of a season's rounds in order, without their seats.
	Pairings(ctx context.Context, id uuid.UUID, season int) ([]*Round, error)
	Tallies(ctx context.Context, id uuid.UUID, season int) ([]Tally, error)
	Byes(ctx context.Context, id uuid.UUID, season int) ([]Bye, error)

	Skills(ctx context.Context, id uuid.UUID, season int) (map[uuid.UUID]Skill, error)
	UncostedTables(ctx context.Context, id uuid.UUID, season int) ([]ClosedTable, error)
	GamesAt(ctx context.Context, tableID uuid.UUID, before, limit int) (games []*table.GameSummary, more bool, err error)
	SaveCosts(ctx context.Context, costs []Cost) error

	NextLeagueDue(ctx context.Context) (time.Time, error)
	ClaimLeagues(ctx context.Context, now, lease time.Time, limit int) ([]Timer, error)
	RescheduleLeagues(ctx context.Context, timers []Timer) error
}

// Change is a league as one request leaves it, with all that commits beside it.
type Change struct {
	*League
	At      time.Time
	Key     engine.RetryKey
	Renamed bool
	Left    uuid.UUID        // a member who is one no more
	Paired  *Round           // a new round
	News    *table.RoundNews // for the members' apps
}

// Mark is what the change's retry key keeps, so that a retry finds the same season and round.
func (c *Change) Mark() int { return c.Latest().Season*(MaxRounds+1) + c.Latest().Round }

func marked(mark int) Position { return Position{mark / (MaxRounds + 1), mark % (MaxRounds + 1)} }
