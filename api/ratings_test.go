package api_test

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"testing"
	"time"

	"parlor/internal/admin"
)

const blackjack = `{"kind":"blackjack"}`

// regulars have logins, so that their games are rated.
func (w *world) regulars(n int) []caller {
	players := w.players(n)
	for _, c := range players {
		c.login(c.id)
	}
	return players
}

func (c caller) rating(kind string) answer {
	c.w.t.Helper()
	a := c.get("/v1/players/" + c.id + "/stats")
	a.body = a.at(`items.#(kind=="` + kind + `").rating`).Raw
	return a
}

// changes is what a game did to each seat's rating, by the caller's history.
func (c caller) changes(game string) answer {
	c.w.t.Helper()
	a := c.get("/v1/players/me/games")
	a.body = a.at(`items.#(id=="` + path.Base(game) + `").seats.#.rating_change`).Raw
	return a
}

// engage gets a game of Blackjack under way, which is where a resignation stops being a gift.
func engage(red, blue caller) (game string) {
	red.w.t.Helper()
	game = red.start(red.host(blackjack, blue))
	red.put(game+"/vote", `{"choice":"stand","prompt":1}`)
	blue.put(game+"/vote", `{"choice":"hit","prompt":1}`)
	return game
}

// beats wins duels at Blackjack, far enough apart that each is rated.
func (c caller) beats(loser caller, duels int) {
	c.w.t.Helper()
	for range duels {
		c.w.advance(5 * time.Hour)
		loser.resign(engage(c, loser))
	}
}

func TestWhichGamesAreRated(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	w := ada.w
	unready, shared, watched := ada.host(clocked+"}", bob), ada.host(clocked+"}", bob), ada.host(clocked+"}", bob)
	bob.say(unready, `{"ready":false}`)
	bob.join(shared, `{"local_name":"Kid"}`)
	w.player("Onlooker").join(watched, `{"sitting_out":true}`)
	for what, table := range map[string]string{
		"no clock":     ada.host(`{"kind":"yahtzee"}`, bob),
		"privacy":      ada.host(clocked+`,"visibility":"private"}`, bob),
		"practice":     ada.host(clocked+`,"practice":true}`, bob),
		"house rules":  ada.host(clocked+`,"options":{"rules":"basic"}}`, bob),
		"a bot":        ada.host(clocked+`,"bots":[{}]}`, bob),
		"a guest":      ada.host(clocked+"}", bob, w.player("Guest")),
		"a program":    ada.host(clocked+"}", bob, w.program("Hal").login("hal")),
		"no opponent":  ada.host(clocked + "}"),
		"one unready":  unready,
		"a local seat": shared,
	} {
		game := ada.post(table+"/games", "")
		equal(t, "rated with "+what, game.text("rated"), "false")
		ada.resign(game.location())
		equal(t, "the rating with "+what, ada.rating("yahtzee").body, "null")
	}
	game := ada.post(watched+"/games", "").has("rated", "true").location()
	ada.changes(game).has("@this", "[null,null]")
	ada.resign(game)
	ada.get("/v1/players/me/stats").has("items.#.rating.value", "[1421]")
	ada.get(watched+"/games").has("items.0.[rated,seats.#.rating_change]", "[true,[-79,null]]")

	ada.seek(forTwo)
	bob.get(bob.latest(bob.seek(forTwo).location())).has("rated", "true")
}

func TestWhetherAGameIsRatedIsSettledAtItsStart(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	cat := ada.w.player("Cat")
	game := engage(cat, ada)
	cat.login("cat")
	ada.resign(game).has("rated", "false")
	ada.changes(game).has("@this", "[null,null]")

	game = engage(ada, bob)
	bob.delete("/v1/players/me")
	ada.changes(game).has("0", "79")
}

func TestAWinMovesBothRatingsAsTheModelSays(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	game := engage(ada, bob)
	bob.resign(game)
	bob.changes(game).has("@this", "[79,-79]")
	for c, mu := range map[*caller]float64{&ada: 27.635389, &bob: 22.364611} {
		rating := c.rating("blackjack").has("provisional", "true")
		near(t, "mu", rating.at("mu").Num, mu)
		near(t, "sigma", rating.at("sigma").Num, 8.065901)
	}
	ada.get("/v1/players/me/stats").has("items.#.rating|[0,1.value,2]", "[null,1579,null]")
}

