package api

import (
	"parlor/internal/game"
	"parlor/internal/games/yahtzee"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

func bindYahtzee(r router) {
	r.forPlayers("POST /v1/games/:id/rolls", roll)
	r.forPlayers("PUT /v1/games/:id/frozen-dice", freeze)
	r.forPlayers("POST /v1/games/:id/scores", score)
	r.forPlayers("POST /v1/games/:id/takebacks", takeBack)
	r.forAnyone("POST /v1/advice/yahtzee", adviseYahtzee)
}

// advised lets an item of advice be sent back whole, as that of a hint can.
type advised struct {
	suggested
	ExpectedRemaining ignoredNumber `json:"expected_remaining,omitzero" validate:"optional" swaggertype:"number"` // Ignored.
	WinChance         ignoredNumber `json:"win_chance,omitzero" validate:"optional" swaggertype:"number"`         // Ignored.
}

type rollRequest struct {
	Frozen []int `json:"frozen,omitzero" validate:"optional" example:"0,3"`     // Freeze exactly these positions, 0 to 4, first. Without it, what is frozen stays frozen.
	Dice   []int `json:"dice,omitzero" validate:"optional" example:"2,2,3,2,5"` // Only with the option real_dice, which needs it: all five as they lie. A frozen die keeps its face and its position. An analysis judges the roll only if some are frozen.
	Last   bool  `json:"last,omitempty"`                                        // Only with real_dice: these are the dice after the turn's last roll, so only scoring remains.
	moveRequest
	advised
} //@name RollRequest

func (r rollRequest) check() error {
	var badDice error
	if r.Dice != nil {
		badDice = yahtzee.CheckDice(r.Dice)
	}
	return refusal.First(yahtzee.CheckPositions("frozen", r.Frozen), badDice, r.checkAction(r.move()))
}

func (r rollRequest) move() game.Move {
	return yahtzee.Roll{Frozen: r.Frozen, Dice: r.Dice, Last: r.Last}
}

// @ID			roll
// @Summary	Roll the dice
// @Description	Up to three times a turn. You ask for the first roll too.
// @Tags		Yahtzee
// @Security	token
// @Param		id		path		string		true	"The game's id."	format(uuid)
// @Param		body	body		rollRequest	false	" "
// @Success	200		{object}	Game
// @x-kind		"yahtzee"
// @x-move		"roll"
// @x-codes	["roll_first","no_rolls_left","all_dice_frozen"]
// @x-examples	[{"summary":"Roll","value":{}},{"summary":"Keep two dice","value":{"frozen":[0,3]}},{"summary":"Enter real dice, after the last roll","value":{"dice":[2,2,3,2,5],"last":true}}]
// @Router		/v1/games/{id}/rolls [post]
func roll(c *call) error { return c.move(&rollRequest{}) }

type freezeRequest struct {
	Positions []int `json:"positions" input:"required" example:"0,3"` // The whole set, 0 to 4. The others are freed.
	moveRequest
} //@name FreezeRequest

func (r freezeRequest) check() error { return yahtzee.CheckPositions("positions", r.Positions) }

func (r freezeRequest) move() game.Move { return yahtzee.Freeze{Positions: r.Positions} }

// @ID			freeze
// @Summary	Freeze dice
// @Description	After the first or second roll. It leaves the prompt open.
// @Tags		Yahtzee
// @Security	token
// @Param		id		path		string			true	"The game's id."	format(uuid)
// @Param		body	body		freezeRequest	true	" "
// @Success	200		{object}	Game
// @x-kind		"yahtzee"
// @x-move		"freeze"
// @x-codes	["too_many_changes","roll_first","no_rolls_left"]
// @x-examples	[{"summary":"The first and the fourth","value":{"positions":[0,3]}}]
// @Router		/v1/games/{id}/frozen-dice [put]
func freeze(c *call) error { return c.move(&freezeRequest{}) }

type scoreRequest struct {
	Category yahtzee.Category `json:"category" input:"required"`
	Points   ignoredNumber    `json:"points,omitzero" validate:"optional" swaggertype:"number"` // Ignored.
	moveRequest
	advised
} //@name ScoreRequest

func (r scoreRequest) check() error { return r.checkAction(r.move()) }

func (r scoreRequest) move() game.Move { return yahtzee.Score{Category: r.Category} }

// @ID			score
// @Summary	Score a box
// @Description	After any roll; it ends the turn. The Game's state.scorable lists the legal boxes and their points.
// @Tags		Yahtzee
// @Security	token
// @Param		id		path		string			true	"The game's id."	format(uuid)
// @Param		body	body		scoreRequest	true	" "
// @Success	200		{object}	Game
// @x-kind		"yahtzee"
// @x-move		"score"
// @x-codes	["roll_first","category_filled","joker_rule"]
// @x-examples	[{"summary":"Chance","value":{"category":"chance"}}]
// @Router		/v1/games/{id}/scores [post]
func score(c *call) error { return c.move(&scoreRequest{}) }

type takebackRequest struct {
	moveRequest
} //@name TakebackRequest

func (takebackRequest) check() error { return nil }

func (takebackRequest) move() game.Move { return yahtzee.TakeBack{} }

// @ID			takeBack
// @Summary	Take back the last entry
// @Description	Only with the option real_dice. It undoes the last roll or score that stands, if that is yours, and opens a new prompt. Send it again to go further back. A finished game never reopens.
// @Tags		Yahtzee
// @Security	token
// @Param		id		path		string			true	"The game's id."	format(uuid)
// @Param		body	body		takebackRequest	false	" "
// @Success	200		{object}	Game
// @x-kind		"yahtzee"
// @x-move		"take_back"
// @x-codes	["real_dice_only","nothing_to_take_back","too_many_changes"]
// @x-examples	[{"summary":"Take back","value":{}}]
// @Router		/v1/games/{id}/takebacks [post]
func takeBack(c *call) error { return c.move(&takebackRequest{}) }

// Advice is the best play from a Yahtzee position.
type Advice struct {
	ExpectedRemaining float64 `json:"expected_remaining" example:"254.5877"` // The points still to come under best play.
	odds
	Moves []AdvisedMove `json:"moves"` // Every distinct move, the best for points first.
} //@name Advice

// AdvisedMove is a roll that keeps some dice, or a box to score. It can be sent back whole, as the body of that move.
type AdvisedMove struct {
	Action            game.Action      `json:"action" swaggertype:"string" enums:"roll,score"`
	Frozen            *[]int           `json:"frozen,omitempty" example:"0,1,3"` // With roll.
	Category          yahtzee.Category `json:"category,omitempty"`               // With score.
	Points            *int             `json:"points,omitempty" example:"6"`     // With score: what goes in the box, without bonuses.
	ExpectedRemaining float64          `json:"expected_remaining" example:"251.2"`
	WinChance         *float64         `json:"win_chance,omitempty" example:"0.62"` // With rivals.
} //@name AdvisedMove

// @ID			adviseYahtzee
// @Summary	Get exact advice for any position
// @Description	Needs no table, so it serves people who play with real dice too. Each of the moves can be sent back whole, as the body of its action. The first request under house rules, or to a server that has just started, can take a few seconds.
// @Tags		Yahtzee
// @Param		body	body		yahtzee.Position	true	" "
// @Success	200		{object}	Advice
// @x-examples	[{"summary":"In mid-turn","value":{"scores":{"sixes":24,"chance":22},"dice":[2,2,3,2,5],"rolls_left":1}},{"summary":"Against a rival","value":{"scores":{"sixes":24,"chance":22},"dice":[2,2,3,2,5],"rolls_left":1,"rivals":[{"scores":{"yahtzee":50,"fours":20},"yahtzee_bonus":100}]}},{"summary":"An empty card","value":{"rolls_left":3}}]
// @Router		/v1/advice/yahtzee [post]
func adviseYahtzee(c *call) error {
	var position yahtzee.Position
	if err := c.decode(&position); err != nil {
		return err
	}
	if err := share.Step(c.ctx()); err != nil {
		return err
	}
	advice, err := yahtzee.Advise(position)
	if err != nil {
		return err
	}
	answer := Advice{ExpectedRemaining: advice.ExpectedRemaining, odds: showOdds(advice.Odds), Moves: make([]AdvisedMove, len(advice.Moves))}
	for i, valued := range advice.Moves {
		answer.Moves[i] = AdvisedMove{Action: valued.Move.Action(), Points: valued.Points, ExpectedRemaining: valued.Value, WinChance: showOdds(valued.Odds).WinChance}
		switch move := valued.Move.(type) {
		case yahtzee.Roll:
			answer.Moves[i].Frozen = new(orEmpty(move.Frozen))
		case yahtzee.Score:
			answer.Moves[i].Category = move.Category
		}
	}
	return c.ok(answer)
}
