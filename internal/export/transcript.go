package export

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/mattn/go-runewidth"

	"parlor/internal/game"
	"parlor/internal/platform/input"
)

// maxLine is the most characters in a line of a transcript, whatever the file put into it.
const maxLine = 500

// Transcript tells a file's game in words, with every card open.
// A game that does not follow from its seed and the rules is not told: the error is Verify's, and nothing is written.
func Transcript(w io.Writer, catalog *game.Catalog, file *File) error {
	records, err := replay(catalog, file)
	if err != nil {
		return harmlessError(err)
	}
	g, err := catalog.Open(records[0])
	if err != nil {
		return harmlessError(err)
	}

	t := teller{out: bufio.NewWriter(w), game: g, names: tellingNames(file.Seats)}
	t.opening(file.Seats)
	reader := game.NewReader(nil, uuid.Nil, game.Viewer{All: true}, func(seat int) string { return t.names[seat] })
	for _, r := range records[1:] {
		w := g.Tell(r, reader)
		if end, ok := r.Event.(game.Finished); ok {
			t.closing(w, end)
		} else {
			t.event(w)
		}
	}
	return t.out.Flush()
}

// tellingNames gives each seat a name that is safe to print and that looks like no other seat's.
func tellingNames(seats []Seat) []string {
	plain := make([]string, len(seats))
	for i, s := range seats {
		plain[i] = harmless(strings.TrimSpace(s.Name), input.MaxName)
		if input.Seen(plain[i]) == "" {
			plain[i] = fmt.Sprint("Seat ", i)
		}
	}
	// A marked name may be what a third seat is called. Two marked ones always differ, so this ends.
	names := slices.Clone(plain)
	for {
		seatsOf := map[string][]int{}
		for i, name := range names {
			seen := input.Seen(name)
			seatsOf[seen] = append(seatsOf[seen], i)
		}
		if len(seatsOf) == len(names) {
			return names
		}
		for _, namesakes := range seatsOf {
			if len(namesakes) > 1 {
				for _, i := range namesakes {
					names[i] = fmt.Sprintf("%s #%d", plain[i], i)
				}
			}
		}
	}
}

type teller struct {
	out   *bufio.Writer // keeps the first error for Flush
	game  *game.Game
	names []string
}

// say writes one line. It is the only way out, so no control character passes.
func (t *teller) say(format string, args ...any) {
	_, _ = t.out.WriteString(strings.TrimRight(harmless(fmt.Sprintf(format, args...), maxLine), " ") + "\n")
}

// padded is a seat's name, as wide as the longest.
func (t *teller) padded(seat int) string {
	var terminal runewidth.Condition // the same in every locale
	widest := 0
	for _, name := range t.names {
		widest = max(widest, terminal.StringWidth(name))
	}
	return terminal.FillRight(t.names[seat], widest)
}

func (t *teller) opening(seats []Seat) {
	g := t.game
	t.say("%s, game %d", g.Rules.Info().Name, g.Number)
	t.say("Played on %s", g.StartedAt.UTC().Format("2 January 2006 at 15:04 UTC"))
	if options := describeOptions(g.Options); options != "" {
		t.say("Options: %s", options)
	}
	t.say("")
	for i, seat := range g.Seats {
		var notes []string
		if seat.Team != nil {
			notes = append(notes, string(*seat.Team))
		}
		if seat.Bot != nil {
			notes = append(notes, fmt.Sprintf("%s bot, %s", seat.Bot.Level, seat.Bot.Personality))
			if seat.Bot.PlaysToWin {
				notes = append(notes, "plays to win")
			}
		}
		if seats[i].Automated {
			notes = append(notes, "automated")
		}
		t.say("  Seat %d  %s  %s", i, t.padded(i), strings.Join(notes, ", "))
	}
	t.say("")
}

// inWords turns an option's JSON, such as {"K":"skip"}, into K = skip.
var inWords = strings.NewReplacer(`"`, "", "{", "", "}", "", ":", " = ", ",", " and ")

// describeOptions lists the options that are switched on, as in "rules official".
func describeOptions(data json.RawMessage) string {
	var options map[string]any
	_ = json.Unmarshal(data, &options) // the rules have read them already
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(options)) {
		switch value := inWords.Replace(show(options[name])); value {
		case "", "false", "null":
		case "true":
			parts = append(parts, name)
		default:
			parts = append(parts, name+" "+value)
		}
	}
	return strings.Join(parts, ", ")
}

// event sets a minor one in, so that the eye can skip it.
func (t *teller) event(w game.Words) {
	if w.Minor {
		w.Text = "  " + w.Text
	}
	if w.Text != "" {
		t.say("%s %s", w.Text, w.Note)
	}
}

func (t *teller) closing(w game.Words, e game.Finished) {
	t.say("")
	t.event(w)
	if t.game.Rules.Info().Scored && !t.game.CalledOff {
		for _, s := range e.Result.Seats {
			t.say("  %s  %s", t.padded(s.Seat), game.Count(s.Points, "point"))
		}
	}
	t.say("")
	if t.game.RealDice {
		t.say("This game was played with real dice, which are the players' word.")
		return
	}
	t.say("Commitment   %s", t.game.Commitment)
	t.say("Server seed  %x", e.ServerSeed[:])
	if t.game.ClientSeed != "" {
		t.say("Client seed  %s", t.game.ClientSeed)
	}
	for _, seed := range t.game.ClientSeeds {
		t.say("  made from  %s", seed)
	}
	if t.game.Seeded {
		t.say("This was a practice game, and whoever started it chose the seed.")
	}
}
