package api_test

import (
	"path"
	"slices"
	"strconv"
	"testing"
	"time"
)

func TestAHistoryHasFiltersAndOthersSeeOnlyPublicGames(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	public := ada.start(ada.host(`{"kind":"blackjack","visibility":"public"}`, bob, cat)) // Cat is Ada's team-mate
	unlisted := ada.start(ada.host(`{"kind":"yahtzee"}`, cat))
	bob.resign(public)
	for query, want := range map[string]string{
		"": ids(unlisted, public), "kind=yahtzee": ids(unlisted), "status=playing": ids(unlisted), "status=finished": ids(public),
		"opponent=" + bob.id: ids(public), "opponent=" + cat.id: ids(unlisted),
	} {
		ada.get("/v1/players/me/games?"+query).has("items.#.id", want)
	}
	cat.get("/v1/players/"+ada.id+"/games").has("items.#.id", ids(public)).
		has("items.0.[seats.#.name,result.reason,finished_at]", `[["Ada","Bob","Cat"],"resignation","2030-01-16T12:00:00Z"]`)
	bob.get("/v1/players/"+ada.id+"/games?opponent=me").has("items.#.id", ids(public))
}

func TestOpponentMeListsEveryGameAgainstTheCallerToThemAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat := w.player("Ada"), w.player("Bob"), w.player("Cat")
	unlisted, private := ada.start(ada.host(`{"kind":"yahtzee"}`, bob)), ada.start(ada.host(privateTable, bob))
	ada.start(ada.host(privateTable, cat))
	ada.resign(private)
	adas := "/v1/players/" + ada.id + "/games?opponent="
	bob.get(adas+"me").has("items.#.id", ids(private, unlisted))
	bob.get(adas+bob.id).has("items.#.id", ids(private, unlisted))
	for _, c := range []caller{cat, w.stranger()} {
		c.get(adas+bob.id).has("items", "[]")
	}
}

func TestPagingWhileGamesAreAddedSkipsAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"yahtzee"}`)
	var played []string
	play := func() { played = slices.Insert(played, 0, path.Base(ada.resign(ada.start(table)).text("id"))) }
	for range 10 {
		play()
	}
	for _, list := range []string{"/v1/players/me/games?", table + "/games?"} {
		want := slices.Clone(played)
		var got []string
		for _, game := range ada.all(list, play) {
			got = append(got, game.Get("id").Str)
		}
		equal(t, list, got, want)
	}
}

func TestStatsCountStreaksAndOnlyFullCards(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"ninety_nine"}`, bob)
	for _, loser := range []caller{bob, bob, bob, ada, bob} {
		bob.ready(table)
		loser.resign(ada.start(table))
	}
	ada.resign(ada.start(ada.host(`{"kind":"ninety_nine","practice":true}`, bob)))
	solo := ada.host(`{"kind":"yahtzee"}`)
	first, second := playOut(ada.start(solo), ada).number("result.seats.0.points"), playOut(ada.start(solo), ada).number("result.seats.0.points")
	ada.resign(ada.start(solo))

	const record = ".[games,wins,draws,losses,current_streak,best_streak]"
	stats := bob.get("/v1/players/"+ada.id+"/stats").has("items.#"+record, "[[3,0,0,0,0,0],[0,0,0,0,0,0],[5,4,0,1,1,3]]").
		has("items.2.[points,best,average]", "[4,null,null]").has("items.0.best", strconv.Itoa(max(first, second)))
	near(t, "the average", stats.at("items.0.average").Num, float64(first+second)/2)
}

func TestLeaderboardsCountRankedGamesOfPlayersWithALogin(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob, cat, guest := w.player("Ada").login("ada"), w.player("Bob").login("bob"), w.player("Cat").login("cat"), w.player("Guest")
	// A team that hits until it is over 21 loses to one that stands.
	beat := func(winner, loser caller, settings string) {
		game := winner.start(winner.host(`{"kind":"blackjack"`+settings+`}`, loser))
		for view := winner.put(game+"/vote", `{"choice":"stand","prompt":1}`); view.text("status") == "playing"; {
			view = loser.put(game+"/vote", loser.get(game).at(`{prompt,"choice":state.choices.0}`).Raw)
		}
	}
	beat(ada, guest, "")
	w.advance(7 * 24 * time.Hour)
	beat(ada, guest, "")
	beat(bob, guest, "")
	beat(cat, guest, "")
	beat(guest, bob, "")
	beat(bob, guest, `,"visibility":"private"`)
	guest.resign(bob.start(bob.host(`{"kind":"blackjack"}`, guest)))

	const board, rows = "/v1/leaderboards/blackjack", "items.#.[rank,player.name,value]"
	for query, want := range map[string]string{
		"":                        `[[1,"Ada",2],[2,"Cat",1],[2,"Bob",1]]`,
		"?by=points&period=month": `[[1,"Ada",2],[2,"Cat",1],[2,"Bob",1]]`,
		"?period=week":            `[[1,"Cat",1],[1,"Bob",1],[1,"Ada",1]]`,
		"?by=best":                `[]`,
	} {
		guest.get(board+query).has(rows, want)
	}
	guest.get(board+"?cursor="+guest.get(board+"?limit=2").text("next_cursor")).has(rows, `[[2,"Bob",1]]`)
	bob.get(board+"/players/me").has("[rank,player.name,value]", `[2,"Bob",1]`)

	w.advance(14 * 24 * time.Hour)
	guest.get(board+"?period=month").has(rows, "[]")
	ada.delete("/v1/players/me")
	guest.login("guest").get(board).has(rows, `[[1,"Guest",1],[1,"Cat",1],[1,"Bob",1]]`)

	total := playOut(bob.start(bob.host(`{"kind":"yahtzee"}`)), bob).text("result.seats.0.points")
	bob.get("/v1/leaderboards/yahtzee?by=best").has(rows, `[[1,"Bob",`+total+`]]`)
}

func TestGivingUpCannotKeepAFullCardOffTheLeaderboard(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada").login("ada"), w.player("Bob")
	game := ada.start(ada.host(`{"kind":"yahtzee"}`, bob))
	view, rng := ada.get(game), seeded(1)
	for view.number("state.round") < 13 || view.number("state.turn") == 0 {
		view = step(view, rng, ada, bob)
	}
	total := bob.resign(game).has("result.reason", `"resignation"`).text("result.seats.0.points")
	bob.get("/v1/leaderboards/yahtzee?by=best").has("items.#.[player.name,wins,best]", `[["Ada",1,`+total+`]]`)
}
