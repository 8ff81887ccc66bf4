package yahtzee

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
)

// View is a game of Yahtzee as everyone sees it.
type View struct {
	Round      int              `json:"round" example:"1"`                        // 1 to 13.
	Turn       *int             `json:"turn" extensions:"x-nullable" example:"0"` // The seat in turn. Null once the game is over.
	Dice       []int            `json:"dice" example:"2,2,3,2,5"`                 // Empty before a turn's first roll.
	Frozen     []int            `json:"frozen" example:"0,3"`                     // Positions in dice, from 0.
	RollsLeft  int              `json:"rolls_left" example:"1"`
	Scorable   map[Category]int `json:"scorable" extensions:"x-keys=Category"` // The legal boxes by category, with the points that each would hold.
	Scorecards []Scorecard      `json:"scorecards"`

	UpperBonusAt *int `json:"upper_bonus_at" extensions:"x-nullable" example:"63"` // The upper total that earns the bonus. Null if these rules have none.
} //@name YahtzeeState

// Scorecard is one seat's card.
type Scorecard struct {
	Seat         int              `json:"seat" example:"0"`
	Scores       map[Category]int `json:"scores" extensions:"x-keys=Category"` // The filled boxes by category.
	UpperTotal   int              `json:"upper_total" example:"6"`             // The sum of ones to sixes, without the bonus.
	UpperBonus   int              `json:"upper_bonus" example:"0"`
	YahtzeeBonus int              `json:"yahtzee_bonus" example:"0"`
	Total        int              `json:"total" example:"6"`
} //@name Scorecard

func (s *state) View(game.Viewer) any {
	v := View{
		Round: s.round, Dice: []int{}, Frozen: []int{},
		Scorable: map[Category]int{}, Scorecards: make([]Scorecard, s.seats),
	}
	if s.rules.Bonuses {
		v.UpperBonusAt = new(scoring.UpperTarget)
	}
	for seat := range s.seats {
		v.Scorecards[seat] = s.players[seat].scorecard(seat)
	}
	if s.over() {
		return v
	}
	player := &s.players[s.current]
	v.Turn, v.RollsLeft = new(s.current), player.rollsLeft
	if player.rolled() {
		v.Dice, v.Frozen = slices.Clone(player.dice[:]), s.frozen.positions()
		legal := s.rules.Legal(player.card, player.dice)
		v.Scorable = make(map[Category]int, legal.Size())
		for box := range legal.All() {
			v.Scorable[categories[box]] = s.rules.Score(player.card, player.dice, box).Points
		}
	}
	return v
}

func (p *player) scorecard(seat int) Scorecard {
	scores := make(map[Category]int, p.card.Filled.Size())
	for box := range p.card.Filled.All() {
		scores[categories[box]] = p.points[box]
	}
	return Scorecard{
		Seat: seat, Scores: scores,
		UpperTotal: p.card.Upper, UpperBonus: p.upperBonus, YahtzeeBonus: p.yahtzeeBonus, Total: p.total,
	}
}
