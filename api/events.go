package api

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

func bindEvents(r router) {
	r.forAnyone("GET /v1/tables/:id/events", listTableEvents)
	r.forAnyone("GET /v1/games/:id/events", listGameEvents)
}

// maxWait is the longest that a long poll waits, in seconds.
const maxWait = 30

// Event is one entry of a table's log, with null in place of what the viewer may not see.
type Event struct {
	Seq    int        `json:"seq" example:"9"` // From 1, with no gaps.
	Type   string     `json:"type"`
	At     time.Time  `json:"at" format:"date-time"`
	GameID *uuid.UUID `json:"game_id" format:"uuid" extensions:"x-nullable"` // Null for an event of the table itself.
	Seat   *int       `json:"seat" extensions:"x-nullable" example:"0"`
	Data   any        `json:"data"`
} //@name Event

// EventPage is a run of events, oldest first.
type EventPage struct {
	Items   []Event `json:"items"`
	HasMore bool    `json:"has_more"`
} //@name EventPage

// showEvent is the only way for an event to reach the wire. g is nil for one of the table's own.
func showEvent(r game.Record, g *table.GameSummary, viewer game.Viewer) Event {
	e := Event{Seq: r.Seq, Type: r.Event.Type(), At: r.At, Data: r.Event.Redact(r.Seat, viewer)}
	if g != nil {
		e.GameID = &g.ID
	}
	if r.Seat != game.NoSeat {
		e.Seat = &r.Seat
	}
	return e
}

// showEvents shows records of any of a table's games as a player sees each game.
func (s *services) showEvents(ctx context.Context, t *table.Table, records []game.Record, player uuid.UUID) ([]Event, error) {
	var (
		g      *table.GameSummary
		viewer game.Viewer
		err    error
	)
	events := make([]Event, len(records))
	for i, r := range records {
		if r.Game == 0 {
			events[i] = showEvent(r, nil, game.Viewer{})
			continue
		}
		if g == nil || g.Number != r.Game {
			if g != nil { // each further game takes a query
				if err := share.Step(ctx); err != nil {
					return nil, err
				}
			}
			if g, err = s.engine.Summary(ctx, t, r.Game); err != nil {
				return nil, err
			}
			viewer = t.ViewerIn(g, player)
		}
		events[i] = showEvent(r, g, viewer)
	}
	return events, nil
}

// eventPage reads which run of events is asked for.
func (q *query) eventPage() (after, limit int) {
	return q.number("after", 0, 0, maxSeq), q.number("limit", defaultEventPage, 1, maxEventPage)
}

var errLogRewound = refusal.New(refusal.LogRewound,
	"The log ends before the event that after names. The server may have gone back in time: read the table afresh, and go on from its seq.")

// checkReached refuses to read on from an event that a table does not have, since its next ones would be passed over.
// Whoever may read only their own games does not learn how far the log has come.
func (c *call) checkReached(t *table.Table, after int) error {
	if after > t.Seq && t.ReadableBy(c.Player) {
		return errLogRewound
	}
	return nil
}

// @ID			listTableEvents
// @Summary	Read a table's log
// @Tags		Replay
// @Param		id		path		string	true	"The table's id."	format(uuid)
// @Param		after	query		int		false	"Start after this seq."										minimum(0)
// @Param		limit	query		int		false	"The most events."											minimum(1)	maximum(1000)	default(500)
// @Param		wait	query		int		false	"If there is no event yet, wait this many seconds for one."	minimum(0)	maximum(30)
// @Success	200		{object}	EventPage
// @x-codes	["log_rewound"]
// @Router		/v1/tables/{id}/events [get]
func listTableEvents(c *call) error {
	q := c.query()
	after, limit := q.eventPage()
	wait := q.number("wait", 0, 0, maxWait)
	if q.err != nil {
		return q.err
	}
	t, err := c.pathTable()
	if err != nil {
		return err
	}
	if err := c.checkReached(t, after); err != nil {
		return err
	}
	if t, err = c.await(t, wait, func(t *table.Table) bool { return t.Seq > after }); err != nil {
		return err
	}
	records, err := c.engine.Records(c.ctx(), t.ID, table.Span{After: after, Through: t.Seq, Limit: limit + 1})
	if err != nil {
		return err
	}
	events, err := c.showEvents(c.ctx(), t, records[:min(limit, len(records))], c.Player)
	if err != nil {
		return err
	}
	return c.ok(EventPage{Items: events, HasMore: len(records) > limit})
}

// @ID			listGameEvents
// @Summary	Read a game's events
// @Tags		Replay
// @Param		id		path		string	true	"The game's id."	format(uuid)
// @Param		after	query		int		false	"Start after this seq."																		minimum(0)
// @Param		limit	query		int		false	"The most events."																			minimum(1)	maximum(1000)	default(500)
// @Param		wait	query		int		false	"If there is no event yet, wait this many seconds for one. A finished game answers at once."	minimum(0)	maximum(30)
// @Success	200		{object}	EventPage
// @x-codes	["log_rewound"]
// @x-as-seat	true
// @Router		/v1/games/{id}/events [get]
func listGameEvents(c *call) error {
	q := c.query()
	after, limit := q.eventPage()
	wait := q.number("wait", 0, 0, maxWait)
	p, err := c.pathPerspective(q)
	if err != nil {
		return err
	}
	t, g, viewer := p.table, p.game, p.viewer
	if err := c.checkReached(t, after); err != nil {
		return err
	}
	if t.Running(g) {
		if t, err = c.await(t, wait, func(t *table.Table) bool { return !t.Running(g) || t.Game.Seq > after }); err != nil {
			return err
		}
		if g, err = c.engine.Summary(c.ctx(), t, g.Number); err != nil { // it may have ended meanwhile
			return err
		}
		viewer = t.ViewerIn(g, c.Player) // or the caller left
	}
	span := g.Span(after, t.Seq)
	span.Limit = limit + 1
	records, err := c.engine.Records(c.ctx(), t.ID, span)
	if err != nil {
		return err
	}
	page := EventPage{Items: []Event{}, HasMore: len(records) > limit}
	for _, r := range records[:min(limit, len(records))] {
		page.Items = append(page.Items, showEvent(r, g, viewer))
	}
	return c.ok(page)
}
