// Package ninetynine is the card game 99: seats add cards to a count in turn, and one that cannot
// keep the count at 99 or less is out.
package ninetynine

import (
	"encoding/json"
	"maps"
	"slices"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

// Kind names the game in the API and in the log.
const Kind game.Kind = "ninety_nine"

// The refusals of the game's own rules.
const (
	CardNotInHand refusal.Code = "card_not_in_hand"
	CountExceeded refusal.Code = "count_exceeded"
)

const (
	limit         = 99
	handSize      = 3
	maxSeats      = 8
	maxPlays      = 1000
	maxHouseRanks = 2
)

// Rules are the rules of 99.
var Rules game.Rules = rules{playBudget: 60_000}

type rules struct {
	// playBudget is how many imagined plays go into valuing one decision. A count of work, unlike a
	// time limit, gives the same values on every machine.
	playBudget int
}

func (rules) Info() game.Info {
	return game.Info{
		Kind:          Kind,
		Name:          "Ninety-Nine",
		MinSeats:      2,
		MaxSeats:      maxSeats,
		Turns:         true,
		SurvivorMocks: true,
		Unit:          game.WinChance,
		Estimate:      true,
	}
}

func (rules) Options(data json.RawMessage) (game.Options, error) {
	options := Options{ExtraMagic: map[game.Rank]HouseEffect{}}
	if err := input.Decode(data, &options); err != nil {
		return nil, err
	}
	if err := options.check(); err != nil {
		return nil, err
	}
	return options, nil
}

func (r rules) New(setup game.Setup) game.State {
	options, _ := setup.Options.(Options) // the zero value is the default
	return &state{
		position:   position{faces: facesFor(options), circle: circleOf(setup.Seats()), turn: setup.Opener},
		seats:      setup.Seats(),
		playBudget: r.playBudget,
		prompt:     1,
		pile:       game.Deck,
		lastFill:   game.Deck,
	}
}

func (rules) Events() []game.Event {
	return []game.Event{CardDrawn{}, CardPlayed{}, HandsSwapped{}, PileRefilled{}, SeatEliminated{}}
}

func (rules) Lessons() []game.Lesson {
	return []game.Lesson{SpentMagic{}, KeptHighCard{}, EasedTheCount{}, WrongCard{}}
}

// Options are a table's settings for 99.
type Options struct {
	ExtraMagic map[game.Rank]HouseEffect `json:"extra_magic" extensions:"x-keys=Rank"` // Up to two of A, 2, 3, 5, 6, 7, 8, Q and K, each with a different effect, as in {"K": "skip"}.
} //@name NinetyNineOptions

// House implements game.Options.
func (o Options) House() bool { return len(o.ExtraMagic) > 0 }

func (o Options) check() error {
	if len(o.ExtraMagic) > maxHouseRanks {
		return refusal.Field("extra_magic", "may name at most %d ranks", maxHouseRanks)
	}
	var faults []refusal.FieldError
	var taken []HouseEffect
	for _, rank := range slices.Sorted(maps.Keys(o.ExtraMagic)) {
		field, effect := "extra_magic."+rank.String(), o.ExtraMagic[rank]
		switch {
		case classic[rank].magic():
			faults = append(faults, refusal.FieldError{Field: field, Message: "is magic already; choose among A, 2, 3, 5, 6, 7, 8, Q and K"})
		case slices.Contains(taken, effect):
			faults = append(faults, refusal.FieldError{Field: field, Message: "must have a different effect from the other rank"})
		}
		taken = append(taken, effect)
	}
	return refusal.Fields(faults)
}

// Play is the game's one move.
type Play struct {
	Card game.Card `json:"card" example:"QD"`
} //@name NinetyNinePlay

// PlayAction names Play among a game's actions.
const PlayAction game.Action = "play"

// Kind implements game.Move.
func (Play) Kind() game.Kind { return Kind }

// Action implements game.Move.
func (Play) Action() game.Action { return PlayAction }
