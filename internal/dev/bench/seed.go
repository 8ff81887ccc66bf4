package main

import (
	"context"
	"fmt"
	"net/http"
	"runtime"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
)

// A large database is a sample of real games, copied in SQL with their players and all that derives
// from them. Each copy's ids begin with an earlier time, so the copies lie in each index as the
// games of earlier days would.
const (
	pageSize      = 50
	regularGames  = 2 * pageSize // of the one player whose history is read
	casualPlayers = 50
	casualGames   = 2 // alone, and as many against a neighbour
	duels         = casualPlayers * casualGames / 2
	sampleGames   = regularGames + casualPlayers*casualGames + duels

	runningGames    = 20 // of the one player whose inbox is read
	invitationsEach = 3
	waitingSeeks    = 10 // each in a pool of its own

	password = "only a benchmark"
	duelSeek = `{"kind":"yahtzee","max_seats":2}`
	// week is the clock of whatever waits in the sample, so that nothing comes due during a run.
	week = 7 * 24 * 60 * 60

	// stampDigits is how many of an id's hex digits a copy replaces. The last of them counts three days.
	stampDigits = 5
)

// The parts that some of the sample's players have. All but the first are casual players, who are one app's.
const (
	regular = iota
	busy
	seeker
	rival
	middling
	climber

	app = 1 + casualPlayers // stands last among them, with its key for a token
)

type player struct{ id, token string }

// playSample plays the sample, and returns its players.
func playSample(ctx context.Context, address string, db *database) ([]player, error) {
	key, err := addApp(ctx, db)
	if err != nil {
		return nil, err
	}
	players := append(make([]player, app), player{token: key})
	casual := func(i int) player { return players[1+i%casualPlayers] }
	for _, step := range []struct {
		times int
		job   func(c *client, i int) error
	}{
		{1, func(c *client, _ int) (err error) {
			players[regular], err = c.register("regular")
			return err
		}},
		{casualPlayers, func(c *client, i int) (err error) {
			players[1+i], err = c.newAppPlayer(key, fmt.Sprint("player", 1+i))
			return err
		}},
		{sampleGames - duels, func(c *client, i int) error {
			if c.token = players[regular].token; i >= regularGames {
				c.token = casual(i).token
			}
			return (&solo{client: c}).playNew(`{"kind":"yahtzee","visibility":"public"}`)
		}},
		{1, func(c *client, _ int) (err error) { // one by one, since they share a pool
			for i := 0; i < duels && err == nil; i++ {
				err = c.playDuel(casual(i), casual(i+1))
			}
			return err
		}},
		{runningGames, func(c *client, i int) error { return c.beginSlowGame(players[busy], casual(busy+i)) }},
		{casualPlayers, func(c *client, i int) error {
			var guests []player
			for n := range invitationsEach {
				guests = append(guests, casual(i+1+n))
			}
			return c.inviteAndBlock(casual(i), guests, casual(i+casualPlayers/2))
		}},
		{waitingSeeks, func(c *client, i int) error {
			c.token = casual(i).token
			_, err := c.post("/v1/seeks", fmt.Sprintf(`{"kind":"yahtzee","max_seats":2,"move_seconds":%d}`, week-i))
			return err
		}},
	} {
		if err := share(ctx, address, step.times, step.job); err != nil {
			return nil, err
		}
	}
	return players, nil
}

// register makes a player with a login.
func (c *client) register(username string) (player, error) {
	p, err := c.newPlayer()
	if err == nil {
		_, err = c.do(http.MethodPut, "/v1/players/me/login", fmt.Sprintf(`{"username":%q,"password":%q}`, username, password))
	}
	return p, err
}

// playDuel pairs two players by their seeks, and plays their game to its end.
func (c *client) playDuel(players ...player) (err error) {
	var table answer
	for _, p := range players {
		c.token = p.token
		if table, err = c.post("/v1/seeks", duelSeek); err != nil {
			return err
		}
	}
	var view []byte
	for turn := range len(players) * len(categories) {
		c.token = players[turn%len(players)].token
		for step := range movesPerTurn {
			method, route, fields := choose(turn/len(players)*movesPerTurn+step, view)
			if view, err = c.do(method, "/v1/games/"+table.GameID+route, "{"+strings.TrimPrefix(fields, ",")+"}"); err != nil {
				return err
			}
		}
	}
	return nil
}

// beginSlowGame starts a game that waits for its host.
func (c *client) beginSlowGame(host, guest player) error {
	c.token = host.token
	table, err := c.post("/v1/tables", fmt.Sprintf(`{"kind":"yahtzee","max_seats":2,"auto_start":true,"move_seconds":%d}`, week))
	if err == nil {
		c.token = guest.token
		_, err = c.post("/v1/tables/"+table.ID+"/members", `{}`)
	}
	return err
}

