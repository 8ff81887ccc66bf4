package table_test

import (
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/ninetynine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func TestALateMoveIsRefusedAndTheDeadlineStillPasses(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{Edit: table.Edit{MoveSeconds: new(10)}})
	r.do(join(bob), start(ada))
	equal(t, "just before the deadline", r.wait(10*time.Second-time.Millisecond), "")

	r.now = r.now.Add(time.Millisecond)
	events, err := r.try(table.Move(ada, r.Latest, yahtzee.Roll{}, 1))
	equal(t, "refusal", refusal.CodeOf(err), refusal.StalePrompt)
	if !strings.HasPrefix(events, "seat_timed_out dice_rolled") || !strings.HasSuffix(events, "category_scored") {
		t.Fatalf("got %q, want a time-out and the rest of the turn", events)
	}
	equal(t, "Bob's deadline", r.Due(), r.now.Add(10*time.Second))
}

func TestFreezingLeavesTheDeadline(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{Visibility: table.Public})
	r.do(start(ada))
	r.do(table.Move(ada, r.Latest, yahtzee.Roll{}, 0))
	due := r.now.Add(table.PublicMoveSeconds * time.Second)
	r.wait(time.Minute)
	r.do(table.Move(ada, r.Latest, yahtzee.Freeze{Positions: []int{1}}, 0))
	equal(t, "deadline", r.Due(), due)
}

func TestWithNoClockASeatResignsAfterThirtyDays(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{})
	r.do(start(ada))
	equal(t, "on the last day", r.wait(game.IdleLimit-time.Second), "")
	equal(t, "after it", r.wait(time.Second), "seat_resigned game_finished member_sat_out")
	equal(t, "due", r.Due(), time.Time{})
}

func TestASlowBotStillVotesBeforeTheDeadline(t *testing.T) {
	r := newRoom(t, blackjack.Kind, table.Plan{Edit: table.Edit{MoveSeconds: new(2), BotDelayMS: new(10_000)}, Bots: []table.BotPlan{{}}})
	r.do(start(ada))
	equal(t, "at half time", r.wait(time.Second), "vote_cast")
}

func TestBotsFinishAtOnceWhenNoPersonIsLeftAndMockTheQuitter(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, table.Plan{Bots: []table.BotPlan{{}, {}}})
	r.do(start(ada))
	r.do(table.Resign(ada, r.Latest, nil, 0))
	equal(t, "status", r.Status(), table.Open)
	equal(t, "mockery", r.Remarks["smug mock_quitter"], 1)
}

func TestABotsThinkingIsNotTakenFromTheNextSeatsClock(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{Edit: table.Edit{MoveSeconds: new(1), BotDelayMS: new(0)}, Bots: []table.BotPlan{{}}})
	r.world.thinking = 2 * time.Second
	r.do(start(ada))
	r.do(table.Move(ada, r.Latest, yahtzee.Roll{}, 0), table.Move(ada, r.Latest, yahtzee.Score{Category: "chance"}, 0))
	botsMoves := r.Game.State.Prompt() - 3
	equal(t, "Ada's deadline", r.Due(), r.now.Add(time.Duration(botsMoves)*r.world.thinking+time.Second))
}

func TestATableThatIsLeftWhileItsBotsRestClosesWhenTheyHaveFinished(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, table.Plan{Bots: []table.BotPlan{{}, {}}})
	r.do(start(ada))
	r.world.resting = true
	r.do(table.Leave(ada))
	equal(t, "status", r.Status(), table.Playing)
	equal(t, "while they rest", r.wait(time.Second), "")

	r.world.resting = false
	if events := r.wait(time.Second); !strings.HasSuffix(events, "game_finished table_closed") {
		t.Errorf("got %q, want the game and then the table to end", events)
	}
}

// outage lets an hour pass while nobody can act.
func (r *room) outage() (events string) {
	r.world.upSince = r.now.Add(time.Hour)
	return r.wait(time.Hour)
}

func TestAWaitOutlastsThreeOutages(t *testing.T) {
	r := newRoom(t, blackjack.Kind, startingItself(2))
	r.do(join(bob))
	for range 3 {
		equal(t, "a ballot", r.outage(), "clock_restarted")
		equal(t, "its deadline", r.Due(), r.now.Add(30*time.Second))
	}
	if events := r.outage(); !strings.HasPrefix(events, "seat_timed_out seat_timed_out ballot_closed") {
		t.Fatalf("got %q, want the ballot to close", events)
	}

	r.endGame()
	r.do(r.ready(bob), table.ChangeMember(bob, r.memberOf(bob), table.MemberEdit{Ready: new(false)}), r.ready(ada))
	for range 3 {
		equal(t, "the wait for Bob", r.outage(), "clock_restarted")
	}
	equal(t, "its end", r.outage(), "member_sat_out member_ready")
}

func TestAMoveThatWaitedOutAnOutageCounts(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{Edit: table.Edit{MoveSeconds: new(1)}})
	r.do(start(ada))
	r.now, r.world.upSince = r.now.Add(2*time.Second), r.now.Add(5*time.Second)
	equal(t, "events", r.do(table.Move(ada, r.Latest, yahtzee.Roll{}, 1)), "clock_restarted dice_rolled")
	equal(t, "the next deadline", r.Due(), r.world.upSince.Add(time.Second))
}