func TestPlacesInYahtzeeFollowTotalsAndQuittersComeLast(t *testing.T) {
	t.Parallel()
	p := newWorld(t).regulars(4)
	game := p[0].start(p[0].host(`{"kind":"yahtzee","move_seconds":60}`, p[1:]...))
	fillBoxes(game, 12, p...)
	fillBoxes(game, 1, p[:3]...)
	p[0].resign(game) // with a full card
	totals, changes := fillBoxes(game, 1, p[3]).list("result.seats.#.points"), p[0].changes(game).list("@this")
	for a := 1; a < 4; a++ {
		for b := 1; b < 4; b++ {
			if changes[a].Num <= changes[0].Num || cmp.Compare(totals[a].Num, totals[b].Num) != cmp.Compare(changes[a].Num, changes[b].Num) {
				t.Fatalf("totals of %v, the first resigned, change ratings by %v", totals, changes)
			}
		}
	}
}

func TestPlacesInNinetyNineFollowTheOrderOfGoingOut(t *testing.T) {
	t.Parallel()
	p := newWorld(t, dealing("places-0")).regulars(4)
	game := p[0].start(p[0].host(`{"kind":"ninety_nine","move_seconds":60}`, p[1:]...))
	view, rng, played := p[0].get(game), seeded(1), map[int]bool{}
	for !view.at("state.hands.#(eliminated==true)").Exists() {
		played[view.number("state.turn")] = true
		view = step(view, rng, p...)
	}
	if len(played) != 4 || view.number("state.hands.#(eliminated==true)#|#") != 1 {
		t.Fatal("choose a seed by which one seat goes out alone, after all have played")
	}
	p[view.number("state.turn")].resign(game)
	playOut(game, p...)
	want, order := []int{84, 84, 84, 84}, p[0].get(game+"/events?limit=1000").list(`items.#(type=="seat_eliminated")#.seat`)
	for i, change := range []int{-9, -121, 47} { // the second resigned
		want[order[i].Int()] = change
	}
	p[0].changes(game).has("@this", fmt.Sprintf("[%d,%d,%d,%d]", want[0], want[1], want[2], want[3]))
}

func TestATeamSharesItsPlaceButNotWithAQuitter(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// Red stands, and blue hits until it is over 21.
	play := func(p []caller, meanwhile func(game string)) answer {
		game := p[0].start(p[0].host(blackjack, p[1:]...))
		p[0].put(game+"/vote", `{"choice":"stand","prompt":1}`)
		meanwhile(game)
		for view := p[1].get(game); view.text("status") == "playing"; {
			vote := view.at(`{prompt,"choice":state.choices.0}`).Raw
			p[3].put(game+"/vote", vote)
			view = p[1].put(game+"/vote", vote)
		}
		return p[0].changes(game)
	}
	p := w.regulars(8)
	play(p[:4], func(game string) { p[2].put(game+"/vote", `{"choice":"stand","prompt":1}`) }).has("@this", "[59,-59,59,-59]")
	got := play(p[4:], func(game string) { p[6].resign(game) })
	if got.number("0") <= max(0, got.number("1")) || got.number("1") != got.number("3") || got.number("2") >= min(0, got.number("1")) {
		t.Errorf("a win by red, whose second resigned, changes ratings by %s", got.body)
	}
}

func TestQuittersAlwaysLoseAndOthersGainOnlyOnceUnderWay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	// By the model alone, the second of three would gain 22.
	for boxes, want := range map[int]string{3: "[null,-108,-1]", 4: "[86,-108,-1]"} {
		p := w.regulars(3)
		table := p[0].host(`{"kind":"yahtzee","move_seconds":60}`, p[1:]...)
		game := p[0].start(table)
		fillBoxes(game, boxes, p...)
		p[1].leave(table)
		p[2].resign(game)
		p[0].changes(game).has("@this", want)
		p[2].rating("yahtzee").has("value", "1499")
		equal(t, "the winner is unrated", p[0].rating("yahtzee").body == "null", boxes == 3)
	}
}

func TestRunningOutOfTimeIsQuitting(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(`{"kind":"yahtzee","move_seconds":60}`, bob)
	game := ada.start(table)
	fillBoxes(game, 1, ada, bob)
	for range 3 {
		fillBoxes(game, 1, ada)
		ada.pass(table, time.Minute)
	}
	ada.changes(game).has("@this", "[null,-79]")
}

