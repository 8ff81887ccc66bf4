//go:build unix

package faults_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

// trial is two nodes on a PostgreSQL with a synchronous standby, and the people who play there.
type trial struct {
	t        *testing.T
	random   *rand.Rand
	database *pgtest.Server
	standby  *pgtest.Server
	workers  []*pgtest.Server // on Citus
	proxy    proxy
	nodes    []*process
	app      *receiver

	rooms               []*room
	players             []*player
	playing             sync.WaitGroup
	windingDown, halted atomic.Bool
	moves, retries      atomic.Int64
	invitations         atomic.Int64 // those that were answered
	rounds              atomic.Int64 // of the league
	failovers           atomic.Int64 // counts beginnings and ends, so it is odd during one

	mu       sync.Mutex
	findings []string
}

// tables are played twice over, the second time starting by themselves. Only Blackjack has a clock: a deadline there casts no vote, so
// every move in a person's name is one that their client made.
var tables = []string{
	`{"kind": "yahtzee", "visibility": "public", "clock": false, "bots": [{}], "bot_delay_ms": 5}`,
	`{"kind": "blackjack", "visibility": "public", "move_seconds": 1, "bots": [{}], "bot_delay_ms": 5}`,
	`{"kind": "ninety_nine", "visibility": "public", "clock": false, "bots": [{}], "bot_delay_ms": 5}`,
}

// playedByWebhook are the tables at which the app's player moves only when told to. They have no
// clock, so a turn.started that is lost leaves one stuck.
var playedByWebhook = []int{0, 5}

func startTrial(t *testing.T, program string) *trial {
	tr := &trial{t: t, random: rand.New(rand.NewPCG(*seed, 0))}
	if pgtest.OnCitus {
		cluster := pgtest.NewCitus(t, 2)
		tr.database, tr.workers = cluster.Server, cluster.Workers
	} else {
		tr.database = pgtest.NewServer(t)
	}
	tr.standby = tr.database.NewStandby()
	url := tr.database.URLVia(tr.proxy.listenFor(t, tr.standby.Addr()), tr.proxy.listenFor(t, tr.database.Addr()))
	for range 2 {
		tr.nodes = append(tr.nodes, startProcess(t, program, url))
	}
	return tr
}

// seatPlayers sets up the tables through a node, and starts play. The same two people sit at all
// of them, so that games contend for their stats. Bo is an app's player, and has no token.
func (tr *trial) seatPlayers(node nodetest.Client) {
	t := tr.t
	people := []nodetest.Client{node.SignUp(t, "Ada"), tr.addApp(node)}
	people[0].Must(t, nodetest.Request{Route: "PUT /v1/players/me/login", Body: `{"username": "ada", "password": "on the leaderboards"}`})
	var watching sync.WaitGroup
	t.Cleanup(watching.Wait)
	t.Cleanup(tr.playing.Wait)
	tr.startInviting(people[0], people[1])
	tr.startInviting(people[1], people[0])
	tr.startOffering(people[0], people[1])
	tr.startLeague(node, people[1])
	tr.startSlowGames(people[1])
	for i, table := range slices.Repeat(tables, 2) {
		r := &room{automatic: i >= len(tables), byWebhook: slices.Contains(playedByWebhook, i)}
		if r.automatic {
			table = strings.Replace(table, "{", `{"auto_start": true, "max_seats": 3, `, 1)
		}
		r.tableID = nodetest.Call[nodetest.Table](t, people[0], nodetest.Post("/v1/tables", table)).ID
		g := nodetest.Game{ID: nodetest.Call[nodetest.Table](t, people[1], nodetest.Post(r.path()+"/members", "")).GameID}
		if !r.automatic {
			g = nodetest.Call[nodetest.Game](t, people[0], nodetest.Post(r.path()+"/games", ""))
		}
		tr.rooms = append(tr.rooms, r)
		watching.Go(func() { tr.watch(t.Context(), r) })
		for _, person := range people {
			p := tr.newPlayer(person, r)
			p.member = nodetest.Call[nodetest.Table](t, person, nodetest.Get(r.path())).YourMemberIDs[0]
			tr.players = append(tr.players, p)
			defer tr.playing.Go(func() { p.play(t.Context(), g) }) // or a rematch could end their readiness at a table that is being set up
		}
	}
}

