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
type sample struct {
	regularGames  int // of the one player whose history is read
	casualPlayers int // of one app; each plays two games alone and two against a neighbour
	runningGames  int // of the one player whose inbox is read
	waitingSeeks  int // each in a pool of its own
}

var fullSample = sample{regularGames: 2 * pageSize, casualPlayers: 50, runningGames: 20, waitingSeeks: 10}

func (s sample) duels() int { return s.casualPlayers }
func (s sample) games() int { return s.regularGames + 2*s.casualPlayers + s.duels() }

const (
	pageSize        = 50
	invitationsEach = 3
	leagueRounds    = 3 // of the one league, in which all casual players are

	duelSeek = `{"kind":"yahtzee","max_seats":2}`
	// week is the clock of whatever waits in the sample, so that nothing comes due during a run.
	week = 7 * 24 * 60 * 60

	// stampDigits is how many of an id's hex digits a copy replaces. The last of them counts three days.
	stampDigits = 5
)

// The roles of the sample's first players.
const (
	regular = iota
	busy
	seeker
	rival
)

type player struct{ id, token string }

func (d *dataset) playSample(ctx context.Context, address string) error {
	key, err := addApp(ctx, d.db)
	if err != nil {
		return err
	}
	d.players = make([]player, 1+d.casualPlayers)
	casual := func(i int) player { return d.players[1+i%d.casualPlayers] }
	for _, step := range []struct {
		times int
		job   func(c *client, i int) error
	}{
		{1, func(c *client, _ int) (err error) {
			d.players[regular], err = c.register("regular")
			return err
		}},
		{d.casualPlayers, func(c *client, i int) (err error) {
			d.players[1+i], err = c.newAppPlayer(key, fmt.Sprint("player", 1+i))
			return err
		}},
		{d.games() - d.duels(), func(c *client, i int) error {
			p := d.players[regular]
			if i >= d.regularGames {
				p = casual(i)
			}
			return newGroup(c, p.token).playNew(ctx, `{"kind":"yahtzee","visibility":"public"}`)
		}},
		{1, func(c *client, _ int) (err error) { // one by one, since they share a pool
			for i := 0; i < d.duels() && err == nil; i++ {
				err = newGroup(c, casual(i).token, casual(i+1).token).playDuel()
			}
			return err
		}},
		{1, func(c *client, _ int) (err error) {
			d.league, err = c.foundLeague(d.players[regular], d.players[1:])
			for number := 1; number <= leagueRounds && err == nil; number++ {
				_, err = d.league.playRound(c, number)
			}
			return err
		}},
		{d.runningGames, func(c *client, i int) error {
			plan := fmt.Sprintf(`{"kind":"yahtzee","max_seats":2,"auto_start":true,"move_seconds":%d}`, week)
			return newGroup(c, d.players[busy].token, casual(busy+i).token).sitDown(plan)
		}},
		{d.casualPlayers, func(c *client, i int) error {
			var guests []player
			for n := range invitationsEach {
				guests = append(guests, casual(i+1+n))
			}
			return c.inviteAndBlock(casual(i), guests, casual(i+d.casualPlayers/2))
		}},
		{d.waitingSeeks, func(c *client, i int) error {
			c.token = casual(i).token
			_, err := c.post("/v1/seeks", fmt.Sprintf(`{"kind":"yahtzee","max_seats":2,"move_seconds":%d}`, week-i))
			return err
		}},
	} {
		if err := runJobs(ctx, address, step.times, step.job); err != nil {
			return err
		}
	}
	return nil
}

func login(username string) string {
	return `{"username":"` + username + `","password":"only a benchmark"}`
}

// register makes a player with a login.
func (c *client) register(username string) (player, error) {
	p, err := c.newPlayer()
	if err == nil {
		_, err = c.do(http.MethodPut, "/v1/players/me/login", login(username))
	}
	return p, err
}

