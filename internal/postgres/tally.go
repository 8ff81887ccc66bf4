package postgres

import (
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// lockPlayersSQL makes all who change a player's stats, standings or labels take turns.
const lockPlayersSQL = `SELECT FROM players WHERE id = ANY ($1::uuid[]) ORDER BY id FOR NO KEY UPDATE`

const (
	ofPlayers        = `player_id = ANY ($1::uuid[])`
	historyOfPlayers = `(SELECT * FROM history WHERE ` + ofPlayers + `)`
	// LIMIT keeps each row a look-up of its own.
	historyOfGames = `(
		SELECT h.* FROM unnest($1::uuid[], $2::uuid[]) seat (player_id, game_id),
		LATERAL (SELECT * FROM history WHERE player_id = seat.player_id AND game_id = seat.game_id LIMIT 1) h)`
)

// addStatsSQL adds rows of history to the stats. Its streaks are right only for one game that is
// the player's latest. In every other case it leaves last_at later than the end of a game that
// it added, which is what recountSQL looks for.
func addStatsSQL(history string) string {
	return `
		INSERT INTO stats AS s (player_id, kind, games, wins, draws, losses, points, best, scored_games, score_sum,
		                        current_streak, best_streak, last_at)
		SELECT player_id, kind, count(*), count(*) FILTER (WHERE outcome = 'win'), count(*) FILTER (WHERE outcome = 'draw'),
		       count(*) FILTER (WHERE outcome = 'loss'), sum(points), max(score), count(score), coalesce(sum(score), 0),
		       count(*) FILTER (WHERE outcome = 'win'), count(*) FILTER (WHERE outcome = 'win'),
		       max(finished_at) + least(count(*) - 1, 1) * interval '1 microsecond'
		FROM ` + history + ` h WHERE counted AND outcome IS NOT NULL
		GROUP BY player_id, kind
		ON CONFLICT (player_id, kind) DO UPDATE SET
			games = s.games + excluded.games, wins = s.wins + excluded.wins,
			draws = s.draws + excluded.draws, losses = s.losses + excluded.losses,
			points = s.points + excluded.points, best = greatest(s.best, excluded.best),
			scored_games = s.scored_games + excluded.scored_games, score_sum = s.score_sum + excluded.score_sum,
			current_streak = CASE WHEN excluded.draws + excluded.losses > 0 THEN 0 ELSE s.current_streak + excluded.wins END,
			best_streak = greatest(s.best_streak, s.current_streak + excluded.wins),
			last_at = greatest(s.last_at + interval '1 microsecond', excluded.last_at)`
}

// streaksSQL counts streaks afresh: wins in a row, in the order that games finished. A draw or a
// loss ends one, and a solo game is passed over.
const streaksSQL = `
	UPDATE stats s SET (current_streak, best_streak) = (
		SELECT coalesce((array_agg(wins ORDER BY run DESC))[1], 0), coalesce(max(wins), 0)
		FROM (
			SELECT run, count(*) FILTER (WHERE outcome = 'win') AS wins
			FROM (
				SELECT outcome, count(*) FILTER (WHERE outcome <> 'win') OVER (ORDER BY finished_at, game_id) AS run
				FROM history h WHERE h.player_id = s.player_id AND h.kind = s.kind AND counted AND outcome <> 'solo'
			) games GROUP BY run
		) runs
	) WHERE `

// recountSQL counts the streaks of players whose games were not tallied one by one in the order
// that they finished, as happens to games at different tables.
const recountSQL = streaksSQL + `player_id = ANY (ARRAY(
	SELECT player_id FROM unnest($1::uuid[], $2::text[], $3::timestamptz[]) game (player_id, kind, at)
	WHERE (SELECT last_at > game.at FROM stats WHERE player_id = game.player_id AND kind = game.kind)))
	AND kind = ANY ($2)`

// addStandingsSQL adds rows of history to the leaderboards. A win by resignation is left out, but a
// full score card still counts, or a loser could keep it off the boards by giving up at the end.
func addStandingsSQL(history string) string {
	return `
		INSERT INTO standings AS s (player_id, kind, period, since, games, wins, points, best)
		SELECT player_id, kind, period, ` + sinceSQL("period", "finished_at") + `,
		       count(*), count(*) FILTER (WHERE outcome = 'win' AND NOT conceded), sum(points), max(score)
		FROM ` + history + ` h, unnest(ARRAY['all', 'month', 'week']) period
		WHERE ranked AND outcome IS NOT NULL AND (NOT conceded OR score IS NOT NULL)
		  AND (SELECT username IS NOT NULL FROM players WHERE id = h.player_id)
		GROUP BY 1, 2, 3, 4
		ON CONFLICT (player_id, kind, period, since) DO UPDATE SET
			games = s.games + excluded.games, wins = s.wins + excluded.wins,
			points = s.points + excluded.points, best = greatest(s.best, excluded.best)`
}

// sinceSQL is the first day of the calendar period, in UTC, that holds a time.
func sinceSQL(period, at string) string {
	return `CASE ` + period + ` WHEN 'all' THEN date '1970-01-01'
		ELSE date_trunc(` + period + `, ` + at + ` AT TIME ZONE 'UTC')::date END`
}

// queueStandings recomputes the standings of players who are locked.
func queueStandings(b *pgx.Batch, players ...uuid.UUID) {
	b.Queue(`DELETE FROM standings WHERE `+ofPlayers, dbIDs(players))
	b.Queue(addStandingsSQL(historyOfPlayers), dbIDs(players))
}

// queueStats recomputes the stats of players who are locked.
func queueStats(b *pgx.Batch, players ...uuid.UUID) {
	b.Queue(`DELETE FROM stats WHERE `+ofPlayers, dbIDs(players))
	b.Queue(addStatsSQL(historyOfPlayers), dbIDs(players))
	b.Queue(streaksSQL+ofPlayers, dbIDs(players))
}
