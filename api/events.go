package api

import (
	"context"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/postgres"
	"parlor/internal/table"
)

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
func (s *Server) showEvents(ctx context.Context, t *table.Table, records []game.Record, player uuid.UUID) ([]Event, error) {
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
			if g, err = s.host.GameOf(ctx, t, r.Game); err != nil {
				return nil, err
			}
			viewer = t.ViewerIn(g, player)
		}
		events[i] = showEvent(r, g, viewer)
	}
	return events, nil
}

func (q *query) run() (after, limit int) {
	return q.number("after", 0, 0, maxSeq), q.number("limit", defaultEventPage, 1, maxEventPage)
}

// @ID			listTableEvents
// @Summary	Read a table's log
// @Tags		Replay
// @Param		id		path		string	true	"The table's id."	format(uuid)
// @Param		after	query		int		false	"Start after this seq."										minimum(0)
// @Param		limit	query		int		false	"The most events."											minimum(1)	maximum(1000)	default(500)
// @Param		wait	query		int		false	"If there is no event yet, wait this many seconds for one."	minimum(0)	maximum(30)
// @Success	200		{object}	EventPage
// @Router		/v1/tables/{id}/events [get]
func (s *Server) listTableEvents(c *call) error {
	q := c.query()
	after, limit := q.run()
	wait := q.number("wait", 0, 0, maxWait)
	t, err := s.pathTable(c, q.err)
	if err != nil {
		return err
	}
	if t, err = s.await(c, t, wait, func(t *table.Table) bool { return t.Seq > after }); err != nil {
		return err
	}
	records, err := s.store.Records(c.ctx(), t.ID, postgres.Span{After: after, Through: t.Seq, Limit: limit + 1})
	if err != nil {
		return err
	}
	events, err := s.showEvents(c.ctx(), t, records[:min(limit, len(records))], c.Player)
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
// @x-as-seat	true
// @Router		/v1/games/{id}/events [get]
func (s *Server) listGameEvents(c *call) error {
	q := c.query()
	after, limit := q.run()
	wait := q.number("wait", 0, 0, maxWait)
	sc, err := s.pathScene(c, q)
	if err != nil {
		return err
	}
	t, g, viewer := sc.table, sc.game, sc.viewer
	if t.Running(g) {
		if t, err = s.await(c, t, wait, func(t *table.Table) bool { return !t.Running(g) || t.Game.Seq > after }); err != nil {
			return err
		}
		viewer = t.ViewerIn(g, c.Player) // the caller may have left meanwhile
	}
	span := postgres.SpanOf(g, after, t.Seq)
	span.Limit = limit + 1
	records, err := s.store.Records(c.ctx(), t.ID, span)
	if err != nil {
		return err
	}
	page := EventPage{Items: []Event{}, HasMore: len(records) > limit}
	for _, r := range records[:min(limit, len(records))] {
		page.Items = append(page.Items, showEvent(r, g, viewer))
	}
	return c.ok(page)
}

// await holds a long poll until the table is ready, the time is up or the server shuts down. It
// returns the table as it is then, if the caller may still read it.
func (s *Server) await(c *call, t *table.Table, seconds int, ready func(*table.Table) bool) (*table.Table, error) {
	if seconds == 0 || ready(t) {
		return t, nil
	}
	w, err := s.watch(c, t.ID)
	if err != nil {
		return nil, err
	}
	defer w.close()
	timeUp := time.After(time.Duration(seconds) * time.Second)
	for waiting := true; ; {
		t = w.feed.Table()
		if err := w.check(t); err != nil {
			return nil, err
		}
		if !waiting || ready(t) {
			return t, nil
		}
		waiting = w.wait(timeUp) == news
	}
}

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
func (s *Server) replayGame(c *call) error {
	q := c.query()
	after, limit := q.run()
	sc, err := s.pathScene(c, q)
	if err != nil {
		return err
	}
	limit = min(limit, maxSeatsPerReplay/len(sc.game.Seats))
	records, err := s.host.Records(c.ctx(), sc.game, sc.table.Seq)
	if err != nil {
		return err
	}
	replay, err := sc.replay(s.store.Catalog(), records, after, limit)
	if err != nil {
		return err
	}
	return c.ok(replay)
}

// replay folds a game's records from its start, and shows the steps after a seq.
func (sc scene) replay(catalog *game.Catalog, records []game.Record, after, limit int) (Replay, error) {
	m, err := catalog.Open(records[0])
	if err != nil {
		return Replay{}, err
	}
	replay := Replay{Items: []Step{}}
	for i, r := range records {
		if replay.HasMore = len(replay.Items) == limit; replay.HasMore {
			break
		}
		if i > 0 {
			m.Apply(r)
		}
		if r.Seq > after {
			replay.Items = append(replay.Items, Step{Event: showEvent(r, sc.game, sc.viewer), Game: sc.past(m)})
		}
	}
	return replay, nil
}

// maxSeatsPerReplay keeps a page of a replay to a few megabytes, since every step lists every seat.
const maxSeatsPerReplay = 20_000
