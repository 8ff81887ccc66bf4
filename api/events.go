package api

import (
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
	"parlor/internal/wire"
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
	*Words
} //@name Event

// Words tell an Event to whoever asked for it, from what they may see.
type Words struct {
	Text  *string `json:"text" validate:"optional" extensions:"x-nullable" example:"You scored 25 in Full house."` // With words=true: a plain sentence for you, or null if it needs none. It holds names, so show it as text.
	Note  string  `json:"note,omitempty" example:"The upper bonus adds 35."`                                       // With words=true: what explains the text, if anything does.
	News  bool    `json:"news" validate:"optional"`                                                                // With words=true: you must not miss this.
	Minor bool    `json:"minor,omitempty"`                                                                         // With words=true: a detail, which a log or a chat can leave out.
}

func showWords(w game.Words) *Words {
	return &Words{Text: wire.OrNull(w.Text), Note: w.Note, News: w.News, Minor: w.Minor}
}

// EventPage is a run of events, oldest first.
type EventPage struct {
	Items   []Event `json:"items"`
	HasMore bool    `json:"has_more"`
} //@name EventPage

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
// @Param		words	query		bool	false	"Give each event a `text`: a sentence for you."
// @Success	200		{object}	EventPage
// @x-codes	["log_rewound"]
// @Router		/v1/tables/{id}/events [get]
func listTableEvents(c *call) error {
	q := c.query()
	after, limit := q.eventPage()
	wait, rd := q.number("wait", 0, 0, maxWait), c.reading(q)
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
	rd.at(t)
	return c.answer(rd.page(c.ctx(), records, limit))
}

// @ID			listGameEvents
// @Summary	Read a game's events
// @Tags		Replay
// @Param		id		path		string	true	"The game's id."	format(uuid)
// @Param		after	query		int		false	"Start after this seq."																		minimum(0)
// @Param		limit	query		int		false	"The most events."																			minimum(1)	maximum(1000)	default(500)
// @Param		wait	query		int		false	"If there is no event yet, wait this many seconds for one. A finished game answers at once."	minimum(0)	maximum(30)
// @Param		words	query		bool	false	"Give each event a `text`: a sentence for you."
// @Success	200		{object}	EventPage
// @x-codes	["log_rewound"]
// @x-as-seat	true
// @Router		/v1/games/{id}/events [get]
func listGameEvents(c *call) error {
	q := c.query()
	after, limit := q.eventPage()
	wait, rd := q.number("wait", 0, 0, maxWait), c.reading(q)
	p, err := c.pathPerspective(q)
	if err != nil {
		return err
	}
	if err := c.checkReached(p.table, after); err != nil {
		return err
	}
	rd.from(p)
	if g := p.game; wait > 0 && p.table.Running(g) {
		t, err := c.await(p.table, wait, func(t *table.Table) bool { return !t.Running(g) || t.Game.Seq > after })
		if err != nil {
			return err
		}
		rd.at(t) // the game may have ended meanwhile, or the caller left
		if err := rd.turnTo(c.ctx(), g.Number, false); err != nil {
			return err
		}
	}
	span := rd.p.game.Span(after, rd.table.Seq)
	span.Limit = limit + 1
	records, err := c.engine.Records(c.ctx(), rd.table.ID, span)
	if err != nil {
		return err
	}
	return c.answer(rd.page(c.ctx(), records, limit))
}
