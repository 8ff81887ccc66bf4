package api_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// deed is something that a player did at a table or in a game.
type deed struct{ player, place string }

// club is players who come and go at random, at two nodes with outages, and what they did. All its
// clocks are quick, and nobody opens a stream.
type club struct {
	t       *testing.T
	nodes   []*world
	rng     *rand.Rand
	players []caller
	tables  []string

	zeal            map[deed]float64 // how likely a player is to make a move in a game
	moved, resigned map[deed]bool
	said            map[deed][]time.Time   // that they would play at a table
	signedOut       map[string][]time.Time // by player
}

func pick[T any](rng *rand.Rand, all ...T) T { return all[rng.IntN(len(all))] }

func (c *club) now() time.Time { return c.nodes[0].config.Now() }

// pass moves the clock on, and has each table do what is due by sending it a command that it refuses.
func (c *club) pass(d time.Duration) {
	c.nodes[0].advance(d)
	for _, table := range c.tables {
		c.players[0].via(c.nodes[0]).try("DELETE "+table+"/members/"+nowhere, "")
	}
}

// act has a player do something between games, which may be refused.
func (c *club) act() {
	c.nodes[0].advance(time.Millisecond)
	n := c.rng.IntN(len(c.players))
	p, kind := c.players[n].via(pick(c.rng, c.nodes...)), fmt.Sprintf(`{"kind":%q,"move_seconds":60,"max_seats":%d`, pick(c.rng, kinds...), pick(c.rng, 2, 2, 2, 2, 2, 4))
	agree := func(table string, a answer) {
		if table == "" {
			table = a.location()
		}
		if a.ok() {
			c.said[deed{p.id, table}] = append(c.said[deed{p.id, table}], c.now())
			c.tables = slices.Compact(slices.Sorted(slices.Values(append(c.tables, table))))
		}
	}
	switch roll := c.rng.IntN(20); {
	case roll < 5 || len(c.tables) == 0:
		agree("", p.try("POST /v1/seeks", kind+"}"))
	case roll < 6:
		agree("", p.try("POST /v1/tables", kind+`,"visibility":"public","auto_start":`+pick(c.rng, "true", "false")+"}"))
	case roll < 7:
		p.delete(signOut)
		c.signedOut[p.id] = append(c.signedOut[p.id], c.now())
		c.players[n] = p.device(p.id)
	default:
		table := pick(c.rng, c.tables[max(0, len(c.tables)-16):]...)
		switch member := table + "/members/" + p.get(table).text("your_member_ids.0"); {
		case member == table+"/members/":
			agree(table, p.try("POST "+table+"/members", ""))
		case roll < 14:
			agree(table, p.try("PATCH "+member, `{"ready":true}`))
		case roll < 18:
			agree(table, p.try("POST "+table+"/games", ""))
		default:
			p.try("DELETE "+member, "")
		}
	}
}

// play gives whoever a running game waits for one chance to take their turn, or to resign.
func (c *club) play(resignRate float64) (running bool) {
	for _, p := range c.players {
		p = p.via(pick(c.rng, c.nodes...))
		for _, id := range p.get("/v1/players/me/games?status=playing&limit=100").list("items.#.id") {
			game, in := "/v1/games/"+id.Str, deed{p.id, id.Str}
			if _, ok := c.zeal[in]; !ok {
				c.zeal[in] = pick(c.rng, 0, 0.5, 0.5, 1)
			}
			if running = true; c.zeal[in] > 0 && c.rng.Float64() < resignRate {
				c.resigned[in] = p.try("POST "+game+"/resignations", "").ok() || c.resigned[in]
			} else if c.rng.Float64() < c.zeal[in] {
				for view := p.get(game); slices.Contains(texts(view.list("waiting_for")), view.text("your_seats.0")); {
					view, c.moved[in] = p.move(view, c.rng), true
				}
			}
		}
	}
	return running
}

func (c *club) outage(d time.Duration) {
	c.nodes[1].stop()
	c.nodes[0].outage(d)
	c.nodes[1].serve()
}

// sitting is one seat of a finished game, as the Game shows it and as its events tell.
type sitting struct {
	gjson.Result
	game         answer
	player       string
	start, end   time.Time
	standInTurns int
}

func (s sitting) String() string { return fmt.Sprint(s.Raw, " of ", s.game.body) }

func (c *club) sittings() (all []sitting) {
	reader := c.players[0].via(c.nodes[0])
	for _, table := range c.tables {
		for _, summary := range reader.get(table + "/games?limit=100").list("items") {
			id := summary.Get("id")
			game, events := reader.get("/v1/games/"+id.Str), reader.get("/v1/games/"+id.Str+"/events?limit=1000")
			for n, seat := range game.list("seats") {
				s := sitting{Result: seat, game: game, player: seat.Get("player_id").Str, start: summary.Get("started_at").Time(), end: summary.Get("finished_at").Time()}
				all = append(all, c.told(s, texts(events.list(fmt.Sprintf("items.#(seat==%d)#.type", n)))))
			}
		}
	}
	return all
}

// told counts a seat's turns by the stand-in from its events, and checks whether it is called a no-show.
func (c *club) told(s sitting, events []string) sitting {
	for i := 1; i < len(events); i++ {
		if events[i-1] == "seat_timed_out" && events[i] != "seat_resigned" && s.game.text("kind") != "blackjack" {
			s.standInTurns++
		}
	}
	in, gone := deed{s.player, s.game.text("id")}, slices.Contains(events, "seat_timed_out") || slices.Contains(events, "seat_resigned")
	if absent := !c.moved[in] && !c.resigned[in]; !absent || gone || s.rated() { // or else it may have been eliminated while not ready
		equal(c.t, fmt.Sprint("no_show of ", s), s.noShow(), absent && gone)
	}
	return s
}

