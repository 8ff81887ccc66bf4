package gametest

import (
	"encoding/hex"
	"strings"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// testSecrets changes what a viewer may not see, and wants no byte to change of what they do.
func (s Suite) testSecrets(t *testing.T) {
	var states, events int // that a disguise really changed
	s.eachGame(t, 3, func(t *testing.T, p *player) {
		p.playOut(func() {
			g := p.Game()
			if g.Over() {
				return
			}
			// The seat whose bot would move now, and anyone.
			for _, v := range []game.Viewer{game.ViewerAt(g.Seats, g.State.Waiting()[0]), pick(p.luck, viewers(g))} {
				if s.checkStateSecrets(t, p, v) {
					states++
				}
			}
		})
		for _, r := range p.Log.Records {
			for _, v := range viewers(p.Game()) {
				if s.checkEventSecrets(t, p, r, v) {
					events++
				}
			}
		}
	})
	if (s.Disguise != nil && states == 0) || (s.DisguiseEvent != nil && events == 0) {
		t.Errorf("the disguises changed %d states and %d events, which proves nothing", states, events)
	}
}

func (s Suite) checkStateSecrets(t *testing.T, p *player, v game.Viewer) (changed bool) {
	g := p.Game()
	if s.Disguise == nil {
		if public, all := JSON(t, g.State.View(game.Viewer{})), JSON(t, g.State.View(everything)); public != all {
			t.Fatalf("the suite has no Disguise, yet a spectator sees\n%s\nof\n%s", public, all)
		}
		return false
	}

	twin := g.Clone()
	s.Disguise(twin.State, v, p.luck)
	if plain, disguised := seenBy(t, g, v), seenBy(t, twin, v); plain != disguised {
		t.Fatalf("after event %d a secret shows to %+v:\n%s\n%s", g.Seq, v, plain, disguised)
	}
	// Words are made from a state and an event. Any event will do to try the state.
	for _, r := range p.Log.Records[max(0, len(p.Log.Records)-10):] {
		if plain, disguised := narrate(g, r, v), narrate(twin, r, v); plain != disguised {
			t.Fatalf("after event %d a secret changes the words for %+v:\n%+v\n%+v", g.Seq, v, plain, disguised)
		}
	}
	for _, seat := range v.Seats {
		if plain, disguised := thinking(t, g, seat), thinking(t, twin, seat); plain != disguised {
			t.Fatalf("after event %d a secret changes the bots or hints of seat %d:\n%s\n%s", g.Seq, seat, plain, disguised)
		}
	}
	return snapshot(t, g) != snapshot(t, twin)
}

func narrate(g *game.Game, r game.Record, v game.Viewer) game.Words {
	return g.State.Narrate(readerOf(g, uuid.Nil, v), r.Seat, r.Event.Redact(r.Seat, v))
}

// thinking is a seat's moves, their values, costs and reasons as a hint or a past hint gives them, and what
// the bot of each level would do there.
func thinking(t *testing.T, g *game.Game, seat int) string {
	sight := g.State.Sight(seat)
	thoughts := []any{sight.Moves()}
	if len(sight.Moves()) > 0 {
		for _, j := range g.Review(seat) {
			thoughts = append(thoughts, j)
			if j.Lesson != nil {
				thoughts = append(thoughts, j.Lesson.Tell(game.You))
			}
		}
		for _, level := range levels {
			thoughts = append(thoughts, g.BotMove(seat, game.Bot{Level: level}))
		}
		thoughts = append(thoughts, g.BotMove(seat, game.Bot{Level: game.Hard, PlaysToWin: true}))
	}
	return JSON(t, thoughts)
}

func (s Suite) checkEventSecrets(t *testing.T, p *player, r game.Record, v game.Viewer) (changed bool) {
	stored := JSON(t, r.Event)
	seen := JSON(t, r.Event.Redact(r.Seat, v))
	if JSON(t, r.Event) != stored {
		t.Fatalf("redacting event %d (%s) changed the event itself", r.Seq, r.Event.Type())
	}

	g := p.Game()
	_, last := r.Event.(game.Finished)
	if strings.Contains(seen, hex.EncodeToString(g.NextSeed[:])) || (!last && strings.Contains(seen, hex.EncodeToString(g.Seed[:]))) {
		t.Fatalf("event %d (%s) shows a seed: %s", r.Seq, r.Event.Type(), seen)
	}

	if s.DisguiseEvent == nil {
		if all := JSON(t, r.Event.Redact(r.Seat, everything)); seen != all {
			t.Fatalf("the suite has no DisguiseEvent, yet %+v sees %s of %s", v, seen, all)
		}
		return false
	}
	twin := s.DisguiseEvent(r.Seat, r.Event, v, p.luck)
	if disguised := JSON(t, twin.Redact(r.Seat, v)); disguised != seen {
		t.Fatalf("a secret of event %d (%s) shows to %+v:\n%s\n%s", r.Seq, r.Event.Type(), v, seen, disguised)
	}
	return JSON(t, twin) != stored
}
