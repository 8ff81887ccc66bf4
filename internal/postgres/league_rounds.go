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
	p := changeRows[league.Seat]{rowsOf: changed, rowSize: 250, add: setLeagueSeats}.projection()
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
	p.rebuild = func(b *batch) error {
		deleteSeatRows(b.transaction, "league_costs", gather(b, changed)) // they are worked out again
		return p.write(b)
	}
	return p
}()

const seatKey = `league_id, season, round, player_id`

func deleteSeatRows(tx *transaction, from string, seats []league.Seat) {
	for _, s := range seats {
		tx.Queue(`DELETE FROM `+from+` WHERE league_id = $1 AND season = $2 AND round = $3 AND player_id = $4`, s.LeagueID, s.Season, s.Round, s.Player)
	}
}

// straySeats lists the keys of those that no pairing accounts for. It has no time limit.
func (s *Store) straySeats(ctx context.Context) ([]league.Seat, error) {
	find := func() ([]league.Seat, error) {
		return queryLong(ctx, s, func(row pgx.CollectableRow) (s league.Seat, err error) {
			err = row.Scan(&s.LeagueID, &s.Season, &s.Round, &s.Player)
			return s, err
		}, `
			SELECT `+seatKey+` FROM league_seats EXCEPT SELECT league_id, season, round, player::uuid
			FROM league_rounds, json_array_elements(pairing -> 'tables') t, json_array_elements_text(t -> 'players') player`)
	}
	strays, err := find()
	if err != nil || len(strays) == 0 {
		return nil, err
	}
	still, err := find() // on Citus, one query can see a new round's seats and miss its pairing
	return without(strays, without(strays, still)), err
}

const seatColumns = `table_id, status, game_id, closed_at, team, ready, gone, score, place, outcome, points`

var setLeagueSeats = insertOf[league.Seat](`
	INSERT INTO league_seats (` + seatKey + `, ` + seatColumns + `)
	VALUES (@LeagueID, @Season, @Round, @Player, @TableID, @Status, @GameID, @ClosedAt, @Team, @Ready, @Left, @Score, @Place, @Outcome, @Points)
	ON CONFLICT (` + seatKey + `) DO UPDATE SET (` + seatColumns + `) =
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
	}, `SELECT `+seatKey+`, `+seatColumns+` FROM league_seats`+within, id, from.Season, from.Round, limit)
	err = s.readAll(ctx, &reads)
	return rounds, err
}

// Pairings implements league.Store.
func (s *Store) Pairings(ctx context.Context, id uuid.UUID, season int) ([]*league.Round, error) {
	return queryAll(ctx, s, pgx.RowTo[*league.Round], `SELECT pairing FROM league_rounds WHERE league_id = $1 AND season = $2 ORDER BY round`, id, season)
}

// Seats and costs are never joined: a season outgrows the planner's statistics, and a nested loop over both then takes seconds.
const (
	closedSeats  = `league_seats WHERE league_id = $1 AND season = $2 AND outcome <> ''`
	seasonsCosts = `league_costs WHERE league_id = $1 AND season = $2`
)

// Tallies implements league.Store.
func (s *Store) Tallies(ctx context.Context, id uuid.UUID, season int) ([]league.Tally, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[league.Tally], `
		SELECT player_id, count(*), count(*) FILTER (WHERE outcome = 'win'), count(*) FILTER (WHERE outcome = 'draw'), sum(points), sum(score)
		FROM `+closedSeats+` GROUP BY player_id`, id, season)
}

// Skills implements league.Store.
func (s *Store) Skills(ctx context.Context, id uuid.UUID, season int) (map[uuid.UUID]league.Skill, error) {
	skills := map[uuid.UUID]league.Skill{}
	_, err := queryAll(ctx, s, func(row pgx.CollectableRow) (player uuid.UUID, err error) {
		var skill league.Skill
		err = row.Scan(&player, &skill.Cards, &skill.Cost)
		skills[player] = skill
		return player, err
	}, `SELECT player_id, sum(cards), sum(cost) FROM `+seasonsCosts+` GROUP BY player_id`, id, season)
	return skills, err
}

// Byes implements league.Store.
func (s *Store) Byes(ctx context.Context, id uuid.UUID, season int) ([]league.Bye, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[league.Bye],
		`SELECT bye, bye_points FROM league_rounds WHERE league_id = $1 AND season = $2 AND bye IS NOT NULL`, id, season)
}

// UncostedTables implements league.Store.
func (s *Store) UncostedTables(ctx context.Context, id uuid.UUID, season int) ([]league.ClosedTable, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[league.ClosedTable], `
		SELECT round, table_id, array_agg(player_id ORDER BY player_id) FROM `+closedSeats+`
		AND (round, player_id) NOT IN (SELECT round, player_id FROM `+seasonsCosts+`) GROUP BY 1, 2 ORDER BY 1, 2`, id, season)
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
