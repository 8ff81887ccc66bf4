package api

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/table"
)

const (
	heartbeat = 10 * time.Second
	// sendTimeout is how long a reader may leave a frame unread before it is dropped. It can resume.
	sendTimeout = 10 * time.Second
	// restPerSeat spaces out the bursts of a large table, whose every game frame lists every seat.
	restPerSeat = time.Millisecond
)

// @ID			streamTable
// @Summary	Follow a table live
// @Description	Server-sent events. Each Event is an unnamed frame whose id is its seq. Frames named `table` and `game` hold your Table and Game: both once you have caught up, then whichever changed after each burst of events. The stream resumes from Last-Event-ID, else from `after`, with no gap and no repeat; with neither it starts now. It ends with your token, and at a private table with your membership. Swagger UI cannot show a stream: use `curl -N`.
// @Tags		Live
// @Produce	text/event-stream
// @Param		id				path		string	true	"The table's id."	format(uuid)
// @Param		after			query		int		false	"Start after this seq."	minimum(0)
// @Param		steps			query		bool	false	"Send a game frame after every event of a game, for animation."
// @Param		ticket			query		string	false	"In place of the token, which EventSource cannot send."
// @Param		Last-Event-ID	header		int		false	"Sent by EventSource when it reconnects."	minimum(0)
// @Success	200				{string}	string	"Frames, without end."
// @Router		/v1/tables/{id}/stream [get]
func (s *Server) streamTable(c *call) (err error) {
	q := c.query()
	if ticket := q.text("ticket"); ticket != "" {
		if c.Credential, err = s.accounts.Redeem(c.ctx(), ticket, c.pathID("id"), s.host.Now()); err != nil {
			return err
		}
	}
	after := q.parseNumber("Last-Event-ID", c.GetHeader("Last-Event-ID"), q.number("after", maxSeq, 0, maxSeq), 0, maxSeq)
	st := &stream{steps: q.flag("steps"), tableStale: true, gameStale: true}
	if q.err != nil {
		return q.err
	}
	if st.watcher, err = s.watch(c, c.pathID("id")); err != nil {
		return err
	}
	defer st.close()
	t := st.feed.Table()
	if err := st.check(t); err != nil {
		return err
	}
	st.sent = min(after, t.Seq)

	c.Header("Content-Type", "text/event-stream")
	c.Header("Cache-Control", "no-store, no-transform")
	c.Header("X-Accel-Buffering", "no")
	st.out = http.NewResponseController(c.Writer)
	st.write([]byte("retry: 1000\n\n"))
	if err := st.run(); refusal.CodeOf(err) == "" {
		return err
	}
	return nil // the reader reconnects, and hears the refusal then
}

// stream writes one reader's frames.
type stream struct {
	*watcher
	out   *http.ResponseController
	gone  bool // a write failed
	steps bool

	sent                  int         // the seq of the last event written
	tableStale, gameStale bool        // the reader is owed such a frame
	match                 *game.Match // with steps, the game as of the last event written
}

func (st *stream) run() error {
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for woke := news; woke != ending && !st.gone; woke = st.wait(beat.C) {
		if woke == alarm {
			st.write([]byte(":\n\n"))
			st.flush()
			continue
		}
		t, err := st.catchUp()
		if err != nil {
			return err
		}
		st.flush()
		time.Sleep(time.Duration(t.Size()) * restPerSeat)
	}
	return nil
}

// catchUp writes every event that the reader lacks, and then the frames that those made stale.
func (st *stream) catchUp() (*table.Table, error) {
	for {
		t, records, err := st.feed.Since(st.call.ctx(), st.sent)
		if err != nil {
			return nil, err
		}
		if err := st.check(t); err != nil {
			return nil, err
		}
		if err := st.writeEvents(t, records); err != nil {
			return nil, err
		}
		if st.sent >= t.Seq {
			return t, st.writeStates(t)
		}
		if st.gone || len(records) == 0 || st.server.draining.Err() != nil {
			return t, nil
		}
	}
}

func (st *stream) writeEvents(t *table.Table, records []game.Record) error {
	events, err := st.server.showEvents(st.call.ctx(), t, records, st.call.Player)
	if err != nil {
		return err
	}
	st.tableStale = st.tableStale || slices.ContainsFunc(records, table.Concerns)
	var sc scene
	for i, r := range records {
		if err := st.writeFrame("id: "+strconv.Itoa(r.Seq), events[i]); err != nil {
			return err
		}
		st.sent = r.Seq
		if _, left := r.Event.(table.MemberLeft); left && t.Status() == table.Playing && !t.HasMember(st.call.Player) {
			st.gameStale = true // the reader may have just become a spectator
		}
		if r.Game == 0 {
			continue
		}
		if st.gameStale = !st.steps; st.steps {
			if err := st.writeStep(t, &sc, r); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeStep writes the game as it stood after a record. sc is kept from one step of a game to the next.
func (st *stream) writeStep(t *table.Table, sc *scene, r game.Record) error {
	s, ctx := st.server, st.call.ctx()
	if sc.game == nil || sc.game.Number != r.Game {
		g, err := s.host.GameOf(ctx, t, r.Game)
		if err != nil {
			return err
		}
		if *sc, err = s.scene(ctx, t, g, t.ViewerIn(g, st.call.Player)); err != nil {
			return err
		}
	}
	if err := st.foldStep(*sc, r); err != nil {
		return err
	}
	if t.Running(sc.game) && r.Seq == t.Match.Seq {
		return st.writeFrame("event: game", sc.present(st.match, s.host.Now()))
	}
	return st.writeFrame("event: game", sc.past(st.match))
}

func (st *stream) foldStep(sc scene, r game.Record) (err error) {
	switch {
	case r.Seq == sc.game.FirstSeq:
		st.match, err = st.server.store.Catalog().Open(r)
	case st.match != nil && st.match.Number == r.Game:
		st.match.Apply(r)
	default: // the reader came in the middle of a game
		if st.match, err = st.server.host.MatchAt(st.call.ctx(), sc.table, sc.game, r.Seq); err == nil {
			st.match = st.match.Clone()
		}
	}
	return err
}

func (st *stream) writeStates(t *table.Table) error {
	s, c := st.server, st.call
	tableStale, gameStale := st.tableStale, st.gameStale && t.Latest != nil
	st.tableStale, st.gameStale = false, false
	if tableStale {
		view, err := s.viewTable(c.ctx(), t, c.Player)
		if err != nil {
			return err
		}
		if err := st.writeFrame("event: table", view); err != nil {
			return err
		}
	}
	if !gameStale {
		return nil
	}
	sc, err := s.scene(c.ctx(), t, t.Latest, t.ViewerIn(t.Latest, c.Player))
	if err != nil {
		return err
	}
	return st.writeFrame("event: game", sc.present(t.Match, s.host.Now()))
}

// writeFrame writes a field and one line of JSON, which can hold no line break of a user's.
func (st *stream) writeFrame(field string, body any) error {
	data, err := json.Marshal(body)
	if err == nil {
		st.write(slices.Concat([]byte(field+"\ndata: "), data, []byte("\n\n")))
	}
	return err
}

func (st *stream) write(frame []byte) {
	if !st.gone {
		_ = st.out.SetWriteDeadline(time.Now().Add(sendTimeout)) // it fails only where the write will
		_, err := st.call.Writer.Write(frame)
		st.gone = err != nil
	}
}

func (st *stream) flush() { st.gone = st.gone || st.out.Flush() != nil }
