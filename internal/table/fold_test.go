package table_test

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

// Whatever people do at a table, its stored log folds to the live table, and nothing stays overdue.
func TestTheLogFoldsToTheLiveTable(t *testing.T) {
	for _, kind := range catalog.Kinds() {
		for seed := range uint64(8) {
			t.Run(kind+"/"+strconv.Itoa(int(seed)), func(t *testing.T) {
				r := newRoom(t, game.Kind(kind), table.Plan{Visibility: table.Public, Bots: []table.BotPlan{{}}})
				luck, folded := rand.New(rand.NewPCG(seed, 0)), &table.Table{ID: r.ID}
				for range 400 {
					r.now = r.now.Add(time.Duration(luck.ExpFloat64() * float64(20*time.Second)))
					if _, err := r.try(randomCommand(r, luck)); err != nil && refusal.CodeOf(err) == "" {
						t.Fatal(err)
					}
					for _, record := range r.log[folded.Seq:] {
						equal(t, "seq", record.Seq, folded.Seq+1)
						if err := folded.Apply(catalog, stored(t, record)); err != nil {
							t.Fatal(err)
						}
					}
					equal(t, "folded", portrait(t, folded), portrait(t, r.Table))
					equal(t, "overdue", r.Status() == table.Playing && !r.Due().After(r.now), false)
				}
				equal(t, "played some games", r.GamesPlayed > 1, true)
			})
		}
	}
}

func stored(t *testing.T, r game.Record) game.Record {
	t.Helper()
	data, err := game.Encode(r.Event)
	if err == nil {
		r.Event, err = catalog.Decode(r.Event.Type(), game.EventVersion, data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// randomCommand never takes Ada from the table, so that it stays open.
func randomCommand(r *room, luck *rand.Rand) table.Command {
	player := []uuid.UUID{ada, bob, cyd}[luck.IntN(3)]
	member := r.Members[luck.IntN(len(r.Members))].MemberID
	commands := []table.Command{
		nil, join(player), start(player), table.AddBot(player, table.BotPlan{}), table.AddLocal(player, "Grace", table.Place{}),
		table.ChangeMember(player, member, table.MemberEdit{Team: game.Blue}), table.Change(player, table.Edit{BotDelayMS: new(luck.IntN(2) * 800)}),
	}
	if member != r.memberOf(ada) {
		commands = append(commands, table.Unseat(player, member, true))
	}
	if r.Status() == table.Playing {
		seat := r.Game.State.Waiting()[0]
		move := table.Move(player, r.Latest, r.Game.BotMove(seat, game.Easy), 0)
		commands = append(commands, move, move, move, move, table.Resign(player, r.Latest, nil, 0))
	}
	return commands[luck.IntN(len(commands))]
}
