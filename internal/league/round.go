package league

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/google/uuid"

	"parlor/internal/engine"
	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// MaxRoundSeconds is the longest deadline of a round.
const MaxRoundSeconds = 90 * 24 * 60 * 60

// ErrNoRound refuses a round that has not begun.
var ErrNoRound = refusal.New(refusal.NotFound, "There is no such round in that season. List them at the league's /rounds.")

// Round is who was to play whom. It is stored as its JSON, and never changes.
type Round struct {
	table.Round
	StartedAt time.Time      `json:"started_at"`
	Settings  table.Settings `json:"settings"`
	Tables    []Pairing      `json:"tables"`
	Bye       uuid.UUID      `json:"bye,omitzero"`

	Seats map[uuid.UUID]Seat `json:"-"` // by player, at the tables that have been made
}

// Pairing is one table of a round.
type Pairing struct {
	TableID uuid.UUID   `json:"table_id"`
	Players []uuid.UUID `json:"players"` // best first
}

// Seat is how a round stands for one player, as their table's log has it.
type Seat struct {
	LeagueID      uuid.UUID
	Season, Round int
	Player        uuid.UUID

	TableID  uuid.UUID
	Status   table.Status
	GameID   uuid.UUID // the latest
	ClosedAt time.Time

	Team        game.Team
	Ready, Left bool
	Score       int // the points of their running score

	// These come when the table closes.
	Place   int
	Outcome game.Outcome
	Points  int
}

// SeatsAt lists those of a table, if a league made it.
func SeatsAt(t *table.Table) (seats []Seat) {
	if t.Round == nil {
		return nil
	}
	for _, m := range t.Members {
		s := Seat{
			LeagueID: t.Round.LeagueID, Season: t.Round.Season, Round: t.Round.Number, Player: *m.PlayerID,
			TableID: t.ID, Status: t.Status(), Team: m.Side(), Ready: t.Ready(m), Left: m.Left(), Score: m.Score.Points,
		}
		if t.Latest != nil {
			s.GameID = t.Latest.ID
		}
		if p := m.Placing; p != nil {
			s.ClosedAt, s.Place, s.Outcome, s.Points = t.ClosedAt, p.Place, p.Outcome, p.Points
		}
		seats = append(seats, s)
	}
	return seats
}

// Status is that of one of its tables. It is empty for one that is not made yet.
func (r *Round) Status(p Pairing) table.Status { return r.Seats[p.Players[0]].Status }

func (r *Round) pairingOf(player uuid.UUID) (_ Pairing, ok bool) {
	for _, p := range r.Tables {
		if slices.Contains(p.Players, player) {
			return p, true
		}
	}
	return Pairing{}, false
}

// Players lists all whom it paired.
func (r *Round) Players() (players []uuid.UUID) {
	for _, p := range r.Tables {
		players = append(players, p.Players...)
	}
	if r.Bye != uuid.Nil {
		players = append(players, r.Bye)
	}
	return players
}

func (r *Round) made() bool {
	return !slices.ContainsFunc(r.Tables, func(p Pairing) bool { return r.Status(p) == "" })
}

// EndedAt is when its last table closed, or the zero time while it runs.
func (r *Round) EndedAt() (at time.Time) {
	for _, p := range r.Tables {
		if r.Status(p) != table.Closed {
			return time.Time{}
		}
		at = slices.MaxFunc([]time.Time{at, r.Seats[p.Players[0]].ClosedAt}, time.Time.Compare)
	}
	return at
}

// ByePoints are those of a table whose other sides are all missing.
func (r *Round) ByePoints() int { return table.TiedPoints * (r.Sides - 1) }

// Round reads one, with its seats.
func (o *Office) Round(ctx context.Context, id uuid.UUID, at Position) (*Round, error) {
	rounds, err := o.Store.Rounds(ctx, id, at, 1)
	if err != nil {
		return nil, err
	}
	if len(rounds) == 0 || rounds[0].Number != at.Round {
		return nil, ErrNoRound
	}
	return rounds[0], nil
}

