package yahtzee

import (
	"fmt"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
)

func (s *state) Narrate(seat int, e game.Event, names []string) string {
	switch e := e.(type) {
	case DiceRolled:
		return s.narrateRoll(seat, names[seat])
	case CategoryScored:
		line := narrateScore(names[seat], e, s.players[seat].total)
		if s.players[seat].card.Full() {
			line += "\n" + s.drawCard(seat, names[seat])
		}
		return line
	}
	// The roll that follows a freeze says what was kept.
	return ""
}

func (s *state) narrateRoll(seat int, name string) string {
	player := &s.players[seat]
	if player.rollsLeft == scoring.Rolls-1 {
		return fmt.Sprintf("Round %d: %s rolls %s", s.round, name, spellFaces(player.dice[:]))
	}
	return fmt.Sprintf("  keeps %s and rolls again: %s", spellFaces(s.frozen.faces(player.dice)), spellFaces(player.dice[:]))
}

func narrateScore(name string, e CategoryScored, total int) string {
	line := fmt.Sprintf("  %s scores %d in %s", name, e.Points, e.Category.words())
	if e.YahtzeeBonus > 0 {
		line += fmt.Sprintf(", plus %d for an extra Yahtzee", e.YahtzeeBonus)
	}
	if e.UpperBonus > 0 {
		line += fmt.Sprintf(", plus the upper bonus of %d", e.UpperBonus)
	}
	return fmt.Sprintf("%s (total %d)", line, total)
}

// drawCard lays out a full card, with its two sections side by side.
func (s *state) drawCard(seat int, name string) string {
	player := &s.players[seat]
	cell := func(label string, points int) string { return fmt.Sprintf("%-16s%4d", label, points) }
	section := func(boxes scoring.Boxes) (cells []string) {
		for box := range boxes.All() {
			cells = append(cells, cell(categories[box].words(), player.points[box]))
		}
		return cells
	}
	upper, lower := section(scoring.UpperBoxes), section(scoring.LowerBoxes)
	upper = append(upper, cell("upper total", player.card.Upper))
	if s.rules.Bonuses {
		upper = append(upper, cell("upper bonus", player.upperBonus))
		lower = append(lower, cell("yahtzee bonus", player.yahtzeeBonus))
	}
	lines := []string{"  The card of " + name + ":"}
	for i := range upper {
		lines = append(lines, "    "+upper[i]+"  |  "+lower[i])
	}
	return strings.Join(append(lines, fmt.Sprintf("    %20s  |  %s", "", cell("total", player.total))), "\n")
}
