package yahtzee

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

// Position is a moment in one player's game, perhaps played with real dice.
type Position struct {
	Rules       RuleSet          `json:"rules,omitempty"` // The default is official.
	AutoYahtzee bool             `json:"auto_yahtzee,omitempty" example:"false"`
	Scores      map[Category]int `json:"scores,omitempty" extensions:"x-keys=Category"`                   // The filled boxes by category, without bonuses.
	Dice        []int            `json:"dice,omitempty" example:"2,2,3,2,5"`                              // Leave out at the start of a turn.
	RollsLeft   int              `json:"rolls_left" input:"required" minimum:"0" maximum:"3" example:"1"` // 3 at the start of a turn.
} //@name YahtzeePosition

// Advice is the best play from a Position.
type Advice struct {
	// ExpectedRemaining is the mean of the points still to come, future bonuses included.
	ExpectedRemaining float64
	// Moves holds every distinct move, best first, each valued as its own ExpectedRemaining.
	// A full card has none.
	Moves []game.Valued
}

// Advise solves a position. One that play cannot reach is refused by field.
// The first call for a rule set waits while its table is built.
func Advise(p Position) (Advice, error) {
	s := sight{rules: Options{Rules: p.Rules, AutoYahtzee: p.AutoYahtzee}.scoring(), card: p.card(), rollsLeft: p.RollsLeft}
	faults := slices.Concat(p.checkNames(), p.checkScores(s.rules), p.checkTurn())
	if err := refusal.Fields(faults); err != nil {
		return Advice{}, err
	}
	copy(s.dice[:], p.Dice)
	s.inTurn = !s.card.Full()
	advice := Advice{Moves: s.Rank()}
	if s.inTurn {
		advice.ExpectedRemaining = advice.Moves[0].Value
	}
	return advice, nil
}

func (p Position) card() scoring.Card {
	var card scoring.Card
	for category, points := range p.Scores {
		if box, ok := category.box(); ok {
			card = card.Fill(box, points)
		}
	}
	return card
}

func fault(field, format string, args ...any) []refusal.FieldError {
	return []refusal.FieldError{{Field: field, Message: fmt.Sprintf(format, args...)}}
}

func (p Position) checkNames() []refusal.FieldError {
	if known := p.Rules.Values(); p.Rules != "" && !slices.Contains(known, string(p.Rules)) {
		return fault("rules", "must be one of %s", strings.Join(known, ", "))
	}
	for _, category := range slices.Sorted(maps.Keys(p.Scores)) {
		if _, ok := category.box(); !ok {
			return fault("scores."+input.Excerpt(string(category)), "must be one of %s", listOf(scoring.AllBoxes))
		}
	}
	return nil
}

func (p Position) checkScores(rules scoring.Rules) []refusal.FieldError {
	var faults []refusal.FieldError
	card := p.card()
	for box := range card.Filled.All() {
		points := p.Scores[categories[box]]
		if possible := possibleScores(rules, card, box); !slices.Contains(possible, points) {
			faults = append(faults, fault("scores."+string(categories[box]), "cannot be %d; it can be %s", points, spell(possible))...)
		}
	}
	return faults
}

func (p Position) checkTurn() []refusal.FieldError {
	switch {
	case p.RollsLeft < 0 || p.RollsLeft > scoring.Rolls:
		return fault("rolls_left", "must be 0 to %d", scoring.Rolls)
	case p.RollsLeft == scoring.Rolls && len(p.Dice) > 0:
		return fault("rolls_left", "must be 0 to %d once dice are showing; leave out dice for the start of a turn", scoring.Rolls-1)
	case p.RollsLeft == scoring.Rolls:
		return nil
	case len(p.Dice) != scoring.NumDice:
		return fault("dice", "must hold %d dice, unless rolls_left is %d", scoring.NumDice, scoring.Rolls)
	case slices.Min(p.Dice) < 1 || slices.Max(p.Dice) > scoring.Faces:
		return fault("dice", "must each show 1 to %d", scoring.Faces)
	case p.card().Full():
		return fault("scores", "must leave a box open for the dice")
	}
	return nil
}

var throws = scoring.Throws()

// possibleScores lists, in rising order, what one box of a card can hold. Only five alike score
// differently as a card fills, and filling the box first or last covers all that they can do.
func possibleScores(rules scoring.Rules, card scoring.Card, box scoring.Box) []int {
	var scores []int
	for _, before := range []scoring.Card{{}, {Filled: card.Filled &^ scoring.Only(box)}} {
		for _, dice := range throws {
			if !rules.Legal(before, dice).Has(box) {
				continue
			}
			if points := rules.Score(before, dice, box).Points; !slices.Contains(scores, points) {
				scores = append(scores, points)
			}
		}
	}
	slices.Sort(scores)
	return scores
}

// spell writes rising numbers in words, with runs shortened: "0 or 5 to 30".
func spell(numbers []int) string {
	var parts []string
	for len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		part := strconv.Itoa(numbers[0])
		if run > 1 {
			part += " to " + strconv.Itoa(numbers[run-1])
		}
		parts, numbers = append(parts, part), numbers[run:]
	}
	last := len(parts) - 1
	if last == 0 {
		return parts[0]
	}
	return strings.Join(parts[:last], ", ") + " or " + parts[last]
}
