package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// society is a league, its organizer and its other members.
type society struct {
	league    string
	organizer caller
	members   []caller
}

func (w *world) society(settings string, size int) society {
	w.t.Helper()
	c := society{organizer: w.player("Olga"), members: w.players(size)}
	made := c.organizer.post("/v1/leagues", `{"name":"Friday",`+settings+`}`)
	c.league = made.location()
	for _, m := range c.members {
		m.post(c.league+"/members", made.at("{invite_code}").Raw)
	}
	return c
}

// meeting is one table of a round, with its players in their seats' order.
type meeting struct {
	table   string
	players []caller
}

func (c society) round(body string) []meeting {
	c.organizer.w.t.Helper()
	return c.meetings(c.organizer.post(c.league+"/rounds", body))
}

func (c society) meetings(round answer) (meetings []meeting) {
	everyone := append([]caller{c.organizer}, c.members...)
	for _, t := range round.list("tables") {
		m := meeting{table: "/v1/tables/" + t.Get("id").Str}
		for _, id := range t.Get("players.#.player.id").Array() {
			m.players = append(m.players, everyone[slices.IndexFunc(everyone, func(p caller) bool { return p.id == id.Str })])
		}
		meetings = append(meetings, m)
	}
	return meetings
}

// begin has everyone get ready.
func (m meeting) begin() (game string) {
	for _, p := range m.players {
		p.ready(m.table)
	}
	return m.players[0].latest(m.table)
}

// concede plays a game in which all but the first seat resign, the last one first.
func (m meeting) concede() {
	game := m.begin()
	for _, p := range slices.Backward(m.players[1:]) {
		p.resign(game)
	}
}

// placed checks the place, outcome and points of each seat.
func (m meeting) placed(reader caller, want string) {
	reader.w.t.Helper()
	reader.get(m.table).has("status", `"closed"`).has("members.#.placing.[place,outcome,points]", want)
}

func TestALeaguePlaysRoundsAndSeasons(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.society(`"kind":"ninety_nine","max_seats":2`, 5)
	olga, rounds := c.organizer, c.league+"/rounds"
	olga.get(c.league).has("[name,size,season,rounds,round,move_seconds,members.#.sitting_out]", `["Friday",6,1,0,null,null,[true,false,false,false,false,false]]`)
	c.members[0].refused("not_organizer", "POST "+rounds, "")

	var byes []string
	for number := 1; number <= 3; number++ {
		round := olga.post(rounds, "").has("[number,status,tables.#.status]", fmt.Sprintf(`[%d,"running",["open","open"]]`, number))
		byes = append(byes, round.text("bye.id"))
		for _, m := range c.meetings(round) {
			olga.refused("round_in_progress", "POST "+rounds, "")
			olga.refused("round_in_progress", "POST "+c.league+"/seasons", "")
			m.players[1].get("/v1/players/me/inbox").has("items.#.[type,table_id]", fmt.Sprintf(`[["ready","%s"]]`, idOf(m.table)))
			m.players[1].get(c.league).has("[round.your_table_id]", ids(m.table))
			m.concede()
			m.placed(olga, `[[1,"win",2],[2,"loss",0]]`)
		}
		olga.get(round.location()).has("status", `"ended"`)
	}
	slices.Sort(byes)
	equal(t, "the byes of different players", len(slices.Compact(byes)), 3)
	standings := olga.get(c.league + "/standings")
	wins, rank := 0, 0
	for i, s := range standings.list("items") {
		equal(t, "a player's rounds", s.Get("games").Int()+s.Get("byes").Int(), 3)
		equal(t, "their points", s.Get("points").Int(), 2*s.Get("wins").Int()+s.Get("byes").Int())
		if i == 0 || s.Get("[points,wins]").Raw != standings.at(fmt.Sprintf("items.%d.[points,wins]", i-1)).Raw {
			rank = i + 1
		}
		equal(t, "their rank", int(s.Get("rank").Int()), rank)
		wins += int(s.Get("wins").Int())
	}
	equal(t, "the wins", wins, 6)
	olga.get(rounds+"?limit=2").has("items.#.number", "[3,2]")
	olga.get(rounds+"?cursor="+olga.get(rounds+"?limit=2").text("next_cursor")).has("[items.#.number,next_cursor]", "[[1],null]")
	olga.refused("malformed_request", "GET "+c.league+"/standings?by=skill", "")

	for range 2 { // a season with no round is new enough
		olga.post(c.league+"/seasons", "").has("[number,rounds]", "[2,0]")
	}
	olga.get(c.league+"/seasons").has("items.#.[number,rounds]", "[[2,0],[1,3]]")
	olga.get(c.league+"/standings").has("items.#.[rank,points]", "[[1,0],[1,0],[1,0],[1,0],[1,0]]")
	equal(t, "the past season", olga.get(c.league+"/standings?season=1").body, standings.body)
	olga.refused("not_found", "GET "+c.league+"/standings?season=3", "")
	olga.refused("not_found", "GET "+rounds+"/1", "")
	olga.patch(c.league, `{"name":"Cup","max_seats":3}`).has("[name,max_seats]", `["Cup",3]`)
	olga.post(c.league+"/members", "")
	olga.get(c.round("")[1].table).has("[name,round.season,round.number,max_seats,visibility]", `["Cup: Round 1, table 2",2,1,3,"private"]`)
	olga.post(rounds+"/1/end?season=1", "").has("[season,status]", `[1,"ended"]`)
	olga.get(c.league).has("round.status", `"running"`)
}

