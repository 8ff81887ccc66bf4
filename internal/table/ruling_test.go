package table_test

import (
	"cmp"
	"fmt"
	"slices"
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

// In a script, a dot is a turn played, a dash a turn timed out, and a digit the resignation of that seat.
func (r *room) playScript(script string) {
	for _, step := range script {
		if seat := strings.IndexRune("0123", step); seat >= 0 {
			r.do(table.Resign(*r.Game.Seats[seat].PlayerID, r.Latest, nil, 0))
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
				exits := r.exits()
				places, results := r.Latest.Ruling.Places, r.Latest.Result.Seats
				equal(t, "early quitters", len(r.Latest.Ruling.Early), len(r.Latest.Ruling.Quitters))
				equal(t, "places", len(places), 4)
				for a := range places {
					for b := range places {
						equal(t, fmt.Sprint("seats ", a, " and ", b, " in ", places), cmp.Compare(places[b], places[a]),
							cmp.Compare(cmp.Or(exits[a], results[a].Points), cmp.Or(exits[b], results[b].Points)))
					}
				}
			})
		}
	}
}

func TestRulings(t *testing.T) {
	for _, test := range []struct {
		name             string
		kind             game.Kind
		seats            int
		unready          uuid.UUID
		script           string
		uncounted, quits string
		earned, sitsOut  bool
	}{
		{"a gift", ninetynine.Kind, 2, uuid.Nil, ".1", "[]", "[1]", false, false},
		{"both have moved", ninetynine.Kind, 2, uuid.Nil, "..1", "[]", "[1]", true, false},
		{"a bot's moves are not one's own", ninetynine.Kind, 2, uuid.Nil, ".-1", "[]", "[1]", false, false},
		{"one box short", yahtzee.Kind, 2, uuid.Nil, ".......1", "[]", "[1]", false, false},
		{"four boxes each", yahtzee.Kind, 2, uuid.Nil, "........1", "[]", "[1]", true, false},
		{"an early quitter does not keep it from getting under way", yahtzee.Kind, 3, uuid.Nil, "2........1", "[]", "[1 2]", true, false},
		{"nor does a no-show", yahtzee.Kind, 3, cyd, "..-..-..-..1", "[2]", "[1 2]", true, true},
		{"a no-show resigns", yahtzee.Kind, 2, bob, "1", "[0 1]", "[1]", false, false},
		{"a no-show times out", yahtzee.Kind, 2, bob, ".-.-.-", "[0 1]", "[1]", false, true},
		{"a no-show comes late", yahtzee.Kind, 2, bob, ".-..1", "[0 1]", "[1]", false, false},
		{"whoever moves has agreed", yahtzee.Kind, 2, bob, "...-.-.-", "[]", "[1]", false, false},
		{"a loss to a no-show counts", yahtzee.Kind, 2, bob, ".-0", "[1]", "[0]", false, true},
		{"alone, nobody is a quitter", yahtzee.Kind, 1, uuid.Nil, ".0", "[]", "[]", false, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := newRoom(t, test.kind, table.Plan{Edit: table.Edit{MoveSeconds: new(10)}})
			players := []uuid.UUID{ada, bob, cyd}[:test.seats]
			for _, player := range players[1:] {
				r.do(join(player))
				r.do(table.ChangeMember(player, r.memberOf(player), table.MemberEdit{Ready: new(player != test.unready)}))
			}
			r.do(start(ada))
			r.playScript(test.script)
			equal(t, "rated", r.Latest.Rated, test.seats > 1 && test.unready == uuid.Nil)
			ruling := r.Latest.Ruling
			equal(t, "status", r.Status(), table.Open)
			equal(t, "uncounted, quitters, earned, and whether one sits out",
				fmt.Sprint(ruling.Uncounted, ruling.Quitters, ruling.Earned, len(r.Seated()) < test.seats),
				fmt.Sprintf("%s %s %v %v", test.uncounted, test.quits, test.earned, test.sitsOut))
		})
	}
}
