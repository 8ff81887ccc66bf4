package nodetest

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/internal/dev/gametest"
	"parlor/internal/export"
	"parlor/internal/games"
)

// Kinds are the games that a Game can choose moves in.
var Kinds = []string{"yahtzee", "blackjack", "ninety_nine"}

// Table is what tests need of the API's Table.
type Table struct {
	ID     string `json:"id"`
	GameID string `json:"game_id"`
	Seq    int    `json:"seq"`

	YourMemberIDs []string `json:"your_member_ids"`
	Members       []struct{ Ready bool }
}

// Game is what a client needs of the API's Game to play it.
type Game struct {
	ID        string   `json:"id"`
	TableID   string   `json:"table_id"`
	Status    string   `json:"status"`
	Seq       int      `json:"seq"`
	Prompt    int      `json:"prompt"`
	Actions   []string `json:"actions"`
	YourSeats []int    `json:"your_seats"`
	Waiting   []int    `json:"waiting_for"`
	State     struct {
		Dice     []int
		Scorable map[string]int
		Choices  []string
		Hands    []struct{ Cards []card }
	} `json:"state"`
}

type card struct {
	Card     string
	Playable bool
}

// Over reports whether the game has finished.
func (g Game) Over() bool { return g.Status == "finished" }

// Path is the game's address.
func (g Game) Path() string { return "/v1/games/" + g.ID }

// Move is a request that moves, the event that it records, and the choice in that event.
type Move struct {
	Request
	Event, Choice string
}

// Choose picks a legal move, if the viewer is waited for. Only a vote names its prompt, so nothing
// but its key keeps any other move from being made twice.
func (g Game) Choose(random *rand.Rand) (Move, bool) {
	if len(g.YourSeats) == 0 || !slices.Contains(g.Waiting, g.YourSeats[0]) {
		return Move{}, false
	}
	may := func(action string) bool { return slices.Contains(g.Actions, action) }
	pick := func(choices []string) string { return choices[random.IntN(len(choices))] }
	switch {
	case may("roll") && (!may("score") || random.IntN(2) == 0):
		return Move{Post(g.Path()+"/rolls", ""), "dice_rolled", ""}, true
	case may("score"):
		category := pick(slices.Sorted(maps.Keys(g.State.Scorable)))
		return Move{Post(g.Path()+"/scores", fmt.Sprintf(`{"category": %q}`, category)), "category_scored", category}, true
	case may("vote"):
		choice := pick(g.State.Choices)
		return Move{g.Vote(choice), "vote_cast", choice}, true
	case may("play"):
		playable := slices.DeleteFunc(slices.Clone(g.State.Hands[g.YourSeats[0]].Cards), func(c card) bool { return !c.Playable })
		played := playable[random.IntN(len(playable))].Card
		return Move{Post(g.Path()+"/plays", fmt.Sprintf(`{"card": %q}`, played)), "card_played", played}, true
	}
	return Move{}, false
}

// Vote is a vote on the open ballot.
func (g Game) Vote(choice string) Request {
	return Request{Route: "PUT " + g.Path() + "/vote", Body: fmt.Sprintf(`{"choice": %q, "prompt": %d}`, choice, g.Prompt)}
}

// SignUp makes a guest.
func (c Client) SignUp(t testing.TB, name string) Client {
	t.Helper()
	c.Token = Call[struct{ Token string }](t, c, Post("/v1/players", fmt.Sprintf(`{"name": %q}`, name))).Token
	return c
}

// Begin creates a table, seats the others at it and starts a game.
func (c Client) Begin(t testing.TB, table string, others ...Client) Game {
	t.Helper()
	path := "/v1/tables/" + Call[Table](t, c, Post("/v1/tables", table)).ID
	for _, other := range others {
		other.Must(t, Post(path+"/members", ""))
	}
	return Call[Game](t, c, Post(path+"/games", ""))
}

// AgainstBot describes a public table with one bot that replies at once, and a clock of a week.
func AgainstBot(kind string) string {
	return fmt.Sprintf(`{"kind": %q, "name": "Zoë's 卓", "visibility": "public", "bots": [{}], "bot_delay_ms": 0, "move_seconds": 604800}`, kind)
}

// Step makes one move for a player whose bots reply at once.
func (c Client) Step(t testing.TB, g Game) Game {
	t.Helper()
	move, ok := g.Choose(rand.New(rand.NewPCG(uint64(g.Seq), 0)))
	if !ok {
		t.Fatalf("there is no move in %+v", g)
	}
	return Call[Game](t, c, move.Request)
}

// Finish steps through the rest of a game.
func (c Client) Finish(t testing.TB, g Game) Game {
	t.Helper()
	for !g.Over() {
		g = c.Step(t, g)
	}
	return g
}

// Export fetches a finished game's export, which must verify.
func (c Client) Export(t testing.TB, gameID string) []byte {
	t.Helper()
	data := c.Must(t, Get("/v1/games/"+gameID+"/export")).Body
	Verify(t, data)
	return data
}

// Verify reads an export, which must follow from its seed and the rules.
func Verify(t testing.TB, data []byte) *export.File {
	t.Helper()
	record, err := gametest.ReadExport(bytes.NewReader(data))
	Check(t, err)
	Check(t, export.Verify(games.Catalog(), record, ""))
	return record
}
