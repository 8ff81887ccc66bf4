package table_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/games/ninetynine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/table"
)

// playTurn has whoever is waited for play a turn by their own hand.
func (r *room) playTurn() {
	seat := r.Game.State.Waiting()[0]
	for turn := r.Game.State.Turn(); r.Game.State.Turn() == turn && slices.Contains(r.Game.State.Waiting(), seat); {
		r.do(table.Move(*r.Game.Seats[seat].PlayerID, r.Latest, r.Game.BotMove(seat, game.Bot{Level: game.Easy}), 0))
	}
}

// In a script, a dot is a turn played and a dash a turn timed out. A digit is that seat's resignation, and a, b or c its leaving.
func (r *room) playScript(script string) {
	for _, step := range script {
		if seat := strings.IndexRune("0123", step); seat >= 0 {
			r.do(table.Resign(*r.Game.Seats[seat].PlayerID, r.Latest, nil, 0))
		} else if seat := strings.IndexRune("abc", step); seat >= 0 {
			r.do(table.Leave(*r.Game.Seats[seat].PlayerID))
		} else if step == '-' {
			r.wait(10 * time.Second)
		} else {
			r.playTurn()
		}
	}
}

// exits gives each seat that went out a number below any points: the earlier the lower, and lower still if it resigned.
func (r *room) exits() map[int]int {
	exits := map[int]int{}
	for _, record := range r.log {
		switch record.Event.(type) {
		case game.SeatResigned:
			exits[record.Seat] = record.Seq - 2e6
		case ninetynine.SeatEliminated:
			exits[record.Seat] = cmp.Or(exits[record.Seat], record.Seq-1e6)
		}
	}
	return exits
}

func TestPlaces(t *testing.T) {
	for _, kind := range catalog.Kinds() {
		for _, script := range []string{"", "..31"} {
			t.Run(kind+script, func(t *testing.T) {
				r := newRoom(t, game.Kind(kind), table.Plan{Edit: table.Edit{MoveSeconds: new(10)}})
				r.do(join(bob), join(cyd), join(uuid.UUID{4}), start(ada))
				if len(r.Rules.Info().Teams) > 0 && script != "" {
					script = "30" // one of each team, so that both play on
				}
				for r.playScript(script); r.Status() == table.Playing; {
					r.playTurn()
				}
				exits, verdicts, results := r.exits(), r.Latest.Verdicts(), r.Latest.Result.Seats
				equal(t, "verdicts", len(verdicts), 4)
				for a := range verdicts {
					equal(t, "quit early", verdicts[a].Early, r.Game.Resigned(a))
					for b := range verdicts {
						equal(t, fmt.Sprint("seats ", a, " and ", b, " in ", verdicts), cmp.Compare(verdicts[b].Place, verdicts[a].Place),
							cmp.Compare(cmp.Or(exits[a], results[a].Points), cmp.Or(exits[b], results[b].Points)))
					}
				}
			})
		}
	}
}