func (s sitting) noShow() bool    { return s.Get("no_show").Bool() }
func (s sitting) rated() bool     { return s.game.at("rated").Bool() }
func (s sitting) outcome() string { return s.Get("counts.outcome").Str }
func (s sitting) change() int     { return int(s.Get("rating_change").Int()) }

func (s sitting) opposed() bool {
	return slices.ContainsFunc(s.game.list("seats"), func(other gjson.Result) bool {
		teamMate := other.Get("team").Str != "" && other.Get("team").Str == s.Get("team").Str
		return other.Raw != s.Raw && !teamMate && !other.Get("no_show").Bool()
	})
}

// checkResult holds a seat against the rules on no-shows and the stand-in.
func (c *club) checkResult(s sitting, all []sitting) {
	holds := func(rule string, ok bool) {
		if !ok {
			c.t.Errorf("it is not so that %s, for %v", rule, s)
		}
	}
	noShowLately := func(sure bool) bool { // games that end at one instant may race
		return slices.ContainsFunc(all, func(o sitting) bool {
			ago := s.end.Sub(o.end)
			return o.player == s.player && o.game.body != s.game.body && o.noShow() && ago >= 0 && ago < day && o.opposed() && (!sure || (o.rated() && ago > 0))
		})
	}
	switch place := s.Get("place").Int(); {
	case s.noShow() && s.outcome() == "":
		holds("a free no-show has no place, and is unready, unopposed or the first of the day", place == 0 && s.change() == 0 && (!s.rated() || !s.opposed() || !noShowLately(true)))
	case s.noShow():
		holds("a no-show loses only if it is not the first", s.outcome() == "loss" && s.opposed() && noShowLately(false) && (s.change() < 0) == s.rated())
	case s.game.number("seats.#") > 1 && !s.opposed():
		holds("there is nothing to win or lose against no-shows", s.outcome() == "" && s.change() == 0)
	case place > 1:
		holds("a loss stands", s.outcome() == "loss" && s.Get("counts.rating").Bool() == s.rated() && (s.standInTurns <= 2 || s.change() <= 0))
	case s.standInTurns > 2:
		holds("the stand-in earns nothing", s.outcome() == "" && s.change() == 0)
	default:
		holds("the best of those who came has a result", place == 1 && s.outcome() != "" && s.outcome() != "loss")
	}
}

// checkPresence holds a seat of a rated game against the rule that a quick game needs its players there.
func (c *club) checkPresence(s sitting, all []sitting) {
	table, start := "/v1/tables/"+s.game.text("table_id"), s.start
	times := slices.DeleteFunc(slices.Clone(c.said[deed{s.player, table}]), start.Before)
	said, gone := times[len(times)-1], slices.Clone(c.signedOut[s.player])
	gone = append(gone, said.Add(10*time.Minute))
	for _, o := range all {
		if o.player == s.player && o.rated() && o.game.text("table_id") != path.Base(table) {
			gone = append(gone, o.start)
		}
	}
	events := c.players[0].via(c.nodes[0]).get(table + "/events?limit=1000").list("items")
	for i, e := range events {
		if e.Get("data.cause").Str == "timed_out" && e.Get("type").Str == "member_sat_out" && events[i-1].Get("at").Str != e.Get("at").Str {
			gone = append(gone, e.Get("at").Time()) // by the wait, and not as a game ended
		}
	}
	if slices.ContainsFunc(gone, func(at time.Time) bool { return at.After(said) && at.Before(start) }) {
		c.t.Errorf("ready at %v and gone at %v, yet rated: %v", said, gone, s)
	}
}

func TestTheThreeRulesHoldInRandomPlay(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := &club{
		t: t, nodes: []*world{w, w.secondNode()}, rng: seeded(1), players: w.regulars(4),
		zeal: map[deed]float64{}, moved: map[deed]bool{}, resigned: map[deed]bool{}, said: map[deed][]time.Time{}, signedOut: map[string][]time.Time{},
	}
	for round := range 90 {
		for range 16 {
			c.act()
		}
		if c.play(0.02); round%15 == 14 {
			c.outage(pick(c.rng, time.Minute, time.Hour, day))
		}
		c.pass(pick(c.rng, time.Second, time.Minute, time.Minute, time.Minute, time.Minute, 11*time.Minute))
	}
	for c.play(0.5) {
		c.pass(time.Minute)
	}

	all, seen := c.sittings(), map[string]int{}
	for _, s := range all {
		seen[s.Get("counts.reason").Str]++
		if c.checkResult(s, all); s.rated() {
			c.checkPresence(s, all)
		}
	}
	t.Log(seen)
	for _, reason := range []string{"", "no_show", "repeated_no_show", "unopposed", "stand_in"} {
		equal(t, "came upon the reason "+reason, seen[reason] > 0, true)
	}
	for i, p := range c.players {
		c.players[i] = p.via(w)
		for _, kind := range kinds {
			outcomes, rating := map[string]int{}, 1500
			for _, s := range all {
				if s.player == p.id && s.game.text("kind") == kind {
					outcomes[s.outcome()]++
					rating += s.change()
				}
			}
			c.players[i].get("/v1/players/me/stats").has(`items.#(kind=="`+kind+`").[wins,draws,losses]`, fmt.Sprintf("[%d,%d,%d]", outcomes["win"], outcomes["draw"], outcomes["loss"]))
			equal(t, "the rating", cmp.Or(c.players[i].rating(kind).number("value"), 1500), rating)
		}
	}
	checkRecord(c.tables[0], c.players...)
}