func TestALeagueIsForItsMembers(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.society(`"kind":"ninety_nine"`, 2)
	olga, eve, m := c.organizer, w.player("Eve"), c.round("")[0]
	game, code := m.begin(), olga.get(c.league).text("invite_code")
	reads := []string{
		c.league, c.league + "/rounds", c.league + "/rounds/1", c.league + "/standings", c.league + "/seasons",
		m.table, m.table + "/events", m.table + "/games", m.table + "/matches", game, game + "/events",
	}
	shut := func() {
		for _, path := range reads {
			eve.refused("not_found", "GET "+path, "")
		}
		for _, line := range []string{"POST /rounds", "POST /seasons", "POST /rounds/1/end", "DELETE /members/me", "POST /members"} {
			method, path, _ := strings.Cut(line, " ")
			eve.refused("not_found", method+" "+c.league+path, "")
		}
		eve.refused("not_found", "POST "+c.league+"/members", `{"invite_code":"222-222-222"}`)
		eve.get("/v1/leagues").has("items", "[]")
	}
	shut()

	w.stranger().get("/v1/invites/"+code).has("[table_id,league_id,name,size]", fmt.Sprintf(`[null,"%s","Friday",3]`, idOf(c.league)))
	eve.post(c.league+"/members", `{"invite_code":" `+code[:3]+code[4:]+`"}`)
	for _, path := range reads {
		eve.get(path)
	}
	eve.get("/v1/leagues").has("items.#.name", `["Friday"]`)
	eve.get(m.table+"/games").has("items.#", "1")
	eve.get(m.table).has("[actions,invite_code]", "[[],null]")
	eve.get(game).has("your_seats", "[]")
	eve.refused("league_only", "POST "+m.table+"/members", "")
	eve.refused("not_a_member", "POST "+m.table+"/reactions", `{"reaction":"good_game"}`)
	eve.refused("not_seated", "POST "+game+"/resignations", "")
	m.players[0].refused("league_only", "PATCH "+m.players[0].member(m.table), `{"sitting_out":true}`)
	m.players[0].refused("not_organizer", "DELETE "+c.league+"/members/"+eve.id, "")

	olga.delete(c.league + "/members/" + eve.id)
	shut()
	eve.refused("not_found", "POST "+c.league+"/members", `{"invite_code":"`+code+`"}`)
	olga.delete(c.league + "/members/me")
	c.members[1].get(c.league).has("organizer_id", `"`+c.members[0].id+`"`)
}

func TestWhoeverCameWinsWhenARoundEnds(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	c := w.society(`"kind":"yahtzee","max_seats":2`, 12)
	for _, end := range []func(){
		func() { c.organizer.post(c.league+"/rounds/1/end", "").has("status", `"ended"`) },
		func() { w.outage(time.Hour) },
	} {
		at := c.round(`{"seconds":3600}`)
		at[0].players[1].ready(at[0].table)
		at[1].players[0].ready(at[1].table) // but takes it back
		at[1].players[0].say(at[1].table, `{"ready":false}`)
		fillBoxes(at[2].begin(), 1, at[2].players...)
		at[3].begin() // just now, so that its first player has had no time to move
		at[4].players[0].leave(at[4].table)
		at[4].players[1].ready(at[4].table)
		at[5].concede()
		w.advance(time.Hour - time.Second)
		at[0].players[0].get(at[0].table).has("[status,members.#.sitting_out]", `["open",[false,false]]`)
		end()
		for i, want := range []string{
			`[[0,"loss",0],[1,"win",2]]`, `[[0,"loss",0],[0,"loss",0]]`, `[[1,"draw",1],[1,"draw",1]]`,
			`[[1,"draw",1],[1,"draw",1]]`, `[[0,"loss",0],[1,"win",2]]`, `[[1,"win",2],[2,"loss",0]]`,
		} {
			c.organizer.awaitClosed(at[i].table)
			at[i].placed(c.organizer, want)
		}
		checkRecord(at[2].table, at[2].players...)
	}
	c.organizer.post(c.league+"/rounds/1/end", "").has("number", "1")
	c.organizer.refused("not_found", "POST "+c.league+"/rounds/3/end", "")
}

