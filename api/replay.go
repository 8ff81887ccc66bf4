package api

import (
	"context"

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
// @Param		words	query		bool	false	"Give each event a `text`: a sentence for you."
// @Success	200		{object}	Replay
// @x-codes	["log_rewound"]
// @x-as-seat	true
// @Router		/v1/games/{id}/replay [get]
func replayGame(c *call) error {
	q := c.query()
	after, limit := q.eventPage()
	rd := c.reading(q)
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
	rd.from(p)
	return c.answer(rd.replay(c.ctx(), records, limit))
}

// replay shows a run of one game's records.
func (rd *reading) replay(ctx context.Context, records []game.Record, limit int) (Replay, error) {
	rd.steps = true
	replay := Replay{Items: make([]Step, min(limit, len(records))), HasMore: len(records) > limit}
	for i := range replay.Items {
		event, err := rd.show(ctx, records[i])
		if err != nil {
			return replay, err
		}
		replay.Items[i] = Step{Event: event, Game: rd.p.past(rd.game)}
	}
	return replay, nil
}
