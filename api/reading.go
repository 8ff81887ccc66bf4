package api

import (
	"context"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/share"
	"parlor/internal/table"
	"parlor/internal/wire"
)

// reading shows a table's records to one player, in order.
type reading struct {
	presenter
	player       uuid.UUID
	words, steps bool

	table   *table.Table
	members wire.Names  // once an event has needed them
	blocked []uuid.UUID // by the player; nil until a reaction has needed them
	p       perspective // on the game of the last record that had one; it has names only with words or steps
	reader  game.Reader
	game    *game.Game // with words or steps, as of that record
}

func (c *call) reading(q *query) reading {
	return reading{presenter: c.presenter, player: c.Player, words: q.flag("words")}
}

// at goes on with a later state of the table, in which names, blocks and the player's seat may differ.
func (rd *reading) at(t *table.Table) {
	rd.table, rd.members, rd.blocked, rd.p = t, wire.Names{}, nil, perspective{}
}

// from goes on with the records of one game.
func (rd *reading) from(p perspective) {
	rd.table, rd.p = p.table, p
	if rd.words {
		rd.reader = p.reader(rd.player)
	}
}

func (rd *reading) folds() bool { return rd.words || rd.steps }

// page shows a run of records.
func (rd *reading) page(ctx context.Context, records []game.Record, limit int) (page EventPage, err error) {
	page = EventPage{Items: make([]Event, min(limit, len(records))), HasMore: len(records) > limit}
	for i := range page.Items {
		if page.Items[i], err = rd.show(ctx, records[i]); err != nil {
			break
		}
	}
	return page, err
}

// show is the only way for an event to reach the wire.
func (rd *reading) show(ctx context.Context, r game.Record) (e Event, err error) {
	e = Event{Seq: r.Seq, Type: r.Event.Type(), At: r.At}
	if r.Seat != game.NoSeat {
		e.Seat = new(r.Seat)
	}
	if r.Game == 0 {
		if r.Event, err = rd.heard(ctx, r.Event); err != nil {
			return e, err
		}
		e.Data = r.Event.Redact(r.Seat, game.Viewer{})
		e.Words, err = rd.tellOfTable(ctx, r)
		return e, err
	}
	if err := rd.turnTo(ctx, r.Game, rd.folds()); err != nil {
		return e, err
	}
	e.GameID, e.Data = &rd.p.game.ID, r.Event.Redact(r.Seat, rd.p.viewer)
	e.Words, err = rd.fold(ctx, r)
	return e, err
}

// turnTo takes the player's perspective on the game with that number.
func (rd *reading) turnTo(ctx context.Context, number int, named bool) (err error) {
	p := rd.p
	if p.game == nil || p.game.Number != number {
		if p.game != nil { // each further game takes a query
			if err := share.Step(ctx); err != nil {
				return err
			}
		}
		g, err := rd.engine.Summary(ctx, rd.table, number)
		if err != nil {
			return err
		}
		p = perspective{table: rd.table, game: g, viewer: rd.table.ViewerIn(g, rd.player)}
		rd.p = p
	}
	if named && p.names.Players == nil {
		if p, err = rd.perspective(ctx, p.table, p.game, p.viewer); err == nil {
			rd.from(p)
		}
	}
	return err
}

func (rd *reading) tellOfTable(ctx context.Context, r game.Record) (_ *Words, err error) {
	if !rd.words {
		return nil, nil
	}
	if rd.members.Players == nil {
		rd.members, err = rd.names.OfTables(ctx, rd.table)
	}
	return showWords(rd.table.Tell(r.Event, rd.player, rd.members.Seat)), err
}

// fold moves the game on by a record, and gives its words if they were asked for.
func (rd *reading) fold(ctx context.Context, r game.Record) (words *Words, err error) {
	switch {
	case !rd.folds():
		return nil, nil
	case r.Seq == rd.p.game.FirstSeq:
		if rd.game, err = rd.catalog.Open(r); err == nil && rd.words {
			words = showWords(rd.game.Introduce(rd.reader))
		}
		return words, err
	case rd.game == nil || rd.game.Number != r.Game: // the reader came in the middle of a game
		before, err := rd.engine.GameAt(ctx, rd.table, rd.p.game, r.Seq-1)
		if err != nil {
			return nil, err
		}
		rd.game = before.Clone()
	}
	if rd.words {
		words = showWords(rd.game.Tell(r, rd.reader))
	} else {
		rd.game.Apply(r)
	}
	return words, nil
}
