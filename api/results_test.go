package api_test

import (
	"fmt"
	"testing"
	"time"
)

const (
	counting  = "[ranked,unranked_reason,uncounted_seats]"
	standings = "items.#.[player.name,games,wins,points]"
)

// hasRecord checks a player's games, wins and losses in one kind.
func (c caller) hasRecord(kind, want string) {
	c.w.t.Helper()
	c.get("/v1/players/me/stats").has(`items.#(kind=="`+kind+`").[games,wins,losses]`, want)
}

// counts checks what a game counts for, as it shows that itself, in its table's list and in the caller's history.
func (c caller) counts(game, want string) {
	c.w.t.Helper()
	view := c.get(game).has(counting, want)
	for _, list := range []string{"/v1/tables/" + view.text("table_id") + "/games", "/v1/players/me/games"} {
		c.get(list).has(`items.#(id=="`+view.text("id")+`").`+counting, want)
	}
}

func (c caller) board(kind string) answer {
	c.w.t.Helper()
	return c.get("/v1/leaderboards/" + kind + "?by=points")
}

// rivals have logins, so that the boards show them.
func rivals(t *testing.T) (ada, bob caller) {
	w := newWorld(t)
	return w.player("Ada").login("ada"), w.player("Bob").login("bob")
}

func TestRematchesAgainstSomeoneWhoWalkedAwayEarnNothing(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(`{"kind":"blackjack"}`, bob)
	ada.resign(ada.start(table))
	bob.ready(table)
	ada.patch(table, `{"move_seconds":1}`)
	game := ada.start(table)
	for view := ada.get(game); view.text("status") == "playing"; view = ada.get(game) {
		ada.put(game+"/vote", view.at(`{prompt,"choice":!"stand"}`).Raw)
		ada.pass(table, time.Second)
	}
	ada.get(game).has("seats.#.no_show", "[false,true]")
	ada.get(table).has("members.#.[sit_out_cause,score.games]", `[[null,2],["timed_out",2]]`)
	ada.refused("not_enough_players", "POST "+table+"/games", "")
	bob.hasRecord("blackjack", "[1,1,0]")
	ada.get("/v1/players/me/stats").has("items.1.wins", "0") // whichever hand was the better
	ada.board("blackjack").has("items.#(wins>0)#", "[]")
	checkRecord(table, ada, bob)
}

func TestAWinOverANoShowCountsOnlyInTheRunningScore(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		lose   func(ada, bob caller, table, game string)
		member string // Bob's afterwards: left, sitting_out
	}{
		"resigning": {func(_, bob caller, _, game string) { bob.resign(game) }, "[false,false]"},
		"leaving":   {func(_, bob caller, table, _ string) { bob.leave(table) }, "[true,false]"},
		"timing out": {func(ada, _ caller, table, game string) {
			for range 3 {
				fillBoxes(game, 1, ada)
				ada.pass(table, time.Minute)
			}
		}, "[false,true]"},
	} {
		t.Run(name, func(t *testing.T) {
			ada, bob := rivals(t)
			table := ada.host(`{"kind":"yahtzee","move_seconds":60}`, bob)
			bob.say(table, `{"ready":false}`)
			game := ada.start(table)
			ada.counts(game, "[true,null,[]]")
			test.lose(ada, bob, table, game)

			ada.get(game).has("[result.seats.#.outcome,seats.#.no_show]", `[["win","loss"],[false,true]]`)
			ada.get(table).has("members.#.score.[wins,losses]", "[[1,0],[0,1]]").has("members.1.[left,sitting_out]", test.member)
			for _, c := range []caller{ada, bob} {
				c.counts(game, `[false,"no_show",[0,1]]`)
				c.hasRecord("yahtzee", "[0,0,0]")
			}
			ada.board("yahtzee").has("items", "[]")
			checkRecord(table, ada, bob)
		})
	}
}

