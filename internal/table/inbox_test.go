package table_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Whatever people do at a table, each item can be answered, and a new one between games or at the door is told once.
func TestEachItemCanBeAnsweredAndIsToldOnce(t *testing.T) {
	seen := map[table.ItemType]bool{}
	for _, kind := range catalog.Kinds() {
		for _, visibility := range []table.Visibility{table.Public, table.Private} {
			t.Run(kind+"/"+string(visibility), func(t *testing.T) {
				r, luck := newRoom(t, game.Kind(kind), table.Plan{Visibility: visibility}), rand.New(rand.NewChaCha8(game.SeedFrom(t.Name())))
				var before []string
				for range 1000 {
					r.now = r.now.Add(time.Duration(luck.ExpFloat64() * float64(30*time.Second)))
					_, _ = r.try(randomCommand(r, luck)) // a refused one leaves the table as it was
					var told []string
					for _, n := range r.notices {
						if n.AboutItem() && n.Turn == nil {
							told = append(told, nameOf(n.Item))
						}
					}
					now := r.checkOffers(seen)
					added := slices.DeleteFunc(slices.Clone(now), func(offer string) bool { return slices.Contains(before, offer) })
					equal(t, "told", fmt.Sprint(slices.Sorted(slices.Values(told))), fmt.Sprint(added))
					before = now
				}
			})
		}
	}
	equal(t, "the items that came up", fmt.Sprint(slices.Sorted(maps.Keys(seen))), "[invitation ready start]")
}

func nameOf(i table.Item) string { return fmt.Sprint(i.Type(), i.Player, i.From()) }

// checkOffers names every item that is no turn, in order, and checks that its player has the action that answers it.
func (r *room) checkOffers(seen map[table.ItemType]bool) (names []string) {
	answers := map[table.ItemType][]table.Action{"invitation": {"join", "join_next_game"}, "ready": {"ready"}, "start": {"start"}}
	players := map[uuid.UUID]bool{}
	for _, player := range r.Players() {
		players[player] = true
	}
	for _, i := range r.Invitations {
		players[i.To] = true
	}
	for player := range players {
		for _, item := range slices.DeleteFunc(r.ItemsFor(player), func(i table.Item) bool { return i.Turn != nil }) {
			answerable := slices.ContainsFunc(r.Actions(player, r.now), func(a table.Action) bool { return slices.Contains(answers[item.Type()], a) })
			equal(r.t, "an answer to "+nameOf(item), answerable, true)
			names, seen[item.Type()] = append(names, nameOf(item)), true
		}
	}
	return slices.Sorted(slices.Values(names))
}
