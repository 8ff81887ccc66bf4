package postgres

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/game"
	"parlor/internal/stats"
	"parlor/internal/table"
)

// history is kept by player, so RebuildPlayer deletes its strays.
var history = changeRows[stats.Entry]{rowsOf: historyOf, rowSize: 500, add: setHistory}.projection().overwritten()

// historyOf lists the players' parts in the games that a change starts or ends. It works them out once.
func historyOf(c *change) []stats.Entry {
	if c.entries == nil {
		for _, r := range c.latestReports() {
			c.entries = append(c.entries, stats.Entries(c.Draft.Table, r)...)
		}
	}
	return c.entries
}

var setHistory = insertOf[stats.Entry](`
	INSERT INTO history (` + historyColumns + `)
	VALUES (@Player, @GameID, @Kind, @Team, @Public, @Counted, @Ranked, @EngagedAt, @Rival,
		nullif(@FinishedAt::timestamptz, '0001-01-01Z'), nullif(@Outcome, ''), @Points, @Score, @Conceded, @Quit, @Strike)
	ON CONFLICT (player_id, game_id) DO UPDATE
	SET (kind, team, public, counted, ranked, engaged_at, rival_id, finished_at, outcome, points, score, conceded, quit, strike) =
		(excluded.kind, excluded.team, excluded.public, excluded.counted, excluded.ranked, excluded.engaged_at, excluded.rival_id,
		 excluded.finished_at, excluded.outcome, excluded.points, excluded.score, excluded.conceded, excluded.quit, excluded.strike)`)

const historyColumns = `player_id, game_id, kind, team, public, counted, ranked, engaged_at, rival_id,
	finished_at, outcome, points, score, conceded, quit, strike`

// finishedEntries reads a player's part in every game that is over.
func finishedEntries(ctx context.Context, tx *transaction, player uuid.UUID) (entries []stats.Entry, err error) {
	queueRead(tx, pgx.RowToStructByPos[stats.Entry], func(e stats.Entry) { entries = append(entries, e) },
		`SELECT `+historyColumns+` FROM history WHERE player_id = $1 AND outcome IS NOT NULL`, player)
	err = tx.flush(ctx)
	return entries, err
}

// RatedDuels implements table.World.
func (s *Store) RatedDuels(ctx context.Context, player, rival uuid.UUID, kind game.Kind, after time.Time) (int, error) {
	return queryOne(ctx, s, pgx.ErrNoRows, pgx.RowTo[int], `
		SELECT count(*) FROM history WHERE player_id = $1 AND rival_id = $2 AND kind = $3 AND coalesce(finished_at, 'infinity') > $4`,
		player, rival, kind, after)
}

// NoShows implements table.World.
func (s *Store) NoShows(ctx context.Context, players []uuid.UUID, after time.Time) ([]uuid.UUID, error) {
	return queryEach(ctx, s, pgx.RowTo[uuid.UUID], `SELECT player_id FROM history WHERE player_id = $1 AND strike AND finished_at > $2 LIMIT 1`,
		players, func(player uuid.UUID) []any { return []any{player, after} })
}

// resultsInOrder reads a player's counted games of a kind that were won, drawn or lost, in the order that they finished.
func resultsInOrder(ctx context.Context, tx *transaction, player uuid.UUID, kind game.Kind) (results []stats.Result, err error) {
	queueRead(tx, pgx.RowToStructByPos[stats.Result], func(r stats.Result) { results = append(results, r) }, `
		SELECT finished_at, game_id, outcome = 'win' FROM history WHERE player_id = $1 AND kind = $2 AND counted AND outcome <> 'solo'
		ORDER BY finished_at, game_id`, player, kind)
	err = tx.flush(ctx)
	return results, err
}

// History lists a page of a player's games.
func (s *Store) History(ctx context.Context, f stats.HistoryFilter) (games []*table.GameSummary, more bool, err error) {
	f.Before = cmp.Or(f.Before, uuid.Max)
	ids, err := s.gameIDs(ctx, f)
	if err != nil {
		return nil, false, err
	}
	// A game's shard may show its end a moment after its player's does.
	return queryPageOf(ctx, s, ids, f.Limit, readGame,
		`SELECT summary FROM games WHERE id = ANY ($1::uuid[])`+when(f.Finished || f.Scored, ` AND summary -> 'result' IS NOT NULL`)+` ORDER BY id DESC`)
}

// side is a player's team in a game, which is empty if it has no teams.
type side struct {
	GameID uuid.UUID
	Team   game.Team
}

// gameIDs picks more than a page of games, if there are. An opponent's history lies on another shard, so it is
// asked about the player's games, a stretch at a time.
func (s *Store) gameIDs(ctx context.Context, f stats.HistoryFilter) (ids []uuid.UUID, err error) {
	stretch, giveUp := f.Limit+1, time.Now().Add(queryTimeout)
	for ; len(ids) <= f.Limit && f.Opponent != f.Player; stretch = min(4*stretch, maxStretch) {
		own, err := s.sides(ctx, f, stretch)
		if err != nil {
			return nil, err
		}
		wanted, err := s.against(ctx, f.Opponent, own)
		ids = append(ids, wanted...)
		if err != nil || len(own) < stretch {
			return ids, err
		}
		if time.Now().After(giveUp) {
			return nil, errUnavailable
		}
		f.Before = own[len(own)-1].GameID
	}
	return ids, nil
}

const maxStretch = 4000

// sides has only the filters in use in its statement, so that each combination has a plan of its own, on the index that suits it.
func (s *Store) sides(ctx context.Context, f stats.HistoryFilter, limit int) ([]side, error) {
	f.Limit = limit
	return queryAll(ctx, s, pgx.RowToStructByPos[side], `
		SELECT game_id, team FROM history WHERE player_id = @Player AND game_id < @Before`+
		when(f.PublicOnly, ` AND public`)+
		when(f.Kind != "", ` AND kind = @Kind`)+
		when(f.Playing, ` AND outcome IS NULL`)+
		when(f.Finished, ` AND outcome IS NOT NULL`)+
		when(!f.Since.IsZero(), ` AND coalesce(finished_at, 'infinity') >= @Since`)+
		when(f.Scored, ` AND score IS NOT NULL`)+`
		ORDER BY game_id DESC LIMIT @Limit`, pgx.StructArgs(f))
}

// against keeps the games in which an opponent took another side, or all for uuid.Nil.
func (s *Store) against(ctx context.Context, opponent uuid.UUID, own []side) ([]uuid.UUID, error) {
	ids, teams := make([]uuid.UUID, len(own)), make(map[uuid.UUID]game.Team, len(own))
	for i, o := range own {
		ids[i], teams[o.GameID] = o.GameID, o.Team
	}
	if opponent == uuid.Nil {
		return ids, nil
	}
	theirs, err := queryAll(ctx, s, pgx.RowToStructByPos[side],
		`SELECT game_id, team FROM history WHERE player_id = $1 AND game_id = ANY ($2::uuid[]) ORDER BY game_id DESC`, opponent, ids)
	ids = nil
	for _, their := range theirs {
		if stats.Opposed(teams[their.GameID], their.Team) {
			ids = append(ids, their.GameID)
		}
	}
	return ids, err
}

func when(wanted bool, condition string) string {
	if wanted {
		return condition
	}
	return ""
}
