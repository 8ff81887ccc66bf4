package blackjack

import (
	"fmt"
	"slices"

	"parlor/internal/game"
)

func (s *state) Narrate(r game.Reader, seat int, e game.Event) (w game.Words) {
	switch e := e.(type) {
	case RoundStarted:
		w.Text = "The cards are dealt."
		if e.Round > 1 {
			w.Text = fmt.Sprintf("Round %d is dealt.", e.Round)
		}
	case CardDealt:
		card := "a card, face down"
		if e.Card != nil {
			card = e.Card.Name()
		}
		w.Text, w.Minor = game.Capital(string(e.Team))+" gets "+card+".", true
	case BallotOpened:
		w.Text, w.Minor = "The vote is open for both teams.", true
		if len(e.Teams) == 1 {
			w.Text = "The vote is open for " + string(e.Teams[0]) + "."
		}
	case VoteCast:
		w.Text, w.Minor = r.Person(seat).Name+" voted.", true
		if e.Choice != nil {
			w.Text = r.Person(seat).Name + " voted to " + string(*e.Choice) + "."
		}
	case BallotClosed:
		w = s.tellBallot(r, e)
	case RoundFinished:
		w.Text = "Showdown: " + tellHands(e) + "."
		if e.Winner == nil && !e.bothBust() {
			w.Note, w.News = "A tie is dealt again.", true
		}
	}
	return w
}

// tellBallot has a sentence for each team. It is news to whoever was outvoted, and if a tie or an absence decided it.
func (s *state) tellBallot(r game.Reader, e BallotClosed) (w game.Words) {
	for _, d := range e.Teams {
		outvoted := func(seat int) bool {
			m := s.members[seat]
			return teams[m.side] == d.Team && m.vote != "" && m.vote != d.Decision
		}
		w.Text = game.Sentences(w.Text, game.Capital(string(d.Team))+" "+string(d.Decision)+"s"+s.tellVotes(d)+".")
		w.News = w.News || (d.Tally != nil && d.Tally.split()) || slices.ContainsFunc(r.Seats, outvoted)
	}
	if absent := s.Waiting(); len(absent) > 0 {
		w.Note, w.News = r.Names(absent)+" did not vote in time.", true
	}
	return w
}

// tellVotes says what made a decision. Who voted is no secret, but for what is.
func (s *state) tellVotes(d TeamDecision) string {
	switch t := d.Tally; {
	case s.tally(d.Team) == Tally{}:
		return ", since nobody voted"
	case t == nil || t.Hit+t.Stand == 1:
		return ""
	case !t.split():
		return fmt.Sprintf(", by %s to %d", game.Count(max(t.Hit, t.Stand), "vote"), min(t.Hit, t.Stand))
	case s.tieBreak == TieRandom:
		return fmt.Sprintf(": the vote was %d to %[1]d, and chance broke the tie", t.Hit)
	default:
		return fmt.Sprintf(": the vote was %d to %[1]d, and a tie %ss here", t.Hit, d.Decision)
	}
}

func tellHands(e RoundFinished) string {
	hands := make([]string, len(e.Teams))
	for i, h := range e.Teams {
		hands[i] = fmt.Sprint(h.Team, " has ", h.Total)
		if h.Total > limit {
			hands[i] = fmt.Sprint(h.Team, " is bust with ", h.Total)
		}
	}
	return game.List(hands)
}

func (s *state) Conclude(game.Reader, []int) string {
	return game.Capital(tellHands(s.showdowns[len(s.showdowns)-1])) + "."
}
