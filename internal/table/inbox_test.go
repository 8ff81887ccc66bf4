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
				told := map[string]bool{}
				for range 1000 {
					r.now = r.now.Add(time.Duration(luck.ExpFloat64() * float64(30*time.Second)))
					_, _ = r.try(randomCommand(r, luck)) // a refused one leaves the table as it was
					r.checkTold(told, r.checkOffers(seen))
				}
			})
		}
	}
	equal(t, "the items that came up", fmt.Sprint(slices.Sorted(maps.Keys(seen))), "[invitation ready start]")
}

func nameOf(i table.Item) string { return fmt.Sprint(i.Type(), i.Player, i.From()) }

// checkTold notes the latest notices. Each must be the first about something open, and no offer may lack one.
func (r *room) checkTold(told map[string]bool, offers []string) {
	for _, n := range r.notices {
		if name := nameOf(n.Item); n.AboutItem() && n.Turn == nil {
			equal(r.t, name+" is open, and was told before", fmt.Sprint(slices.Contains(offers, name) || r.holds(name), told[name]), "true false")
			told[name] = true
		}
	}
	maps.DeleteFunc(told, func(name string, _ bool) bool { return !slices.Contains(offers, name) && !r.holds(name) })
	for _, name := range offers {
		equal(r.t, name+" was told", told[name], true)
	}
}

// holds reports whether an offer is an invitation that is still open, if only without a seat.
func (r *room) holds(offer string) bool {
	return slices.ContainsFunc(r.Invitations, func(i table.Invitation) bool {
		return !i.Muted && offer == nameOf(table.Item{Player: i.To, Invitation: &i})
	})
}

// checkOffers names every item that is no turn, and checks that its player has the action that answers it.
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
	return names
}
