package api

import (
	"bytes"
	"encoding/json"
	"maps"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// stencilMemory is ample, since a moment's readers all come within milliseconds.
const stencilMemory = 2 << 20

// stencil is the JSON of a Game with gaps for what differs between its readers, so that a table
// encodes each moment once. It is cut from a spectator's Game, and so holds nobody's secret.
type stencil struct {
	pieces   [][]byte // before, between and after the gaps
	size     int
	deadline *time.Time
	names    roster
	ratings  ratings
	restored bool
}

// moment names a state of a game. The time tells it from one that a database lost by going back.
type moment struct {
	game uuid.UUID
	seq  int
	at   int64
}

// gaps are the fields that differ between readers, in their order and as cutStencil leaves them.
// No text in a Game can pass for one, since its quotes are escaped.
var gaps = []struct{ field, blank string }{
	{`,"your_seats":`, `[]`}, {`,"time_left_ms":`, `null`}, {`,"actions":`, `[]`}, {`,"state":`, `null`},
}

func cutStencil(p perspective, g *game.Game) (*stencil, error) {
	p.viewer = game.Viewer{}
	view, gaps := p.past(g), gaps
	if g.Rules.Info().SharedDevice {
		gaps = gaps[:len(gaps)-1]
	} else {
		view.State = nil
	}
	rest, err := json.Marshal(view)
	if err != nil {
		return nil, err
	}
	st := &stencil{size: 2 * len(rest), deadline: view.Deadline, names: p.names, ratings: p.ratings, restored: p.game.Restored} // the names take about as much
	for _, gap := range gaps {
		at := bytes.Index(rest, []byte(gap.field)) + len(gap.field)
		st.pieces, rest = append(st.pieces, rest[:at]), rest[at+len(gap.blank):]
	}
	st.pieces = append(st.pieces, rest)
	return st, nil
}

func (s *services) stencilOf(p perspective, g *game.Game) (st *stencil, err error) {
	key := moment{g.GameID, g.Seq, g.At.UnixMilli()}
	st, ok := s.stencils.Get(key)
	// These may change with no event of the game's.
	if ok && maps.Equal(st.names.players, p.names.players) && maps.Equal(st.names.labels, p.names.labels) &&
		len(st.ratings) == len(p.ratings) && st.restored == p.game.Restored {
		return st, nil
	}
	if st, err = cutStencil(p, g); err == nil {
		s.stencils.Set(key, st)
	}
	return st, err
}

// encodePast is the JSON of p.past, in parts that the caller must not change.
func (s *services) encodePast(p perspective, g *game.Game) ([][]byte, error) {
	st, err := s.stencilOf(p, g)
	if err != nil {
		return nil, err
	}
	return st.fill(p.viewer, g, nil, nil)
}

// encodePresent is encodePast for p.presentAsOf.
func (s *services) encodePresent(p perspective, g *game.Game, asked, now time.Time) ([][]byte, error) {
	st, err := s.stencilOf(p, g)
	if err != nil {
		return nil, err
	}
	return st.fill(p.viewer, g, timeLeft(st.deadline, now), g.Actions(p.viewer.Seats, asked))
}

func (st *stencil) fill(viewer game.Viewer, g *game.Game, timeLeft *int64, actions []game.Action) ([][]byte, error) {
	values := []any{orEmpty(viewer.Seats), timeLeft, orEmpty(actions)}
	if len(values) < len(st.pieces)-1 {
		values = append(values, g.State.View(viewer))
	}
	parts := append(make([][]byte, 0, 2*len(st.pieces)), st.pieces[0])
	for i, value := range values {
		data, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		parts = append(parts, data, st.pieces[i+1])
	}
	return parts, nil
}
