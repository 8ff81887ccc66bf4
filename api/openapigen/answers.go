package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/uuid"

	"parlor/api"
	"parlor/internal/game"
	"parlor/internal/games/yahtzee"
	"parlor/internal/table"
	"parlor/internal/webhook"
	"parlor/internal/wire"
)

// openings are the first moves of a kind's example. Any other kind makes the hard bot's move.
var openings = map[game.Kind][]game.Move{
	yahtzee.Kind: {yahtzee.Roll{}, yahtzee.Freeze{Positions: []int{0, 3}}, yahtzee.Score{Category: yahtzee.Chance}},
}

// addAnswers plays a short seeded game of each kind, and gives the operations its true answers as examples.
func addAnswers(doc *openapi3.T, catalog *game.Catalog) error {
	doc.Components.Examples = openapi3.Examples{}
	for _, rules := range catalog.All() {
		info := rules.Info()
		answers, err := playExample(catalog, rules)
		if err != nil {
			return fmt.Errorf("play an example of %s: %w", info.Name, err)
		}
		if webhooks, _ := answers["Webhook"].([]webhook.Body); info.Kind == yahtzee.Kind {
			addWebhooks(doc, webhooks)
		}
		for _, item := range doc.Paths.Map() {
			for _, op := range item.Operations() {
				media, topic := topicOf(op, answers)
				if answers[topic] == nil {
					continue
				}
				addAnswer(doc, media, string(info.Kind), topic, &openapi3.Example{Summary: info.Name, Value: answers[topic]})
				if past := answers["past"+topic]; past != nil {
					addAnswer(doc, media, string(info.Kind)+"-past", topic, &openapi3.Example{Summary: info.Name + ", with at", Value: past})
				}
			}
		}
	}
	return nil
}

func addAnswer(doc *openapi3.T, media *openapi3.MediaType, key, topic string, example *openapi3.Example) {
	name := key + "-" + topic
	doc.Components.Examples[name] = &openapi3.ExampleRef{Value: example}
	if media.Examples == nil {
		media.Examples = openapi3.Examples{}
	}
	media.Examples[key] = &openapi3.ExampleRef{Ref: "#/components/examples/" + name}
}

// topicOf names the answer that suits an operation: that of its move, its own, or else that of its schema.
func topicOf(op *openapi3.Operation, answers map[string]any) (*openapi3.MediaType, string) {
	success := cmp.Or(op.Responses.Value("200"), op.Responses.Value("201"))
	if success == nil || success.Value.Content["application/json"] == nil {
		return nil, ""
	}
	media := success.Value.Content["application/json"]
	if action, ok := op.Extensions["x-move"].(string); ok {
		return media, action
	}
	if answers[op.OperationID] != nil {
		return media, op.OperationID
	}
	return media, path.Base(media.Schema.Ref)
}

// playExample returns the answers along one game against a bot, by action, operation or schema.
func playExample(catalog *game.Catalog, rules game.Rules) (map[string]any, error) {
	d := &demo{}
	d.Player = wire.Player{ID: d.NewID(), Name: "Ada"}
	plan := table.Plan{Rules: rules, Visibility: table.Public, Practice: true, Bots: []table.BotPlan{{}}}
	d.keep(table.Create(d.Player.ID, plan, time.Date(2026, time.May, 1, 19, 0, 0, 0, time.UTC), d))
	if d.err != nil {
		return nil, d.err
	}
	answers := map[string]any{"Table": d.View(), "TablePage": api.TablePage{Items: []api.Table{d.View()}}}
	d.run(table.Start(d.Player.ID, "lucky", nil))
	if d.err != nil {
		return nil, d.err
	}
	answers["startGame"], answers["Inbox"] = d.Game(), d.Inbox()

	g, dealt, moves := d.Table.Latest, d.Table.Seq, openings[rules.Info().Kind]
	if moves == nil {
		moves = []game.Move{d.Table.Game.BotMove(0, game.Bot{Level: game.Hard})}
	}
	for _, move := range moves {
		hint, err := d.Hint() // the one before the last move stays
		answers["pastHint"] = rounded{shorten(d.PastHint())}
		d.run(table.Move(d.Player.ID, g, move, 0))
		if err != nil || d.err != nil {
			return nil, cmp.Or(err, d.err)
		}
		answers["Hint"], answers[string(move.Action())] = shorten(hint), d.Game()
	}
	replay, err := d.Replay(catalog, dealt)
	answers["Game"], answers["Replay"] = d.Game(), replay
	for operation, after := range map[string]int{"listTableEvents": 0, "listGameEvents": g.FirstSeq - 1} {
		if err == nil {
			answers[operation], err = d.Events(catalog, after)
		}
	}

	d.run(table.Resign(d.Player.ID, g, nil, 0))
	answers["resign"], answers["Webhook"] = d.Game(), d.webhooks
	return answers, cmp.Or(err, d.err)
}

// shorten keeps a hint's best moves. Processors differ in the last digits, so it rounds them and orders ties.
func shorten(hint api.Hint) api.Hint {
	for i := range hint.Moves {
		hint.Moves[i].Value = math.Round(hint.Moves[i].Value*1000) / 1000
	}
	slices.SortFunc(hint.Moves, func(a, b api.Suggestion) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)))
	})
	hint.Moves = hint.Moves[:min(3, len(hint.Moves))]
	return hint
}

// rounded writes each fraction of an answer to four places, for the same reason.
type rounded struct{ answer any }

var longFraction = regexp.MustCompile(`\d+\.\d{5,}(e-\d+)?`)

// MarshalJSON implements json.Marshaler.
func (r rounded) MarshalJSON() ([]byte, error) {
	text, err := json.Marshal(r.answer)
	return longFraction.ReplaceAllFunc(text, func(digits []byte) []byte {
		n, _ := strconv.ParseFloat(string(digits), 64) // it matched
		return strconv.AppendFloat(nil, n, 'f', 4, 64)
	}), err
}

// demo is a table whose ids, seeds and times are the same on every run. It keeps its first error.
type demo struct {
	api.Example
	table.Elsewhere // never asked, since one player starts a game with bots
	webhooks        []webhook.Body
	made            int
	err             error
}

func (d *demo) run(command table.Command) {
	d.keep(table.Run(d.Table, d.Table.At.Add(100*time.Millisecond), d, command))
}

func (d *demo) keep(draft *table.Draft, err error) {
	if d.err = cmp.Or(d.err, err); d.err == nil {
		before := d.Table
		d.Table, d.Log = draft.Table, append(d.Log, draft.Log.Records...)
		for _, n := range draft.Notices(before) {
			d.webhooks = append(d.webhooks, d.Webhook(n))
		}
	}
}

// Think implements table.World. Its bots think in no time, so that the examples repeat.
func (*demo) Think(thought func()) (time.Duration, error) {
	thought()
	return 0, nil
}

// UpSince implements table.World. There was never an outage.
func (*demo) UpSince() time.Time { return time.Time{} }

// PlayerNames implements table.World.
func (d *demo) PlayerNames([]uuid.UUID) ([]string, error) { return []string{d.Player.Name}, nil }

// NewID implements table.World.
func (d *demo) NewID() uuid.UUID {
	d.made++
	return uuid.MustParse(fmt.Sprintf("019de4e8-6b80-7000-8000-%012x", d.made))
}

// NewSeed implements table.World.
func (d *demo) NewSeed() game.Seed {
	d.made++
	return game.SeedFrom(strconv.Itoa(d.made))
}
