package api_test

import (
	"slices"
	"strings"
	"testing"
)

const myExport = "/v1/players/me/export"

// exports checks that the caller's export holds each of those games' own, in that order.
func (c caller) exports(games ...string) {
	c.w.t.Helper()
	lines := slices.Collect(strings.Lines(c.get(myExport).body))
	equal(c.w.t, "lines", len(lines), len(games))
	for i := range min(len(lines), len(games)) {
		equal(c.w.t, "a line", lines[i], c.exported(games[i]).body)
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
	unlisted, barred := ada.host(`{"kind":"yahtzee"}`, bob), ada.host(privateTable, bob)
	first := play(unlisted)
	for range 50 { // a page of the export
		play(barred)
	}
	last, left := play(unlisted), ada.host(privateTable, bob, cat)
	running := ada.start(left)
	bob.get("/v1/players/me/games?limit=100").has("items.#", "53")
	ada.delete(bob.member(barred))
	ada.delete(bob.member(unlisted))
	bob.leave(left)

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
	bob.refused("not_found", "GET "+running, "")
	bob.refused("not_found", "GET "+ada.latest(barred), "")
	sees(last, first)
	ada.resign(running)
	sees(running, last, first)
}
