package api_test

import (
	"fmt"
	"testing"

	"parlor/internal/node"
)

const (
	counting  = "[ranked,unranked_reason,uncounted_seats]"
	verdicts  = "seats.#.[place,counts.outcome,counts.reason,rating_change]"
	clocked   = `{"kind":"yahtzee","move_seconds":60`
	standings = "items.#.[player.name,games,wins,points]"
)

// hasRecord checks a player's games, wins and losses in one kind.
func (c caller) hasRecord(kind, want string) {
	c.w.t.Helper()
	c.get("/v1/players/me/stats").has(`items.#(kind=="`+kind+`").[games,wins,losses]`, want)
}

// counts checks what a game as a whole counts for.
func (c caller) counts(game, want string) { c.w.t.Helper(); c.reads(game, counting, want) }

// reads checks a part of a game as it shows that itself, in its table's list and in the caller's history.
func (c caller) reads(game, part, want string) {
	c.w.t.Helper()
	view := c.get(game).has(part, want)
	for _, list := range []string{"/v1/tables/" + view.text("table_id") + "/games", "/v1/players/me/games"} {
		c.get(list).has(`items.#(id=="`+view.text("id")+`").`+part, want)
	}
}

func (c caller) board(kind string) answer {
	c.w.t.Helper()
	return c.get("/v1/leaderboards/" + kind + "?by=points")
}

// rivals have logins, so that the boards show them.
func rivals(t *testing.T, changes ...func(*node.Config)) (ada, bob caller) {
	w := newWorld(t, changes...)
	return w.player("Ada").login("ada"), w.player("Bob").login("bob")
}

func TestLeavingWithAFullCardIsNoResignation(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(clocked+"}", bob)
	game := ada.start(table)
	fillBoxes(game, 12, ada, bob)
	total := fillBoxes(game, 1, ada).text("state.scorecards.0.total")
	ada.leave(table)
	view := fillBoxes(game, 1, bob).has("[result.reason,result.seats.0.points,seats.#.resigned]", `["completed",`+total+`,[false,false]]`)
	equal(t, "Ada is first", view.number("seats.0.place") == 1, view.number("result.seats.0.points") >= view.number("result.seats.1.points"))
	ada.get("/v1/leaderboards/yahtzee/players/me?by=best").has("value", total)
	bob.get(table).has(present, `["Bob"]`)
	checkRecord(table, bob, ada)
}

func TestLeavingAfterAVoteIsAResignationOnlyIfAnotherIsAskedFor(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	for choice, want := range map[string]string{"stand": `["completed",[null,null]]`, "hit": `["resignation",["left_table",null]]`} {
		table := ada.host(`{"kind":"blackjack","practice":true}`, bob) // for the seed
		game := ada.startSeeded(table, "low-0")
		ada.put(game+"/vote", `{"choice":"`+choice+`","prompt":1}`)
		ada.leave(table)
		bob.get(game).has("[status,seats.0.resigned]", `["playing",false]`) // whatever the vote, which is a secret
		bob.put(game+"/vote", `{"choice":"stand","prompt":1}`).has("[result.reason,seats.#.resign_cause]", want)
		checkRecord(table, bob)
	}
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
		ada, bob := rivals(t, dealing("under way")) // in which no Jack ends the game first
		game := ada.start(ada.host(`{"kind":"ninety_nine"}`, bob))
		view := ada.get(game)
		for range plays {
			view = step(view, seeded(1), ada, bob)
		}
		bob.resign(game)
		ada.board("ninety_nine").has(standings, want)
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
