package engine_test

import (
	"errors"
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/engine"
	"parlor/internal/games/yahtzee"
	"parlor/internal/table"
)

var tenSeconds = table.Plan{Edit: table.Edit{MoveSeconds: new(10)}}

// expectFirst waits 20 seconds, and checks how long after a table's start its first event of a type came.
func (r rig) expectFirst(t *testing.T, s nodetest.Solo, after int, eventType string, want time.Duration) {
	t.Helper()
	time.Sleep(time.Until(s.At.Add(20 * time.Second)))
	records, err := r.Store.Records(t.Context(), s.ID, table.Span{After: after})
	nodetest.Check(t, err)
	for _, record := range records {
		if record.Event.Type() == eventType {
			if got := record.At.Sub(s.At); got != want {
				t.Errorf("%s came after %v, want %v", eventType, got, want)
			}
			return
		}
	}
	t.Errorf("no %s came", eventType)
}

func TestADeadlinePassesOnTimeEvenIfAMovePutItOff(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		nodetest.Background(t, r.newEngine(r.append).Run) // which must find the timers by itself
		idle, slow := nodetest.StartSolo(t, r.Engine, tenSeconds), nodetest.StartSolo(t, r.Engine, tenSeconds)
		time.Sleep(4321 * time.Millisecond)
		slow.Play(r.Engine, yahtzee.Roll{})
		r.expectFirst(t, idle, 0, "seat_timed_out", 10*time.Second)
		r.expectFirst(t, slow, 0, "seat_timed_out", 14321*time.Millisecond)
	})
}

func TestAQuickBotDoesNotWaitForTheNextPoll(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		nodetest.Background(t, r.Engine.Run)
		time.Sleep(10 * time.Millisecond)
		s := nodetest.StartSolo(t, r.Engine, table.Plan{Edit: table.Edit{BotDelayMS: new(30)}, Bots: []table.BotPlan{{}}})
		after := s.Seq
		if s.Game.State.Waiting()[0] == 0 {
			after = s.Play(r.Engine, yahtzee.Roll{}, yahtzee.Score{Category: "chance"}).Seq
		}
		r.expectFirst(t, s, after, "dice_rolled", 30*time.Millisecond)
	})
}

func TestATableThatFailsComesRoundAgainAndHoldsUpNoOther(t *testing.T) {
	for name, failure := range map[string]func() error{
		"error": func() error { return errors.New("refused") },
		"panic": func() error { panic("broken") },
	} {
		t.Run(name, func(t *testing.T) {
			inRig(t, func(t *testing.T, r rig) {
				failing, sound := nodetest.StartSolo(t, r.Engine, tenSeconds), nodetest.StartSolo(t, r.Engine, tenSeconds)
				nodetest.Background(t, r.newEngine(func(a engine.Append) error {
					if a.Draft.ID == failing.ID && time.Since(failing.At) < 11*time.Second {
						return failure()
					}
					return r.append(a)
				}).Run)
				r.expectFirst(t, sound, 0, "seat_timed_out", 10*time.Second)
				r.expectFirst(t, failing, 0, "seat_timed_out", 13*time.Second)
			})
		})
	}
}