func (tr *trial) found(format string, args ...any) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	tr.findings = append(tr.findings, fmt.Sprintf(format, args...))
}

func (tr *trial) allFindings() []string {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return slices.Clone(tr.findings)
}

// awaitPlayers fails if a game cannot be played to its end. Reading moves no table on, so a lost
// timer or webhook leaves its players waiting for ever.
func (tr *trial) awaitPlayers() {
	done := make(chan struct{})
	go func() {
		tr.playing.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(2 * nodetest.Patience):
		tr.t.Fatalf("a table is stuck, among %v, after %q", nodetest.Connect(tr.t, tr.database.URL()).Column(`SELECT table_id FROM timers`), tr.allFindings())
	}
}

// auditMoves compares the people's moves in the log with those that were answered, seat by seat.
func (tr *trial) auditMoves(db nodetest.Session) {
	logged := map[seat][]string{}
	for _, row := range db.Column(`
		SELECT concat_ws(' ', g.id, e.seat, e.type, replace(translate(
		       coalesce(data ->> 0, data ->> 'choice'), ' ', ''), ',', ' '))
		FROM events e JOIN games g ON (g.table_id, g.number) = (e.table_id, e.game)
		WHERE e.type ~ $1 AND g.summary -> 'seats' -> e.seat::int ->> 'player_id' IS NOT NULL ORDER BY e.seq`, moveTypes.String()) {
		var at seat
		_, err := fmt.Sscan(row, &at.game, &at.number)
		nodetest.Check(tr.t, err)
		logged[at] = append(logged[at], row[len(fmt.Sprintf("%s %d ", at.game, at.number)):])
	}
	for _, p := range tr.players {
		for at, answered := range p.answered {
			if !slices.Equal(answered, logged[at]) {
				tr.found("%s: seat %v was answered %q, and the log holds %q", movesDiffer, at, answered, logged[at])
			}
			delete(logged, at)
		}
	}
	for at, moves := range logged {
		tr.found("%s: seat %v was answered nothing, and the log holds %q", movesDiffer, at, moves)
	}
}

const movesDiffer = "the log differs from the answers"

// auditGames checks that each answered start, or last word of readiness, made one game, that it verifies, and that the streams brought it all.
func (tr *trial) auditGames(db nodetest.Session) (games int) {
	t, node := tr.t, tr.nodes[0].client()
	games = len(tr.rooms) + slowGames
	for _, p := range tr.players {
		games += p.started
	}
	ids := db.Column(`SELECT id FROM games`)
	if len(ids) != games {
		tr.found("%d games were started, and the log holds %d", games, len(ids))
	}
	for _, id := range ids {
		node.Export(t, id)
	}
	if gaps := db.Gaps(); len(gaps) > 0 {
		tr.found("the logs of %v have gaps", gaps)
	}
	for _, r := range tr.rooms {
		head := nodetest.Call[nodetest.Table](t, node, nodetest.Get(r.path())).Seq
		nodetest.Await(t, "a stream to catch up", func() bool { return r.streamed.Load() >= int64(head) })
	}
	return games
}

// auditRebuild throws away all that is derived, running scores included, and expects it back from the log.
func (tr *trial) auditRebuild(db nodetest.Session) {
	before := db.Derived()
	db.Exec(`TRUNCATE tables, invite_codes, running_games, memberships, awaited, invitations, seeks, timers, games, history, stats, standings, league_seats`)
	tr.run("rebuild")
	nodetest.SameRows(tr.t, "after a rebuild", db.Derived(), before)
}

// run runs a command of parlor's on the database, and returns what it prints.
func (tr *trial) run(args ...string) []byte {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(tr.t.Context(), tr.nodes[0].program, append(args, "--database-url="+tr.database.URL())...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		tr.t.Fatalf("parlor %s: %v\n%s", args[0], err, &complaints)
	}
	return out
}
