package yahtzee

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/platform/refusal"
)

func fault(field, format string, args ...any) []refusal.FieldError {
	return []refusal.FieldError{{Field: field, Message: fmt.Sprintf(format, args...)}}
}

func (p Position) checkRivals(rules scoring.Rules) (faults []refusal.FieldError) {
	if len(p.Rivals) >= maxSeats {
		return fault("rivals", "may hold at most %d cards", maxSeats-1)
	}
	for i, rival := range p.Rivals {
		faults = append(faults, rival.check(rules, fmt.Sprintf("rivals[%d].", i))...)
	}
	return faults
}

// check names the card's fields after a prefix.
func (c Card) check(rules scoring.Rules, prefix string) (faults []refusal.FieldError) {
	card := c.card()
	for box := range card.Filled.All() {
		points := c.Scores[categories[box]]
		if possible := possibleScores(rules, card, box); !slices.Contains(possible, points) {
			faults = append(faults, fault(prefix+"scores."+string(categories[box]), "cannot be %d; it can be %s", points, spell(possible))...)
		}
	}
	return append(faults, c.checkBonus(rules, prefix+"yahtzee_bonus")...)
}

func (c Card) checkBonus(rules scoring.Rules, field string) []refusal.FieldError {
	card := c.card()
	switch most := scoring.YahtzeeBonus * (card.Filled.Size() - 1); {
	case c.YahtzeeBonus == 0:
		return nil
	case !rules.Bonuses:
		return fault(field, "must be 0, since these rules have no bonus")
	case !card.Fifty:
		return fault(field, "must be 0 unless the yahtzee box holds 50")
	case c.YahtzeeBonus < 0 || c.YahtzeeBonus > most || c.YahtzeeBonus%scoring.YahtzeeBonus != 0:
		return fault(field, "must be %d for each extra Yahtzee, and at most %d with these boxes filled", scoring.YahtzeeBonus, most)
	}
	return nil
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
	scores := map[int]bool{}
	for _, before := range []scoring.Card{{}, {Filled: card.Filled &^ scoring.Only(box)}} {
		for _, dice := range throws {
			if rules.Legal(before, dice).Has(box) {
				scores[rules.Score(before, dice, box).Points] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(scores))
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
