package api_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/admin"
	"parlor/internal/dev/gametest"
	"parlor/internal/export"
	"parlor/internal/games"
)

// season is many random games, with resignations, time-outs, departures and erasures.
type season struct {
	w             *world
	rng           *rand.Rand
	ada           caller // is at every table
	chat          app
	players       []caller
	tables, games []string
}

func playSeason(t *testing.T) *season {
	w := newWorld(t)
	s := &season{w: w, rng: seeded(4), ada: w.player("Ada").login("ada"), chat: w.app("chat"), players: w.players(3)}
	s.players[0].login("first")
	s.players[1] = s.chat.player("Second")
	for n := range 9 {
		guests := []caller{s.players[n%3], w.player("Passing")}
		table := s.ada.host(fmt.Sprintf(`{"kind":%q,"visibility":%q,"move_seconds":60,"bot_delay_ms":0,"bots":[{}],"match":%s}`,
			kinds[n%3], []string{"public", "unlisted", "private"}[n/3], []string{`{}`, `{"wins":1}`, `{"games":2}`}[(n+n/3)%3]), guests...)
		s.tables = append(s.tables, table)
		s.play(table, guests, func() { guests[0].resign(s.games[len(s.games)-1]) })
		s.play(table, guests, func() { guests[1].delete("/v1/players/me") })
		w.advance(50 * time.Hour)
	}
	s.ada.delete(s.tables[0])
	s.ada.delete(s.players[1].member(s.tables[1]))
	s.players = append(s.players, s.ada)
	return s
}

// play runs a game in which something happens at the start, a prompt expires, and Ada may give up.
func (s *season) play(table string, guests []caller, happening func()) {
	game := s.ada.start(table)
	s.games = append(s.games, game)
	happening()
	if s.ada.get(game).text("status") == "playing" {
		s.ada.pass(table, time.Minute)
	}
	view, patience := s.ada.get(game), 5+s.rng.IntN(100)
	for moves := 0; view.text("status") == "playing"; moves++ {
		if moves == patience && view.at(`seats.#(name=="Ada").resigned`).Raw == "false" && view.text("kind") == "yahtzee" {
			view = s.ada.resign(game)
			continue
		}
		view = step(view, s.rng, append(guests, s.ada)...)
	}
}

// read asks every read route about everything, as Ada and as a stranger.
func (s *season) read() map[string]string {
	subjects := map[string][]string{"/v1/tables/{id}": s.tables, "/v1/games/{id}": s.games}
	for _, p := range s.players {
		subjects["/v1/players/{id}"] = append(subjects["/v1/players/{id}"], "/v1/players/"+p.id)
	}
	for _, kind := range kinds {
		for _, query := range []string{"by=wins", "by=points&period=month", "by=best", "period=week", "app=" + s.chat.ID.String()} {
			subjects["/v1/leaderboards/{kind}"] = append(subjects["/v1/leaderboards/{kind}"], "/v1/leaderboards/"+kind+"?"+query)
		}
	}
	lines := []string{"GET /v1/tables", "GET /v1/tables?mine=true", "GET /v1/tables?status=closed", "GET /v1/players/me/games?status=playing"}
	for _, table := range s.tables {
		lines = append(lines, "GET /v1/invites/"+s.ada.get(table).text("invite_code"), "GET "+s.ada.member(table))
	}
	for route := range document().operations {
		for pattern, addresses := range subjects {
			if rest, ok := strings.CutPrefix(route, "GET "+pattern); ok && rest != "/stream" && !strings.Contains(rest, "{") {
				for _, address := range addresses {
					lines = append(lines, "GET "+address+strings.Replace(rest, "/replay", "/replay?limit=20", 1))
				}
			}
		}
	}
	answers := map[string]string{}
	for _, line := range lines {
		answers[line] = s.ada.fetch(line, "").body + s.w.stranger().fetch(line, "").body
	}
	return answers
}

const forgetDerived = "TRUNCATE tables, memberships, timers, games, history, stats, standings, invitations, seeks, league_seats"

