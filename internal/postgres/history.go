package postgres

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/game"
	"parlor/internal/stats"
	"parlor/internal/table"
)

var setHistory = insertOf[stats.Entry](`
	INSERT INTO history (player_id, game_id, kind, team, public, counted, ranked, finished_at, outcome, points, score, conceded, quit)
	VALUES (@Player, @GameID, @Kind, @Team, @Public, @Counted, @Ranked,
		nullif(@FinishedAt::timestamptz, '0001-01-01Z'), nullif(@Outcome, ''), @Points, @Score, @Conceded, @Quit)
	ON CONFLICT (player_id, game_id) DO UPDATE
	SET (kind, team, public, counted, ranked, finished_at, outcome, points, score, conceded, quit) =
		(excluded.kind, excluded.team, excluded.public, excluded.counted, excluded.ranked,
		 excluded.finished_at, excluded.outcome, excluded.points, excluded.score, excluded.conceded, excluded.quit)`)

// finishedEntries reads a player's part in every game that is over.
func finishedEntries(ctx context.Context, tx *transaction, player uuid.UUID) (entries []stats.Entry, err error) {
	queueRead(tx, pgx.RowToStructByPos[stats.Entry], func(e stats.Entry) { entries = append(entries, e) }, `
		SELECT player_id, game_id, kind, team, public, counted, ranked, finished_at, outcome, points, score, conceded, quit
		FROM history WHERE player_id = $1 AND outcome IS NOT NULL`, player)
	err = tx.flush(ctx)
	return entries, err
}

// resultsInOrder reads a player's counted games of a kind that were won, drawn or lost, in the order that they finished.
func resultsInOrder(ctx context.Context, tx *transaction, player uuid.UUID, kind game.Kind) (results []stats.Result, err error) {
	queueRead(tx, pgx.RowToStructByPos[stats.Result], func(r stats.Result) { results = append(results, r) }, `
		SELECT finished_at, game_id, outcome = 'win' FROM history WHERE player_id = $1 AND kind = $2 AND counted AND outcome <> 'solo'
		ORDER BY finished_at, game_id`, player, kind)
	err = tx.flush(ctx)
	return results, err
}

// History lists a page of a player's games. Only the filters in use enter the statement, so that each
// combination has a plan of its own, on the index that suits it.
func (s *Store) History(ctx context.Context, f stats.HistoryFilter) (games []*table.GameSummary, more bool, err error) {
	f.Before = cmp.Or(f.Before, uuid.Max)
	ids, err := queryAll(ctx, s, pgx.RowTo[uuid.UUID], `SELECT game_id FROM history h`+
		when(f.Opponent != uuid.Nil, ` JOIN (SELECT game_id, team FROM history WHERE player_id = @Opponent AND game_id < @Before) o USING (game_id)`)+`
		WHERE player_id = @Player AND game_id < @Before`+
		when(f.PublicOnly, ` AND public`)+
		when(f.Kind != "", ` AND kind = @Kind`)+
		when(f.Playing, ` AND outcome IS NULL`)+
		when(f.Finished, ` AND outcome IS NOT NULL`)+
		when(f.Scored, ` AND score IS NOT NULL`)+
		when(f.Opponent != uuid.Nil, ` AND player_id <> @Opponent AND (o.team = '' OR o.team <> h.team)`)+`
		ORDER BY game_id DESC LIMIT @Limit + 1`, pgx.StructArgs(f))
	if err != nil {
		return nil, false, err
	}
	games, more, err = queryPageOf(ctx, s, ids, f.Limit, readGame, `SELECT summary FROM games WHERE id = ANY ($1::uuid[]) ORDER BY id DESC`)
	if f.Finished || f.Scored { // a game's shard may show its end a moment after its player's does
		games = slices.DeleteFunc(games, func(g *table.GameSummary) bool { return g.Result == nil })
	}
	return games, more && len(games) > 0, err
}

func when(wanted bool, condition string) string {
	if wanted {
		return condition
	}
	return ""
}
