package api_test

import (
	"testing"
	"time"
)

const (
	day           = 24 * time.Hour
	noShow        = `[null,null,"no_show",null]`
	unopposed     = `[1,null,"unopposed",null]`
	blackjackDuel = `"kind":"blackjack","max_seats":2`
)

// pair has two seekers meet.
func pair(first, second caller, fields string) (table, game string) {
	first.w.t.Helper()
	table = first.seeksAlone(fields)
	second.finds(table, fields)
	return table, first.latest(table)
}

// idle lets every deadline of a game pass.
func (c caller) idle(table, game string) {
	c.w.t.Helper()
	for view := c.get(game); view.text("status") == "playing"; view = c.get(game) {
		c.pass(table, time.Duration(view.number("time_left_ms"))*time.Millisecond)
	}
}

func TestACancelThatComesTooLateIsFreeOnceADay(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	for _, round := range []struct {
		after time.Duration
		want  string
	}{
		{0, noShow},
		{day - time.Second, `[null,"loss","repeated_no_show",-79]`},
		{day, noShow},
	} {
		ada.w.advance(round.after)
		table, game := pair(ada, bob, forTwo)
		ada.leave(table)
		bob.reads(game, verdicts, "["+round.want+","+unopposed+"]")
		bob.get(table).has("members.#.score.[wins,losses]", "[[0,1],[1,0]]")
		checkRecord(table, bob, ada)
	}
	ada.hasRecord("yahtzee", "[1,0,1]")
	bob.hasRecord("yahtzee", "[0,0,0]")
	ada.rating("yahtzee").has("value", "1421")
	equal(t, "Bob's rating", bob.rating("yahtzee").body, "null")
}

func TestGivingUpOnANoShowCostsNothing(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table, game := pair(ada, bob, forTwo)
	bob.pass(table, 2*time.Minute).has("items.0.[type,seat]", `["seat_timed_out",0]`)
	bob.resign(game)
	bob.reads(game, verdicts, "["+noShow+","+unopposed+"]")
	bob.counts(game, `[false,"no_show",[0,1]]`)
	bob.board("yahtzee").has("items", "[]")
	checkRecord(table, ada, bob)
}

func TestTwoWhoNeverVoteGetNoResult(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	for range 2 {
		table, game := pair(ada, bob, blackjackDuel)
		ada.idle(table, game)
		ada.reads(game, verdicts, "["+noShow+","+noShow+"]")
		ada.get(table).has("members.#.[sit_out_cause,score.games]", `[["timed_out",1],["timed_out",1]]`)
		checkRecord(table, ada, bob)
	}
}

func TestResigningTheBadHandsOfGamesThatOneWasNotReadyForIsLosingThem(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(blackjack, bob)
	bob.say(table, `{"ready":false}`)
	for range 3 {
		bob.resign(ada.start(table)).has(verdicts, `[[1,"win","early_win",null],[2,"loss","not_ready",null]]`)
	}
	bob.hasRecord("blackjack", "[3,0,3]")
	bob.get(table).has("members.1.score.[wins,losses]", "[0,3]")
	checkRecord(table, ada, bob)
}

func TestWhoeverWasNotReadyNeverPaysForNotShowingUp(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	for range 2 {
		table := ada.host(clocked+"}", bob)
		bob.say(table, `{"ready":false}`)
		game := ada.start(table)
		bob.ready(table) // for the next game, not this one
		bob.leave(table)
		ada.reads(game, verdicts, "["+unopposed+","+noShow+"]")
	}
	table, game := pair(bob, ada, forTwo)
	bob.leave(table)
	ada.get(game).has(verdicts, "["+noShow+","+unopposed+"]") // his first that he had agreed to
}

func TestRematchesAgainstSomeoneWhoWalkedAwayEarnNothing(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(blackjack, bob)
	game := ada.start(table)
	for view := ada.get(game); view.text("status") == "playing"; view = ada.get(game) {
		ada.put(game+"/vote", view.at(`{prompt,"choice":!"stand"}`).Raw)
		ada.pass(table, 30*time.Second)
	}
	ada.reads(game, verdicts, "["+unopposed+","+noShow+"]") // whichever hand was the better
	ada.get(table).has("members.#.[sit_out_cause,score.games]", `[[null,1],["timed_out",1]]`)
	ada.refused("not_enough_players", "POST "+table+"/games", "")
	checkRecord(table, ada, bob)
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

func TestANoShowSitsOutUnlessHeardFromSince(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, guests := w.player("Ada"), w.players(3)
	silent, moves, agrees := guests[0], guests[1], guests[2]
	table := ada.host(clocked+"}", guests...)
	game := ada.start(table)
	fillBoxes(game, 1, ada)
	for range guests {
		ada.pass(table, time.Minute)
	}
	fillBoxes(game, 1, ada)
	ada.pass(table, time.Minute)
	fillBoxes(game, 1, moves)
	agrees.ready(table).has("members.#.sitting_out", "[false,false,false,false]")
	ada.resign(game)
	moves.resign(game)
	ada.idle(table, game)
	ada.get(game).has("seats.#.no_show", "[false,true,false,true]")
	ada.get(table).has("members.#.sit_out_cause", `[null,"timed_out",null,null]`)
	silent.post(table+"/games", "").has("seats.#", "4")
}

func TestOthersArePlacedAsIfANoShowHadNeverSat(t *testing.T) {
	t.Parallel()
	p := newWorld(t).regulars(3)
	table := p[0].host(clocked+"}", p[1:]...)
	game := p[0].start(table)
	for round := range 4 {
		if fillBoxes(game, 1, p[:2]...); round < 3 {
			p[0].pass(table, time.Minute)
		}
	}
	p[0].resign(game)
	p[0].reads(game, verdicts, `[[2,"loss",null,-79],[1,"win",null,79],`+noShow+"]")
	checkRecord(table, p...)
}

func TestATeamIsANoShowOnlyIfAllOfItIs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p := w.regulars(4)
	table := p[0].host(blackjack, p[1:]...)
	game := p[0].start(table)
	p[1].leave(table)
	p[3].leave(table)
	p[0].reads(game, verdicts, "["+unopposed+","+noShow+","+unopposed+","+noShow+"]")

	p = w.regulars(4)
	table = p[0].host(blackjack, p[1:]...)
	game = p[0].start(table)
	p[3].leave(table)
	p[0].put(game+"/vote", `{"choice":"stand","prompt":1}`)
	p[1].put(game+"/vote", `{"choice":"stand","prompt":1}`)
	p[1].resign(game)
	p[0].reads(game, "seats.#.[place,counts.outcome,counts.rating]", `[[1,"win",true],[2,"loss",true],[1,"win",true],[null,null,false]]`)
	checkRecord(table, p[0])
}