func TestAfterASeasonOfRandomGames(t *testing.T) {
	t.Parallel()
	s := playSeason(t)
	for _, game := range s.games {
		checkExport(t, s.ada.get(game+"/export").body, s.ada.get(game).text("fairness.commitment"), s.rng)
	}

	s.chat.get("/v1/leaderboards/blackjack?app=me").has("items.#.player.name", `["Second"]`)
	running := s.ada.start(s.tables[2])
	s.games = append(s.games, running)
	before, database := s.read(), s.w.database()
	for _, damage := range []string{
		"",
		forgetDerived,
		`UPDATE tables SET status = 'open', visibility = 'public', snapshot = '{}'; UPDATE games SET summary = '{}';
		 UPDATE history SET outcome = 'win', public = true, ranked = true; UPDATE stats SET wins = 99, best_streak = 99;
		 UPDATE standings SET wins = 99, app_id = (SELECT id FROM apps); UPDATE timers SET due_at = '2999-01-01';
		 INSERT INTO memberships SELECT t.id, p.id FROM tables t, players p ON CONFLICT DO NOTHING`,
	} {
		_, err := database.Exec(t.Context(), damage)
		must(t, err)
		must(t, s.w.node.Admin.Rebuild(t.Context(), func(admin.Progress) {}))
		s.w.restart() // so that no cache answers
		for line, answer := range s.read() {
			equal(t, fmt.Sprintf("%s after %.20q", line, damage), answer, before[line])
		}
	}
	s.ada.pass(s.tables[2], time.Minute).has("items.0.type", `"seat_timed_out"`)
}

// checkRecord checks that a table's exports verify, and that a rebuild changes nothing that its players can read of it.
func checkRecord(table string, players ...caller) {
	c := players[0]
	c.w.t.Helper()
	lines := []string{table, table + "/games", "/v1/tables?joinable=true&mine=true", "/v1/players/me/games", "/v1/players/me/stats", inbox,
		"/v1/leaderboards/" + c.get(table).text("kind") + "?by=points"}
	for _, game := range c.get(table + "/games").list("items") {
		address := "/v1/games/" + game.Get("id").Str
		if lines = append(lines, address); game.Get("status").Str == "finished" {
			c.exported(address)
		}
	}
	read := func(line string) (answers string) {
		for _, p := range players {
			answers += p.get(line).body
		}
		return answers
	}
	before := map[string]string{}
	for _, line := range lines {
		before[line] = read(line)
	}
	_, err := c.w.database().Exec(c.w.t.Context(), forgetDerived)
	must(c.w.t, err)
	must(c.w.t, c.w.node.Admin.Rebuild(c.w.t.Context(), func(admin.Progress) {}))
	c.w.restart()
	for _, line := range lines {
		equal(c.w.t, line+" after a rebuild", read(line), before[line])
	}
}

// exported is a game's export, which must verify.
func (c caller) exported(game string) answer {
	c.w.t.Helper()
	file := c.get(game + "/export")
	if err := verify(file.body, c.get(game).text("fairness.commitment")); err != nil {
		c.w.t.Errorf("a true export fails: %v", err)
	}
	return file
}

func verify(text, commitment string) error {
	record, err := gametest.ReadExport(strings.NewReader(text))
	if err != nil {
		return err
	}
	return export.Verify(games.Catalog(), record, commitment)
}

// tamperings each change one value in an export.
var tamperings = map[*regexp.Regexp][2]string{
	regexp.MustCompile(`("dice":\[)\d`):           {"1", "2"},
	regexp.MustCompile(`("card":")\w+`):           {"AS", "KD"},
	regexp.MustCompile(`("points":)\d+`):          {"0", "1"},
	regexp.MustCompile(`("server_seed":")\w`):     {"0", "1"},
	regexp.MustCompile(`("outcome":")(win|loss)`): {"win", "loss"},
}

func checkExport(t *testing.T, text, commitment string, rng *rand.Rand) {
	t.Helper()
	if err := verify(text, commitment); err != nil {
		t.Errorf("a true export fails: %v", err)
	}
	for pattern, values := range tamperings {
		places := pattern.FindAllStringSubmatchIndex(text, -1)
		rng.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
		for _, at := range places[:min(3, len(places))] {
			value := values[slices.IndexFunc(values[:], func(v string) bool { return v != text[at[3]:at[1]] })]
			if changed := text[:at[3]] + value + text[at[1]:]; !json.Valid([]byte(changed)) || verify(changed, commitment) == nil {
				t.Errorf("an export verifies with %s changed to %s", text[at[0]:at[1]], value)
			}
		}
	}
}