// tell gives each seat's place, its outcome if it gets one, its exclusion and its marks.
func tell(verdicts []game.Verdict) string {
	var seats []string
	for _, v := range verdicts {
		words := []string{strconv.Itoa(v.Place), when(v.Counts(), string(v.Outcome)), string(v.Exclusion), when(v.Quit, "quit"), when(v.Strike, "strike")}
		seats = append(seats, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	return strings.Join(seats, ", ")
}

func when(so bool, word string) string { return map[bool]string{true: word}[so] }

func TestWhoeverOutlastsAllWhoCameWinsThoughTheyThenGiveUpOnANoShow(t *testing.T) {
	r := newRoom(t, ninetynine.Kind, table.Plan{Edit: table.Edit{MoveSeconds: new(10)}})
	r.do(join(bob), join(cyd))
	in := func(seat int) bool { return r.Status() == table.Playing && r.Game.State.InPlay(seat) }
	for !in(0) || in(1) || !in(2) || !r.Game.NoShow(2) { // until a deal in which Bob goes out first
		if r.Status() == table.Playing {
			r.endGame()
		}
		for r.do(r.ready(bob), r.ready(cyd), start(ada)); in(0) && in(1) && in(2); {
			r.playScript(map[bool]string{true: "-", false: "."}[r.Game.State.Waiting()[0] == 2])
		}
	}
	r.playScript("0")
	equal(t, "verdicts", tell(r.Latest.Verdicts()), "1 win, 2 loss, 0 no_show strike")
}

func TestRulings(t *testing.T) {
	const y, n = yahtzee.Kind, ninetynine.Kind
	for _, test := range []struct {
		name              string
		kind              game.Kind
		unready, repeater uuid.UUID
		script, want      string
		sitsOut           bool
	}{
		{name: "a gift", kind: n, script: ".1", want: "1 win early_win, 2 loss quit"},
		{name: "both have moved", kind: n, script: "..1", want: "1 win, 2 loss quit"},
		{name: "a bot's moves are not one's own", kind: n, script: ".-1", want: "1 win early_win, 2 loss quit"},
		{name: "one box short", kind: y, script: ".......1", want: "1 win early_win, 2 loss quit"},
		{name: "four boxes each", kind: y, script: "........1", want: "1 win, 2 loss quit"},
		{name: "an early quitter does not keep it from getting under way", kind: y, script: "2........1", want: "1 win, 2 loss quit, 3 loss quit"},
		{name: "nor does a no-show", kind: y, unready: cyd, script: "..-..-..-..1", want: "1 win, 2 loss quit, 0 no_show", sitsOut: true},
		{name: "resigning is never a no-show", kind: y, unready: bob, script: "1", want: "1 win early_win, 2 loss quit"},
		{name: "not even after a time-out", kind: y, script: ".-.1", want: "1 win early_win, 2 loss quit"},
		{name: "a no-show leaves", kind: y, script: "b", want: "1 unopposed, 0 no_show strike"},
		{name: "a no-show times out", kind: y, script: ".-.-.-", want: "1 unopposed, 0 no_show strike", sitsOut: true},
		{name: "a second no-show", kind: y, repeater: bob, script: "b", want: "1 unopposed, 0 loss repeated_no_show quit strike"},
		{name: "the unready pay nothing", kind: y, unready: bob, repeater: bob, script: "b", want: "1 unopposed, 0 no_show"},
		{name: "giving up on a no-show", kind: y, script: ".-0", want: "1 unopposed, 0 no_show strike", sitsOut: true},
		{name: "leaving a no-show", kind: y, repeater: bob, script: "-b", want: "0 no_show, 0 no_show", sitsOut: true},
		{name: "a no-show who outlasts the others", kind: y, script: "..-01", want: "2 loss quit, 1 win early_win, 0 no_show strike", sitsOut: true},
		{name: "whoever comes late is no no-show", kind: y, script: ".-...b", want: "1 win early_win, 2 loss quit"},
		{name: "whoever moves has agreed", kind: y, unready: bob, script: "...-.-.-", want: "1 win early_win, 2 loss quit"},
		{name: "two turns by the stand-in", kind: y, script: "..-.-.....1", want: "1 win, 2 loss quit"},
		{name: "three", kind: y, script: "..-.-...-...1", want: "1 stand_in, 2 loss quit"},
		{name: "a stand-in's loss stands", kind: y, script: "..-.-...-...0", want: "2 loss stand_in quit, 1 win"},
		{name: "alone, nobody is a quitter", kind: y, script: ".0", want: "1 solo"},
		{name: "alone, a no-show pays nothing", kind: y, repeater: ada, script: "---", want: "0 no_show", sitsOut: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := newRoom(t, test.kind, table.Plan{Edit: table.Edit{MoveSeconds: new(10)}})
			r.world.noShows = []uuid.UUID{test.repeater}
			players := []uuid.UUID{ada, bob, cyd}[:1+strings.Count(test.want, ",")]
			for _, player := range players[1:] {
				r.do(join(player))
				r.do(table.ChangeMember(player, r.memberOf(player), table.MemberEdit{Ready: new(player != test.unready)}))
			}
			r.do(start(ada))
			r.playScript(test.script)
			equal(t, "rated", r.Latest.Rated, len(players) > 1 && test.unready == uuid.Nil)
			equal(t, "status", r.Status(), table.Open)
			equal(t, "verdicts", tell(r.Latest.Verdicts()), test.want)
			equal(t, "one sits out", len(r.Seated()) < len(r.Present()), test.sitsOut)
		})
	}
}