func (c caller) awaitClosed(table string) {
	for t := c.get(table); t.text("status") != "closed"; t = c.get(table) {
		c.await(table, t.number("seq"))
	}
}

func TestPlacesScoreAsAtTheLargestTable(t *testing.T) {
	t.Parallel()
	c := newWorld(t).society(`"kind":"ninety_nine","max_seats":4`, 7)
	at := c.round("")
	slices.SortFunc(at, func(a, b meeting) int { return len(b.players) - len(a.players) })
	at[1].concede()
	at[1].placed(c.organizer, `[[1,"win",5],[2,"loss",3],[3,"loss",1]]`)

	for _, p := range at[0].players[:3] {
		p.ready(at[0].table)
	}
	c.organizer.patch(c.league+"/members/"+at[0].players[3].id, `{"sitting_out":true}`)
	game := c.organizer.latest(at[0].table) // the other three have begun
	at[0].players[0].patch(c.league+"/members/me", `{"sitting_out":true}`)
	at[0].players[2].resign(game)
	at[0].players[1].resign(game)
	at[0].placed(c.organizer, `[[1,"win",6],[2,"loss",4],[3,"loss",2],[0,"loss",0]]`)
	c.organizer.post(c.league+"/rounds", "").has("tables.#.players.#", "[3,2]")
}

func TestALeagueTableIgnoresBlocksAndPlaysAMatchInTeams(t *testing.T) {
	t.Parallel()
	c := newWorld(t).society(`"kind":"blackjack","match":{"wins":2}`, 4)
	for _, m := range c.members[1:] {
		c.members[0].put("/v1/players/me/blocks/"+m.id, "")
	}
	m := c.round("")[0]
	c.organizer.get(m.table).has("members.#.team", `["red","blue","blue","red"]`)
	for range 2 {
		c.organizer.get(c.league+"/standings").has("items.#.games", "[0,0,0,0]")
		c.members[0].get("/v1/players/me/inbox").has("items.#.type", `["ready"]`)
		game := m.begin()
		m.players[0].resign(game)
		m.players[3].resign(game)
	}
	m.placed(c.organizer, `[[2,"loss",0],[1,"win",2],[1,"win",2],[2,"loss",0]]`)
	c.organizer.get(c.league+"/standings").has("items.#.[rank,games,wins,score]", "[[1,1,1,2],[1,1,1,2],[3,1,0,0],[3,1,0,0]]")
}

func TestSittingOutFreesATableThatWaits(t *testing.T) {
	t.Parallel()
	c := newWorld(t).society(`"kind":"ninety_nine","max_seats":3,"match":{"wins":2}`, 6)
	at := c.round("")
	sitOut := func(p caller) { c.organizer.patch(c.league+"/members/"+p.id, `{"sitting_out":true}`) }
	for _, p := range at[0].players { // nobody came, so the order of these makes no winner
		sitOut(p)
	}
	at[0].placed(c.organizer, `[[0,"loss",0],[0,"loss",0],[0,"loss",0]]`)

	at[1].concede()
	sitOut(at[1].players[1])
	meeting{at[1].table, []caller{at[1].players[0], at[1].players[2]}}.concede()
	at[1].placed(c.organizer, `[[1,"win",4],[3,"loss",0],[2,"loss",2]]`)
}

func TestSkillGoesByWhatProgressSays(t *testing.T) {
	t.Parallel()
	c := newWorld(t).society(`"kind":"yahtzee","max_seats":2`, 4)
	at := c.round("")
	fillBoxes(at[0].begin(), 13, at[0].players...)
	at[1].concede()
	standings := c.organizer.get(c.league+"/standings?by=skill").has("items.#.[rank,cards]", "[[1,1],[2,1],[3,0],[3,0]]")
	for _, p := range at[0].players {
		cost := standings.at(`items.#(player.id=="` + p.id + `").cost`).Float()
		equal(t, "the cost of a card", fmt.Sprintf("%.2f", cost), fmt.Sprintf("%.2f", p.get("/v1/players/me/progress?kind=yahtzee").at("means.cost").Float()))
	}
	if standings.at("items.0.cost").Float() >= standings.at("items.1.cost").Float() {
		t.Errorf("%v, want the lower cost first", standings)
	}
}
