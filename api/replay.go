package api

import (
	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

func bindReplay(r router) {
	r.forAnyone("GET /v1/games/:id/replay", replayGame)
}

// maxSeatsPerReplay keeps a page of a replay to a few megabytes, since every step lists every seat.
const maxSeatsPerReplay = 20_000

// Step is an event and the game as it stood after it.
type Step struct {
	Event Event `json:"event"`
	Game  Game  `json:"game"`
} //@name Step

// Replay is a run of steps, oldest first.
type Replay struct {
	Items   []Step `json:"items"`
	HasMore bool   `json:"has_more"`
} //@name Replay

// @ID			replayGame
// @Summary	Replay a game, step by step
// @Description	Every step so far, ready to draw. Steps have no actions.
// @Tags		Replay
// @Param		id		path		string	true	"The game's id."	format(uuid)
// @Param		after	query		int		false	"Start after this seq."	minimum(0)
// @Param		limit	query		int		false	"The most steps. A game of many seats gives fewer at a time."	minimum(1)	maximum(1000)	default(500)
// @Success	200		{object}	Replay
// @x-codes	["log_rewound"]
// @x-as-seat	true
// @Router		/v1/games/{id}/replay [get]
func replayGame(c *call) error {
	q := c.query()
	after, limit := q.eventPage()
	p, err := c.pathPerspective(q)
	if err != nil {
		return err
	}
	if err := refusal.First(c.checkReached(p.table, after), share.Step(c.ctx())); err != nil {
		return err
	}
	limit = min(limit, maxSeatsPerReplay/len(p.game.Seats))
	span := p.game.Span(after, p.table.Seq)
	span.Limit = limit + 1
	records, err := c.engine.Records(c.ctx(), p.table.ID, span)
	if err != nil {
		return err
	}
	replay := Replay{Items: []Step{}, HasMore: len(records) > limit}
	if len(records) > 0 {
		first, err := c.engine.GameAt(c.ctx(), p.table, p.game, records[0].Seq)
		if err != nil {
			return err
		}
		replay.Items = p.steps(first, records[:min(limit, len(records))])
	}
	return c.ok(replay)
}

// steps shows a run of a game's records, given the game as it stood after the first.
func (p perspective) steps(first *game.Game, records []game.Record) []Step {
	g, steps := first.Clone(), make([]Step, len(records))
	for i, r := range records {
		if i > 0 {
			g.Apply(r)
		}
		steps[i] = Step{Event: showEvent(r, p.game, p.viewer), Game: p.past(g)}
	}
	return steps
}