// BeginRound seats everyone who plays. The deadline is asked for only if this is no retry, by when it may have passed.
func (o *Office) BeginRound(ctx context.Context, id, player uuid.UUID, deadlineAt func(now time.Time) (time.Time, error), key engine.RetryKey) (*Round, error) {
	_, at, err := o.changeBetweenRounds(ctx, id, player, key, "begin a round", func(c *Change) error {
		deadline, err := deadlineAt(c.At)
		switch players := len(c.playing()); {
		case err != nil:
			return err
		case players < 2:
			return refusal.New(refusal.NotEnoughPlayers, "A round needs two members who are not sitting out, and there are %d. Share the invite code.", players)
		case c.Latest().Round == MaxRounds:
			return refusal.New(refusal.TooManyRounds, "A season has at most %d rounds. Begin a new season.", MaxRounds)
		}
		c.Seasons[len(c.Seasons)-1].Rounds++
		c.Stage, c.Ending = Paired, false
		if c.Paired, err = o.pair(ctx, c); err == nil {
			c.Paired.Deadline = deadline
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return o.Round(ctx, id, at)
}

func (o *Office) pair(ctx context.Context, c *Change) (*Round, error) {
	at := c.Latest()
	rules, err := o.Catalog.Rules(c.Kind)
	if err != nil {
		return nil, err
	}
	earlier, err := o.Store.Pairings(ctx, c.ID, at.Season)
	if err != nil {
		return nil, err
	}
	field, err := o.standingsOf(ctx, c.ID, at.Season, c.playing())
	if err != nil {
		return nil, err
	}
	field = slices.DeleteFunc(field, func(s Standing) bool { return !c.Has(s.Player) || c.member(s.Player).SittingOut })
	rand.Shuffle(len(field), func(i, j int) { field[i], field[j] = field[j], field[i] }) // it orders those who are level
	slices.SortStableFunc(field, byPoints)

	r := &Round{Round: table.Round{LeagueID: c.ID, Season: at.Season, Number: at.Round}, StartedAt: c.At, Settings: c.Settings}
	for _, players := range pair(field, earlier, c.Settings.Seats(rules)) {
		if r.Sides = max(r.Sides, len(players)); len(players) == 1 {
			r.Bye = players[0]
		} else {
			r.Tables = append(r.Tables, Pairing{uuid.Must(uuid.NewV7()), players})
		}
	}
	if teams := len(rules.Info().Teams); teams > 0 {
		r.Sides = teams
	}
	return r, nil
}

// EndRound closes the tables of a round, if it still runs. Season 0 is the current one.
func (o *Office) EndRound(ctx context.Context, id, player uuid.UUID, round Position, key engine.RetryKey) (*Round, error) {
	l, at, err := o.changeAs(ctx, id, player, key, func(c *Change) error {
		season := cmp.Or(round.Season, len(c.Seasons))
		if season > len(c.Seasons) || round.Round < 1 || round.Round > c.Seasons[season-1].Rounds {
			return ErrNoRound
		}
		c.Ending = c.Ending || c.Latest() == Position{season, round.Round}
		return c.checkOrganizer(player, "end a round")
	})
	if err != nil {
		return nil, err
	}
	if !l.Has(player) { // any more, at a retry
		return nil, ErrNotFound
	}
	return o.Round(ctx, id, Position{cmp.Or(round.Season, at.Season), round.Round})
}

// BeginSeason starts the standings afresh, and returns the season's number. One that has had no round is new enough.
func (o *Office) BeginSeason(ctx context.Context, id, player uuid.UUID, key engine.RetryKey) (*League, int, error) {
	l, at, err := o.changeBetweenRounds(ctx, id, player, key, "begin a season", func(c *Change) error {
		switch {
		case c.Latest().Round == 0:
		case len(c.Seasons) == MaxSeasons:
			return refusal.New(refusal.TooManyRounds, "A league has at most %d seasons. Make another league.", MaxSeasons)
		default:
			c.Seasons = append(c.Seasons, Season{StartedAt: c.At})
		}
		return nil
	})
	return l, at.Season, err
}

// changeBetweenRounds is change for the organizer. It settles first, since the last result may be a moment old.
func (o *Office) changeBetweenRounds(
	ctx context.Context, id, player uuid.UUID, key engine.RetryKey, deed string, decide func(*Change) error,
) (*League, Position, error) {
	l, err := o.Read(ctx, id, player)
	if err == nil && player == l.Organizer {
		_, err = o.settle(ctx, l)
	}
	if err != nil {
		return nil, Position{}, err
	}
	return o.changeAs(ctx, id, player, key, func(c *Change) error {
		if err := c.checkOrganizer(player, deed); err != nil {
			return err
		}
		if c.Stage != Between {
			return refusal.New(refusal.RoundInProgress, "Round %d is still being played. Wait for its tables, or end it.", c.Latest().Round)
		}
		return decide(c)
	})
}
