package postgres

import (
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/stats"
	"parlor/internal/table"
)

// careers adds each result to its players' ratings, totals and standings. RebuildPlayer counts the last two afresh.
var careers = projection{
	size: func(c *change) int { return 2000 * len(resultsOf(c)) },
	players: func(c *change) (players []uuid.UUID) {
		for _, e := range resultsOf(c) {
			players = append(players, e.Player)
		}
		return players
	},
	read: func(b *batch) { b.locked.queueLoad(b.transaction, gather(b, resultsOf)) },
	write: func(b *batch) error {
		b.locked.rate(b.transaction, gather(b, ratedEnds))
		return b.locked.add(b.ctx, b.transaction, gather(b, resultsOf))
	},
}

// resultsOf lists the entries that change a career. A rating moves by those of all who sat, even if the game counts for nothing of theirs.
func resultsOf(c *change) (results []stats.Entry) {
	for _, e := range historyOf(c) {
		if e.Counts() || slices.ContainsFunc(ratedEnds(c), func(g *table.GameSummary) bool { return g.ID == e.GameID }) {
			results = append(results, e)
		}
	}
	return results
}

// lockedPlayers are those whom a transaction has locked, with their careers as far as it has read them.
type lockedPlayers map[uuid.UUID]*career

type career struct {
	*stats.Career
	erased bool
}

// lockPlayers makes all who change a player's stats, standings, labels or blocks wait for each other.
func lockPlayers(tx *transaction, players []uuid.UUID) lockedPlayers {
	locked := lockedPlayers{}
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
func (cs lockedPlayers) add(ctx context.Context, tx *transaction, entries []stats.Entry) error {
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
func (cs lockedPlayers) recount(ctx context.Context, tx *transaction, player uuid.UUID) error {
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
func (cs lockedPlayers) queueLoad(tx *transaction, entries []stats.Entry) {
	var keys []stats.StandingKey
	for _, e := range entries {
		keys = append(keys, e.StandingKeys()...)
	}
	if len(entries) > 0 {
		queueRead(tx, pgx.RowToStructByPos[stats.Totals], func(t stats.Totals) { cs[t.Player].Totals[t.Kind] = t },
			totalsOf.sql, totalsOf.args(entries)...)
	}
	if len(keys) > 0 {
		queueRead(tx, readStanding, func(s stats.Standing) { cs[s.Player].Standings[s.Board] = s },
			standingsAt.sql, standingsAt.args(keys)...)
	}
}

func (cs lockedPlayers) queueSave(tx *transaction) {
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
