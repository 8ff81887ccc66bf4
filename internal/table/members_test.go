package table_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/games/blackjack"
	"parlor/internal/games/ninetynine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

func TestTheNextPersonBecomesHostAndTheLastClosesTheTable(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{Bots: []table.BotPlan{{}}})
	r.do(table.AddLocal(ada, "Grace", table.Seating{}), join(bob))
	equal(t, "Ada leaving", r.do(table.Leave(ada)), "member_left member_left")
	equal(t, "host", r.HostID, bob)
	equal(t, "Bob leaving", r.do(table.Leave(bob)), "member_left table_closed")
	r.refuses(refusal.TableClosed, join(cyd))
}

func TestRemovalBarsAPlayerAndChangesTheCode(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, table.Plan{Visibility: table.Private})
	old := string(r.InviteCode)
	r.refuses(refusal.NotFound, join(bob))
	r.do(table.Join(bob, table.Seating{}, old, ""))
	r.refuses(refusal.NotHost, table.Unseat(bob, r.memberOf(ada), true))
	r.do(table.Unseat(ada, r.memberOf(bob), true))
	r.refuses(refusal.NotFound, table.Join(cyd, table.Seating{}, old, ""))
	r.refuses(refusal.RemovedByHost, table.Join(bob, table.Seating{}, string(r.InviteCode), ""))
	r.do(table.Join(cyd, table.Seating{}, string(r.InviteCode), ""))
}

func TestTheLastHundredWhoLeftKeepTheirScore(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, table.Plan{})
	r.do(join(bob), join(cyd), start(ada), table.Leave(bob), table.Leave(cyd))
	for i := range 99 {
		passer := uuid.UUID{9, byte(i)}
		r.do(join(passer), table.Leave(passer))
	}
	r.do(join(cyd), join(bob))
	present := r.Present()
	equal(t, "Cyd's score", present[1].Score, table.Score{Games: 1, Losses: 1})
	equal(t, "Bob's score", present[2].Score, table.Score{})
}

func TestALocalMemberComesBackByName(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{})
	r.do(table.AddLocal(ada, "Grace", table.Seating{}), start(ada))
	r.do(table.Resign(ada, r.Latest, nil, 0), table.Unseat(ada, r.MemberIDsOf(ada)[1], true), table.AddLocal(ada, "grace", table.Seating{}))
	equal(t, "Grace's score", r.Present()[1].Score, table.Score{Games: 1, Wins: 1})
}

func TestOneDeviceCannotFillATableWithThoseWhoSitOut(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{})
	idle := table.AddLocal(ada, "Grace", table.Seating{SittingOut: true})
	r.do(idle, idle, idle)
	r.refuses(refusal.TableFull, idle)
}

func TestJoiningAgainAfterATimeOutKeepsTheTeam(t *testing.T) {
	r := newRoom(t, blackjack.Kind, table.Plan{Bots: []table.BotPlan{{}}})
	r.do(table.Join(bob, table.Seating{Team: game.Blue}, "", ""), table.Change(ada, table.Edit{MoveSeconds: new(1)}), start(ada))
	for r.Status() == table.Playing {
		r.wait(time.Second)
	}
	equal(t, "joining", r.do(join(bob)), "member_joined")
	equal(t, "blue's size", r.TeamSize(game.Blue), 2)
}

func TestTeamsFillEvenlyAndScoreOncePerWin(t *testing.T) {
	r := newRoom(t, blackjack.Kind, table.Plan{})
	r.refuses(refusal.NotEnoughPlayers, start(ada))
	r.do(join(bob), join(cyd), start(ada))
	equal(t, "red's size", r.TeamSize(game.Red), 2)
	r.refuses(refusal.GameInProgress, table.ChangeMember(cyd, r.memberOf(cyd), table.MemberEdit{Team: game.Blue}))
	r.do(table.Resign(bob, r.Latest, nil, 0))
	equal(t, "red's points", r.TeamPoints[game.Red], 1)

	for range 48 {
		r.do(table.AddBot(ada, table.BotPlan{Seating: table.Seating{Team: game.Red}}))
	}
	r.refuses(refusal.TableFull, table.ChangeMember(bob, r.memberOf(bob), table.MemberEdit{Team: game.Red}))
	names := map[string]bool{}
	for _, label := range r.Labels {
		names[label.Text] = true
	}
	equal(t, "different bot names", len(names), 48)
}

func TestWhoeverLeavesARunningGameSeesItAsASpectator(t *testing.T) {
	r := newRoom(t, blackjack.Kind, table.Plan{})
	r.do(join(bob), join(cyd), start(ada), table.Leave(cyd))
	equal(t, "sees red", r.ViewerIn(r.Latest, cyd).SeesTeam(game.Red), false)
	r.refuses(refusal.NotSeated, table.Move(cyd, r.Latest, blackjack.Vote{Choice: blackjack.Hit}, 1))
}

func FuzzParseInviteCode(f *testing.F) {
	for _, text := range []string{"K7QM-2XWD", " k7qm 2xwd ", "K7QM–2XWD", "K7QM-2XW", "K7QM-2XWDD", "\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		code, ok := table.ParseInviteCode(text)
		if again, _ := table.ParseInviteCode(string(code)); again != code || ok != (len(code) == len("K7QM-2XWD") || code.OfLeague()) {
			t.Fatalf("%q gives %q, %v, which reads back as %q", text, code, ok, again)
		}
	})
}

func TestCodesAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]table.InviteCode{
		" k7qm 2xwd ": "K7QM-2XWD", "K7QM2XWD": "K7QM-2XWD", "K7–QM-2X WD": "K7QM-2XWD", "K7QM-2XW": "", "K7QM-2XW0": "",
	} {
		got, _ := table.ParseInviteCode(text)
		equal(t, text, got, want)
	}
}

func TestAPlayerWhoseLocalMemberPlaysOnIsToldToWait(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{})
	r.do(join(bob), table.AddLocal(ada, "Grace", table.Seating{}), start(ada))
	r.do(table.Resign(ada, r.Latest, nil, 0))
	_, err := r.try(table.Move(ada, r.Latest, yahtzee.Roll{}, 0))
	equal(t, "refusal", err.Error(), "It is the turn of seat 1. Wait for yours.")
}

func TestWhoeverLeavesAPrivateTableKeepsTheirOwnFinishedGames(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, table.Plan{Visibility: table.Private, Bots: []table.BotPlan{{}}})
	code := string(r.InviteCode)
	r.do(table.Join(bob, table.Seating{}, code, ""), table.Join(cyd, table.Seating{}, code, ""), start(ada), table.Leave(bob))
	first := r.Latest
	equal(t, "Bob reads it while it runs", r.GameReadableBy(first, bob), false)
	r.do(table.Resign(ada, first, nil, 0), table.Resign(cyd, first, nil, 0), table.Unseat(ada, r.memberOf(cyd), true), start(ada))
	equal(t, "Bob reads it once it has ended", r.GameReadableBy(first, bob), true)
	equal(t, "Bob reads the next", r.GameReadableBy(r.Latest, bob), false)
	equal(t, "Cyd, who was removed, reads it", r.GameReadableBy(first, cyd), true)
	equal(t, "Cyd reads the next", r.GameReadableBy(r.Latest, cyd), false)
}
