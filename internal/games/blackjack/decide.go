package blackjack

import (
	"parlor/internal/game"
	"parlor/internal/platform/refusal"
)

var _ game.Ballot = (*state)(nil)

func (s *state) Begin(p *game.Play) { s.startRound(p) }

func (s *state) Decide(p *game.Play, seat int, move game.Move) error {
	vote, _ := move.(Vote)
	side := s.members[seat].side
	switch {
	case s.members[seat].votes >= game.MaxChanges:
		return game.TooManyChanges(vote)
	case vote.Choice != Hit && vote.Choice != Stand:
		return refusal.Field("choice", "must be one of hit, stand")
	case s.sides[side].stood:
		return refusal.New(TeamStood, "Your team has stood. Wait for the other team to finish.")
	case vote.Choice == Hit && s.sides[side].hand.bust():
		return refusal.New(MustStand, "Your team is over 21, so it cannot hit. Vote to stand.")
	}
	p.Emit(seat, VoteCast{Team: teams[side], Choice: &vote.Choice})
	s.closeIfAllVoted(p)
	return nil
}

func (s *state) AfterResigning(p *game.Play, _ int) {
	if s.result == nil {
		s.closeIfAllVoted(p)
	}
}

func (s *state) closeIfAllVoted(p *game.Play) {
	if len(s.Waiting()) == 0 {
		s.Close(p)
	}
}

// Close implements game.Ballot. Both tie-breaks are drawn before either card.
func (s *state) Close(p *game.Play) {
	var closed BallotClosed
	for _, team := range s.undecided() {
		tally := s.tally(team)
		closed.Teams = append(closed.Teams, TeamDecision{Team: team, Decision: s.decision(p, tally), Tally: &tally})
	}
	p.Emit(game.NoSeat, closed)

	hitting := s.undecided()
	if len(hitting) == 0 {
		s.showdown(p)
		return
	}
	for _, team := range hitting {
		s.deal(p, team)
	}
	s.openBallot(p)
}

// DecidedFor implements game.Ballot: a seat that did not vote went along with its team.
func (s *state) DecidedFor(seat int, e game.Event) game.Move {
	closed, _ := e.(BallotClosed)
	for _, d := range closed.Teams {
		if sideOf(d.Team) == s.members[seat].side {
			return Vote{Choice: d.Decision}
		}
	}
	return nil
}

// undecided lists the teams that have not stood, bust or not.
func (s *state) undecided() []game.Team {
	var list []game.Team
	for i, team := range teams {
		if !s.sides[i].stood {
			list = append(list, team)
		}
	}
	return list
}

func (s *state) tally(team game.Team) Tally {
	var t Tally
	for _, m := range s.members {
		switch {
		case teams[m.side] != team:
		case m.vote == Hit:
			t.Hit++
		case m.vote == Stand:
			t.Stand++
		}
	}
	return t
}

func (s *state) decision(p *game.Play, t Tally) Choice {
	switch {
	case !t.split():
		return hitIf(t.Hit > t.Stand)
	case s.tieBreak == TieRandom:
		return hitIf(p.Draw(2) == 0)
	default:
		return hitIf(s.tieBreak == TieHit)
	}
}

func hitIf(hit bool) Choice {
	if hit {
		return Hit
	}
	return Stand
}

func (s *state) startRound(p *game.Play) {
	p.Emit(game.NoSeat, RoundStarted{Round: s.round + 1})
	for range 2 {
		for _, team := range teams {
			s.deal(p, team)
		}
	}
	s.openBallot(p)
}

func (s *state) deal(p *game.Play, team game.Team) {
	first := s.sides[sideOf(team)].hand.size == 0
	p.Emit(game.NoSeat, CardDealt{Team: team, Card: new(p.Deal(s.pile)), FaceUp: first})
}

func (s *state) openBallot(p *game.Play) {
	p.Emit(game.NoSeat, BallotOpened{Prompt: s.ballots + 1, Teams: s.undecided(), Deadline: p.Deadline()})
}

func (s *state) showdown(p *game.Play) {
	finished := RoundFinished{Round: s.round}
	for i, team := range teams {
		own, other := &s.sides[i].hand, &s.sides[1-i].hand
		finished.Teams = append(finished.Teams, ShownHand{Team: team, Cards: own.list(), Total: own.total()})
		if own.strength() > other.strength() {
			finished.Winner = &team
		}
	}
	p.Emit(game.NoSeat, finished)
	if s.result == nil {
		s.startRound(p)
	}
}
