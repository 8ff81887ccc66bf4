package api_test

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"

	"github.com/google/uuid"
)

// hasHeadToHead checks, as the caller sees it, a player's games, wins and losses against another, and that the other's mirror them.
func (c caller) hasHeadToHead(player, opponent caller, kind string, games, wins, losses int) {
	c.w.t.Helper()
	record := `items.#(kind=="` + kind + `").[games,wins,losses]`
	c.get(headToHead(player.id, opponent.id)).has(record, fmt.Sprintf("[%d,%d,%d]", games, wins, losses))
	c.get(headToHead(opponent.id, player.id)).has(record, fmt.Sprintf("[%d,%d,%d]", games, losses, wins))
}

func headToHead(player, opponent string) string {
	return "/v1/players/" + player + "/stats?opponent=" + opponent
}

// resignInTurn starts a game, and has each of the losers resign it.
func (c caller) resignInTurn(table string, losers ...caller) {
	c.w.t.Helper()
	game := c.start(table)
	for _, loser := range losers {
		loser.resign(game)
	}
}

func TestHeadToHeadCoversOnlyTheGamesBetweenTheTwo(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	cat := ada.w.player("Cat")
	const duel = `{"kind":"ninety_nine"}`
	for _, loser := range []caller{bob, bob, bob, ada, bob} {
		ada.resignInTurn(ada.host(duel, bob), loser)
		ada.resignInTurn(ada.host(duel, cat), ada) // which ends no streak against Bob
	}
	ada.resignInTurn(ada.host(`{"kind":"ninety_nine","practice":true}`, bob), ada)
	ada.start(ada.host(duel, bob))
	ada.hasHeadToHead(ada, bob, "ninety_nine", 5, 4, 1)
	bob.get(headToHead(ada.id, "me")).has("items.#.games", "[0,0,5]").has("items.2.[current_streak,best_streak]", "[1,3]")

	playOut(ada.start(ada.host(`{"kind":"yahtzee"}`)), ada)
	total := playOut(ada.start(ada.host(clocked+"}", bob)), ada, bob).text("result.seats.0.points")
	ada.get("/v1/players/me/stats").has("items.0.[games,rating.provisional]", "[2,true]")
	ada.get(headToHead("me", bob.id)).has("items.0.[games,points,best,average,rating]", fmt.Sprintf("[1,%[1]s,%[1]s,%[1]s,null]", total))

	ada.get(headToHead("me", "me")).has("items.#.games", "[0,0,0]")
	ada.refused("not_found", "GET "+headToHead("me", uuid.NewString()), "").has("detail", `"There is no player with the id that opponent gives."`)
	ada.w.stranger().refused("unauthenticated", "GET "+headToHead(ada.id, "me"), "")
}

func TestHeadToHeadGoesToWhoeverFinishedAhead(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	for _, losers := range [][]caller{{bob, ada}, {bob, ada}, {ada, bob}, {bob, cat}} {
		ada.resignInTurn(ada.host(`{"kind":"ninety_nine"}`, bob, cat), losers...)
	}
	ada.hasHeadToHead(ada, bob, "ninety_nine", 4, 3, 1)
	ada.hasHeadToHead(ada, cat, "ninety_nine", 4, 1, 3)

	ada.resignInTurn(ada.host(`{"kind":"blackjack"}`, bob, cat), bob) // Cat is Ada's team-mate
	ada.hasHeadToHead(ada, bob, "blackjack", 1, 1, 0)
	ada.hasHeadToHead(ada, cat, "blackjack", 0, 0, 0)

	table := ada.host(`{"kind":"yahtzee"}`, bob, cat)
	game := ada.start(table)
	bob.leave(table) // a no-show
	cat.resign(game)
	ada.hasHeadToHead(ada, cat, "yahtzee", 1, 1, 0)
	ada.hasHeadToHead(ada, bob, "yahtzee", 0, 0, 0)
}

func TestOthersSeeOnlyPublicGamesInAHeadToHead(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	ada.resignInTurn(ada.host(`{"kind":"yahtzee","visibility":"public"}`, bob), bob)
	before := w.stranger().get(headToHead(ada.id, bob.id)).body
	for _, visibility := range []string{"unlisted", "private"} {
		ada.resignInTurn(ada.host(`{"kind":"yahtzee","visibility":"`+visibility+`"}`, bob), ada)
	}
	for _, c := range []caller{ada, bob} {
		c.hasHeadToHead(ada, bob, "yahtzee", 3, 1, 2)
	}
	for _, c := range []caller{w.player("Cat"), w.stranger()} {
		c.hasHeadToHead(ada, bob, "yahtzee", 1, 1, 0)
		equal(t, "the record", c.get(headToHead(ada.id, bob.id)).body, before)
	}
}

// repeatGames stores so many more copies of each finished game of a player.
func (c caller) repeatGames(copies int) {
	c.w.t.Helper()
	_, err := c.w.database().Exec(c.w.t.Context(), fmt.Sprintf(`
		CREATE TEMP TABLE copies AS SELECT game_id AS original, gen_random_uuid() AS id FROM history, generate_series(1, %d) WHERE player_id = '%s';
		INSERT INTO games SELECT gen_random_uuid(), c.id, 1, replace(summary::text, original::text, c.id::text)::json FROM copies c JOIN games g ON g.id = original;
		INSERT INTO history SELECT (jsonb_populate_record(h, jsonb_build_object('game_id', id))).* FROM copies JOIN history h ON game_id = original;
		UPDATE stats s SET losses = (SELECT count(*) FROM history h WHERE (h.player_id, h.kind) = (s.player_id, s.kind)), wins = 0;
		DROP TABLE copies;
		ANALYZE`, copies, c.id))
	must(c.w.t, err)
}

func BenchmarkHeadToHead(b *testing.B) {
	for _, games := range []int{500, 5000} {
		w := newWorld(b)
		ada, bob, cat, dan, eve := w.player("Ada"), w.player("Bob"), w.player("Cat"), w.player("Dan"), w.player("Eve")
		measure := func(name string, player, opponent caller, met int) {
			b.Run(fmt.Sprint(games, "/", name), func(b *testing.B) {
				player.get(headToHead("me", opponent.id)).has("items.2.games", strconv.Itoa(met))
				for b.Loop() {
					equal(b, "status", player.fetch("GET "+headToHead("me", opponent.id), "").status, http.StatusOK)
				}
			})
		}
		ada.resignInTurn(ada.host(`{"kind":"ninety_nine"}`, bob, cat), bob, cat)
		ada.repeatGames(games - 1)
		dan.resignInTurn(dan.host(`{"kind":"ninety_nine"}`, eve), eve)
		dan.repeatGames(games - 1)
		fay := w.player("Fay")
		ada.resignInTurn(ada.host(`{"kind":"ninety_nine"}`, fay), fay)
		measure("newcomer", ada, fay, 1)
		measure("never_met", ada, dan, 0)
		measure("always_met", ada, bob, games)
		measure("both_always_lost", bob, cat, games)
		dan.repeatGames(19)
		measure("always_met_among_more", ada, bob, games)
	}
}
