// Package yahtzee holds the rules, events, view, bots and advice of Yahtzee.
package yahtzee

import (
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/games/yahtzee/scoring"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

// Kind is the game's name in the API.
const Kind game.Kind = "yahtzee"

// The refusals of Yahtzee's own rules, in their order of precedence.
const (
	RollFirst         refusal.Code = "roll_first"
	NoRollsLeft       refusal.Code = "no_rolls_left"
	AllDiceFrozen     refusal.Code = "all_dice_frozen"
	CategoryFilled    refusal.Code = "category_filled"
	JokerRule         refusal.Code = "joker_rule"
	RealDiceOnly      refusal.Code = "real_dice_only"
	NothingToTakeBack refusal.Code = "nothing_to_take_back"
)

const maxSeats = 4

// Rules is Yahtzee.
var Rules game.Rules = rules{}

type rules struct{}

func (rules) Info() game.Info {
	return game.Info{
		Kind: Kind, Name: "Yahtzee",
		MinSeats: 1, MaxSeats: maxSeats, Turns: true, LongTurns: true, SharedDevice: true, Scored: true, Unit: game.Points,
	}
}

func (rules) Options(data json.RawMessage) (game.Options, error) {
	options := Options{Rules: Official}
	if err := input.Decode(data, &options); err != nil {
		return nil, err
	}
	return options, nil
}

func (rules) New(setup game.Setup) game.State {
	options, _ := setup.Options.(Options)
	s := &state{rules: options.scoring(), realDice: options.RealDice, seats: setup.Seats(), current: setup.Opener, round: 1, turn: 1, prompt: 1}
	for seat := range s.seats {
		s.players[seat].rollsLeft = scoring.Rolls
	}
	return s
}

func (rules) Events() []game.Event {
	return []game.Event{DiceRolled{}, DiceFrozen{}, CategoryScored{}, EntryTakenBack{}}
}

func (rules) Lessons() []game.Lesson {
	return []game.Lesson{ScoredEarly{}, KeptWrongDice{}, RolledOn{}, TookFewerPoints{}, HurtUpperBonus{}, WrongBox{}}
}

// Options are a Yahtzee table's settings.
type Options struct {
	Rules       RuleSet `json:"rules"`
	AutoYahtzee bool    `json:"auto_yahtzee" example:"false"`        // Five alike go in an open Yahtzee box, whichever category is named.
	RealDice    bool    `json:"real_dice,omitempty" example:"false"` // The players throw their own dice and enter them. The game is practice, with no bots and no clock. Left out when false.
} //@name YahtzeeOptions

// House implements game.Options.
func (o Options) House() bool { return o != Options{Rules: Official} }

// HasRealDice implements game.Tabletop.
func (o Options) HasRealDice() bool { return o.RealDice }

// scoring reads an empty RuleSet as Official.
func (o Options) scoring() scoring.Rules {
	return scoring.Rules{
		Bonuses:     o.Rules != Basic,
		ForcedJoker: o.Rules != Basic && o.Rules != FreeJoker,
		AutoYahtzee: o.AutoYahtzee,
	}
}

// RuleSet picks the bonuses and the joker rule.
type RuleSet string //@name YahtzeeRuleSet

// The rule sets.
const (
	Official  RuleSet = "official"
	FreeJoker RuleSet = "free_joker"
	Basic     RuleSet = "basic"
)

// Values lists the rule sets.
func (RuleSet) Values() []string { return []string{string(Official), string(FreeJoker), string(Basic)} }
