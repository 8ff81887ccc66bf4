package main

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/node"
)

// relation is a table, with its TOAST and maps, or an index.
type relation struct {
	Name  string
	Bytes float64
}

const relationsSQL = `
	SELECT c.relname, pg_table_size(c.oid)::float8 FROM pg_class c
	WHERE c.relnamespace = 'public'::regnamespace AND c.relkind IN ('r', 'i') ORDER BY 2 DESC, 1`

// storage plays two lots of games, and charges a game with what the second added. The first makes
// the pages that expired keys and replaced rows leave for their successors, which do not grow with the games.
func (l *lab) storage(ctx context.Context) error {
	games := l.sized(1000)
	s, db, err := l.serveNew(ctx, l.binary(), "storage")
	if err != nil {
		return err
	}
	defer s.stop()
	var lots [2]lot
	for i := range lots {
		if lots[i], err = l.playLot(ctx, s.address, db, games); err != nil {
			return err
		}
	}
	first, second, n := lots[0], lots[1], float64(games)
	heading("Storage", "Two lots of %d whole games, each at a table of its own. After each lot every retry key expired, and a plain VACUUM ran twice.", games)
	disk := printRelations(first.relations, second.relations, n)
	targets()
	atMost("Disk that a game adds", disk/1024, 16, "KB")
	atMost("WAL a game, in play", second.playing/n/1024, 60, "KB")
	atMost("WAL a game, with expiry and VACUUM", second.wal/n/1024, 60, "KB")
	return nil
}

// lot is the WAL that some games wrote, without and with the cleaning up, and the database after that.
type lot struct {
	playing, wal float64
	relations    []relation
}

func (l *lab) playLot(ctx context.Context, address string, db *database, games int) (played lot, err error) {
	// After a checkpoint, the WAL holds the first image of each page too.
	if err := l.checkpoint(ctx); err != nil {
		return played, err
	}
	var start string
	if err := db.QueryRow(ctx, `SELECT pg_current_wal_insert_lsn()::text`).Scan(&start); err != nil {
		return played, err
	}
	const written = `SELECT (pg_current_wal_insert_lsn() - $1::pg_lsn)::float8`
	if err := playGames(ctx, address, db, games); err != nil {
		return played, err
	}
	if err := db.QueryRow(ctx, written, start).Scan(&played.playing); err != nil {
		return played, err
	}
	if err := expireRetryKeys(ctx, db); err != nil {
		return played, err
	}
	if err := db.QueryRow(ctx, written, start).Scan(&played.wal); err != nil {
		return played, err
	}
	rows, _ := db.Query(ctx, relationsSQL) // CollectRows reports the error
	played.relations, err = pgx.CollectRows(rows, pgx.RowToStructByPos[relation])
	return played, err
}

// playGames plays n whole games, and checks the log.
func playGames(ctx context.Context, address string, db *database, n int) error {
	tables := make([]string, n)
	// Inserts that queue to extend a table make PostgreSQL add up to 512 spare pages, which no game caused.
	var oneByOne sync.Mutex
	err := share(ctx, address, n, func(c *client, i int) error {
		if c.token == "" {
			oneByOne.Lock()
			err := c.signUp()
			if oneByOne.Unlock(); err != nil {
				return err
			}
		}
		player := solo{client: c}
		err := player.playNew(soloTable)
		copy(tables[i:], player.tables)
		return err
	})
	if err != nil {
		return err
	}
	return checkLog(ctx, db, tables)
}

// openNode opens a node in this process, for its store. It does not serve.
func openNode(ctx context.Context, db *database) (*node.Node, error) {
	return node.Open(ctx, node.Config{DatabaseURL: db.url, Log: slog.New(slog.DiscardHandler)})
}

// expireRetryKeys does now what a node and autovacuum would do a day later.
func expireRetryKeys(ctx context.Context, db *database) error {
	n, err := openNode(ctx, db)
	if err != nil {
		return err
	}
	err = n.Store.Expire(ctx, time.Now())
	if n.Close(); err != nil {
		return err
	}
	// One VACUUM empties an index's pages, and only a later one offers them for reuse.
	return db.execAll(ctx, `VACUUM ANALYZE`, `SELECT pg_current_xact_id()`, `VACUUM (INDEX_CLEANUP ON)`)
}

// printRelations returns the bytes that a game of the second lot added.
func printRelations(first, second []relation, games float64) float64 {
	const least = 200 // bytes a game that earn a row
	before := map[string]float64{}
	for _, r := range first {
		before[r.Name] = r.Bytes / games
	}
	var rest, all [2]float64
	columns("Relation", "A game of the first lot", "Added by a game of the second")
	for _, r := range second {
		each := [2]float64{before[r.Name], r.Bytes/games - before[r.Name]}
		all[0], all[1] = all[0]+each[0], all[1]+each[1]
		if max(each[0], each[1]) < least {
			rest[0], rest[1] = rest[0]+each[0], rest[1]+each[1]
		} else {
			row("`"+r.Name+"`", kilobytes(each[0]), kilobytes(each[1]))
		}
	}
	row("The rest", kilobytes(rest[0]), kilobytes(rest[1]))
	row("All", kilobytes(all[0]), kilobytes(all[1]))
	return all[1]
}
