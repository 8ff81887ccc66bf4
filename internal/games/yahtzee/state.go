package yahtzee

import (
	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
)

// state points to nothing that changes, so a copy is a clone.
type state struct {
	rules    scoring.Rules
	realDice bool
	seats    int
	players  [maxSeats]player

	current        int // the seat in turn
	frozen         hold
	freezes        int  // in the open prompt
	frozenAtPrompt hold // before those
	ended          game.Reason

	round, turn, prompt, draws int

	last      *entry // with real dice, the entry that can be taken back
	takebacks int
}

// player is one seat's score card, and its dice while it is in a turn.
type player struct {
	card                     scoring.Card
	points                   [scoring.NumBoxes]int
	upperBonus, yahtzeeBonus int
	total                    int

	dice      scoring.Dice // zero before a turn's first roll
	rollsLeft int
	resigned  bool
}

func (p *player) rolled() bool { return p.rollsLeft < scoring.Rolls }

func (p *player) fill(e CategoryScored) {
	box, _ := e.Category.box()
	p.card, p.points[box] = p.card.Fill(box, e.Points), e.Points
	p.upperBonus += e.UpperBonus
	p.yahtzeeBonus += e.YahtzeeBonus
	p.total += e.Points + e.UpperBonus + e.YahtzeeBonus
	p.dice, p.rollsLeft = scoring.Dice{}, scoring.Rolls
}

func (s *state) Clone() game.State {
	c := *s
	return &c
}

func (s *state) Apply(seat int, e game.Event) {
	switch e := e.(type) {
	case DiceRolled:
		s.remember(e)
		copy(s.players[seat].dice[:], e.Dice)
		s.players[seat].rollsLeft = e.RollsLeft
		if !s.realDice {
			s.draws += scoring.NumDice - s.frozen.size()
		}
		s.openPrompt()
	case DiceFrozen:
		s.frozen = holdOf(e.Positions)
		s.freezes++
	case CategoryScored:
		s.remember(e)
		s.players[seat].fill(e)
		s.passTurn()
	case EntryTakenBack:
		s.undo()
	case game.SeatResigned:
		s.resign(seat)
	}
}

func (s *state) openPrompt() { s.prompt, s.freezes, s.frozenAtPrompt = s.prompt+1, 0, s.frozen }

// passTurn gives the dice to the next seat that has a box to fill, or else ends the game.
func (s *state) passTurn() {
	s.frozen = 0
	for step := 1; step <= s.seats; step++ {
		seat := (s.current + step) % s.seats
		if p := &s.players[seat]; !p.resigned && !p.card.Full() {
			s.current, s.round = seat, p.card.Filled.Size()+1
			s.turn++
			s.openPrompt()
			return
		}
	}
	s.ended = game.Completed
}

func (s *state) resign(seat int) {
	s.players[seat].resigned, s.last = true, nil
	if len(s.rivalsOf(seat)) <= 1 {
		s.ended = game.Resignation
	} else if seat == s.current {
		s.passTurn()
	}
}

func (s *state) Stop() { s.ended = game.Completed }

func (s *state) over() bool { return s.ended != "" }

func (s *state) inTurn(seat int) bool { return !s.over() && seat == s.current }

func (s *state) Prompt() int { return s.prompt }

func (s *state) Turn() int { return s.turn }

func (s *state) Draws() int { return s.draws }

func (s *state) InPlay(seat int) bool { return !s.players[seat].resigned }

func (s *state) Done(seat int) bool { return s.players[seat].card.Full() }

func (s *state) Waiting() []int {
	if s.over() {
		return []int{}
	}
	return []int{s.current}
}

func (s *state) Result() *game.Result {
	if !s.over() {
		return nil
	}
	result := &game.Result{Reason: s.ended, Seats: make([]game.SeatResult, s.seats)}
	for seat := range s.seats {
		result.Seats[seat] = game.SeatResult{Seat: seat, Outcome: s.outcome(seat), Points: s.players[seat].total}
	}
	return result
}

func (s *state) outcome(seat int) game.Outcome {
	if s.seats == 1 {
		return game.Solo
	}
	if !s.InPlay(seat) {
		return game.Loss
	}
	outcome := game.Win
	for _, other := range s.rivalsOf(seat) {
		switch lead := s.players[seat].total - s.players[other].total; {
		case lead < 0:
			return game.Loss
		case lead == 0:
			outcome = game.Draw
		}
	}
	return outcome
}

// openingBoxes is how many boxes each seat fills before a game is under way.
const openingBoxes = 4

// PastOpening implements game.Opening.
func (s *state) PastOpening(seat int) bool { return s.players[seat].card.Filled.Size() >= openingBoxes }

// FinalScore implements game.Scored. Only a full card counts.
func (s *state) FinalScore(seat int) (score int, ok bool) {
	return s.players[seat].total, s.players[seat].card.Full()
}
