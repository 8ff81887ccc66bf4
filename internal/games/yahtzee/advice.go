package yahtzee

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/race"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/platform/refusal"
)

// Position is a moment in one player's game, perhaps played with real dice.
type Position struct {
	Rules       RuleSet `json:"rules,omitempty"` // The default is official.
	AutoYahtzee bool    `json:"auto_yahtzee,omitempty" example:"false"`
	Card
	Dice      []int  `json:"dice,omitempty" example:"2,2,3,2,5"`                              // Leave out at the start of a turn.
	RollsLeft int    `json:"rolls_left" input:"required" minimum:"0" maximum:"3" example:"1"` // 3 at the start of a turn.
	Rivals    []Card `json:"rivals,omitempty" validate:"optional,max=3"`                      // The other cards, in the order in which they play after this one. With them, the answer has chances of winning.
} //@name YahtzeePosition

// Card is a score card as it is written down.
type Card struct {
	Scores       map[Category]int `json:"scores,omitempty" extensions:"x-keys=Category"` // The filled boxes by category, without bonuses.
	YahtzeeBonus int              `json:"yahtzee_bonus,omitempty" example:"0"`           // The points earned by extra Yahtzees, 100 for each.
} //@name YahtzeeCard

// Advice is the best play from a Position.
type Advice struct {
	// ExpectedRemaining is the mean of the points still to come, future bonuses included.
	ExpectedRemaining float64
	// Odds are those of playing to win, or nil with no rivals.
	Odds *game.Odds
	// Moves holds every distinct move, best for points first, each valued as its own ExpectedRemaining.
	// A full card has none.
	Moves []game.Valued
}

// Advise solves a position that input.Decode has read. One that play cannot reach is refused by field.
// It waits for any table that it needs to be built.
func Advise(p Position) (Advice, error) {
	rules := Options{Rules: p.Rules, AutoYahtzee: p.AutoYahtzee}.scoring()
	if err := refusal.Fields(slices.Concat(p.check(rules, ""), p.checkTurn(), p.checkRivals(rules))); err != nil {
		return Advice{}, err
	}
	own := p.player(rules)
	s := sight{rules: rules, card: own.Card, total: own.Total, rollsLeft: p.RollsLeft, inTurn: !own.Card.Full()}
	copy(s.dice[:], p.Dice)
	for _, rival := range p.Rivals {
		s.rivals = append(s.rivals, rival.player(rules))
	}
	advice := Advice{Moves: s.Rank()}
	for i := range advice.Moves {
		advice.Moves[i].Value -= float64(s.total)
	}
	if s.inTurn {
		advice.ExpectedRemaining, advice.Odds = advice.Moves[0].Value, game.BestOdds(advice.Moves)
	} else if len(s.rivals) > 0 {
		r := s.race()
		advice.Odds = &game.Odds{Chance: game.Tidy(r.Chances(s.dice, s.rollsLeft)[0]), Exact: r.Exact()}
	}
	return advice, nil
}

func (c Card) card() scoring.Card { return c.player(scoring.Rules{}).Card }

func (c Card) player(rules scoring.Rules) race.Player {
	p := race.Player{Total: c.YahtzeeBonus}
	for box, category := range categories {
		if points, filled := c.Scores[category]; filled {
			p = p.After(scoring.Box(box), scoring.Entry{Points: points, UpperBonus: rules.UpperBonus(p.Card, scoring.Box(box), points)})
		}
	}
	return p
}
