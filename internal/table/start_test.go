package table_test

import (
	"fmt"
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

func startingItself(seats int) table.Plan {
	return table.Plan{Edit: table.Edit{MaxSeats: &seats, AutoStart: new(true)}}
}

// endGame has everyone resign who can.
func (r *room) endGame() {
	for g := r.Latest; r.Running(g); {
		r.do(table.Resign(*g.Seats[r.Game.State.Waiting()[0]].PlayerID, g, nil, 0))
	}
}

func TestTheOpeningGoesRoundThePeople(t *testing.T) {
	rejoin := func(player uuid.UUID) []table.Command { return []table.Command{table.Leave(player), join(player)} }
	for name, test := range map[string]struct {
		afterGameTwo []table.Command
		want         string
	}{
		"all stay":                {nil, "1 2 3 1 2"},
		"the first leaves":        {[]table.Command{table.Leave(ada)}, "1 2 3 2 3"},
		"the last opener leaves":  {[]table.Command{table.Leave(bob)}, "1 2 3 1 3"},
		"the next opener leaves":  {[]table.Command{table.Leave(cyd)}, "1 2 1 2 1"},
		"the last opener rejoins": {rejoin(bob), "1 2 3 1 2"},
		"a fourth comes":          {[]table.Command{join(uuid.UUID{4})}, "1 2 3 4 1"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t, yahtzee.Kind, table.Plan{})
			r.do(join(bob), join(cyd))
			var openers []any
			for len(openers) < 5 {
				r.do(start(r.HostID))
				openers = append(openers, r.Game.Seats[r.Game.State.Waiting()[0]].PlayerID[0])
				if r.endGame(); len(openers) == 2 {
					r.do(test.afterGameTwo...)
				}
			}
			equal(t, "openers", fmt.Sprint(openers...), test.want)
		})
	}
}

func TestAHostAndAStringOfGuestsOpenInTurn(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{})
	for i := range 6 {
		guest := uuid.UUID{9, byte(i)}
		r.do(join(guest), start(ada))
		equal(t, "the opener", r.Game.State.Waiting()[0], i%2)
		r.do(table.Leave(guest))
	}
}

func TestAHostWhoIsPassedOverIsNotReady(t *testing.T) {
	r := newRoom(t, blackjack.Kind, table.Plan{Visibility: table.Public})
	r.do(join(bob), join(cyd))
	r.wait(5 * time.Minute)
	r.do(start(bob))
	equal(t, "the unready seats", fmt.Sprint(r.Game.Unready), "[0]")
}

func TestWhoeverLeavesIsNotDealtTheNextGame(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, startingItself(2))
	r.do(join(bob))
	r.do(r.ready(ada), r.ready(bob))
	equal(t, "events", r.do(table.Leave(bob)), "seat_resigned seat_eliminated game_finished member_left")
}

func TestBotsByThemselvesNeverStart(t *testing.T) {
	plan := startingItself(2)
	plan.Seating.SittingOut, plan.Bots = true, []table.BotPlan{{}, {}}
	r := newRoom(t, ninetynine.Kind, plan)
	r.refuses(refusal.NotEnoughPlayers, start(ada))
	equal(t, "games", r.Latest, nil)
}

func TestAFullTableWaitsForBothTeams(t *testing.T) {
	r := newRoom(t, blackjack.Kind, startingItself(2))
	equal(t, "joining red too", r.do(table.Join(bob, table.Seating{Team: game.Red}, "", "")), "member_joined")
	r.do(table.ChangeMember(bob, r.memberOf(bob), table.MemberEdit{Team: game.Blue}))
	equal(t, "status", r.Status(), table.Playing)
}

func TestOnlyAChangeOfWordPutsOffTheWaitForTheUnready(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, startingItself(3))
	r.do(join(bob), join(cyd))
	r.endGame()
	equal(t, "with nobody ready", r.wait(time.Hour), "")
	r.do(r.ready(ada))
	r.wait(time.Minute)
	r.do(r.ready(ada), table.ChangeMember(bob, r.memberOf(bob), table.MemberEdit{Ready: new(false)}))
	r.do(table.Join(uuid.UUID{4}, table.Seating{SittingOut: true}, "", ""))
	equal(t, "just before", r.wait(24*time.Hour-time.Minute-time.Millisecond), "")
	equal(t, "a day after Ada's word", r.wait(time.Millisecond), "member_sat_out member_sat_out")
}

func TestTheWeekRunsFromWhenTheAutomaticStartWasSwitchedOn(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, table.Plan{})
	equal(t, "after a year", r.wait(365*24*time.Hour), "")
	r.do(table.Change(ada, table.Edit{AutoStart: new(true)}))
	equal(t, "just before", r.wait(table.UnusedLife-time.Millisecond), "")
	equal(t, "after a week", r.wait(time.Millisecond), "table_closed")
}

func TestTheHostCannotBeRidOfAnothersSeed(t *testing.T) {
	r := newRoom(t, yahtzee.Kind, table.Plan{})
	r.do(table.Join(bob, table.Seating{}, "", "bob's"), table.Change(ada, table.Edit{MoveSeconds: new(5)}), table.Start(ada, "ada's", nil))
	// printf '%s\n' "bob's" "ada's" | sha256sum
	equal(t, "the client seed", r.Game.ClientSeed, "155fad623e7dc1522ba9bbd25cc06c310decc771ede7da2ade2d0ab2e3fb221e")
	r.endGame()
	r.do(start(ada))
	equal(t, "the next game's", r.Game.ClientSeed, "")
}