func TestWhoeverWasReadyOrStartedOrMovedIsNoNoShow(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"blackjack"}`, bob)
	bob.resign(ada.start(table))
	bob.resign(bob.start(table))
	game := ada.start(table)
	bob.put(game+"/vote", `{"choice":"stand","prompt":1}`)
	bob.resign(game)
	bob.get(table+"/games").has("items.#.uncounted_seats", "[[],[],[]]")
	ada.hasRecord("blackjack", "[3,3,0]")
	bob.hasRecord("blackjack", "[3,0,3]")

	game = ada.start(table)
	bob.ready(table) // for the next game, not this one
	bob.resign(game).has("seats.1.no_show", "true")
}

func TestSomeoneUnreadyWhoIsEliminatedBeforeTheirFirstTurnGetsNoResult(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, bob := w.player("Ada"), w.player("Bob")
	table := ada.host(`{"kind":"ninety_nine","practice":true}`, bob) // for the seed, which leaves Bob no answer to a Jack
	bob.say(table, `{"ready":false}`)
	ada.post(ada.startSeeded(table, "jack-13")+"/plays", `{"card":"JH"}`).
		has("result.seats.#.outcome", `["win","loss"]`).has("uncounted_seats", "[0,1]")
}

func TestALossToANoShowCounts(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(`{"kind":"yahtzee","move_seconds":60}`, bob)
	bob.say(table, `{"ready":false}`)
	game := ada.start(table)
	fillBoxes(game, 1, ada)
	ada.pass(table, time.Minute)
	ada.resign(game)
	ada.counts(game, "[true,null,[1]]")
	ada.hasRecord("yahtzee", "[1,0,1]")
	bob.hasRecord("yahtzee", "[0,0,0]")
	ada.board("yahtzee").has(standings, `[["Ada",1,0,0]]`)
	checkRecord(table, ada, bob)
}

func TestANoShowSitsOutUnlessHeardFromSince(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, guests := w.player("Ada"), w.players(3)
	silent, moves, agrees := guests[0], guests[1], guests[2]
	table := ada.host(`{"kind":"yahtzee"}`, guests...)
	ada.patch(table, `{"move_seconds":60}`)
	game := ada.start(table)
	fillBoxes(game, 1, ada)
	for range guests {
		ada.pass(table, time.Minute)
	}
	fillBoxes(game, 1, ada)
	ada.pass(table, time.Minute)
	fillBoxes(game, 1, moves)
	agrees.ready(table).has("members.#.sitting_out", "[false,false,false,false]")
	for _, c := range []caller{ada, moves, agrees} {
		c.resign(game)
	}
	ada.get(game).has("seats.#.no_show", "[false,true,true,true]")
	ada.get(table).has("members.#.sit_out_cause", `[null,"timed_out",null,null]`)
	silent.post(table+"/games", "").has("seats.#", "4")
}

func TestAWinCountsOnlyIfSomeOpponentWasThere(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	seats := w.players(4)
	for kind, test := range map[string]struct {
		absent    []int
		uncounted string
	}{
		"ninety_nine": {[]int{1, 2}, "[1,2]"},
		"blackjack":   {[]int{1, 3}, "[0,1,3]"}, // all of blue; the red who resigned has lost all the same
	} {
		table := seats[0].host(`{"kind":"`+kind+`"}`, seats[1:]...)
		for _, seat := range test.absent {
			seats[seat].say(table, `{"ready":false}`)
		}
		game := seats[0].start(table)
		for _, seat := range []int{2, 1, 3} {
			seats[seat].resign(game)
		}
		seats[0].counts(game, "[true,null,"+test.uncounted+"]")
	}
	seats[0].hasRecord("ninety_nine", "[1,1,0]")
	seats[0].hasRecord("blackjack", "[0,0,0]")
	seats[2].hasRecord("blackjack", "[1,0,1]")
}

func TestResigningAFullCardGivesTheWinnerThePointsHeld(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(`{"kind":"yahtzee"}`, bob)
	game := ada.start(table)
	fillBoxes(game, 12, ada, bob)
	held := fillBoxes(game, 1, ada).text("state.scorecards.1.total")
	ada.resign(game)
	ada.board("yahtzee").has(standings, `[["Bob",1,1,`+held+`],["Ada",1,0,0]]`)
	ada.get("/v1/leaderboards/yahtzee?by=best").has("items", "[]")
	checkRecord(table, ada, bob)
}

func TestYahtzeeIsUnderWayOnceEachHasFilledFourBoxes(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	game := ada.start(ada.host(`{"kind":"yahtzee"}`, bob))
	fillBoxes(game, 3, ada, bob)
	fillBoxes(game, 1, ada)
	bob.resign(game)
	ada.hasRecord("yahtzee", "[1,1,0]")
	ada.board("yahtzee").has(standings, `[["Bob",1,0,0]]`)

	table := ada.host(`{"kind":"yahtzee"}`, bob)
	game = ada.start(table)
	held := fillBoxes(game, 4, ada, bob).text("state.scorecards.0.total")
	bob.leave(table)
	ada.get("/v1/leaderboards/yahtzee").has(standings, `[["Ada",1,1,`+held+`],["Bob",2,0,0]]`)
	checkRecord(table, ada, bob)
}

func TestABustTeamCannotResignAwayTheWinnersPoint(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(`{"kind":"blackjack"}`, bob)
	gift := ada.start(table)
	bob.put(gift+"/vote", `{"choice":"hit","prompt":1}`) // Ada has not moved
	bob.resign(gift)
	ada.board("blackjack").has(standings, `[["Bob",1,0,0]]`)

	game := ada.start(table)
	for view := ada.put(game+"/vote", `{"choice":"stand","prompt":1}`); !view.at("state.teams.1.bust").Bool(); {
		view = bob.put(game+"/vote", view.at(`{prompt,"choice":!"hit"}`).Raw)
	}
	bob.resign(game)
	for _, period := range []string{"all", "month", "week"} {
		ada.get("/v1/leaderboards/blackjack?period="+period).has(standings, `[["Ada",1,1,1],["Bob",2,0,0]]`)
	}
	checkRecord(table, ada, bob)
}

func TestAnEarlyQuitterDoesNotMakeALaterResignationAGift(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	cat := ada.w.player("Cat").login("cat")
	table := ada.host(`{"kind":"yahtzee"}`, bob, cat)
	game := ada.start(table)
	fillBoxes(game, 1, ada, bob, cat)
	cat.resign(game)
	held := fillBoxes(game, 3, ada, bob).text("state.scorecards.0.total")
	bob.resign(game)
	ada.get("/v1/leaderboards/yahtzee").has(standings, `[["Ada",1,1,`+held+`],["Cat",1,0,0],["Bob",1,0,0]]`)
}

func TestAQuitterGetsNoPointsFromAGameThatOthersFinish(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	game := ada.start(ada.host(`{"kind":"yahtzee","bots":[{}],"bot_delay_ms":0}`, bob))
	fillBoxes(game, 12, ada, bob)
	bob.resign(game)
	total := fillBoxes(game, 1, ada).has("result.reason", `"completed"`).text("result.seats.0.points")
	ada.board("yahtzee").has("items.#.[player.name,points]", `[["Ada",`+total+`],["Bob",0]]`)
}

func TestNinetyNineIsUnderWayOnceEachHasPlayed(t *testing.T) {
	t.Parallel()
	for plays, want := range map[int]string{1: `[["Bob",1,0,0]]`, 2: `[["Ada",1,1,1],["Bob",1,0,0]]`} {
		for resigned := false; !resigned; { // a Jack can end the game first, and then it is dealt again
			ada, bob := rivals(t)
			game := ada.start(ada.host(`{"kind":"ninety_nine"}`, bob))
			view := ada.get(game)
			for n := 0; n < plays && view.text("status") == "playing"; n++ {
				view = step(view, seeded(1), ada, bob)
			}
			if resigned = bob.try("POST "+game+"/resignations", "").code() != "game_over"; resigned {
				ada.board("ninety_nine").has(standings, want)
			}
		}
	}
}

func TestTheOpeningGoesRoundThePeople(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p := w.players(4)
	for _, kind := range []string{"yahtzee", "ninety_nine"} {
		table := p[0].host(`{"kind":"`+kind+`"}`, p[1], p[2])
		opens := func(player int, format string) {
			t.Helper()
			game := p[player].start(table)
			view := p[0].get(game)
			view.has("seats."+view.text("waiting_for.0")+".name", fmt.Sprintf(`"Player %d"`, player))
			for _, c := range p {
				c.try("POST "+game+"/resignations", "") // whoever sits in it
			}
			p[0].exported(game).has("format_version", format)
		}
		opens(0, "1")
		opens(1, "1")
		p[0].leave(table)
		opens(2, "2")
		p[0].join(table, "") // in the last seat now
		opens(0, "2")
		p[1].say(table, `{"sitting_out":true}`)
		opens(2, "1")
		p[3].join(table, "")
		opens(3, "1")
		checkRecord(table, p[0])
	}
}
