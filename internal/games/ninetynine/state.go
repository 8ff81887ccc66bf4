package ninetynine

import "parlor/internal/game"

// position is the part of a game that lies open to everyone.
type position struct {
	faces *faces
	circle
	turn  int
	count int
	plays int

	stopped bool
}

func (p *position) over() bool { return p.in.size() == 1 || p.plays >= maxPlays || p.stopped }

// state is one game of 99. Copying the struct copies the game.
type state struct {
	position
	seats      int
	playBudget int
	prompt     int
	draws      int
	hands      [maxSeats]hand

	pile     game.Pile
	lastFill game.Pile // what the pile held when it was last filled
	top      game.Card // of the discards, once a card has been played
	buried   game.Pile // the discards under it
	conceded bool      // the last seat to leave resigned

	lastOut  int                 // the last seat that could not play
	lastHand [handSize]game.Card // what it showed
}

func (s *state) Clone() game.State {
	c := *s
	return &c
}

func (s *state) Apply(seat int, e game.Event) {
	switch e := e.(type) {
	case CardDrawn:
		s.hands[seat].add(*e.Card)
		s.pile = s.pile.Without(*e.Card)
		s.draws++
	case CardPlayed:
		s.applyPlay(seat, e)
	case HandsSwapped:
		mine, theirs := &s.hands[seat], &s.hands[e.OtherSeat]
		mine.seen[seat], theirs.seen[e.OtherSeat] = mine.pile(), theirs.pile()
		*mine, *theirs = *theirs, *mine
	case PileRefilled:
		s.pile, s.lastFill, s.buried = s.buried, s.buried, 0
		for i := range s.hands {
			s.hands[i].missedRefill = s.hands[i].size
		}
	case game.SeatResigned:
		if seat == s.turn {
			s.prompt++
		}
		s.leave(seat)
		s.conceded = true
	case SeatEliminated:
		s.buried |= s.hands[seat].pile()
		s.hands[seat] = hand{}
		if s.InPlay(seat) {
			s.leave(seat)
			s.conceded, s.lastOut = false, seat
			copy(s.lastHand[:], e.Cards)
		}
	}
}

func (s *state) applyPlay(seat int, e CardPlayed) {
	h := &s.hands[seat]
	h.remove(e.Card)
	h.recent.add(e.Card.Rank(), s.count)
	if !s.lastFill.Has(e.Card) {
		h.missedRefill--
	}
	s.buried, s.top = s.discards(), e.Card
	s.count, s.reversed = e.Count, e.Direction == Counterclockwise
	s.turn = s.next(seat)
	if e.Skipped != nil {
		s.turn = s.next(*e.Skipped)
	}
	s.plays++
	s.prompt++
}

// leave takes a seat out of the circle, and moves the turn on if it was that seat's.
func (p *position) leave(seat int) {
	p.in = p.in.without(seat)
	if seat == p.turn {
		p.turn = p.next(seat)
	}
}

func (s *state) discards() game.Pile {
	if s.plays == 0 {
		return s.buried
	}
	return s.buried | game.PileOf(s.top)
}

func (s *state) Prompt() int          { return s.prompt }
func (s *state) Turn() int            { return s.prompt }
func (s *state) Draws() int           { return s.draws }
func (s *state) InPlay(seat int) bool { return s.in.has(seat) }
func (s *state) Stop()                { s.stopped = true }

// Done is false, since any turn may come round.
func (s *state) Done(int) bool { return false }

func (p *position) awaits(seat int) bool { return seat == p.turn && !p.over() }

func (s *state) Waiting() []int {
	if s.over() {
		return []int{}
	}
	return []int{s.turn}
}

func (s *state) Actions(seat int) []game.Action {
	if !s.awaits(seat) {
		return nil
	}
	return []game.Action{PlayAction}
}

func (s *state) Result() *game.Result {
	if !s.over() {
		return nil
	}
	result := &game.Result{Reason: game.Completed, Seats: make([]game.SeatResult, s.seats)}
	survivor := game.SeatResult{Outcome: game.Draw}
	if s.in.size() == 1 {
		survivor = game.SeatResult{Outcome: game.Win, Points: 1}
		if s.conceded {
			result.Reason = game.Resignation
		}
	}
	for seat := range result.Seats {
		fate := game.SeatResult{Outcome: game.Loss}
		if s.InPlay(seat) {
			fate = survivor
		}
		fate.Seat = seat
		result.Seats[seat] = fate
	}
	return result
}

func (s *state) MoveOf(e game.Event) game.Move {
	if played, ok := e.(CardPlayed); ok {
		return Play{Card: played.Card}
	}
	return nil
}