// playDuel pairs the players by their seeks, and plays their game to its end.
func (g *group) playDuel() (err error) {
	var table answer
	for seat := range g.tokens {
		if table, err = g.as(seat).post("/v1/seeks", duelSeek); err != nil {
			return err
		}
	}
	game, err := g.as(0).call(http.MethodGet, "/v1/games/"+table.GameID, "")
	if err != nil {
		return err
	}
	return g.play(game)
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

// copiersSQL reads the schema, and writes for each table a statement that sets its sample aside and
// one that inserts a copy with the stamp $1. Standings get points that vary with the stamp, so that
// the board is not a few values tied many times over.
const copiersSQL = `
	SELECT format('CREATE TABLE sample.%1$I AS SELECT * FROM %1$I', table_name),
	       format('INSERT INTO %1$I SELECT %2$s FROM sample.%1$I', table_name, string_agg(format(CASE
		WHEN data_type = 'uuid' THEN 'overlay(%1$I::text PLACING $1::text FROM 1)::uuid'
		WHEN udt_name = '_uuid' THEN $$regexp_replace(%1$I::text, '([{,])[0-9a-f]{%3$s}', '\1' || $1::text, 'g')::uuid[]$$
		WHEN data_type IN ('json', 'jsonb') THEN $$
			CASE WHEN strpos(%1$I::text, '-7') = 0 THEN %1$I
			ELSE regexp_replace(%1$I::text, '"[0-9a-f]{%3$s}([0-9a-f]+-[0-9a-f]{4}-7)', '"' || $1::text || '\1', 'g')::%2$s END$$
		WHEN column_name IN ('code', 'invite_code', 'username_key') OR (table_name, column_name) = ('apps', 'name') THEN '%1$I || $1::text'
		WHEN column_name = 'joinable_until' THEN $$%1$I - interval '3 days'$$
		WHEN (table_name, column_name) = ('seek_numbers', 'number') THEN $$%1$I + ('x' || $1::text)::bit(32)::bigint$$ -- stamps are 4096 isolated
		WHEN (table_name, column_name) = ('standings', 'points') THEN '%1$I + (hashtext($1::text || player_id) & 65535)'
		ELSE '%1$I' END, column_name, data_type, $1::integer), ', ' ORDER BY ordinal_position))
	FROM information_schema.columns WHERE table_schema = 'public' AND table_name !~ '^(schema_versions|commit_gate|push_keys|citus_)'
	GROUP BY table_name`

type copier struct{ SetAside, Insert string }

// multiply turns a database that holds the sample into one that holds it so many times.
func (d *dataset) multiply(ctx context.Context, times int) error {
	db := d.db
	// The seeks' numbers would otherwise expire with the retry keys, and every copy of the league be due.
	if err := db.execAll(ctx, `UPDATE seek_numbers SET at = at + interval '1 day'`, `UPDATE leagues SET due_at = NULL`); err != nil {
		return err
	}
	if err := expireRetryKeys(ctx, db); err != nil {
		return err
	}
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
	err = concurrently(ctx, workers, func(ctx context.Context, worker int) (err error) {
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
	if err := d.checkCopies(ctx, times); err != nil {
		return err
	}
	return db.execAll(ctx, `DROP SCHEMA sample CASCADE`, `VACUUM ANALYZE`)
}

// checkCopies counts rows through joins, which hold only if a copy's ids were changed alike in every column and document.
func (d *dataset) checkCopies(ctx context.Context, times int) error {
	for rows, each := range map[string]int{
		`games WHERE EXISTS (SELECT FROM history WHERE game_id = id AND outcome IS NOT NULL)`:        d.games(),
		`history JOIN games ON id = game_id WHERE outcome IS NULL`:                                   2 * d.runningGames,
		`ratings JOIN history USING (player_id, game_id)`:                                            2 * d.duels(),
		`blocks JOIN players ON id = blocked_id`:                                                     d.casualPlayers,
		`invitations JOIN tables ON id = table_id WHERE strpos(snapshot::text, player_id::text) > 0`: d.casualPlayers * invitationsEach,
		`seeks JOIN tables ON id = table_id WHERE strpos(snapshot::text, player_id::text) > 0`:       d.waitingSeeks,
		`standings JOIN apps ON id = app_id WHERE period = 'all'`:                                    d.casualPlayers,
		`league_seats JOIN leagues ON id = league_id WHERE player_id = ANY (players)`:                d.casualPlayers * leagueRounds,
		`seek_numbers`: d.duels() + d.waitingSeeks,
	} {
		var stored int
		if err := d.db.QueryRow(ctx, `SELECT count(*) FROM `+rows).Scan(&stored); err != nil {
			return err
		}
		if stored != times*each {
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
