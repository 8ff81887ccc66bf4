package postgres

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/stats"
)

// careers are those of the players whom a transaction has locked, as far as it has read them.
type careers map[uuid.UUID]*career

type career struct {
	*stats.Career
	erased bool
}

// lockPlayers makes all who change a player's stats, standings, labels or blocks take turns.
func lockPlayers(tx *transaction, players []uuid.UUID) careers {
	locked := careers{}
	for _, player := range players {
		locked[player] = &career{Career: stats.NewCareer(false)}
	}
	type row struct {
		ID             uuid.UUID
		Listed, Erased bool
	}
	queueRead(tx, pgx.RowToStructByPos[row], func(r row) { locked[r.ID].Listed, locked[r.ID].erased = r.Listed, r.Erased },
		`SELECT id, `+listed+`, name IS NULL FROM players WHERE id = ANY ($1::uuid[]) ORDER BY id FOR NO KEY UPDATE`, players)
	return locked
}

// add adds the finished games among entries, which are in the history already, to the loaded careers.
func (cs careers) add(ctx context.Context, tx *transaction, entries []stats.Entry) error {
	byPlayer := map[uuid.UUID][]stats.Entry{}
	for _, e := range entries {
		if e.Counts() {
			byPlayer[e.Player] = append(byPlayer[e.Player], e)
		}
	}
	for player, entries := range byPlayer {
		for _, kind := range cs[player].Add(entries) {
			results, err := resultsInOrder(ctx, tx, player, kind)
			if err != nil {
				return err
			}
			cs[player].RecountStreaks(kind, results)
		}
	}
	cs.queueSave(tx)
	return nil
}

// recount makes a locked player's stats and standings afresh from their history.
func (cs careers) recount(ctx context.Context, tx *transaction, player uuid.UUID) error {
	tx.Queue(`DELETE FROM stats WHERE player_id = $1`, player)
	tx.Queue(`DELETE FROM standings WHERE player_id = $1`, player)
	cs.queueLatestRatings(tx, player)
	entries, err := finishedEntries(ctx, tx, player)
	if err != nil {
		return err
	}
	cs[player].Add(entries)
	cs.queueSave(tx)
	return nil
}

// queueLoad reads the rows that entries add to.
func (cs careers) queueLoad(tx *transaction, entries []stats.Entry) {
	var places []stats.Place
	for _, e := range entries {
		places = append(places, e.Places()...)
	}
	if len(entries) > 0 {
		queueRead(tx, pgx.RowToStructByPos[stats.Totals], func(t stats.Totals) { cs[t.Player].Totals[t.Kind] = t },
			totalsOf.sql, totalsOf.args(entries)...)
	}
	if len(places) > 0 {
		queueRead(tx, readStanding, func(s stats.Standing) { cs[s.Player].Standings[s.Board] = s },
			standingsAt.sql, standingsAt.args(places)...)
	}
}

func (cs careers) queueSave(tx *transaction) {
	var (
		totals    []stats.Totals
		standings []stats.Standing
	)
	for _, c := range cs {
		totals, standings = slices.AppendSeq(totals, maps.Values(c.Totals)), slices.AppendSeq(standings, maps.Values(c.Standings))
	}
	setTotals.queue(tx, totals)
	setStandings.queue(tx, standings)
}
