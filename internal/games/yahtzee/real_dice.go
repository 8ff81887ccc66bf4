package yahtzee

import (
	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/platform/refusal"
)

// entry is a roll or a score in a game with real dice, with all that it changed as that stood before.
type entry struct {
	event   game.Event
	earlier *entry // nil at the game's start, and after a resignation, which nothing undoes

	seat, prompt, round    int
	player                 player
	frozen, frozenAtPrompt hold
}

// remember notes an entry that is about to be applied.
func (s *state) remember(e game.Event) {
	if s.realDice {
		s.last = &entry{
			event: e, earlier: s.last, seat: s.current, prompt: s.prompt, round: s.round,
			player: s.players[s.current], frozen: s.frozen, frozenAtPrompt: s.frozenAtPrompt,
		}
	}
}

// undo goes back to how the last entry's prompt opened, so a roll takes with it the freezing that it came with.
func (s *state) undo() {
	e := s.last
	if _, scored := e.event.(CategoryScored); scored {
		s.turn++
	}
	s.current, s.round, s.players[e.seat], s.frozen = e.seat, e.round, e.player, e.frozenAtPrompt
	s.last, s.takebacks = e.earlier, s.takebacks+1
	s.openPrompt()
}

func (s *state) mayTakeBack(seat int) bool {
	return s.last != nil && s.last.seat == seat && s.takebacks < game.MaxChanges && !s.over()
}

func (s *state) takeBack(p *game.Play, seat int) error {
	switch {
	case s.mayTakeBack(seat):
		p.Emit(seat, EntryTakenBack{Prompt: s.last.prompt})
		return nil
	case !s.realDice:
		return refusal.New(RealDiceOnly, "Only an entry of real dice can be taken back. Create a table with the option real_dice.")
	case s.last == nil:
		return refusal.New(NothingToTakeBack, "Nothing has been entered since the game began or someone gave up.")
	case s.takebacks >= game.MaxChanges:
		return refusal.New(refusal.TooManyChanges, "A game may have %d takebacks, and this one has had them.", game.MaxChanges)
	}
	return refusal.New(refusal.NotYourTurn, "The last entry is that of seat %d, and only its player can take it back.", s.last.seat)
}

// checkThrow wants dice from the players exactly if theirs are real.
func (s *state) checkThrow(m Roll) error {
	switch {
	case s.realDice && m.Dice == nil:
		return refusal.Field("dice", "must be given, since this game is played with real dice")
	case s.realDice:
		return CheckDice(m.Dice)
	case m.Dice != nil:
		return refusal.Field("dice", "must be left out, since Parlor rolls unless the table has the option real_dice")
	case m.Last:
		return refusal.Field("last", "must be left out, since Parlor rolls unless the table has the option real_dice")
	}
	return nil
}

// checkFrozen refuses real dice among which a frozen one has turned.
func checkFrozen(before scoring.Dice, frozen hold, dice []int) error {
	for position, face := range dice {
		if frozen.has(position) && face != before[position] {
			return refusal.Field("dice", "must keep the frozen %d at position %d, but has %d there; send frozen to free it", before[position], position, face)
		}
	}
	return nil
}
