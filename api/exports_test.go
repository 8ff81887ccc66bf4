package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

const myExport = "/v1/players/me/export"

// exports checks that the caller's export holds each of those games' own, in that order.
func (c caller) exports(games ...string) {
	c.w.t.Helper()
	lines := slices.Collect(strings.Lines(c.get(myExport).body))
	equal(c.w.t, "lines", len(lines), len(games))
	for i, game := range games[:min(len(lines), len(games))] {
		equal(c.w.t, "a line", lines[i], c.exported(game).body)
	}
}

func TestAPlayersExportHoldsAllTheirFinishedGames(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	ada.start(ada.host(`{"kind":"yahtzee"}`))
	empty := ada.get(myExport)
	equal(t, "the file", []string{empty.body, empty.header.Get("Content-Disposition")}, []string{"", `attachment; filename="parlor-games.ndjson"`})

	var games []string
	for _, kind := range kinds {
		games = slices.Insert(games, 0, ada.start(ada.host(`{"kind":"`+kind+`","visibility":"private"}`, bob)))
		playOut(games[0], ada, bob)
	}
	solo := ada.host(`{"kind":"yahtzee","practice":true}`)
	for range 50 { // a page
		games = slices.Insert(games, 0, ada.start(solo))
		ada.resign(games[0])
	}
	ada.exports(games...)
	bob.exports(games[50:]...)
	w.stranger().refused("unauthenticated", "GET "+myExport, "")
}

func TestGamesThatOneMayNotOpenAreNeitherListedNorExported(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	play := func(table string) (game string) {
		game = ada.start(table)
		ada.resign(game)
		return game
	}
	unlisted := ada.host(`{"kind":"yahtzee"}`, bob)
	first, running := play(unlisted), make([]string, 50) // a page of the export
	for i := range running {
		left := ada.host(privateTable, bob, cat)
		running[i] = ada.start(left)
		bob.leave(left)
	}
	last := play(unlisted)
	ada.delete(bob.member(unlisted))

	sees := func(games ...string) {
		t.Helper()
		for _, list := range []string{"/v1/players/me/games?", "/v1/players/" + ada.id + "/games?opponent=me&"} {
			var got []string
			for _, game := range bob.all(list, func() {}) {
				got = append(got, "/v1/games/"+game.Get("id").Str)
			}
			equal(t, list, got, games)
		}
		bob.exports(games...)
	}
	bob.refused("not_found", "GET "+running[0], "")
	sees(last, first)
	ada.resign(running[0])
	sees(last, running[0], first)
}

func TestWhoeverIsRemovedFromAPrivateTableKeepsTheirGamesAndNothingElse(t *testing.T) {
	t.Parallel()
	for _, leftFirst := range []bool{false, true} {
		ada, bob := rivals(t)
		table := ada.host(privateTable, bob)
		game, member := ada.start(table), bob.member(table)
		seq := ada.resign(game).number("seq")
		if leftFirst {
			bob.leave(table)
		}
		ada.delete(member)
		later := ada.start(table)
		ada.resign(later)

		bob.get("/v1/players/me/games").has("items.#.id", ids(game))
		bob.hasRecord("yahtzee", "[1,1,0]")
		bob.exports(game)
		bob.get(game+"/replay").has("items.@reverse.0.event.type", `"game_finished"`)
		for _, address := range []string{table, table + "/events", table + "/games", later, later + "/export"} {
			bob.refused("not_found", "GET "+address, "")
		}
		bob.refused("malformed_request", fmt.Sprint("GET ", game, "?at=", seq+1), "")
	}
}

func TestTheHistoryAndTheExportTakeTheSameFilters(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	slow, early := ada.start(ada.host(`{"kind":"yahtzee"}`)), ada.start(ada.host(`{"kind":"ninety_nine"}`, bob))
	ada.resign(early) // on 16 January at 12:00
	w.advance(13 * time.Hour)
	late := ada.start(ada.host(`{"kind":"yahtzee"}`, bob))
	ada.resign(late)
	ada.resign(slow)
	for query, games := range map[string][]string{
		"kind=yahtzee":                                     {late, slow},
		"status=finished":                                  {late, early, slow},
		"opponent=" + bob.id:                               {late, early},
		"since=2030-01-16T12:00:00Z":                       {late, early, slow},
		"since=2030-01-16T13:00:01+01:00":                  {late, slow},
		"since=2030-01-17":                                 {late, slow},
		"since=2030-01-18":                                 {},
		"since=2030-01-17&kind=yahtzee&opponent=" + bob.id: {late},
	} {
		var file strings.Builder
		for _, game := range games {
			file.WriteString(ada.exported(game).body)
		}
		ada.get("/v1/players/me/games?"+query).has("items.#.id", ids(games...))
		equal(t, "the export with "+query, ada.get(myExport+"?"+query).body, file.String())
	}
	running := ada.start(ada.host(`{"kind":"yahtzee"}`))
	ada.get("/v1/players/me/games?since=2030-01-18").has("items.#.id", ids(running))
}
