package api_test

import (
	"slices"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/node"
)

// commitments are those of a new node's first two games at each of two tables.
func commitments(t *testing.T, change func(*node.Config)) (all []string) {
	ada := newWorld(t, change).player("Ada")
	for range 2 {
		game := ada.get(ada.start(ada.host(`{"kind":"yahtzee"}`)))
		all = append(all, game.text("fairness.commitment"), ada.get("/v1/tables/"+game.text("table_id")).text("next_commitment"))
	}
	return all
}

func distinct(texts []string) int { return len(slices.Compact(slices.Sorted(slices.Values(texts)))) }

// The nodes have the same clock, and get the same requests.
func TestNoSeedOfOneNodeTellsAnothersByDefault(t *testing.T) {
	t.Parallel()
	asShipped := func(c *node.Config) { c.NewSeed = nil }
	equal(t, "distinct seeds", distinct(append(commitments(t, asShipped), commitments(t, asShipped)...)), 8)
}

func TestATestGetsNoSeedTwice(t *testing.T) {
	t.Parallel()
	seeded := func(c *node.Config) { c.NewSeed = nodetest.Seeds(t) }
	equal(t, "distinct seeds", distinct(append(commitments(t, seeded), commitments(t, seeded)...)), 8)
}

func TestTheSameSeedDealsTheSameGame(t *testing.T) {
	t.Parallel()
	deal := func() string {
		ada := newWorld(t, dealing("twice")).player("Ada")
		game := ada.start(ada.host(`{"kind":"ninety_nine","bots":[{},{}],"bot_delay_ms":0}`))
		playOut(game, ada)
		return ada.get(game + "/events?as_seat=all&limit=1000").at(`items.#(type%"card*")#.[seat,data]`).Raw
	}
	first := deal()
	equal(t, "cards were played", len(first) > 2, true)
	equal(t, "the second game", deal(), first)
}
