package gametest

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/game"
)

func readerOf(g *game.Game, player uuid.UUID, v game.Viewer) game.Reader {
	names := Names(len(g.Seats))
	return game.NewReader(g.Seats, player, v, func(seat int) string { return names[seat] })
}

// Story is the words of a game's records for the player of a seat, or for a spectator with game.NoSeat.
func Story(t testing.TB, rules game.Rules, records []game.Record, seat int) []game.Words {
	t.Helper()
	g, err := game.NewCatalog(rules).Open(records[0])
	if err != nil {
		t.Fatal(err)
	}
	reader := readerOf(g, uuid.Nil, game.Viewer{})
	if seat != game.NoSeat {
		reader = readerOf(g, *g.Seats[seat].PlayerID, game.ViewerAt(g.Seats, seat))
	}
	story := []game.Words{g.Introduce(reader)}
	for _, r := range records[1:] {
		story = append(story, g.Tell(r, reader))
	}
	return story
}

// Lines writes the words that have a text, one to a line, and marks news with a star and a detail with a dash.
func Lines(story []game.Words) string {
	var lines []string
	for _, w := range story {
		if mark := map[bool]string{true: "*"}[w.News] + map[bool]string{true: "-"}[w.Minor]; w.Text != "" {
			lines = append(lines, game.Sentences(mark, w.Text, w.Note))
		}
	}
	return strings.Join(lines, "\n")
}

var (
	sentence     = regexp.MustCompile(`^([A-Z][^%\n]*[.!])?$`)
	secondPerson = regexp.MustCompile(`(?i)\byour?\b`)
	badGrammar   = regexp.MustCompile(`You (is|wins|has)\b|  | [.,]`)
)

func (s Suite) testWords(t *testing.T) {
	s.eachGame(t, gamesPerTable, func(t *testing.T, p *player) {
		p.playOut(func() {})
		records, seat := p.Log.Records, p.luck.IntN(len(p.Game().Seats))
		own, public := Story(t, s.Rules, records, seat), Story(t, s.Rules, records, game.NoSeat)
		name := regexp.MustCompile(`\b` + Names(seat + 1)[seat] + `\b`)
		for i, r := range records {
			for _, text := range []string{own[i].Text, own[i].Note, public[i].Text, public[i].Note} {
				if !sentence.MatchString(text) || badGrammar.MatchString(text) {
					t.Fatalf("event %d (%s) is told as %q", r.Seq, r.Event.Type(), text)
				}
			}
			if name.MatchString(own[i].Text + own[i].Note) {
				t.Fatalf("event %d (%s) names its reader: %+v", r.Seq, r.Event.Type(), own[i])
			}
			if w := public[i]; w.News || secondPerson.MatchString(w.Text+w.Note) {
				t.Fatalf("event %d (%s) speaks to a spectator: %+v", r.Seq, r.Event.Type(), w)
			}
		}
		if own[len(own)-1].Text == "" {
			t.Fatal("the result has no words")
		}
	})
}
