package game_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/dev/gametest"
	"parlor/internal/game"
	"parlor/internal/games/blackjack"
)

func TestDecodeRefusesWhatItDoesNotKnow(t *testing.T) {
	catalog := game.NewCatalog(blackjack.Rules)
	for _, c := range []struct {
		eventType string
		version   int
		data      string
	}{
		{"dice_rolled", game.EventVersion, `{}`},
		{"round_started", game.EventVersion + 1, `{"round":1}`},
		{"card_dealt", game.EventVersion, `{"card":"1S"}`},
	} {
		if e, err := catalog.Decode(c.eventType, c.version, []byte(c.data)); err == nil {
			t.Errorf("%+v is read as %+v", c, e)
		}
	}
}

func TestTwoEventsCannotShareAName(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the catalog took the same event twice")
		}
	}()
	game.NewCatalog(blackjack.Rules).With(blackjack.VoteCast{})
}

func TestFoldPassesOverOtherRecords(t *testing.T) {
	catalog := game.NewCatalog(blackjack.Rules)
	records := gametest.PlayRandom(t, blackjack.Rules, gametest.Table{Seats: 2}, "fold")
	ofTheTable := game.Record{Game: 0, Seat: 0, Event: game.SeatResigned{}}

	g, err := catalog.Fold(slices.Insert(slices.Clone(records[:7]), 3, ofTheTable))
	if err != nil || g.Resigned(0) || g.Seq != 7 {
		t.Errorf("got %+v, %v", g, err)
	}
	for _, headless := range [][]game.Record{nil, records[1:]} {
		if _, err := catalog.Fold(headless); err == nil {
			t.Errorf("%d records with no start were folded", len(headless))
		}
	}
}

func TestViewerOf(t *testing.T) {
	ada, stranger := uuid.UUID{1}, uuid.UUID{2}
	seats := []game.Seat{{Bot: &game.Bot{}}, {PlayerID: &ada, Team: new(game.Blue)}}

	v := game.ViewerOf(seats, ada)
	if !v.SeesSeat(1) || v.SeesSeat(0) || !v.SeesTeam(game.Blue) || v.SeesTeam(game.Red) {
		t.Errorf("Ada is %+v", v)
	}
	for _, player := range []uuid.UUID{stranger, uuid.Nil} {
		if v := game.ViewerOf(seats, player); !reflect.DeepEqual(v, game.Viewer{}) || v.SeesTeam(game.NoTeam) {
			t.Errorf("%s is %+v, want a spectator", player, v)
		}
	}
}
