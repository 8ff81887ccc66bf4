package postgres

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/league"
	"parlor/internal/table"
)

// leagueSeats saves each result with its table's last event, and makes the league due.
var leagueSeats = func() projection {
	changed := stateRows[league.Seat]{rowsOf: league.SeatsAt}.added
	p := changeRows[league.Seat]{rowsOf: changed, rowSize: 250, add: setLeagueSeats}.projection().overwritten()
	write := p.write
	p.write = func(b *batch) error {
		leagues := gather(b, func(c *change) []uuid.UUID {
			if t := c.Draft; t.Round != nil && t.Status() == table.Closed && c.snapshot {
				return []uuid.UUID{t.Round.LeagueID}
			}
			return nil
		})
		slices.SortFunc(leagues, func(a, b uuid.UUID) int { return slices.Compare(a[:], b[:]) })
		for _, id := range slices.Compact(leagues) {
			b.Queue(`UPDATE leagues SET due_at = 'epoch' WHERE id = $1`, id)
		}
		return write(b)
	}
	return p
}()

const seatColumns = `table_id, status, game_id, closed_at, team, ready, gone, score, place, outcome, points`

var setLeagueSeats = insertOf[league.Seat](`
	INSERT INTO league_seats (league_id, season, round, player_id, ` + seatColumns + `)
	VALUES (@LeagueID, @Season, @Round, @Player, @TableID, @Status, @GameID, @ClosedAt, @Team, @Ready, @Left, @Score, @Place, @Outcome, @Points)
	ON CONFLICT (league_id, season, round, player_id) DO UPDATE SET (` + seatColumns + `) =
		(excluded.table_id, excluded.status, excluded.game_id, excluded.closed_at, excluded.team, excluded.ready, excluded.gone,
		 excluded.score, excluded.place, excluded.outcome, excluded.points)`)

// Rounds implements league.Store.
func (s *Store) Rounds(ctx context.Context, id uuid.UUID, from league.Position, limit int) (rounds []*league.Round, err error) {
	const within = ` WHERE league_id = $1 AND season = $2 AND round <= $3 AND round > $3 - $4`
	seats := map[int]map[uuid.UUID]league.Seat{}
	var reads pgx.Batch
	queueRead(&reads, pgx.RowTo[*league.Round], func(r *league.Round) {
		r.Seats = map[uuid.UUID]league.Seat{}
		rounds, seats[r.Number] = append(rounds, r), r.Seats
	}, `SELECT pairing FROM league_rounds`+within+` ORDER BY round DESC`, id, from.Season, from.Round, limit)
	queueRead(&reads, pgx.RowToStructByPos[league.Seat], func(seat league.Seat) {
		if seats[seat.Round] != nil {
			seats[seat.Round][seat.Player] = seat
		}
	}, `SELECT league_id, season, round, player_id, `+seatColumns+` FROM league_seats`+within, id, from.Season, from.Round, limit)
	err = s.readAll(ctx, &reads)
	return rounds, err
}

// Pairings implements league.Store.
func (s *Store) Pairings(ctx context.Context, id uuid.UUID, season int) ([]*league.Round, error) {
	return queryAll(ctx, s, pgx.RowTo[*league.Round], `SELECT pairing FROM league_rounds WHERE league_id = $1 AND season = $2 ORDER BY round`, id, season)
}

const closedSeats = `league_seats LEFT JOIN league_costs c USING (league_id, season, round, player_id) WHERE league_id = $1 AND season = $2 AND outcome <> ''`

// Tallies implements league.Store.
func (s *Store) Tallies(ctx context.Context, id uuid.UUID, season int) ([]league.Tally, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[league.Tally], `
		SELECT player_id, count(*), count(*) FILTER (WHERE outcome = 'win'), count(*) FILTER (WHERE outcome = 'draw'),
			sum(points), sum(score), coalesce(sum(cards), 0), coalesce(sum(cost), 0)
		FROM `+closedSeats+` GROUP BY player_id`, id, season)
}

// UncostedTables implements league.Store.
func (s *Store) UncostedTables(ctx context.Context, id uuid.UUID, season int) ([]league.ClosedTable, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[league.ClosedTable],
		`SELECT round, table_id, array_agg(player_id ORDER BY player_id) FROM `+closedSeats+` AND cards IS NULL GROUP BY 1, 2 ORDER BY 1, 2`, id, season)
}

var addCosts = insertOf[league.Cost](`
	INSERT INTO league_costs (league_id, season, round, player_id, cards, cost) VALUES (@LeagueID, @Season, @Round, @Player, @Cards, @Cost)
	ON CONFLICT DO NOTHING`)

// SaveCosts implements league.Store.
func (s *Store) SaveCosts(ctx context.Context, costs []league.Cost) error {
	return s.save(ctx, func(_ context.Context, tx *transaction) error {
		addCosts.queue(tx, costs)
		return nil
	})
}
