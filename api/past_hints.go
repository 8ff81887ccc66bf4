package api

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/platform/share"
)

// getPastHint judges the moves that a seat had at a moment of a finished game.
func getPastHint(c *call, q *query) error {
	at := q.number("at", 0, 1, maxSeq)
	p, err := c.pathFinished(q)
	if err != nil {
		return err
	}
	if at == 0 {
		return refusal.New(refusal.MalformedRequest, "at must be given with as_seat. %s", whereDecisionsAre)
	}
	if q.text("as_seat") != "" && len(p.viewer.Seats) == 0 {
		return refusal.New(refusal.MalformedRequest, "as_seat must be a seat's number here, since a hint is from one seat's sight.")
	}
	if err := refusal.First(p.checkAt(at, c.Player), share.Step(c.ctx())); err != nil {
		return err
	}
	moment, err := c.betweenMoves(p, at)
	if err != nil {
		return err
	}
	seat, err := seatToHint(moment, p.viewer.Seats)
	if err != nil {
		return err
	}
	judged := moment.Review(seat)
	if len(judged) == 0 {
		return refusal.New(refusal.NotYourTurn, "Seat %d had no move after event %d. %s", seat, at, whereDecisionsAre)
	}
	return c.ok(showPastHint(moment, seat, judged))
}

// betweenMoves is the game after an event, unless a move was still unfolding: a hand may have been about to change.
func (c *call) betweenMoves(p perspective, at int) (*game.Game, error) {
	moment, err := c.engine.GameAt(c.ctx(), p.table, p.game, at)
	if err != nil {
		return nil, err
	}
	span := p.game.Span(at, p.game.LastSeq)
	span.Limit = 1
	next, err := c.engine.Records(c.ctx(), p.table.ID, span)
	if err == nil && (moment.Over() || (len(next) > 0 && moment.Follows(next[0].Event))) {
		err = refusal.New(refusal.NotYourTurn, "Nobody had a move after event %d. %s", at, whereDecisionsAre)
	}
	return moment, err
}

const whereDecisionsAre = "For a decision of the analysis, send its seq minus 1 as at, and its seat as as_seat."

// seatToHint picks among the viewer's seats the one that is waited for. Without any, it is the only seat that is.
func seatToHint(g *game.Game, own []int) (int, error) {
	waiting := g.State.Waiting()
	switch {
	case len(own) > 0:
		return own[max(0, slices.IndexFunc(own, func(seat int) bool { return slices.Contains(waiting, seat) }))], nil
	case len(waiting) != 1:
		return 0, refusal.New(refusal.MalformedRequest, "as_seat must be given, since %d seats were waited for after event %d.", len(waiting), g.Seq)
	}
	return waiting[0], nil
}

func showPastHint(g *game.Game, seat int, judged []game.Judgement) Hint {
	moves := make([]game.Valued, len(judged))
	for i, j := range judged {
		moves[i] = j.Made
	}
	hint := showHint(g, moves)
	hint.Seat = &seat
	for i, j := range judged {
		move := &hint.Moves[i]
		move.Cost, move.Grade, move.Reason = &j.Cost, j.Grade, showReason(game.Decision{Judgement: j}, game.You)
	}
	return hint
}