// inviteAndBlock has a player invite some others to a new table, and block one more.
func (c *client) inviteAndBlock(host player, guests []player, blocked player) error {
	c.token = host.token
	table, err := c.post("/v1/tables", `{"kind":"yahtzee","visibility":"private"}`)
	if err != nil {
		return err
	}
	for _, guest := range guests {
		if _, err := c.post("/v1/tables/"+table.ID+"/invitations", `{"player_id":"`+guest.id+`"}`); err != nil {
			return err
		}
	}
	_, err = c.do(http.MethodPut, "/v1/players/me/blocks/"+blocked.id, "")
	return err
}

// settleSample expires the retry keys, but keeps the seeks' numbers, which would go with them.
func settleSample(ctx context.Context, db *database) error {
	if err := db.execAll(ctx, `UPDATE seek_numbers SET at = at + interval '1 day'`); err != nil {
		return err
	}
	return expireRetryKeys(ctx, db)
}

// copiersSQL reads the schema, and writes for each table a statement that sets its sample aside and
// one that inserts a copy with the stamp $1. Standings get points that vary with the stamp: a board
// of a few values, each tied many times over, would make a rank too easy to count.
const copiersSQL = `
	SELECT format('CREATE TABLE sample.%1$I AS SELECT * FROM %1$I', table_name),
	       format('INSERT INTO %1$I SELECT %2$s FROM sample.%1$I', table_name, string_agg(format(CASE
		WHEN data_type = 'uuid' THEN 'overlay(%1$I::text PLACING $1::text FROM 1)::uuid'
		WHEN data_type IN ('json', 'jsonb') THEN $$
			CASE WHEN strpos(%1$I::text, '-7') = 0 THEN %1$I
			ELSE regexp_replace(%1$I::text, '"[0-9a-f]{%3$s}([0-9a-f]+-[0-9a-f]{4}-7)', '"' || $1::text || '\1', 'g')::%2$s END$$
		WHEN column_name IN ('code', 'username_key') OR (table_name, column_name) = ('apps', 'name') THEN '%1$I || $1::text'
		WHEN column_name = 'joinable_until' THEN $$%1$I - interval '3 days'$$
		WHEN (table_name, column_name) = ('seek_numbers', 'number') THEN $$%1$I + ('x' || $1::text)::bit(32)::bigint$$ -- stamps are 4096 apart
		WHEN (table_name, column_name) = ('standings', 'points') THEN '%1$I + (hashtext($1::text || player_id) & 65535)'
		ELSE '%1$I' END, column_name, data_type, $1::integer), ', ' ORDER BY ordinal_position))
	FROM information_schema.columns WHERE table_schema = 'public' AND table_name !~ '^(schema_versions|commit_gate|citus_)'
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
	if err := checkCopies(ctx, db, times); err != nil {
		return err
	}
	return db.execAll(ctx, `DROP SCHEMA sample CASCADE`, `VACUUM ANALYZE`)
}

// sampleRows is how many rows the sample has of what the pages must be indifferent to. The joins
// hold only if a copy's ids were changed alike in every column and document.
var sampleRows = map[string]int{
	`games WHERE EXISTS (SELECT FROM history WHERE game_id = id AND outcome IS NOT NULL)`: sampleGames,

	`history JOIN games ON id = game_id WHERE outcome IS NULL`:                                   2 * runningGames,
	`ratings JOIN history USING (player_id, game_id)`:                                            2 * duels,
	`blocks JOIN players ON id = blocked_id`:                                                     casualPlayers,
	`invitations JOIN tables ON id = table_id WHERE strpos(snapshot::text, player_id::text) > 0`: casualPlayers * invitationsEach,
	`seeks JOIN tables ON id = table_id WHERE strpos(snapshot::text, player_id::text) > 0`:       waitingSeeks,
	`standings JOIN apps ON id = app_id WHERE period = 'all'`:                                    casualPlayers,
	`seek_numbers`: duels + waitingSeeks,
}

func checkCopies(ctx context.Context, db *database, times int) error {
	for rows, each := range sampleRows {
		var stored int
		if err := db.QueryRow(ctx, `SELECT count(*) FROM `+rows).Scan(&stored); err != nil {
			return err
		} else if stored != times*each {
			return fmt.Errorf("seeding stored %d rows, not %d, of %s", stored, times*each, rows)
		}
	}
	return nil
}

// addApp makes an app, and returns its key.
func addApp(ctx context.Context, db *database) (string, error) {
	n, err := openNode(ctx, db)
	if err != nil {
		return "", err
	}
	defer n.Close()
	app, err := n.Admin.AddApp(ctx, "bench", "")
	return app.Key, err
}

// newAppPlayer makes the client a new player of an app.
func (c *client) newAppPlayer(key, externalID string) (player, error) {
	c.token = key
	if _, err := c.do(http.MethodPut, "/v1/app/players/"+externalID, `{"name":"Player"}`); err != nil {
		return player{}, err
	}
	made, err := c.post("/v1/app/players/"+externalID+"/tokens", "")
	c.token = made.Token
	return player{made.Player.ID, made.Token}, err
}
