package table_test

import (
	"encoding/binary"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"parlor/internal/game"
	"parlor/internal/games"
	"parlor/internal/platform/refusal"
	"parlor/internal/table"
)

var (
	catalog       = games.Catalog().With(table.Events()...)
	ada, bob, cyd = uuid.UUID{1}, uuid.UUID{2}, uuid.UUID{3}
)

// seededWorld has bots that take a fixed time to think.
type seededWorld struct {
	*rand.ChaCha8
	thinking time.Duration
	resting  bool
	upSince  time.Time
	ids      uint64
	names    map[uuid.UUID]string
	presence map[uuid.UUID]table.Presence
	blocks   []table.Block
	noShows  []uuid.UUID
}

func (e *seededWorld) Think(thought func()) (time.Duration, error) {
	if e.resting {
		return 0, table.ErrBotsRest
	}
	thought()
	return e.thinking, nil
}

// Presence has everyone listed and watching, unless a test says otherwise.
func (e *seededWorld) Presence(players []uuid.UUID) (all []table.Presence, _ error) {
	for _, player := range players {
		p, known := e.presence[player]
		if !known {
			p = table.Presence{Listed: true, SeenUntil: time.Date(3000, 1, 1, 0, 0, 0, 0, time.UTC)}
		}
		p.Player = player
		all = append(all, p)
	}
	return all, nil
}

func (e *seededWorld) BlocksAmong(players []uuid.UUID) ([]table.Block, error) {
	return slices.DeleteFunc(slices.Clone(e.blocks), func(b table.Block) bool {
		return !slices.Contains(players, b.Player) || !slices.Contains(players, b.Blocked)
	}), nil
}

func (*seededWorld) RatedDuels(_, _ uuid.UUID, _ game.Kind, _ time.Time) (int, error) { return 0, nil }

func (e *seededWorld) NoShows([]uuid.UUID, time.Time) ([]uuid.UUID, error) { return e.noShows, nil }

func (e *seededWorld) PlayerNames(players []uuid.UUID) (names []string, _ error) {
	for _, player := range players {
		names = append(names, e.names[player])
	}
	return names, nil
}

func (e *seededWorld) UpSince() time.Time { return e.upSince }

func (e *seededWorld) NewID() (id uuid.UUID) {
	e.ids++
	binary.BigEndian.PutUint64(id[8:], e.ids)
	return id
}

func (e *seededWorld) NewSeed() (seed game.Seed) {
	_, _ = e.Read(seed[:])
	return seed
}

// room is a table that Ada hosts, its log and a clock.
type room struct {
	*table.Table
	t     *testing.T
	now   time.Time
	world *seededWorld
	log   []game.Record

	notices []table.Notice // of the latest command
}

func newRoom(t *testing.T, kind game.Kind, plan table.Plan) *room {
	t.Helper()
	r := &room{t: t, now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), world: &seededWorld{ChaCha8: rand.NewChaCha8(game.SeedFrom(t.Name()))}}
	plan.Rules, _ = catalog.Rules(kind)
	d, err := table.Create(ada, plan, r.now, r.world)
	if err != nil {
		t.Fatal(err)
	}
	r.Table, r.log = d.Table, d.Log.Records
	return r
}

// try runs a command as the host does, and returns the types of the events that it recorded.
func (r *room) try(command table.Command) (string, error) {
	r.t.Helper()
	before, was := r.Table, portrait(r.t, r.Table)
	d, err := table.Run(before, r.now, r.world, command)
	if portrait(r.t, before) != was {
		r.t.Fatal("a command changed the table that it was given")
	}
	var types []string
	for _, record := range d.Log.Records {
		types = append(types, record.Event.Type())
	}
	r.Table, r.log, r.notices = d.Table, append(r.log, d.Log.Records...), d.Notices(before)
	return strings.Join(types, " "), err
}

func (r *room) do(commands ...table.Command) (events string) {
	r.t.Helper()
	for _, command := range commands {
		var err error
		if events, err = r.try(command); err != nil {
			r.t.Fatal(err)
		}
	}
	return events
}

func (r *room) refuses(want refusal.Code, command table.Command) {
	r.t.Helper()
	if events, err := r.try(command); refusal.CodeOf(err) != want || events != "" {
		r.t.Fatalf("got %v and events %q, want %s and none", err, events, want)
	}
}

func (r *room) wait(d time.Duration) (events string) {
	r.t.Helper()
	r.now = r.now.Add(d)
	return r.do(table.Tick)
}

func (r *room) memberOf(player uuid.UUID) uuid.UUID { return r.MemberIDsOf(player)[0] }

func (r *room) ready(player uuid.UUID) table.Command {
	return table.ChangeMember(player, r.memberOf(player), table.MemberEdit{Ready: new(true)})
}

func join(player uuid.UUID) table.Command { return table.Join(player, table.Seating{}, "", "") }

func start(player uuid.UUID) table.Command { return table.Start(player, "", nil) }

// portrait is all of a table and its game that can be seen or is stored.
func portrait(t *testing.T, tbl *table.Table) string {
	t.Helper()
	parts := []any{tbl, tbl.Latest, tbl.Due()}
	if g := tbl.Game; g != nil {
		parts = append(parts, g.Seq, g.State.Prompt(), g.State.Draws(), g.State.View(game.Viewer{All: true}), g.Wait, g.Verdicts)
	}
	data, err := json.Marshal(parts)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
