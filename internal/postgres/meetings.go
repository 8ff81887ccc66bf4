package postgres

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/stats"
)

// Meetings lists the games between a player and an opponent. Their histories lie on different shards,
// so it walks the shorter one, and asks the other about those games.
func (s *Store) Meetings(ctx context.Context, player, opponent uuid.UUID, publicOnly bool) ([]stats.Meeting, error) {
	if player == opponent {
		return nil, nil
	}
	contested, err := queryEach(ctx, s, pgx.RowTo[int],
		`SELECT coalesce(sum(wins + draws + losses), 0) FROM stats WHERE player_id = $1`, []uuid.UUID{player, opponent}, onlyArg)
	if err != nil {
		return nil, err
	}
	if contested[0] <= contested[1] {
		return s.meetingsOf(ctx, player, opponent, publicOnly)
	}
	meetings, err := s.meetingsOf(ctx, opponent, player, publicOnly)
	for i, m := range meetings {
		meetings[i].Own, meetings[i].Theirs = m.Theirs, m.Own
	}
	return meetings, err
}

const contestedEntries = `SELECT ` + historyColumns + ` FROM history WHERE player_id = $1 AND counted AND outcome <> 'solo'`

func (s *Store) meetingsOf(ctx context.Context, player, opponent uuid.UUID, publicOnly bool) (all []stats.Meeting, err error) {
	for before, giveUp := uuid.Max, time.Now().Add(queryTimeout); time.Now().Before(giveUp); {
		own, err := queryAll(ctx, s, pgx.RowToStructByPos[stats.Entry],
			contestedEntries+when(publicOnly, ` AND public`)+` AND game_id < $2 ORDER BY game_id DESC LIMIT $3`, player, before, maxStretch)
		if err != nil {
			return nil, err
		}
		meetings, err := s.meetingsAmong(ctx, own, opponent)
		all = append(all, meetings...)
		if err != nil || len(own) < maxStretch {
			return all, err
		}
		before = own[len(own)-1].GameID
	}
	return nil, errUnavailable
}

func (s *Store) meetingsAmong(ctx context.Context, entries []stats.Entry, opponent uuid.UUID) (meetings []stats.Meeting, err error) {
	ids, own := make([]uuid.UUID, len(entries)), make(map[uuid.UUID]stats.Entry, len(entries))
	for i, e := range entries {
		ids[i], own[e.GameID] = e.GameID, e
	}
	theirs, err := queryAll(ctx, s, pgx.RowToStructByPos[stats.Entry], contestedEntries+` AND game_id = ANY ($2::uuid[])`, opponent, ids)
	if err != nil {
		return nil, err
	}
	bothLost := map[uuid.UUID]int{}
	for _, their := range theirs {
		m := stats.Meeting{Own: own[their.GameID], Theirs: their}
		if !stats.Opposed(m.Own.Team, their.Team) {
			continue
		}
		if m.BothLost() {
			bothLost[their.GameID] = len(meetings)
		}
		meetings = append(meetings, m)
	}
	if len(bothLost) == 0 {
		return meetings, nil
	}
	games, err := queryAll(ctx, s, readGame, `SELECT summary FROM games WHERE id = ANY ($1::uuid[])`, slices.Collect(maps.Keys(bothLost)))
	for _, g := range games {
		meetings[bothLost[g.ID]].Game = g
	}
	return meetings, err
}
