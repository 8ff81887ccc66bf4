package main

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"strconv"

	"github.com/jackc/pgx/v5"
)

// A large database is a sample of real games, copied in SQL with their players and all that derives
// from them. Each copy's ids begin with an earlier time, so the copies lie in each index as the
// games of earlier days would.
const (
	pageSize      = 50
	regularGames  = 2 * pageSize // of the one player whose history is read
	casualPlayers = 50
	casualGames   = 3
	sampleGames   = regularGames + casualPlayers*casualGames

	// stampDigits is how many of an id's hex digits a copy replaces. The last of them counts three days.
	stampDigits = 5
)

// playSample plays the sample at public tables, and returns the token of its regular player.
func playSample(ctx context.Context, address string) (regular string, err error) {
	tokens := make([]string, 1+casualPlayers)
	err = share(ctx, address, len(tokens), func(c *client, i int) error {
		if err := c.signUp(); err != nil {
			return err
		}
		tokens[i] = c.token
		_, err := c.do(http.MethodPut, "/v1/players/me/login", fmt.Sprintf(`{"username":"player%d","password":"only a benchmark"}`, i))
		return err
	})
	if err != nil {
		return "", err
	}
	return tokens[0], share(ctx, address, sampleGames, func(c *client, i int) error {
		if c.token = tokens[0]; i >= regularGames {
			c.token = tokens[1+i%casualPlayers]
		}
		return (&solo{client: c}).playNew(`{"kind":"yahtzee","visibility":"public"}`)
	})
}

// copiersSQL reads the schema, and writes for each table a statement that sets its sample aside and
// one that inserts a copy with the stamp $1.
const copiersSQL = `
	SELECT format('CREATE TABLE sample.%1$I AS SELECT * FROM %1$I', table_name),
	       format('INSERT INTO %1$I SELECT %2$s FROM sample.%1$I', table_name, string_agg(format(CASE
		WHEN data_type = 'uuid' THEN 'overlay(%1$I::text PLACING $1::text FROM 1)::uuid'
		WHEN data_type IN ('json', 'jsonb') THEN $$
			CASE WHEN strpos(%1$I::text, '-7') = 0 THEN %1$I
			ELSE regexp_replace(%1$I::text, '"[0-9a-f]{%3$s}([0-9a-f]+-[0-9a-f]{4}-7)', '"' || $1::text || '\1', 'g')::%2$s END$$
		WHEN column_name IN ('invite_code', 'username_key') THEN '%1$I || $1::text'
		WHEN column_name = 'joinable_until' THEN $$%1$I - interval '3 days'$$
		ELSE '%1$I' END, column_name, data_type, $1::integer), ', ' ORDER BY ordinal_position))
	FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> 'schema_versions'
	GROUP BY table_name`

type copier struct{ SetAside, Insert string }

// multiply turns a database that holds the sample into one that holds it so many times.
func multiply(ctx context.Context, db *database, times int) error {
	rows, _ := db.Query(ctx, copiersSQL, stampDigits) // CollectRows reports the error
	copiers, err := pgx.CollectRows(rows, pgx.RowToStructByPos[copier])
	if err != nil {
		return err
	}
	var stamp string
	if err := db.QueryRow(ctx, `SELECT min(left(id::text, $1)) FROM tables`, stampDigits).Scan(&stamp); err != nil {
		return err
	}
	today, err := strconv.ParseInt(stamp, 16, 0)
	if err != nil {
		return err
	}
	setAside := []string{`CREATE SCHEMA sample`}
	for _, c := range copiers {
		setAside = append(setAside, c.SetAside)
	}
	if err := db.execAll(ctx, setAside...); err != nil {
		return err
	}
	workers := runtime.NumCPU()
	err = together(ctx, workers, func(ctx context.Context, worker int) (err error) {
		for age := times - 1 - worker; age > 0 && err == nil; age -= workers {
			var batch pgx.Batch
			for _, c := range copiers {
				batch.Queue(c.Insert, fmt.Sprintf("%0*x", stampDigits, int(today)-age))
			}
			err = db.SendBatch(ctx, &batch).Close()
		}
		return err
	})
	if err != nil {
		return err
	}
	var finished int
	if err := db.QueryRow(ctx, `SELECT count(*) FROM history WHERE outcome IS NOT NULL`).Scan(&finished); err != nil {
		return err
	} else if finished != times*sampleGames {
		return fmt.Errorf("seeding stored %d of %d games", finished, times*sampleGames)
	}
	return db.execAll(ctx, `DROP SCHEMA sample CASCADE`, `VACUUM ANALYZE`)
}

// lengthenSQL copies the history of the player $1 so that it is there $2 times, and multiplies their
// totals to match. The first 8 digits of an id count steps of 65.536 s, and each copy is an hour older.
const lengthenSQL = `
	WITH copies AS (
		INSERT INTO history SELECT copy.* FROM history h, generate_series(1, $2::integer - 1) age, jsonb_populate_record(h, jsonb_build_object(
			'finished_at', finished_at - age * interval '1 hour',
			'game_id', lpad(to_hex(('x' || left(game_id::text, 8))::bit(32)::integer - age * 55), 8, '0') || substr(game_id::text, 9)
		)) copy WHERE h.player_id = $1
	)
	UPDATE stats SET (games, wins, draws, losses, points, scored_games, score_sum) =
		(games * $2, wins * $2, draws * $2, losses * $2, points * $2, scored_games * $2, score_sum * $2)
	WHERE player_id = $1`

// lengthenCareer repeats a guest's past in their history and stats only, so the copies cannot be
// opened. Their last game must be a loss, which keeps the streaks as they are.
func lengthenCareer(ctx context.Context, db *database, player string, times int) error {
	_, err := db.Exec(ctx, lengthenSQL, player, times)
	return err
}
