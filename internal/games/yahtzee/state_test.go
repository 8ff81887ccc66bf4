package yahtzee

import (
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

func result(reason game.Reason, points []int, outcomes ...game.Outcome) *game.Result {
	r := &game.Result{Reason: reason}
	for seat, outcome := range outcomes {
		r.Seats = append(r.Seats, game.SeatResult{Seat: seat, Outcome: outcome, Points: points[seat]})
	}
	return r
}

func (t table) fullCard(seat int) bool {
	scored, _ := t.State.(game.Scored)
	_, ok := scored.FinalScore(seat)
	return ok
}

func TestTurnsGoRoundFromTheOpener(t *testing.T) {
	t.Parallel()
	table := start(t, 5, 3, "", "")
	_, code := table.try(0, Score{Chance})
	equal(t, "code", code, refusal.NotYourTurn)
	for _, want := range [][2]int{{1, 1}, {1, 2}, {1, 0}, {2, 1}} {
		equal(t, "round and seat", [2]int{table.view().Round, *table.view().Turn}, want)
		table.given(scored(categories[want[0]], 0))
	}
}

func TestHighestTotalsShareTheGame(t *testing.T) {
	t.Parallel()
	table := start(t, 1, 3, "", "").givenRounds(lastRound).given(scored(Chance, 20), scored(Chance, 9))
	equal(t, "result before the last box", table.State.Result(), nil)
	table.given(scored(Chance, 20))
	equal(t, "result", table.State.Result(), result(game.Completed, []int{20, 9, 20}, game.Draw, game.Loss, game.Draw))
	equal(t, "waiting", table.State.Waiting(), []int{})
	equal(t, "full card", table.fullCard(1), true)
}

func TestResigning(t *testing.T) {
	t.Parallel()
	table := start(t, 1, 4, "", "").given(scored(Yahtzee, 50), rolled("1 2 3 4 6", 2), frozen(1))
	prompt := table.State.Prompt()

	table.resign(2)
	equal(t, "prompt after resigning out of turn", table.State.Prompt(), prompt)
	equal(t, "frozen dice", table.view().Frozen, []int{1})

	table.resign(1)
	equal(t, "prompt after resigning in turn", table.State.Prompt(), prompt+1)
	equal(t, "waiting", table.State.Waiting(), []int{3})
	equal(t, "events of the next roll", len(table.move(3, Roll{Frozen: []int{}})), 1)

	table.resign(0)
	equal(t, "result", table.State.Result(), result(game.Resignation, []int{50, 0, 0, 0}, game.Loss, game.Loss, game.Loss, game.Win))
	equal(t, "full card", table.fullCard(3), false)
}

func TestResigningWithTheLastBoxOpenCompletesTheGame(t *testing.T) {
	t.Parallel()
	table := start(t, 1, 3, "", "").givenRounds(lastRound).given(scored(Chance, 9), scored(Chance, 20))
	table.resign(2)
	equal(t, "result", table.State.Result(), result(game.Completed, []int{9, 20, 0}, game.Loss, game.Win, game.Loss))
}

func TestSoloGameGivenUp(t *testing.T) {
	t.Parallel()
	table := start(t, 1, 1, "", "").given(scored(Chance, 22), rolled("1 2 3 4 6", 2))
	table.resign(0)
	equal(t, "result", table.State.Result(), result(game.Resignation, []int{22}, game.Solo))
	equal(t, "view", viewJSON(table), `{"round":2,"turn":null,"dice":[],"frozen":[],"rolls_left":0,"scorable":{},"scorecards":[`+
		`{"seat":0,"scores":{"chance":22},"upper_total":0,"upper_bonus":0,"yahtzee_bonus":0,"total":22}],"upper_bonus_at":63}`)
}

func viewJSON(t table) string { return gametest.JSON(t, t.view()) }

func TestView(t *testing.T) {
	t.Parallel()
	table := start(t, 1, 1, "", "")
	equal(t, "at the start", viewJSON(table), `{"round":1,"turn":0,"dice":[],"frozen":[],"rolls_left":3,"scorable":{},"scorecards":[`+
		`{"seat":0,"scores":{},"upper_total":0,"upper_bonus":0,"yahtzee_bonus":0,"total":0}],"upper_bonus_at":63}`)
	table.given(scored(Yahtzee, 50), CategoryScored{Sixes, 30, 0, 100}, rolled("2 2 2 2 2", 2), frozen(0, 3))
	equal(t, "in a turn", viewJSON(table), `{"round":3,"turn":0,"dice":[2,2,2,2,2],"frozen":[0,3],"rolls_left":2,"scorable":{"twos":10},"scorecards":[`+
		`{"seat":0,"scores":{"sixes":30,"yahtzee":50},"upper_total":30,"upper_bonus":0,"yahtzee_bonus":100,"total":180}],"upper_bonus_at":63}`)
}
