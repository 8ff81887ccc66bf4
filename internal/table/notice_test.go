package table_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// Whatever people do at a table, each turn of a person's seat is told once, and holds until it ends.
func TestEachTurnHasOneNotice(t *testing.T) {
	for _, kind := range catalog.Kinds() {
		seen := map[string]bool{}
		for seed := range uint64(12) {
			t.Run(kind+"/"+strconv.Itoa(int(seed)), func(t *testing.T) {
				checkNotices(newRoom(t, game.Kind(kind), table.Plan{Visibility: table.Public, Bots: []table.BotPlan{{}}}), rand.New(rand.NewPCG(seed, 1)), seen)
			})
		}
		for _, what := range []string{"a bot's turn", "seat_resigned within a turn", "seat_timed_out before a turn"} {
			equal(t, kind+" came upon "+what, seen[what], true)
		}
		equal(t, kind+" came upon a local member's turn", seen["a local member's turn"], kind == "yahtzee")
	}
}

func checkNotices(r *room, luck *rand.Rand, seen map[string]bool) {
	told := map[seatTurn]table.Notice{}
	for range 600 {
		if r.now = r.now.Add(time.Duration(luck.ExpFloat64() * float64(time.Second))); luck.IntN(10) == 0 {
			r.now = r.now.Add(game.CallAfter)
		}
		from := len(r.log)
		if _, err := r.try(randomCommand(r, luck)); err != nil && refusal.CodeOf(err) == "" {
			r.t.Fatal(err)
		}
		var want []string
		open := r.openTurns()
		got, notices := r.toldTurns()
		for _, turn := range open {
			g, when := r.Game, " within a turn"
			seat := g.Seats[turn.seat]
			if seat.Bot != nil {
				seen["a bot's turn"] = true
				continue
			}
			if _, ok := told[turn]; !ok {
				want = append(want, fmt.Sprint(*seat.PlayerID, g.GameID, turn.seat, g.State.Prompt(), g.Deadline()))
				told[turn], when = notices[turn.seat], " before a turn"
			}
			seen["a local member's turn"] = seen["a local member's turn"] || seat.Local
			for _, record := range r.log[from:] {
				seen[record.Event.Type()+when] = true
			}
		}
		equal(r.t, "notices", fmt.Sprint(got), fmt.Sprint(want))
		for turn, notice := range told {
			equal(r.t, "a notice still holds", r.StillWaits(notice), slices.Contains(open, turn))
		}
	}
}

// toldTurns words the latest notices of new turns, and gives them by seat.
func (r *room) toldTurns() (told []string, bySeat map[int]table.Notice) {
	bySeat = map[int]table.Notice{}
	for _, n := range r.notices {
		if n.Turn != nil && !n.Reminder {
			told, bySeat[n.Turn.Seat] = append(told, fmt.Sprint(n.Player, n.Turn.GameID, n.Turn.Seat, n.Turn.Prompt, n.Turn.Deadline)), n
		}
	}
	return told, bySeat
}

// seatTurn tells turns apart by the log alone, so that it does not depend on State.Turn.
type seatTurn struct{ game, seat, number int }

func (r *room) openTurns() (open []seatTurn) {
	if r.Status() != table.Playing {
		return nil
	}
	for _, seat := range r.Game.State.Waiting() {
		turn := seatTurn{game: r.Latest.Number, seat: seat}
		for _, record := range r.log[r.Latest.FirstSeq:] {
			if e := record.Event.Type(); e == "ballot_opened" || (record.Seat == seat && (e == "category_scored" || e == "card_played")) {
				turn.number++
			}
		}
		open = append(open, turn)
	}
	return open
}
