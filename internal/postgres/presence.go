package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/table"
)

// NotePresence says that players have a stream open until a time. Each comes with when they opened it, or the zero time if that was noted before.
func (s *Store) NotePresence(ctx context.Context, arrivals map[uuid.UUID]time.Time, until time.Time) error {
	var players []uuid.UUID
	var times []time.Time
	for player, at := range arrivals {
		players, times = append(players, player), append(times, at)
	}
	return s.inOneTrip(ctx, func(tx *transaction) {
		tx.Queue(`
			INSERT INTO presence (player_id, since, at) SELECT id, since, $3 FROM unnest($1::uuid[], $2::timestamptz[]) a (id, since) ORDER BY id
			ON CONFLICT (player_id) DO UPDATE SET at = greatest(presence.at, excluded.at),
				since = CASE WHEN presence.at + $4::interval > excluded.since THEN presence.since ELSE excluded.since END`,
			players, times, until, table.AbsentAfter)
	})
}

// Presence implements table.World.
func (s *Store) Presence(ctx context.Context, players []uuid.UUID) (all []table.Presence, err error) {
	var reads pgx.Batch
	queueRead(&reads, pgx.RowToStructByPos[table.Presence], func(p table.Presence) { all = append(all, p) }, `
		SELECT id, automated, `+listed+`, coalesce(since, '0001-01-01Z'), coalesce(at, '0001-01-01Z'), coalesce(signed_out_at, '0001-01-01Z')
		FROM players LEFT JOIN presence ON player_id = id WHERE id = ANY ($1::uuid[]) ORDER BY id`, players)
	engaged := map[uuid.UUID]time.Time{}
	for _, player := range players {
		queueRead(&reads, pgx.RowTo[time.Time], func(at time.Time) { engaged[player] = at },
			`SELECT engaged_at FROM history WHERE player_id = $1 AND engaged_at IS NOT NULL ORDER BY engaged_at DESC LIMIT 1`, player)
	}
	err = s.readAll(ctx, &reads)
	for i, p := range all {
		if at := engaged[p.Player]; at.After(p.GoneAt) {
			all[i].GoneAt = at
		}
	}
	return all, err
}
