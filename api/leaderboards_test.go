package api_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

func TestAStandingIsThePlayersRowOnTheBoard(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p := append(w.regulars(4), w.player("Guest"))
	p[0].beats(p[1], 10)
	playOut(p[0].start(p[0].host(`{"kind":"yahtzee"}`, p[1])), p...)
	for range 3 { // into next week, and then next month
		w.advance(week)
		p[4].resign(engage(p[2], p[4]))
		p[4].resign(engage(p[3], p[4]))
	}
	p[2].resign(engage(p[1], p[2]))
	playOut(p[2].start(p[2].host(`{"kind":"yahtzee"}`)), p[2])

	found := map[string]bool{}
	check := func(board, query string) {
		rows := w.stranger().get(board + "?" + query)
		for _, c := range p {
			if row := rows.at(`items.#(player.id=="` + c.id + `")`); row.Exists() {
				found[query] = true
				w.stranger().get(board+"/players/"+c.id+"?"+query).has("@this", row.Raw)
			} else {
				c.refused("not_found", "GET "+board+"/players/me?"+query, "")
			}
		}
	}
	for _, by := range []string{"wins", "points", "best", "rating"} {
		for _, period := range []string{"all", "month", "week"} {
			check("/v1/leaderboards/yahtzee", "by="+by+"&period="+period)
			check("/v1/leaderboards/blackjack", "by="+by+"&period="+period)
		}
	}
	equal(t, "boards with rows", len(found), 12)

	const players = "/v1/leaderboards/blackjack/players/"
	p[3].get(players+"me").has("[rank,value]", "[2,3]") // which is shared
	checkMistakes(t, w, []mistake{
		{w.stranger(), "GET " + players + "me", "", "unauthenticated", ""},
		{p[0], "GET " + players + nowhere, "", "not_found", "player"},
		{p[0], "GET " + players + "me?by=luck", "", "malformed_request", "rating"},
		{p[0], "GET /v1/leaderboards/chess/players/me", "", "not_found", "leaderboard"},
	})
}

func TestARankFarDownTheBoardIsExactWhenFresh(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	database := w.database()
	// Wins are tied by the hundred, points by the few, and ratings never.
	_, err := database.Exec(t.Context(), `
		INSERT INTO players (id, name, token_hashes) SELECT gen_random_uuid(), n, '{}' FROM generate_series(1, 1500) n;
		INSERT INTO standings (player_id, kind, period, since, games, wins, points, rating)
		SELECT id, 'yahtzee', 'all', '1970-01-01', 20, -n / 130 + 20, -n / 7 + 500, CASE WHEN n % 10 > 0 THEN 3000 - n END
		FROM players, CAST(name AS int) n`)
	must(t, err)
	check := func(names ...string) {
		t.Helper()
		for _, by := range []string{"wins", "points", "rating"} {
			rows, _ := database.Query(t.Context(), fmt.Sprintf(`
				SELECT id::text, 1 + (SELECT count(*) FROM standings WHERE %[1]s > s.%[1]s)
				FROM players JOIN standings s ON player_id = id WHERE name = ANY ($1)`, by), names)
			var id string
			var rank int
			tag, err := pgx.ForEachRow(rows, []any{&id, &rank}, func() error {
				w.stranger().get("/v1/leaderboards/yahtzee/players/"+id+"?by="+by).has("rank", fmt.Sprint(rank))
				return nil
			})
			must(t, err)
			equal(t, "players", int(tag.RowsAffected()), len(names))
		}
	}
	all := []string{"1", "899", "999", "1001", "1039", "1041", "1099", "1101", "1109", "1111", "1112", "1222", "1223", "1499"}
	check(all...)

	_, err = database.Exec(t.Context(), "UPDATE standings SET wins = 99, points = 999, rating = 9999 WHERE rating IS NULL")
	must(t, err)
	check("1", "10", "799")
	w.advance(time.Minute + time.Second)
	check(all...)
}

func TestKindsListTheirBoards(t *testing.T) {
	t.Parallel()
	newWorld(t).stranger().get("/v1/kinds").
		has("items.#.boards", `[["wins","points","best","rating"],["wins","points","rating"],["wins","points","rating"]]`)
}

func TestAProgramIsShownAsOneAndIsOnNoBoard(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, hal := w.player("Ada").login("ada"), w.program("Hal")
	ada.get("/v1/players/me").has("automated", "false")
	ada.get("/v1/players/"+hal.id).has("automated", "true")
	hal.refused("invalid_request", "PATCH /v1/players/me", `{"name":"Hal","automated":false}`)
	hal.patch("/v1/players/me", `{"name":"Harold"}`).has("automated", "true")

	const marks = "[true,false,false]"
	table := hal.host(`{"kind":"yahtzee","bots":[{}]}`, ada)
	ada.get(table).has("members.#.automated", marks)
	hal.post(table+"/games", "").has("seats.#.automated", marks)
	ada.get(table+"/games").has("items.0.seats.#.automated", marks)

	ada.resign(engage(hal, ada))
	hal.login("hal") // which is when earlier games would be listed
	ada.resign(engage(hal, ada))
	hal.hasRecord("blackjack", "[2,2,0]")
	ada.board("blackjack").has(standings, `[["Ada",2,0,0]]`)
	hal.refused("not_found", "GET /v1/leaderboards/blackjack/players/me", "")
	checkRecord(hal.host(blackjack), hal)
}
