package gametest

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// moveTime is the clock of every game that Start begins.
const moveTime = 30 * time.Second

// Table says how a game is set up. In a game of teams, the seats join each team in turn.
type Table struct {
	Seats   int
	Options string // JSON; "" gives the defaults
	Number  int    // of the game at its table; 0 is taken as 1

	// Throw adds to a move what the players would enter, under options with real dice.
	Throw func(s game.State, m game.Move, luck *rand.Rand) game.Move
}

func (t Table) String() string { return fmt.Sprintf("%d seats %s", t.Seats, t.Options) }

// Playout is a game under test, with every record that it has written.
type Playout struct {
	*game.Play
	Log   *game.Log
	table Table
}

// Start begins the practice game of that seed, between people, with a 30-second clock unless its dice are real.
func Start(t testing.TB, rules game.Rules, table Table, seed string) Playout {
	t.Helper()
	options, err := rules.Options(json.RawMessage(table.Options))
	if err != nil {
		t.Fatalf("options %s: %v", table.Options, err)
	}
	info, secret, next := rules.Info(), game.SeedFrom(seed), game.SeedFrom("after "+seed)
	started := game.Started{
		GameID: idOf("game " + seed), Kind: info.Kind, Number: cmp.Or(table.Number, 1),
		Options: json.RawMessage(JSON(t, options)), MoveSeconds: new(int(moveTime.Seconds())), Seeded: true,
		Seed: secret, Commitment: secret.Commitment(), NextSeed: next, NextCommitment: next.Commitment(),
	}
	if game.RealDice(options) {
		started.RealDice, started.MoveSeconds = true, nil
	}
	for i := range table.Seats {
		seat := game.Seat{MemberID: idOf(fmt.Sprint("member ", i)), PlayerID: new(idOf(fmt.Sprint("player ", i)))}
		if len(info.Teams) > 0 {
			seat.Team = new(info.Teams[i%len(info.Teams)])
		}
		started.Seats = append(started.Seats, seat)
	}

	log := &game.Log{Now: time.Date(2026, time.March, 14, 19, 30, 0, 0, time.UTC)}
	play, err := game.Begin(rules, started, log)
	if err != nil {
		t.Fatalf("begin: %v", err)
	}
	return Playout{Play: play, Log: log, table: table}
}

// Names gives a name to each of that many seats.
func Names(seats int) []string {
	names := []string{"Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"}
	for len(names) < seats {
		names = append(names, fmt.Sprint("Player ", len(names)))
	}
	return names[:seats]
}

// JSON is a value as the API would write it.
func JSON(t testing.TB, value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		t.Helper()
		t.Fatalf("marshal %T: %v", value, err)
	}
	return string(data)
}

func idOf(name string) uuid.UUID { return uuid.NewSHA1(uuid.Nil, []byte(name)) }

func luckOf(seed string) *rand.Rand {
	key := game.SeedFrom("luck " + seed)
	return rand.New(rand.NewPCG(binary.BigEndian.Uint64(key[:8]), binary.BigEndian.Uint64(key[8:])))
}

func pick[T any](luck *rand.Rand, items []T) T { return items[luck.IntN(len(items))] }
