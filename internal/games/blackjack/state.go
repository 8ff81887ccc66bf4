package blackjack

import (
	"slices"

	"parlor/internal/game"
)

type phase int8

const (
	dealing phase = iota // between ballots
	voting
	shown // the round's cards lie open
)

type state struct {
	tieBreak TieBreak
	members  []member
	sides    [len(teams)]side

	phase     phase
	round     int
	ballots   int
	draws     int
	pile      game.Pile
	showdowns []RoundFinished
	result    *game.Result
}

// member is one seat.
type member struct {
	side     int // index into teams and sides
	resigned bool
	vote     Choice // in the open ballot; "" before it has voted
	votes    int    // how often it has voted in that ballot
}

// side is one team.
type side struct {
	hand  hand
	stood bool
}

func sideOf(team game.Team) int { return slices.Index(teams[:], team) }

func (s *state) Clone() game.State {
	c := *s
	c.members = slices.Clone(s.members)
	c.showdowns = slices.Clip(s.showdowns) // only ever appended to
	return &c
}

func (s *state) Apply(seat int, event game.Event) {
	switch e := event.(type) {
	case RoundStarted:
		s.phase, s.round, s.pile = dealing, e.Round, game.Deck
		clear(s.sides[:])
	case CardDealt:
		s.sides[sideOf(e.Team)].hand.add(*e.Card)
		s.pile = s.pile.Without(*e.Card)
		s.draws++
	case BallotOpened:
		s.phase, s.ballots = voting, e.Prompt
	case VoteCast:
		s.members[seat].vote = *e.Choice
		s.members[seat].votes++
	case BallotClosed:
		s.applyBallot(e)
	case RoundFinished:
		s.phase, s.showdowns = shown, append(s.showdowns, e)
		if e.Winner != nil || e.bothBust() {
			s.end(game.Completed, e.Winner)
		}
	case game.SeatResigned:
		s.applyResignation(seat)
	}
}

func (s *state) applyBallot(e BallotClosed) {
	s.phase = dealing
	for _, d := range e.Teams {
		s.sides[sideOf(d.Team)].stood = d.Decision == Stand
		if d.Tally.split() && s.tieBreak == TieRandom {
			s.draws++
		}
	}
	for seat := range s.members {
		s.members[seat].vote, s.members[seat].votes = "", 0
	}
}

func (s *state) applyResignation(seat int) {
	m := &s.members[seat]
	m.resigned, m.vote = true, ""
	if !slices.ContainsFunc(s.members, func(mate member) bool { return mate.side == m.side && !mate.resigned }) {
		s.end(game.Resignation, new(teams[1-m.side]))
	}
}

// end decides the game. With no winner, it is a draw for all who stayed.
func (s *state) end(reason game.Reason, winner *game.Team) {
	s.result = &game.Result{Reason: reason, Seats: make([]game.SeatResult, len(s.members))}
	for seat, m := range s.members {
		r := game.SeatResult{Seat: seat, Outcome: game.Loss}
		switch {
		case m.resigned:
		case winner == nil:
			r.Outcome = game.Draw
		case *winner == teams[m.side]:
			r.Outcome, r.Points = game.Win, 1
		}
		s.result.Seats[seat] = r
	}
}

func (s *state) Stop() { s.end(game.Completed, nil) }

// Done holds for whoever has voted, whatever for, since their choice is a secret.
func (s *state) Done(seat int) bool { return !slices.Contains(s.Waiting(), seat) }

// mayVote reports whether a seat may cast or change a vote in an open ballot.
func (s *state) mayVote(seat int) bool {
	m := s.members[seat]
	return s.phase == voting && s.result == nil && !m.resigned && !s.sides[m.side].stood && m.votes < game.MaxChanges
}

func (s *state) Waiting() []int {
	waiting := make([]int, 0, len(s.members))
	for seat, m := range s.members {
		if m.vote == "" && s.mayVote(seat) {
			waiting = append(waiting, seat)
		}
	}
	return waiting
}

func (s *state) Actions(seat int) []game.Action {
	if !s.mayVote(seat) {
		return nil
	}
	return []game.Action{ActionVote}
}

func (s *state) MoveOf(event game.Event) game.Move {
	if e, ok := event.(VoteCast); ok && e.Choice != nil {
		return Vote{Choice: *e.Choice}
	}
	return nil
}

func (s *state) Prompt() int          { return max(s.ballots, 1) }
func (s *state) Turn() int            { return s.Prompt() }
func (s *state) InPlay(seat int) bool { return !s.members[seat].resigned }
func (s *state) Draws() int           { return s.draws }
func (s *state) Result() *game.Result { return s.result }
