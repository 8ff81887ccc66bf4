package ninetynine

import (
	"math"
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

const (
	// closerLook is how many times the work of a ranking goes into comparing two cards, at most.
	closerLook = 6
	// standardErrors is the lead that luck gives one of two equal cards about once in 160 samples.
	standardErrors = 2.5
	// plainLead is the lead, in standard errors, at which a third of that work is enough.
	plainLead = 6
)

func (s *sight) Explain(made, best game.Valued) game.Lesson {
	played, _ := made.Move.(Play)
	better, _ := best.Move.(Play)
	plays := s.compare(played.Card, better.Card)
	face, betterFace := s.faces.of(played.Card), s.faces.of(better.Card)
	after, betterAfter := face.after(s.count), betterFace.after(s.count)
	room := Room{s.unseen.Size(), after, s.fitting(after), betterAfter, s.fitting(betterAfter)}
	switch {
	case face.magic() && !betterFace.magic():
		return SpentMagic{plays, s.magicHeld()}
	case !betterFace.magic() && betterFace.points > face.points:
		return KeptHighCard{plays, limit - betterFace.points}
	case room.BetterFitting < room.Fitting:
		return EasedTheCount{plays, room}
	}
	return WrongCard{plays, room, betterFace.magic() && face.worth > betterFace.worth}
}

// compare plays two cards out in the same deals. None is a deal of the ranking, whose luck chose the better card.
func (s *sight) compare(card, better game.Card) Plays {
	luck := rand.New(rand.NewPCG(uint64(s.unseen), ^uint64(s.plays)))
	guesser := s.guesser(luck)
	var made, best tally
	var deals, squares, standardError float64
	for work, most := 0, closerLook*s.playBudget; work < most; work = made.work + best.work {
		deal := guesser.deal()
		lead := best.playOut(deal, better.Rank(), luck) - made.playOut(deal, card.Rank(), luck)
		deals, squares = deals+1, squares+lead*lead
		cost := (best.wins - made.wins) / deals
		standardError = math.Sqrt(max(squares/deals-cost*cost, 0) / deals)
		if work >= most/3 && cost > plainLead*standardError {
			break
		}
	}
	return Plays{
		Count: s.count, Card: card, Better: better, Chance: made.wins / deals, BetterChance: best.wins / deals,
		Margin: standardErrors * standardError,
		Stuck:  stuckAfter(&made, &best, deals),
	}
}

// tally sums up the games that followed one card.
type tally struct {
	work      int
	wins      float64
	nextStuck float64               // games in which the next seat could not play on it
	lost      [maxPlays + 1]float64 // games that the seat lost, by which of its later turns that was
}

// playOut is imaginedGame.playOut, which also notes who is stuck, and when.
func (t *tally) playOut(g imaginedGame, first game.Rank, luck *rand.Rand) float64 {
	seat, before, turns := g.turn, g.plays, 0
	g.play(slices.Index(g.hands[seat][:], first), luck)
	if g.awaits(g.turn) && g.turn != seat && g.cheapest() == stuck {
		t.nextStuck++
	}
	for g.in.has(seat) && !g.over() {
		if g.turn == seat {
			turns++
		}
		g.takeTurn(luck)
	}
	share := g.share(seat)
	t.work, t.wins = t.work+g.plays-before+dealWork, t.wins+share
	t.lost[max(turns, 1)] += 1 - share
	return share
}

// stuckAfter finds where the better card gets its lead: from the next seat, if that is stuck so much more
// often as to cover the cost, or else from the seat's own fewest turns that show most of the difference.
func stuckAfter(made, best *tally, deals float64) Stuck {
	if best.nextStuck-made.nextStuck >= best.wins-made.wins {
		return Stuck{Next: true, Turns: 1, Chance: made.nextStuck / deals, BetterChance: best.nextStuck / deals}
	}
	const most = 0.75
	within, widest := make([]Stuck, len(made.lost)), 0.0
	for turns := 1; turns < len(within); turns++ {
		s := within[turns-1]
		s = Stuck{Turns: turns, Chance: s.Chance + made.lost[turns]/deals, BetterChance: s.BetterChance + best.lost[turns]/deals}
		within[turns], widest = s, max(widest, s.Chance-s.BetterChance)
	}
	return within[slices.IndexFunc(within, func(s Stuck) bool { return s.Chance-s.BetterChance >= most*widest })]
}

// fitting counts the unseen cards that may be played on a count.
func (s *sight) fitting(count int) (n int) {
	for _, card := range s.unseen.Cards() {
		if s.faces.of(card).fits(count) {
			n++
		}
	}
	return n
}

func (s *sight) magicHeld() (n int) {
	for _, card := range s.playable {
		if s.faces.of(card).magic() {
			n++
		}
	}
	return n
}
