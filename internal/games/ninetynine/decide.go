package ninetynine

import (
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

func (s *state) Begin(p *game.Play) {
	for range handSize {
		for seat := range s.seats {
			s.draw(p, seat)
		}
	}
}

func (s *state) Decide(p *game.Play, seat int, m game.Move) error {
	play, ok := m.(Play)
	if !ok {
		return fmt.Errorf("%T is not a move of 99", m)
	}
	if err := s.check(seat, play.Card); err != nil {
		return err
	}
	played := s.outcome(play.Card)
	p.Emit(seat, played)
	if s.over() {
		return nil
	}
	s.draw(p, seat)
	if played.Effect == SwapHands {
		other := s.next(seat)
		p.Emit(seat, HandsSwapped{OtherSeat: other, Cards: s.hands[other].list(), OtherCards: s.hands[seat].list()})
	}
	s.eliminateStuck(p)
	return nil
}

func (s *state) AfterResigning(p *game.Play, seat int) {
	s.eliminate(p, seat)
	s.eliminateStuck(p)
}

// check names no card in its refusals, so they are safe wherever they are shown or logged.
func (s *state) check(seat int, card game.Card) error {
	switch {
	case seat != s.turn:
		return refusal.New(refusal.NotYourTurn, "It is the turn of seat %d. Wait for yours.", s.turn)
	case !slices.Contains(s.hands[seat].cards(), card):
		return refusal.New(CardNotInHand, "You do not hold that card. Play one from your hand.")
	case !s.fits(card):
		return refusal.New(CountExceeded, "The count is %d, and that card would take it past %d. Play another.", s.count, limit)
	}
	return nil
}

func (p *position) fits(card game.Card) bool { return p.faces.of(card).fits(p.count) }

// outcome is what happens if the seat in turn plays that card.
func (p *position) outcome(card game.Card) CardPlayed {
	face, order := p.faces.of(card), p.circle
	if face.effect == Reverse {
		order.reversed = !order.reversed
	}
	played := CardPlayed{Card: card, Effect: face.effect, Count: face.after(p.count), Direction: order.direction()}
	if face.effect == Skip {
		played.Skipped = new(order.next(p.turn))
	}
	return played
}

func (s *state) draw(p *game.Play, seat int) {
	if s.pile == 0 {
		p.Emit(game.NoSeat, PileRefilled{Size: s.buried.Size()})
	}
	p.Emit(seat, CardDrawn{Card: new(p.Deal(s.pile))})
}

// eliminateStuck moves the turn on until it reaches a seat that can play.
func (s *state) eliminateStuck(p *game.Play) {
	for !s.over() && !slices.ContainsFunc(s.hands[s.turn].cards(), s.fits) {
		s.eliminate(p, s.turn)
	}
}

func (s *state) eliminate(p *game.Play, seat int) {
	p.Emit(seat, SeatEliminated{Cards: s.hands[seat].list()})
}
