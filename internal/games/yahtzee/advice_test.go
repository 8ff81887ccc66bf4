package yahtzee

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"testing"

	"parlor/internal/game"
	"parlor/internal/platform/input"
	"parlor/internal/platform/refusal"
)

func advise(body string) (Advice, error) {
	var p Position
	if err := input.Decode([]byte(body), &p); err != nil {
		return Advice{}, err
	}
	return Advise(p)
}

func refusedFields(tb testing.TB, err error) []string {
	tb.Helper()
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || refused.Code != refusal.InvalidRequest {
		tb.Fatalf("got %v, want invalid_request", err)
	}
	var fields []string
	for _, f := range refused.Fields {
		fields = append(fields, f.Field)
	}
	return fields
}

const allButChance = `"ones":3,"twos":6,"threes":9,"fours":12,"fives":15,"sixes":18,"three_of_a_kind":5,` +
	`"four_of_a_kind":0,"full_house":25,"small_straight":30,"large_straight":0,"yahtzee":0`

func TestAdvice(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		body  string
		want  float64
		best  game.Move
		moves int
	}{
		{`{"rolls_left":3}`, 254.5877, Roll{Frozen: []int{}}, 1},
		{`{"rolls_left":3,"rules":"Basic","dice":[]}`, 229.6385, Roll{Frozen: []int{}}, 1},
		{`{"rolls_left":2,"dice":[6,1,5,4,2],"scores":{` + allButChance + `}}`, 11 + 3*4.25, Roll{Frozen: []int{0, 2}}, 32},
		{`{"rolls_left":0,"dice":[6,1,5,4,2],"scores":{` + allButChance + `}}`, 18, Score{Chance}, 1},
	} {
		advice, err := advise(c.body)
		if err != nil {
			t.Fatal(err)
		}
		if math.Abs(advice.ExpectedRemaining-c.want) > 0.00005 {
			t.Errorf("%s: %f to come, want %f", c.body, advice.ExpectedRemaining, c.want)
		}
		equal(t, "best move", advice.Moves[0].Move, c.best)
		equal(t, "its value", advice.Moves[0].Value, advice.ExpectedRemaining)
		equal(t, "moves", len(advice.Moves), c.moves)
		equal(t, "best first", slices.IsSortedFunc(advice.Moves, func(a, b game.Valued) int { return cmp.Compare(b.Value, a.Value) }), true)
	}
}

func TestAFullCardHasNothingToCome(t *testing.T) {
	t.Parallel()
	advice, err := advise(`{"rolls_left":3,"scores":{"chance":20,` + allButChance + `}}`)
	equal(t, "error", err, nil)
	equal(t, "advice", advice, Advice{Moves: []game.Valued{}})
}

