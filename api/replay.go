package api

import "parlor/internal/game"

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
// @x-as-seat	true
// @Router		/v1/games/{id}/replay [get]
func replayGame(c *call) error {
	q := c.query()
	after, limit := q.eventPage()
	p, err := c.pathPerspective(q)
	if err != nil {
		return err
	}
	limit = min(limit, maxSeatsPerReplay/len(p.game.Seats))
	records, err := c.store.Records(c.ctx(), p.table.ID, p.game.Span(0, p.table.Seq))
	if err != nil {
		return err
	}
	replay, err := p.replay(c.catalog, records, after, limit)
	if err != nil {
		return err
	}
	return c.ok(replay)
}

// replay folds a game's records from its start, and shows the steps after a seq.
func (p perspective) replay(catalog *game.Catalog, records []game.Record, after, limit int) (Replay, error) {
	g, err := catalog.Open(records[0])
	if err != nil {
		return Replay{}, err
	}
	replay := Replay{Items: []Step{}}
	for i, r := range records {
		if replay.HasMore = len(replay.Items) == limit; replay.HasMore {
			break
		}
		if i > 0 {
			g.Apply(r)
		}
		if r.Seq > after {
			replay.Items = append(replay.Items, Step{Event: showEvent(r, p.game, p.viewer), Game: p.past(g)})
		}
	}
	return replay, nil
}
