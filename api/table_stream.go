package api

import (
	"math"
	"slices"
	"strconv"
	"time"

	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/platform/share"
	"parlor/internal/table"
)

func bindTableStream(r router) {
	r.forAnyone("GET /v1/tables/:id/stream", streamTable)
}

// restPerSeat spaces out the bursts of a large table, whose every game frame lists every seat.
const restPerSeat = time.Millisecond

// @ID			streamTable
// @Summary	Follow a table live
// @Description	Answers with server-sent events. A frame with no name holds one Event, and has its seq as id. A frame called `table` or `game` holds that thing as you see it now: you get one of each when you have caught up, and a new one whenever it changes, or a name in it does. Each game_finished that you are sent is followed by its game's last frame, even if the next game has begun. To pick up exactly where you left off, send Last-Event-ID or `after`; the header wins. Otherwise you get only what happens from now on. Signing out ends the stream, and so do a ban, and leaving a private table or the league by which you watch it. Swagger UI cannot show a stream: use `curl -N`.
// @Tags		Live
// @Produce	text/event-stream
// @Param		id				path		string	true	"The table's id."	format(uuid)
// @Param		after			query		int		false	"Start after this seq."	minimum(0)
// @Param		steps			query		bool	false	"Send a game frame after every event of a game, for animation."
// @Param		ping			query		bool	false	"Send the heartbeat, which comes every 10 seconds, as a frame called ping and not as a comment."
// @Param		words	query		bool	false	"Give each event a `text`: a sentence for you."
// @Param		ticket			query		string	false	"In place of the token, which EventSource cannot send."
// @Param		Last-Event-ID	header		int		false	"Sent by EventSource when it reconnects."	minimum(0)
// @Success	200				{string}	string	"Frames, without end."
// @Router		/v1/tables/{id}/stream [get]
func streamTable(c *call) (err error) {
	q := c.query()
	if err := c.redeemTicket(q, c.pathID("id")); err != nil {
		return err
	}
	after := q.parseNumber("Last-Event-ID", c.GetHeader("Last-Event-ID"), q.number("after", maxSeq, 0, maxSeq), 0, maxSeq)
	st := &tableStream{rd: c.reading(q), tableStale: true, gameStale: true}
	st.rd.steps = q.flag("steps")
	st.ping = q.flag("ping")
	if q.err != nil {
		return q.err
	}
	if st.watcher, st.feed, err = c.watchTable(c.pathID("id")); err != nil {
		return err
	}
	t := st.feed.Table()
	st.sent, st.personalFrom = min(after, t.Seq), math.MaxInt
	if t.HasMember(c.Player) {
		st.personalFrom = t.Seq
	}
	return st.open(c, st, st.check(t))
}

// tableStream writes a table's events, and the Table and Game that they lead to.
type tableStream struct {
	stream
	feed *live.Feed
	rd   reading

	sent                  int   // the seq of the last event written
	personalFrom          int   // the seq from which a member alone pays; MaxInt once they do, and for anyone else
	renames               int64 // the feed's, when frames were last written
	tableStale, gameStale bool  // the reader is owed such a frame
}

func (st *tableStream) rest() time.Duration {
	return time.Duration(st.feed.Table().Size()) * restPerSeat
}

func (st *tableStream) pace() error {
	// A room of players behind one router needs far more than an address's share to follow its game.
	if st.sent >= st.personalFrom {
		share.Rest(st.ctx)
		st.ctx = st.shares.Begin(st.conn.Context(), share.ClientOf(st.ctx), share.Terms{Wait: st.slowDown, Personal: true})
		st.personalFrom = math.MaxInt
	}
	return st.stream.pace()
}

// catchUp writes every event that the reader lacks, and then the frames that those made stale.
func (st *tableStream) catchUp() error {
	for {
		if err := st.pace(); err != nil {
			return err
		}
		t, records, err := st.feed.Read(st.ctx, st.sent)
		if err != nil {
			return err
		}
		if err := st.check(t); err != nil {
			return err
		}
		st.rd.at(t)
		if err := st.writeEvents(t, records); err != nil {
			return err
		}
		if st.sent >= t.Seq {
			return st.writeStates(t)
		}
		if len(records) == 0 {
			return nil
		}
	}
}

func (st *tableStream) writeEvents(t *table.Table, records []game.Record) error {
	st.tableStale = st.tableStale || slices.ContainsFunc(records, table.ChangesTable)
	for _, r := range records {
		if err := st.pace(); err != nil {
			return err
		}
		event, err := st.rd.show(st.ctx, r)
		if err != nil {
			return err
		}
		if err := st.conn.Frame("id: "+strconv.Itoa(r.Seq), event); err != nil {
			return err
		}
		st.sent = r.Seq
		switch r.Event.(type) {
		case table.MemberLeft: // the reader may have just become a spectator
			st.gameStale = st.gameStale || (t.Status() == table.Playing && !t.HasMember(st.Player))
		case table.MemberRenamed, table.Reseeded:
			st.gameStale = true
		}
		if r.Game == 0 {
			continue
		}
		st.gameStale = !st.rd.steps
		// No result may be passed over, and the frame that follows the head of the log shows only the latest game.
		_, ends := r.Event.(game.Finished)
		shownAtHead := r.Game == t.Latest.Number && records[len(records)-1].Seq == t.Seq
		if st.rd.steps || (ends && !shownAtHead) {
			if err := st.writeStep(t, r); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeStep writes the game as it stood after a record.
func (st *tableStream) writeStep(t *table.Table, r game.Record) error {
	err := st.rd.turnTo(st.ctx, r.Game, true)
	p, g := st.rd.p, st.rd.game
	if err == nil && !st.rd.folds() {
		g, err = st.engine.GameAt(st.ctx, t, p.game, r.Seq)
	}
	switch {
	case err != nil:
		return err
	case t.Running(p.game) && r.Seq == t.Game.Seq:
		return st.writePresent(p, g)
	}
	return st.writeGame(p, g, p.yoursThen())
}

func (st *tableStream) writePresent(p perspective, g *game.Game) error {
	now := st.engine.Now()
	return st.writeGame(p, g, p.yours(g, now, now))
}

func (st *tableStream) writeGame(p perspective, g *game.Game, yours gameYours) error {
	parts, err := st.games.encode(p, g, yours)
	if err == nil {
		st.conn.EncodedFrame("event: game", parts...)
	}
	return err
}

func (st *tableStream) writeStates(t *table.Table) error {
	if renames := st.feed.Renames(); renames != st.renames {
		st.renames, st.tableStale, st.gameStale = renames, true, true
	}
	tableStale, gameStale := st.tableStale, st.gameStale && t.Latest != nil
	st.tableStale, st.gameStale = false, false
	if tableStale {
		view, err := st.viewTable(st.ctx, t, st.Player, st.engine.Now())
		if err != nil {
			return err
		}
		if err := st.conn.Frame("event: table", view); err != nil {
			return err
		}
	}
	if !gameStale {
		return nil
	}
	if err := st.rd.turnTo(st.ctx, t.Latest.Number, true); err != nil {
		return err
	}
	if st.rd.folds() && st.rd.game == nil { // or its first event would have to read the log
		st.rd.game = t.Game.Clone()
	}
	return st.writePresent(st.rd.p, t.Game)
}