func TestImpossiblePositions(t *testing.T) {
	t.Parallel()
	for body, want := range map[string]string{
		`{"rolls_left":3,"scores":{"twos":7}}`:                                              "scores.twos cannot be 7; it can be 0, 2, 4, 6, 8 or 10.",
		`{"rolls_left":3,"scores":{"ones":-1}}`:                                             "scores.ones cannot be -1; it can be 0 to 5.",
		`{"rolls_left":3,"scores":{"Full House":24}}`:                                       "scores.full_house cannot be 24; it can be 0 or 25.",
		`{"rolls_left":3,"scores":{"four_of_a_kind":4}}`:                                    "scores.four_of_a_kind cannot be 4; it can be 0 or 5 to 30.",
		`{"rolls_left":3,"scores":{"chance":0}}`:                                            "scores.chance cannot be 0; it can be 5 to 30.",
		`{"rolls_left":3,"scores":{"yahtzee":150}}`:                                         "scores.yahtzee cannot be 150; it can be 0 or 50.",
		`{"rolls_left":3,"scores":{"ones":5},"auto_yahtzee":true}`:                          "scores.ones cannot be 5; it can be 0 to 4.",
		`{"rolls_left":4,"scores":{"ones":6}}`:                                              "scores.ones cannot be 6; it can be 0 to 5. rolls_left must be 0 to 3.",
		`{"rolls_left":3,"rivals":[{},{"scores":{"twos":7}}]}`:                              "rivals[1].scores.twos cannot be 7; it can be 0, 2, 4, 6, 8 or 10.",
		`{"rolls_left":3,"rivals":[{},{},{},{}]}`:                                           "rivals may hold at most 3 cards.",
		`{"rolls_left":3,"rivals":[{"yahtzee_bonus":100,"scores":{"yahtzee":0,"ones":5}}]}`: "rivals[0].yahtzee_bonus must be 0 unless the yahtzee box holds 50.",
		`{"rolls_left":3,"yahtzee_bonus":100,"rules":"basic"}`:                              "yahtzee_bonus must be 0, since these rules have no bonus.",
		`{"rolls_left":3,"yahtzee_bonus":1,"scores":{"yahtzee":50,"ones":5}}`:               "yahtzee_bonus must be 100 for each extra Yahtzee, and at most 100 with these boxes filled.",
		`{"rolls_left":3,"yahtzee_bonus":-100,"scores":{"yahtzee":50}}`:                     "yahtzee_bonus must be 100 for each extra Yahtzee, and at most 0 with these boxes filled.",
		`{"rolls_left":3,"yahtzee_bonus":100,"scores":{"yahtzee":50}}`:                      "yahtzee_bonus must be 100 for each extra Yahtzee, and at most 0 with these boxes filled.",
		`{"dice":[1,2,3,4,5]}`:                                                              "rolls_left is required.",
		`{"rolls_left":3,"dice":[1,2,3,4,5]}`:                                               "rolls_left must be 0 to 2 once dice are showing; leave out dice for the start of a turn.",
		`{"rolls_left":2}`:                                                                  "dice must hold 5 dice, unless rolls_left is 3.",
		`{"rolls_left":0,"dice":[1,2,3,4,5,6]}`:                                             "dice must hold 5 dice, unless rolls_left is 3.",
		`{"rolls_left":1,"dice":[0,2,3,4,5]}`:                                               "dice must each show 1 to 6.",
		`{"rolls_left":1,"dice":[1,2,3,4,7]}`:                                               "dice must each show 1 to 6.",
		`{"rolls_left":1,"dice":[1,2,3,4,5],"scores":{"chance":9,` + allButChance + `}}`:    "scores must leave a box open for the dice.",
	} {
		_, err := advise(body)
		refusedFields(t, err)
		equal(t, body, err.Error(), want)
	}
	_, err := advise(`{"rolls_left":3,"rules":"triple"}`)
	equal(t, "fields", refusedFields(t, err), []string{"rules"})
	_, err = advise(`{"rolls_left":3,"scores":{"sevens":7}}`)
	equal(t, "fields", refusedFields(t, err), []string{"scores.sevens"})
}

func TestAdviceAgreesWithHintsThroughAGame(t *testing.T) {
	t.Parallel()
	for options, p := range map[string]Position{``: {}, `{"rules":"basic","auto_yahtzee":true}`: {Rules: Basic, AutoYahtzee: true}} {
		for seed := range 5 {
			for table := start(t, 1, 1, options, strconv.Itoa(seed)); !table.Over(); table.move(0, table.BotMove(0, game.Bot{Level: game.Normal})) {
				view := table.view()
				p.Scores, p.Dice, p.RollsLeft = view.Scorecards[0].Scores, view.Dice, view.RollsLeft
				advice, err := Advise(p)
				if err != nil {
					t.Fatal(err)
				}
				for i := range advice.Moves {
					advice.Moves[i].Value += float64(view.Scorecards[0].Total)
				}
				equal(t, "moves", advice.Moves, table.State.Sight(0).Rank())
			}
		}
	}
}

func BenchmarkAdvise(b *testing.B) {
	const body = `{"rolls_left":2,"dice":[6,1,5,4,2],"scores":{"ones":3,"sixes":24,"full_house":25,"yahtzee":50,"chance":22,"fours":8}}`
	if _, err := advise(body); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		_, _ = advise(body)
	}
}
