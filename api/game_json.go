package api

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/cache"
	"parlor/internal/wire"
)

// gameEncoder writes a Game as its three parts. It encodes a lineup once for many moves, and a
// moment that holds no secret once for all its readers.
type gameEncoder struct {
	lineups *cache.Cache[lineupKey, *encodedLineup]
	moments *cache.Cache[momentKey, []byte]
}

func newGameEncoder() gameEncoder {
	return gameEncoder{
		lineups: cache.New[lineupKey](4<<20, func(l *encodedLineup) int { return 2 * len(l.json) }), // the names take about as much
		moments: cache.New[momentKey](1<<20, func(json []byte) int { return len(json) }),            // its readers come within milliseconds
	}
}

// momentKey has the time, which tells a state from one that a database lost by going back.
type momentKey struct {
	game uuid.UUID
	seq  int
	at   int64
}

type lineupKey struct {
	momentKey           // of the game's end; only the game while it runs
	app       uuid.UUID // which is shown its own players' external ids
	ratings   int
	restored  bool
}

// encodedLineup keeps what it was made from, and is not in its key.
type encodedLineup struct {
	json    []byte
	names   wire.Names
	conduct []seatConduct
}

// encode gives the JSON of the Game in pieces, which the caller must not change.
func (e gameEncoder) encode(p perspective, g *game.Game, yours gameYours) ([][]byte, error) {
	at := momentKey{g.GameID, g.Seq, g.At.UnixMilli()}
	lineup, err := e.lineup(p, g, at)
	if err != nil {
		return nil, err
	}
	moment, err := e.moment(p.viewer, g, at)
	if err != nil {
		return nil, err
	}
	own, err := json.Marshal(&yours)
	if err != nil {
		return nil, err
	}
	// Three objects become one by losing the braces between them.
	return [][]byte{lineup[:len(lineup)-1], comma, moment[1 : len(moment)-1], comma, own[1:]}, nil
}

var comma = []byte(",")

func (e gameEncoder) lineup(p perspective, g *game.Game, at momentKey) ([]byte, error) {
	if g.Result == nil {
		at = momentKey{game: at.game}
	}
	key, conduct := lineupKey{at, p.names.App, len(p.ratings), p.game.Restored}, conductOf(g)
	kept, ok := e.lineups.Get(key)
	if ok && slices.Equal(kept.conduct, conduct) && maps.Equal(kept.names.Players, p.names.Players) && maps.Equal(kept.names.Labels, p.names.Labels) {
		return kept.json, nil
	}
	data, err := json.Marshal(new(p.lineup(g)))
	if err == nil {
		e.lineups.Set(key, &encodedLineup{data, p.names, conduct})
	}
	return data, err
}

func (e gameEncoder) moment(viewer game.Viewer, g *game.Game, at momentKey) ([]byte, error) {
	if !g.Rules.Info().SharedDevice && (len(viewer.Seats) > 0 || viewer.All) {
		return json.Marshal(new(showMoment(g, viewer)))
	}
	if data, ok := e.moments.Get(at); ok {
		return data, nil
	}
	data, err := json.Marshal(new(showMoment(g, game.Viewer{})))
	if err == nil {
		e.moments.Set(at, data)
	}
	return data, err
}
