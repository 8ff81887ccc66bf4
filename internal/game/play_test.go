package game_test

import (
	"slices"
	"testing"
	"time"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/yahtzee"
	"parlor/internal/platform/refusal"
)

var hit = blackjack.Vote{Choice: blackjack.Hit}

func wantCode(t *testing.T, want refusal.Code, err error) {
	t.Helper()
	if got := refusal.CodeOf(err); got != want || (want == "" && err != nil) {
		t.Fatalf("got the error %v (%s), want the code %q", err, got, want)
	}
}

func TestThreeLateTurnsInARowResign(t *testing.T) {
	// A letter is one turn: L times out, P is played in time, and H is begun in time, then times out.
	for turns, resigns := range map[string]bool{
		"LL": false, "LLL": true, "HHH": true, "PLHL": true, "LLPLL": false, "LPLPLPL": false, "LLPLLL": true,
	} {
		p := gametest.Start(t, yahtzee.Rules, gametest.Table{Seats: 1}, turns)
		g := p.Game()
		for _, letter := range turns {
			turn := g.State.Turn()
			for letter != 'L' && g.State.Turn() == turn {
				wantCode(t, "", p.MoveBot(0, game.Normal))
				if letter == 'H' {
					break
				}
			}
			if letter != 'P' {
				wantCode(t, "", p.TimeOut())
			}
			if !g.Over() && g.State.Turn() == turn {
				t.Fatalf("%s: a turn is still open", turns)
			}
		}
		last := p.Log.Records[len(p.Log.Records)-1].Event
		if g.Resigned(0) != resigns || (resigns && last != game.SeatResigned{Cause: game.TimedOut}) {
			t.Errorf("%s: resigned is %t after %#v, want %t", turns, g.Resigned(0), last, resigns)
		}
	}
}

func TestMissedBallotsResignNobody(t *testing.T) {
	p := gametest.Start(t, blackjack.Rules, gametest.Table{Seats: 3}, "long hand")
	for !p.Game().Over() {
		_ = p.Move(0, hit, 0) // refused once red is bust
		wantCode(t, "", p.TimeOut())
	}
	if g := p.Game(); g.State.Prompt() < game.MaxLateTurns || g.Resigned(2) {
		t.Errorf("after %d missed ballots, resigned is %t", g.State.Prompt(), g.Resigned(2))
	}
}

func TestTheLimitOnChangesIsPerSeatAndPrompt(t *testing.T) {
	p := gametest.Start(t, blackjack.Rules, gametest.Table{Seats: 2}, "cards-3") // red holds 7
	for range game.MaxChanges {
		wantCode(t, "", p.Move(0, hit, 1))
	}
	wantCode(t, refusal.TooManyChanges, p.Move(0, hit, 1))
	wantCode(t, "", p.Move(1, hit, 1))
	wantCode(t, "", p.Move(0, hit, 2))
}

func TestRefusalsComeInOrder(t *testing.T) {
	p := gametest.Start(t, blackjack.Rules, gametest.Table{Seats: 3}, "order")
	wantCode(t, "", p.Resign(0, game.GaveUp, 1))
	wantCode(t, refusal.NotYourTurn, p.Move(0, hit, 1))
	wantCode(t, refusal.NotYourTurn, p.Resign(0, game.GaveUp, 0))
	wantCode(t, refusal.StalePrompt, p.Move(0, hit, 2))
	wantCode(t, "", p.Resign(2, game.GaveUp, 0))
	wantCode(t, refusal.GameOver, p.Move(0, hit, 2))
	wantCode(t, refusal.WrongGameKind, p.Move(0, yahtzee.Roll{}, 2))
}

func TestOnlyANewPromptMovesTheDeadline(t *testing.T) {
	p := gametest.Start(t, blackjack.Rules, gametest.Table{Seats: 3}, "cards-3")
	first := p.Log.Now.Add(30 * time.Second)
	p.Log.Now = p.Log.Now.Add(10 * time.Second)

	wantCode(t, "", p.Move(0, hit, 1))
	wantCode(t, "", p.Resign(2, game.GaveUp, 1))
	if got := p.Game().Deadline(); !got.Equal(first) {
		t.Errorf("a vote and a resignation moved the deadline to %v", got)
	}
	wantCode(t, "", p.Move(1, hit, 1))
	if got := p.Game().Deadline().Sub(first); got != 10*time.Second {
		t.Errorf("the next ballot ends %v after the first, want 10s", got)
	}
}

func TestFinishRecordsTheEndOnce(t *testing.T) {
	p := gametest.Start(t, blackjack.Rules, gametest.Table{Seats: 2}, "end")
	p.Finish()
	if got := p.Game().Actions([]int{0}, time.Time{}); !slices.Equal(got, []game.Action{blackjack.ActionVote, game.Resign}) {
		t.Errorf("an undecided game offers %v", got)
	}

	wantCode(t, "", p.Resign(0, game.GaveUp, 0))
	before := len(p.Log.Records)
	p.Finish()
	p.Finish()
	if added := p.Log.Records[before:]; len(added) != 1 || added[0].Event.(game.Finished).ServerSeed != game.SeedFrom("end") {
		t.Errorf("got %+v", added)
	}
	if got := p.Game().Actions([]int{1}, time.Time{}); len(got) != 0 {
		t.Errorf("a finished game offers %v", got)
	}
}