func TestFiveDuelsOfAKindAreRatedInADay(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	w := ada.w
	other := w.secondNode()
	duel := func(first, second caller, settings, want string) {
		t.Helper()
		game := first.start(first.host(settings, second))
		second.resign(game).has("[rated,seats.1.counts.reason,seats.1.counts.leaderboards]", want)
	}
	const rated, unrated = `[true,null,true]`, `[false,"duel_limit",true]`
	table, _ := pair(ada, bob, blackjackDuel)
	bob.leave(table) // which moves no rating, and so is not one of the five
	duel(ada, bob, blackjack, rated)
	w.advance(time.Hour)
	running := engage(bob, ada)
	for range 3 {
		duel(bob.via(other), ada, blackjack, rated)
	}
	duel(ada, bob, blackjack, unrated)
	duel(bob, ada, blackjack, unrated)
	duel(ada, bob, clocked+"}", rated)
	duel(ada, w.regulars(1)[0], blackjack, rated)
	ada.resign(running)
	checkRecord(table, ada)

	w.advance(day - time.Hour - time.Second)
	duel(ada, bob, blackjack, unrated)
	w.advance(time.Second)
	duel(ada, bob, blackjack, rated)
	duel(ada, bob, blackjack, unrated)
}

func TestGamesThatEndTogetherOnTwoNodesEachCountOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	nodes, p, games := []*world{w, w.secondNode()}, w.regulars(4), make([]string, 10)
	for together := range slices.Chunk(games, 5) {
		w.advance(day)
		for i := range together {
			together[i] = engage(p[0], p[1])
			p[3].resign(engage(p[2], p[3])) // the same, one after another
		}
		equal(t, "the resignations", atOnce(10, func(i int) answer {
			return p[1].via(nodes[i%2]).keyed("k").try("POST "+together[i%5]+"/resignations", "")
		}), map[string]int{"": 10})
	}
	for seat, c := range p[:2] {
		rating := c.rating("blackjack").has("@this", p[seat+2].rating("blackjack").body)
		value := 1500
		for _, game := range games {
			value += c.changes(game).number(fmt.Sprint(seat))
		}
		equal(t, "the changes, added up", value, rating.number("value"))
		c.get("/v1/leaderboards/blackjack/players/me?by=rating").has("[games,value]", fmt.Sprintf("[10,%d]", value))
	}
}

func TestARatingIsProvisionalForTenGames(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	const board = "/v1/leaderboards/blackjack"
	ada.beats(bob, 9)
	ada.w.advance(day)
	ada.rating("blackjack").has("provisional", "true")
	ada.get(board+"?by=rating").has("items", "[]")
	ada.refused("not_found", "GET "+board+"/players/me?by=rating", "")
	bob.resign(ada.start(ada.host(blackjack, bob))) // a gift, which is rated only for Bob
	ada.get(board+"?by=rating").has("items.#.player.name", `["Bob"]`)

	bob.resign(engage(ada, bob))
	want := fmt.Sprintf(`[[1,"Ada",%s],[2,"Bob",%s]]`, ada.rating("blackjack").has("provisional", "false").text("value"), bob.rating("blackjack").text("value"))
	ada.w.advance(10 * week)
	for _, period := range []string{"all", "month", "week"} {
		ada.get(board+"?by=rating&period="+period).has("items.#.[rank,player.name,value]", want)
	}
	ada.get("/v1/leaderboards/yahtzee?by=rating").has("items", "[]")
}

func TestNeitherARebuildNorAnErasureChangesARating(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p, games := w.regulars(3), make([]string, 15)
	for i := range games {
		games[i] = engage(p[i%3], p[(i+1)%3])
	}
	for i := range slices.Backward(games) { // at one instant, and not in the order that they began
		p[(i+i%2)%3].resign(games[i])
	}
	const board = "/v1/leaderboards/blackjack?by=rating"
	p[0].get(board).has("items.#", "3")
	read := func() (all []string) {
		for _, c := range p[:2] {
			all = append(all, c.rating("blackjack").body, c.get("/v1/players/me/games").at("items.#.seats.#.rating_change").Raw,
				c.get("/v1/leaderboards/blackjack/players/me?by=rating").text("value"))
		}
		return all
	}
	before, database := read(), w.database()
	rebuild := func(damage string) {
		_, err := database.Exec(t.Context(), damage)
		must(t, err)
		must(t, w.node.Admin.Rebuild(t.Context(), func(admin.Progress) {}))
		w.restart()
		equal(t, "ratings after "+damage, read(), before)
	}
	rebuild(`UPDATE stats SET rating = '{"mu":99,"sigma":1,"games":99}'; UPDATE standings SET rating = 9999`)
	rebuild(forgetDerived)
	p[2].delete("/v1/players/me")
	equal(t, "ratings after an erasure", read(), before)
	rebuild(forgetDerived)
	p[0].get(board).has("items.#", "2")
}
