package blackjack

import (
	"fmt"
	"strings"

	"parlor/internal/game"
)

var teamNames = map[game.Team]string{game.Red: "Red", game.Blue: "Blue"}

func (s *state) Narrate(seat int, event game.Event, names []string) string {
	switch e := event.(type) {
	case RoundStarted:
		return fmt.Sprintf("\nRound %d", e.Round)
	case CardDealt:
		return s.narrateCard(e)
	case VoteCast:
		return fmt.Sprintf("    %s (%s) votes to %s.", names[seat], e.Team, *e.Choice)
	case BallotClosed:
		lines := make([]string, len(e.Teams))
		for i, d := range e.Teams {
			lines[i] = fmt.Sprintf("  %s %ss%s.", teamNames[d.Team], d.Decision, narrateTally(*d.Tally))
		}
		return strings.Join(lines, "\n")
	case RoundFinished:
		return s.narrateShowdown(e)
	}
	return ""
}

func (s *state) narrateCard(e CardDealt) string {
	switch hand := &s.sides[sideOf(e.Team)].hand; hand.size {
	case 1:
		return ""
	case 2:
		return fmt.Sprintf("  %s shows %s and hides %s: %s.", teamNames[e.Team], hand.cards[0], e.Card, narrateTotal(hand.count))
	default:
		return fmt.Sprintf("  %s draws %s: %s.", teamNames[e.Team], e.Card, narrateTotal(hand.count))
	}
}

func narrateTotal(c count) string {
	switch {
	case c.bust():
		return fmt.Sprintf("%d, bust", c.total())
	case c.soft():
		return fmt.Sprintf("soft %d", c.total())
	}
	return fmt.Sprint(c.total())
}

func narrateTally(t Tally) string {
	switch {
	case t.Hit+t.Stand == 0:
		return ", for nobody voted"
	case t.split():
		return fmt.Sprintf(" on the tie-break, at %d all", t.Hit)
	case t.Hit > 0 && t.Stand > 0:
		return fmt.Sprintf(", by %d votes to %d", max(t.Hit, t.Stand), min(t.Hit, t.Stand))
	}
	return ""
}

func (s *state) narrateShowdown(e RoundFinished) string {
	lines := []string{"\nShowdown"}
	for i, h := range e.Teams {
		cards := strings.Trim(fmt.Sprint(h.Cards), "[]")
		lines = append(lines, fmt.Sprintf("  %-5s %s = %s", teamNames[h.Team], cards, narrateTotal(s.sides[i].hand.count)))
	}
	verdict := "The totals are equal, so the cards are dealt again."
	if e.Winner != nil {
		verdict = teamNames[*e.Winner] + " has the better hand."
	} else if e.bothBust() {
		verdict = "Both teams are bust."
	}
	return strings.Join(append(lines, "  "+verdict), "\n")
}
