// Package blackjack is team Blackjack: red against blue with no dealer, each team voting on its hand.
//
// A bust, a tally and a tie are secrets of the team. Nothing that others can observe, be it a
// prompt, who is waited for or the number of events, depends on them.
package blackjack

import (
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

// Kind names the game in the API and in the log.
const Kind game.Kind = "blackjack"

// The refusals of this game's own rules.
const (
	TeamStood refusal.Code = "team_stood"
	MustStand refusal.Code = "must_stand"
)

const maxSeats = 100

// teams is the order of dealing, of drawing and of every list of teams.
var teams = [2]game.Team{game.Red, game.Blue}

// Rules are the rules of team Blackjack.
var Rules game.Rules = rules{}

type rules struct{}

var info = game.Info{
	Kind:        Kind,
	Name:        "Team Blackjack",
	MinSeats:    2,
	MaxSeats:    maxSeats,
	Teams:       teams[:],
	MoveSeconds: 30,
	Unit:        game.WinChance,
	Estimate:    true,
}

func (rules) Info() game.Info { return info }

func (rules) Options(data json.RawMessage) (game.Options, error) {
	options := Options{TieBreak: TieRandom}
	if err := input.Decode(data, &options); err != nil {
		return nil, err
	}
	return options, nil
}

func (rules) New(setup game.Setup) game.State {
	options, _ := setup.Options.(Options)
	s := &state{tieBreak: options.TieBreak, members: make([]member, setup.Seats())}
	for seat, team := range setup.Teams {
		s.members[seat].side = sideOf(team)
	}
	return s
}

func (rules) Events() []game.Event {
	return []game.Event{RoundStarted{}, CardDealt{}, BallotOpened{}, VoteCast{}, BallotClosed{}, RoundFinished{}}
}

func (rules) Lessons() []game.Lesson { return []game.Lesson{HitTooHigh{}, StoodTooLow{}} }

// Options are a Blackjack table's settings.
type Options struct {
	TieBreak TieBreak `json:"tie_break"` // What a team does when its vote is split evenly.
} //@name BlackjackOptions

// House implements game.Options. No tie-break favours a team, so every game may be ranked.
func (Options) House() bool { return false }

// TieBreak settles a vote that is split evenly.
type TieBreak string //@name TieBreak

// The tie-breaks.
const (
	TieRandom TieBreak = "random"
	TieHit    TieBreak = "hit"
	TieStand  TieBreak = "stand"
)

// Values lists the tie-breaks.
func (TieBreak) Values() []string {
	return []string{string(TieRandom), string(TieHit), string(TieStand)}
}

// Choice is what a member votes for, and what a team then does.
type Choice string //@name Choice

// The choices.
const (
	Hit   Choice = "hit"
	Stand Choice = "stand"
)

// Values lists the choices.
func (Choice) Values() []string { return []string{string(Hit), string(Stand)} }

// ActionVote is the game's one action.
const ActionVote game.Action = "vote"

// Vote casts or changes a seat's vote in the open ballot.
type Vote struct {
	Choice Choice `json:"choice"`
}

// Kind implements game.Move.
func (Vote) Kind() game.Kind { return Kind }

// Action implements game.Move.
func (Vote) Action() game.Action { return ActionVote }
