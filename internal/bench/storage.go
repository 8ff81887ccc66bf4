package main

import (
	"context"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"parlor/internal/node"
)

// relation is a table, with its TOAST and maps, or an index.
type relation struct {
	Name, Table string
	Bytes       float64
}

const relationsSQL = `
	SELECT c.relname, coalesce(i.indrelid, c.oid)::regclass::text, pg_table_size(c.oid)::float8
	FROM pg_class c LEFT JOIN pg_index i ON i.indexrelid = c.oid
	WHERE c.relnamespace = 'public'::regnamespace AND c.relkind IN ('r', 'i') ORDER BY 3 DESC, 1`

func (l *lab) storage(ctx context.Context) error {
	games := l.sized(1000)
	s, db, err := l.serveNew(ctx, "storage")
	if err != nil {
		return err
	}
	// After a checkpoint, the WAL holds the first image of each page too.
	if err := l.checkpoint(ctx); err != nil {
		return err
	}
	var start string
	if err := db.QueryRow(ctx, `SELECT pg_current_wal_insert_lsn()::text`).Scan(&start); err != nil {
		return err
	}
	if err := playGames(ctx, s.address, db, games); err != nil {
		return err
	}
	s.stop()
	written := func() (wal float64, err error) {
		err = db.QueryRow(ctx, `SELECT (pg_current_wal_insert_lsn() - $1::pg_lsn)::float8`, start).Scan(&wal)
		return wal / float64(games), err
	}
	playing, err := written()
	if err != nil {
		return err
	}
	if err := expireRetryKeys(ctx, db); err != nil {
		return err
	}
	wal, err := written()
	if err != nil {
		return err
	}
	rows, _ := db.Query(ctx, relationsSQL) // CollectRows reports the error
	relations, err := pgx.CollectRows(rows, pgx.RowToStructByPos[relation])
	if err != nil {
		return err
	}
	heading("Storage", "%d whole games, then every retry key expired and a plain VACUUM. "+
		"A game wrote %s of WAL in play, and %s with the expiry and the VACUUM.", games, kilobytes(playing), kilobytes(wal))
	disk := printRelations(relations, float64(games))
	targets()
	atMost("Disk a game", disk/1024, 16, "KB")
	atMost("WAL a game, in play", playing/1024, 60, "KB")
	atMost("WAL a game, with expiry and VACUUM", wal/1024, 60, "KB")
	return nil
}

// playGames plays n whole games, and checks the log.
func playGames(ctx context.Context, address string, db *database, n int) error {
	tables := make([]string, n)
	err := share(ctx, address, n, func(c *client, i int) error {
		if c.token == "" {
			if err := c.signUp(); err != nil {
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

// expireRetryKeys does now what a node and autovacuum would do a day later.
func expireRetryKeys(ctx context.Context, db *database) error {
	n, err := node.Open(ctx, node.Config{DatabaseURL: db.url, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	err = n.Store.ExpireRetryKeys(ctx, time.Now())
	if n.Close(); err != nil {
		return err
	}
	return db.execAll(ctx, `VACUUM ANALYZE`)
}

// printRelations returns the bytes that a game takes in all.
func printRelations(relations []relation, games float64) (total float64) {
	const least = 50 // bytes a game that earn a row
	var small, emptied float64
	columns("Relation", "A game")
	for _, r := range relations {
		each := r.Bytes / games
		total += each
		if strings.HasSuffix(r.Table, "_keys") {
			emptied += each
		}
		if each < least {
			small += each
		} else {
			row("`"+r.Name+"`", kilobytes(each))
		}
	}
	row("The rest", kilobytes(small))
	row("All", kilobytes(total))
	row("Of that, pages that expired keys left for new ones", kilobytes(emptied))
	return total
}
