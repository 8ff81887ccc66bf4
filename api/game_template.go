package api

import (
	"bytes"
	"encoding/json"
	"maps"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/wire"
)

// templateMemory is ample, since a moment's readers all come within milliseconds.
const templateMemory = 2 << 20

// gameTemplate is the JSON of a Game with gaps for what differs between its readers, so that a table
// encodes each moment once. It is made from a spectator's Game, and so holds nobody's secret.
type gameTemplate struct {
	pieces   [][]byte // before, between and after the gaps
	size     int
	deadline *time.Time
	names    wire.Names
	ratings  ratings
	restored bool
}

// moment names a state of a game. The time tells it from one that a database lost by going back.
type moment struct {
	game uuid.UUID
	seq  int
	at   int64
	app  uuid.UUID // an app is shown its own players' external ids, so it shares no template with others
}

// gaps are the fields that differ between readers, in their order and as newGameTemplate leaves them.
// No text in a Game can pass for one, since its quotes are escaped.
var gaps = []struct{ field, blank string }{
	{`,"your_seats":`, `[]`}, {`,"time_left_ms":`, `null`}, {`,"actions":`, `[]`}, {`,"state":`, `null`},
}

func newGameTemplate(p perspective, g *game.Game) (*gameTemplate, error) {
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
	tp := &gameTemplate{size: 2 * len(rest), deadline: view.Deadline, names: p.names, ratings: p.ratings, restored: p.game.Restored} // the names take about as much
	for _, gap := range gaps {
		at := bytes.Index(rest, []byte(gap.field)) + len(gap.field)
		tp.pieces, rest = append(tp.pieces, rest[:at]), rest[at+len(gap.blank):]
	}
	tp.pieces = append(tp.pieces, rest)
	return tp, nil
}

func (s *services) gameTemplateOf(p perspective, g *game.Game) (tp *gameTemplate, err error) {
	key := moment{g.GameID, g.Seq, g.At.UnixMilli(), p.names.App}
	tp, ok := s.templates.Get(key)
	// These may change with no event of the game's.
	if ok && maps.Equal(tp.names.Players, p.names.Players) && maps.Equal(tp.names.Labels, p.names.Labels) &&
		len(tp.ratings) == len(p.ratings) && tp.restored == p.game.Restored {
		return tp, nil
	}
	if tp, err = newGameTemplate(p, g); err == nil {
		s.templates.Set(key, tp)
	}
	return tp, err
}

// encodePast is the JSON of p.past, in parts that the caller must not change.
func (s *services) encodePast(p perspective, g *game.Game) ([][]byte, error) {
	tp, err := s.gameTemplateOf(p, g)
	if err != nil {
		return nil, err
	}
	return tp.fill(p.viewer, g, nil, nil)
}

// encodePresent is encodePast for p.presentAsOf.
func (s *services) encodePresent(p perspective, g *game.Game, asked, now time.Time) ([][]byte, error) {
	tp, err := s.gameTemplateOf(p, g)
	if err != nil {
		return nil, err
	}
	return tp.fill(p.viewer, g, timeLeft(tp.deadline, now), g.Actions(p.viewer.Seats, asked))
}

func (tp *gameTemplate) fill(viewer game.Viewer, g *game.Game, timeLeft *int64, actions []game.Action) ([][]byte, error) {
	values := []any{orEmpty(viewer.Seats), timeLeft, orEmpty(actions)}
	if len(values) < len(tp.pieces)-1 {
		values = append(values, g.State.View(viewer))
	}
	parts := append(make([][]byte, 0, 2*len(tp.pieces)), tp.pieces[0])
	for i, value := range values {
		data, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		parts = append(parts, data, tp.pieces[i+1])
	}
	return parts, nil
}
