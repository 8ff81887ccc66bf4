package blackjack

import (
	"slices"

	"parlor/internal/game"
)

// View is a game of Blackjack as one viewer sees it.
type View struct {
	Round     int             `json:"round" example:"1"`
	Choices   []Choice        `json:"choices"` // What the caller may vote for now.
	Teams     []TeamView      `json:"teams"`
	Showdowns []RoundFinished `json:"showdowns"` // Every finished round, oldest first.
} //@name BlackjackState

// TeamView is one team's hand and ballot.
type TeamView struct {
	Team  game.Team    `json:"team"`
	Cards []*game.Card `json:"cards" swaggertype:"array,string" extensions:"x-nullable-items" example:"KH,4D"` // A card that lies face down is null.
	Total *int         `json:"total" extensions:"x-nullable" example:"14"`                                     // Null outside the team until the showdown.
	Bust  *bool        `json:"bust" extensions:"x-nullable" example:"false"`                                   // Over 21. Null whenever the total is.
	Stood bool         `json:"stood"`
	Votes []VoteView   `json:"votes"` // Those who have voted in the open ballot.
} //@name BlackjackTeam

// VoteView is one seat's vote in the open ballot.
type VoteView struct {
	Seat   int     `json:"seat" example:"0"`
	Choice *Choice `json:"choice" extensions:"x-nullable"` // Null outside the team.
} //@name BlackjackVote

func (s *state) View(v game.Viewer) any {
	view := View{
		Round:     max(s.round, 1),
		Choices:   []Choice{},
		Teams:     []TeamView{s.teamView(0, v), s.teamView(1, v)},
		Showdowns: append([]RoundFinished{}, s.showdowns...),
	}
	if i := slices.IndexFunc(v.Seats, s.mayVote); i >= 0 {
		view.Choices = s.sides[s.members[v.Seats[i]].side].hand.choices()
	}
	return view
}

func (s *state) teamView(side int, v game.Viewer) TeamView {
	hand, inside := &s.sides[side].hand, v.SeesTeam(teams[side])
	view := TeamView{Team: teams[side], Cards: make([]*game.Card, hand.size), Stood: s.sides[side].stood, Votes: []VoteView{}}

	open := inside || s.phase == shown
	cards := hand.list()
	for i := range cards {
		if i == 0 || open {
			view.Cards[i] = &cards[i]
		}
	}
	if open {
		view.Total, view.Bust = new(hand.total()), new(hand.bust())
	}

	for seat, m := range s.members {
		if m.side != side || m.vote == "" {
			continue
		}
		vote := VoteView{Seat: seat}
		if inside {
			vote.Choice = new(m.vote)
		}
		view.Votes = append(view.Votes, vote)
	}
	return view
}
