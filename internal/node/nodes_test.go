package node_test

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var get, post = nodetest.Get, nodetest.Post

const solo = `{"kind": "yahtzee"}`

func start(t *testing.T, url string) *nodetest.Node {
	return nodetest.Start(t, node.Config{DatabaseURL: url})
}

func expect(t *testing.T, got nodetest.Answer, status int, text string) {
	t.Helper()
	if !got.Says(status, text) {
		t.Errorf("got %v, want %d with %q", got, status, text)
	}
}

func follow(t *testing.T, c nodetest.Client, g nodetest.Game) *nodetest.Stream {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), nodetest.Patience)
	t.Cleanup(cancel)
	stream, err := c.Stream(ctx, g.TableID, g.Seq)
	nodetest.Check(t, err)
	t.Cleanup(func() { _ = stream.Close() })
	return stream
}

func expectEvents(t *testing.T, stream *nodetest.Stream, after, through int) {
	t.Helper()
	for want := after + 1; want <= through; want++ {
		if got, err := stream.Next(); got != want {
			t.Fatalf("the stream sent event %d (%v), want %d", got, err, want)
		}
	}
}

// playAcross sends each move to the node whose cache is behind, and reads it back from the other.
func playAcross(t *testing.T, a, b *nodetest.Node) {
	here := a.SignUp(t, "Ada")
	there := here.At(b.Client)
	for _, kind := range nodetest.Kinds {
		g := here.Begin(t, nodetest.AgainstBot(kind))
		first, streams := g.Seq, []*nodetest.Stream{follow(t, here, g), follow(t, there, g)}
		for moves := 0; !g.Over(); moves++ {
			here, there = there, here
			if g = here.Step(t, g); moves%3 > 0 {
				continue // a read would refresh the cache that the next move is to find stale
			}
			if read := nodetest.Call[nodetest.Game](t, there, get(g.Path())); read.Seq != g.Seq {
				t.Fatalf("read seq %d after a move answered with %d", read.Seq, g.Seq)
			}
		}
		for _, stream := range streams {
			expectEvents(t, stream, first, g.Seq)
		}
		there.Export(t, g.ID)
	}
}

func TestAMoveOnOneNodeIsSeenOnTheOther(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	playAcross(t, start(t, url), start(t, url))
}

func TestMetricsAreNotServedByDefault(t *testing.T) {
	t.Parallel()
	expect(t, start(t, nodetest.NewDatabase(t)).Send(t.Context(), get("/metrics")), 404, "not_found")
}

func TestNoRefusalRestsOnAStaleCache(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	ada := start(t, url).SignUp(t, "Ada")
	g := ada.Begin(t, solo)
	ada.At(start(t, url).Client).Must(t, post(g.Path()+"/rolls", "")) // with no stream open, no notification refreshes a cache
	ada.Must(t, post(g.Path()+"/scores", `{"category": "chance"}`))
}

func TestEightyVotesAcrossTwoNodesAllCount(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	nodes, voters := []*nodetest.Node{start(t, url), start(t, url)}, make([]nodetest.Client, 80)
	for i := range voters {
		voters[i] = nodes[i/2%2].SignUp(t, fmt.Sprint("Voter ", i))
	}
	g := voters[0].Begin(t, `{"kind": "blackjack", "move_seconds": 600}`, voters[1:]...)
	var voting sync.WaitGroup
	for _, voter := range voters {
		voting.Go(func() { expect(t, voter.Send(t.Context(), g.Vote("stand")), 200, g.ID) })
	}
	voting.Wait()
	nodetest.SameRows(t, "votes and voters", nodetest.Connect(t, url).Column(
		`SELECT count(*) || ' ' || count(DISTINCT seat) FROM events WHERE type = 'vote_cast'`), []string{"80 80"})
}

// Nobody moves here, so both clocks race for every deadline and bot move. One made twice would not verify.
func TestEachDeadlineAndBotMoveHappensOnce(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	nodes := []*nodetest.Node{start(t, url), start(t, url)}
	ada, db := nodes[0].SignUp(t, "Ada"), nodetest.Connect(t, url)
	for i := range 10 {
		ada.At(nodes[i%2].Client).Begin(t, `{"kind": "blackjack", "move_seconds": 1, "bots": [{}], "bot_delay_ms": 50}`)
	}
	nodetest.Await(t, "the games to end", func() bool { return len(db.Column(`SELECT id FROM tables WHERE status = 'playing'`)) == 0 })
	for _, id := range db.Column(`SELECT id FROM games`) {
		ada.Export(t, id)
	}
	nodetest.SameRows(t, "games with a deadline and a bot's vote", db.Column(
		`SELECT count(DISTINCT table_id) FROM events WHERE type IN ('seat_timed_out', 'vote_cast') GROUP BY type`), []string{"10", "10"})
}

func TestASignOutReachesTheOtherNode(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	ada := start(t, url).SignUp(t, "Ada")
	there := ada.At(start(t, url).Client)
	stream := follow(t, there, there.SignUp(t, "Bo").Begin(t, solo))
	ada.Must(t, nodetest.Request{Route: "DELETE /v1/tokens/current"})
	expectEnd(t, stream)
	expect(t, there.Send(t.Context(), get("/v1/players/me")), 401, "unauthenticated")
}
