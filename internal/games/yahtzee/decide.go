package yahtzee

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/platform/refusal"
)

var (
	errRollFirst     = refusal.New(RollFirst, "No dice are showing yet. Roll all five first.")
	errNoRollsLeft   = refusal.New(NoRollsLeft, "That was the turn's last roll. Score a box.")
	errAllDiceFrozen = refusal.New(AllDiceFrozen, "All five dice are frozen. Free one to roll it, or score a box.")
)

// Begin emits nothing: a player asks for every roll.
func (*state) Begin(*game.Play) {}

// AfterResigning emits nothing: applying the resignation has already passed the turn on.
func (*state) AfterResigning(*game.Play, int) {}

func (s *state) Decide(p *game.Play, seat int, m game.Move) error {
	if m.Action() == ActionTakeBack {
		return s.takeBack(p, seat)
	}
	if !s.inTurn(seat) {
		return refusal.New(refusal.NotYourTurn, "It is the turn of seat %d. Wait for yours.", s.current)
	}
	switch m := m.(type) {
	case Roll:
		return s.roll(p, m)
	case Freeze:
		return s.freeze(p, m)
	case Score:
		return s.score(p, m)
	}
	return fmt.Errorf("yahtzee has no move %T", m)
}

func (s *state) roll(p *game.Play, m Roll) error {
	if err := refusal.First(CheckPositions("frozen", m.Frozen), s.checkThrow(m)); err != nil {
		return err
	}
	player, frozen := &s.players[s.current], s.frozen
	if m.Frozen != nil {
		frozen = holdOf(m.Frozen)
	}
	switch {
	case !player.rolled() && frozen != 0:
		return errRollFirst
	case player.rollsLeft == 0:
		return errNoRollsLeft
	case frozen == allDice:
		return errAllDiceFrozen
	}
	if err := checkFrozen(player.dice, frozen, m.Dice); err != nil {
		return err
	}
	if frozen != s.frozen {
		p.Emit(s.current, DiceFrozen{Positions: frozen.positions()})
	}
	dice, rollsLeft := player.dice, player.rollsLeft-1
	for position := range dice {
		if s.realDice {
			dice[position] = m.Dice[position]
		} else if !frozen.has(position) {
			dice[position] = p.Draw(scoring.Faces) + 1
		}
	}
	if m.Last {
		rollsLeft = 0
	}
	p.Emit(s.current, DiceRolled{Dice: dice[:], RollsLeft: rollsLeft, Last: m.Last})
	return nil
}

func (s *state) freeze(p *game.Play, m Freeze) error {
	if s.freezes >= game.MaxChanges {
		return game.TooManyChanges(m)
	}
	if err := CheckPositions("positions", m.Positions); err != nil {
		return err
	}
	switch player := &s.players[s.current]; {
	case !player.rolled():
		return errRollFirst
	case player.rollsLeft == 0:
		return errNoRollsLeft
	}
	p.Emit(s.current, DiceFrozen{Positions: holdOf(m.Positions).positions()})
	return nil
}

func (s *state) score(p *game.Play, m Score) error {
	player := &s.players[s.current]
	box, known := m.Category.box()
	switch {
	case !known:
		return refusal.Field("category", "must be one of %s", listOf(scoring.AllBoxes))
	case !player.rolled():
		return errRollFirst
	}
	switch legal := s.rules.Legal(player.card, player.dice); {
	case s.rules.Automatic(player.card, player.dice):
		box = scoring.Yahtzee
	case player.card.Filled.Has(box):
		return refusal.New(CategoryFilled, "The box %s is filled. Score one of: %s.", m.Category, listOf(legal))
	case !legal.Has(box):
		return refusal.New(JokerRule, "An extra Yahtzee may not go in %s now. Score one of: %s.", m.Category, listOf(legal))
	}
	entry := s.rules.Score(player.card, player.dice, box)
	p.Emit(s.current, CategoryScored{
		Category: categories[box], Points: entry.Points, UpperBonus: entry.UpperBonus, YahtzeeBonus: entry.YahtzeeBonus,
	})
	return nil
}

func (s *state) Actions(seat int) []game.Action {
	if s.mayTakeBack(seat) {
		return append(s.turnActions(seat), ActionTakeBack)
	}
	return s.turnActions(seat)
}

func (s *state) turnActions(seat int) []game.Action {
	if !s.inTurn(seat) {
		return nil
	}
	player := &s.players[seat]
	actions := make([]game.Action, 0, 3)
	if player.rollsLeft > 0 && s.frozen != allDice {
		actions = append(actions, ActionRoll)
	}
	if !player.rolled() {
		return actions
	}
	if player.rollsLeft > 0 && s.freezes < game.MaxChanges {
		actions = append(actions, ActionFreeze)
	}
	return append(actions, ActionScore)
}

func (s *state) MoveOf(e game.Event) game.Move {
	switch e := e.(type) {
	case DiceRolled:
		return s.rollOf(e)
	case DiceFrozen:
		if s.freezes >= game.MaxChanges {
			// Only a roll can still change what is frozen.
			return Roll{Frozen: e.Positions}
		}
		return Freeze(e)
	case CategoryScored:
		return Score{Category: e.Category}
	case EntryTakenBack:
		return TakeBack{}
	}
	return nil
}

func (s *state) rollOf(e DiceRolled) Roll {
	if s.realDice {
		return Roll{Frozen: s.frozen.positions(), Dice: e.Dice, Last: e.Last}
	}
	return Roll{Frozen: s.frozen.positions()}
}
