package api_test

import (
	"path"
	"strings"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/account"
	"parlor/internal/admin"
	"parlor/internal/dev/nodetest"
	"parlor/internal/export"
	"parlor/internal/games"
	"parlor/internal/node"
)

// operate does an operator's work as parlor admin does: on a node of its own, which serves nobody.
func (w *world) operate(work func(a *admin.Admin) error) {
	w.t.Helper()
	n, err := node.Open(w.t.Context(), w.config)
	must(w.t, err)
	defer n.Close()
	must(w.t, n.Beside(w.t.Context(), func() error { return work(n.Admin) }))
}

// idOf takes an id, or an address that ends with one.
func idOf(address string) uuid.UUID { return uuid.MustParse(path.Base(address)) }

func (c caller) ban() {
	c.w.t.Helper()
	c.w.operate(func(a *admin.Admin) error { return a.Ban(c.w.t.Context(), idOf(c.id)) })
}

func (c caller) unban() {
	c.w.t.Helper()
	c.w.operate(func(a *admin.Admin) error { return a.Accounts.SetBanned(c.w.t.Context(), idOf(c.id), false) })
}

func (c caller) imposeName(name string, locked bool) {
	c.w.t.Helper()
	c.w.operate(func(a *admin.Admin) error { return a.Accounts.ImposeName(c.w.t.Context(), idOf(c.id), name, locked) })
}

func (w *world) shutDown(table string) {
	w.t.Helper()
	w.operate(func(a *admin.Admin) error {
		_, err := a.CloseTable(w.t.Context(), idOf(table))
		return err
	})
}

// drains reads to the end of a stream, which the server must close.
func (l *listener) drains() {
	l.by.w.t.Helper()
	timer := l.timeWait()
	for open := true; open; {
		_, open = l.next()
	}
	if !timer.Stop() {
		l.by.w.t.Error("the stream went on")
	}
}

// shows reads frames through the first with that name and that JSON at a path.
func (l *listener) shows(name, path, want string) {
	l.by.w.t.Helper()
	for {
		if frames := l.until(name); frames[len(frames)-1].at(path).Raw == want {
			return
		}
	}
}

func TestABanAndItsLifting(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	other, ada, rude := w.secondNode(), w.player("Ada").login("ada"), w.player("Rude").login("login")
	rude.beats(ada, 10)
	boards := func() (rows string) {
		for _, query := range []string{"by=wins", "by=points&period=week", "by=rating"} {
			rows += ada.get("/v1/leaderboards/blackjack?"+query).at(`items.#(player.id=="`+rude.id+`")`).Raw + "\n"
		}
		return rows
	}
	standings := boards()
	equal(t, "boards with the player", strings.Count(standings, rude.id), 3)

	table := rude.host(`{"kind":"yahtzee","name":"Rude table","visibility":"public","bots":[{"name":"Rude bot"}]}`, ada)
	rude.join(table, `{"local_name":"Rude friend"}`)
	rude.invite(rude.host(`{"kind":"yahtzee","name":"Rude invitation"}`), ada)
	game, sought := rude.start(table), rude.seeksAlone(`"kind":"ninety_nine","max_seats":2`)
	ticket := rude.post(table+"/stream-tickets", "").text("ticket")
	streams := []*listener{rude.listen(table + "/stream"), rude.via(other).listen(inboxStream), other.stranger().listen(table + "/stream?ticket=" + ticket)}
	watching := ada.via(other).listen(table + "/stream")

	rude.ban()
	for _, stream := range streams {
		stream.drains()
	}
	watching.shows("table", "[name,members.#.name]", `["Yahtzee table",["Former player","Bot","Ada","Former player"]]`)
	for _, node := range []*world{w, other} {
		rude.via(node).awaitCode("banned")
		for route := range document().operations {
			ownData := route == "GET "+myExport || route == "DELETE /v1/players/me" || route == "DELETE /v1/tokens/current"
			if line := placeholder.ReplaceAllString(route, nowhere); strings.Contains(line, " /v1/") && !strings.Contains(line, "/v1/app/") && !ownData {
				equal(t, line, rude.via(node).refused("banned", line, "").status, 403)
			}
		}
		stranger := node.stranger()
		stranger.refused("banned", "GET "+table+"/stream?ticket="+ticket, "")
		stranger.refused("banned", "POST /v1/tokens", credentials("login", password))
		stranger.refused("unauthenticated", "POST /v1/tokens", credentials("login", "a wrong guess"))
	}
	ada.get(game).has("seats.#.resigned", "[true,false,false,true]")
	ada.get(table).has("host_id", `"`+ada.id+`"`)
	ada.get(sought).has("status", `"closed"`)
	ada.refused("not_found", "GET /v1/players/"+rude.id, "")
	ada.refused("username_taken", "PUT /v1/players/me/login", credentials("login", password))
	ada.resign(game)
	for _, address := range []string{table, table + "/games", table + "/events", game, game + "/replay", game + "/export", "/v1/tables", "/v1/players/me/games", myExport, inbox} {
		if a := ada.get(address); strings.Contains(a.body, "Rude") {
			t.Errorf("a name shows in %v", a)
		}
	}
	w.operate(func(a *admin.Admin) error { return a.Rebuild(t.Context(), func(admin.Progress) {}) })
	equal(t, "the standings", strings.TrimSpace(boards()), "")

	rude.unban()
	rude.via(other).get("/v1/players/me").has("name", `"Rude"`)
	w.stranger().post("/v1/tokens", credentials("login", password))
	equal(t, "the standings", boards(), standings)
	watching.shows("table", "name", `"Rude table"`)
}

func TestAnAppCannotGetRoundABanOrAnImposedName(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	chat := w.app("chat")
	rude := chat.player("Rude")
	device := chat.device("Rude")
	rude.imposeName("Polite", true)
	chat.put(appPlayer("chat-Rude"), `{"name":"Rude"}`).has("[name,banned]", `["Polite",false]`)

	rude.ban()
	rude.awaitCode("banned")
	device.awaitCode("banned")
	chat.refused("banned", "POST "+appPlayer("chat-Rude")+"/tokens", "")
	chat.put(appPlayer("chat-Rude"), `{"name":"Rude"}`).has("[name,banned]", `["Former player",true]`)
	rude.unban()
	rude.awaitCode("")
	device.get("/v1/players/me").has("name", `"Polite"`)
}

func TestANodeThatHasNotHeardOfABanLetsNobodyGetRoundIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	for username, rude := range map[string]caller{"rude": w.player("Rude"), "cross": w.app("chat").player("Cross")} {
		rude.login(username)
		for _, try := range [][2]string{{setLogin, "banned"}, {"DELETE /v1/players/me", ""}} {
			must(t, w.node.Accounts.SetBanned(t.Context(), idOf(rude.id), false))
			rude.get(inbox)
			nodetest.Connect(t, w.config.DatabaseURL).Exec(`UPDATE players SET banned = true, changed_at = NULL WHERE id = $1`, rude.id)
			rude.refused(try[1], try[0], credentials("another", password))
		}
		ada.refused("username_taken", setLogin, credentials(username, password))
	}
}

func TestAnImposedNameSticks(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	rude := w.player("Rude")
	rude.imposeName("Polite", true)
	equal(t, "the status", rude.refused("name_locked", "PATCH /v1/players/me", `{"name":"Rude"}`).status, 403)
	rude.patch("/v1/players/me", `{"name":"Polite"}`).has("name", `"Polite"`)
	rude.imposeName("Polite", false)
	rude.patch("/v1/players/me", `{"name":"Reformed"}`).has("name", `"Reformed"`)

	table := rude.host(`{"kind":"yahtzee","name":"Rude table"}`)
	game, live := rude.start(table), rude.listen(table+"/stream")
	live.expect("table", "game")
	w.operate(func(a *admin.Admin) error {
		_, err := a.RenameTable(t.Context(), idOf(table), "Quiet table")
		return err
	})
	frames := live.until("table_changed") // the node may hear of the player's new name only now
	frames[len(frames)-1].has("data.by_operator", "true")
	live.expect("table").has("[name,status]", `["Quiet table","playing"]`)
	rude.resign(game)
	rude.patch(table, `{"name":"Quiet table","bot_delay_ms":1}`)
	w.restart()
	rude.refused("name_locked", "PATCH "+table, `{"name":"Rude table"}`)
	rude.delete("/v1/players/me")
	w.stranger().get(table).has("name", `"Quiet table"`)
}

func TestAResetPasswordLocksAThiefOutAtOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	thief := w.player("Ada").login("ada")
	live := thief.followInbox()
	var login admin.NewLogin
	w.operate(func(a *admin.Admin) (err error) {
		login, err = a.ResetPassword(t.Context(), idOf(thief.id))
		return err
	})
	// Unless it has just polled, the node still takes the token.
	thief.refused("unauthenticated", "PUT /v1/players/me/login", credentials("ada", "the thief's own"))
	thief.refused("unauthenticated", "DELETE /v1/players/me", "")
	live.ends()
	thief.signedOut()
	w.stranger().refused("unauthenticated", "POST /v1/tokens", credentials("ada", password))
	w.stranger().post("/v1/tokens", credentials(login.Username, login.Password)).has("player.id", `"`+thief.id+`"`)
}

func TestClosingATableCallsItsGameOff(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	p, rng := w.regulars(3), seeded(1)
	for _, kind := range kinds {
		for _, bots := range []string{"", "{}"} {
			table := p[0].host(`{"kind":"`+kind+`","auto_start":false,"bot_delay_ms":0,"bots":[`+bots+`]}`, p[1], p[2])
			game := p[0].start(table)
			view := step(p[0].get(game), rng, p...)
			if view.text("status") != "playing" {
				game = p[0].start(table)
			}
			score := p[0].get(table).at("members.#.score").Raw
			p[0].delete(p[2].member(table))
			w.shutDown(table)
			w.shutDown(table)

			p[0].get(table).has("[status,members.#(leaving==true)#.id]", `["closed",[]]`)
			view = p[0].get(game).has("[status,ranked,unranked_reason,called_off]", `["finished",false,"called_off",true]`)
			view.has(`[rated,result.seats.#(outcome!="draw")#,result.seats.#(points!=0)#,seats.#(place>0)#,seats.#(resign_cause=="left_table")#]`, "[false,[],[],[],[]]")
			p[0].get(table).has("members.#.score", score)
			p[0].get(game+"/analysis").has("turning_point", "null")
			equal(t, "uncounted seats", view.number("uncounted_seats.#"), view.number("seats.#"))
			checkExport(t, p[0].get(game+"/export").body, view.text("fairness.commitment"), rng)
			var story strings.Builder
			must(t, export.Transcript(&story, games.Catalog(), nodetest.Verify(t, []byte(p[0].get(game+"/export").body))))
			if told := story.String(); !strings.Contains(told, "was called off") || strings.Contains(told, "left the table") || strings.Contains(told, " win") {
				t.Errorf("the transcript is\n%s", told)
			}
			p[0].refused("table_closed", "POST "+table+"/games", "")
			log := p[0].get(table + "/events?limit=1000").list("items")
			equal(t, "the last event", log[len(log)-1].Get("[type,data.by_operator]").Raw, `["table_closed",true]`)
		}
	}
	const counted = `
		(SELECT game_id FROM ratings UNION SELECT game_id FROM history WHERE counted)
		INTERSECT SELECT id FROM games WHERE summary #>> '{ruling,called_off}' = 'true'`
	database := nodetest.Connect(t, w.config.DatabaseURL)
	equal(t, "games that count", len(database.Column(counted)), 0)

	sought := p[0].seeksAlone(`"kind":"yahtzee","max_seats":2`)
	w.shutDown(sought)
	p[1].finds(p[0].seeksAlone(`"kind":"yahtzee","max_seats":2`), `"kind":"yahtzee","max_seats":2`)

	before := database.Derived()
	w.operate(func(a *admin.Admin) error { return a.Rebuild(t.Context(), func(admin.Progress) {}) })
	nodetest.SameRows(t, "after a rebuild", database.Derived(), before)
}

func TestAFullCardInAGameThatIsCalledOffIsNoProgress(t *testing.T) {
	t.Parallel()
	ada, bob := rivals(t)
	table := ada.host(clocked+"}", bob)
	game := ada.start(table)
	fillBoxes(game, 12, ada, bob)
	fillBoxes(game, 1, ada)
	ada.w.shutDown(table)
	ada.hasNothingToShow()
}

func TestOpenStreamsGetEveryNewName(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	other, chat, ada := w.secondNode(), w.app("chat"), w.player("Ada")
	bob, cy, dee := w.player("Bob").login("bob"), chat.player("Cy"), w.player("Dee")
	table := ada.host(`{"kind":"yahtzee"}`, bob, cy, dee)
	ada.start(table)
	dee.leave(table)
	streams := []*listener{ada.listen(table + "/stream"), other.stranger().listen(table + "/stream?steps=true")}
	turns := ada.via(other).followInbox()
	expect := func(others string) {
		t.Helper()
		for _, live := range streams {
			live.expect("table").has("members.#.name", `["Ada",`+others+`]`)
			live.expect("game").has("seats.#.name", `["Ada",`+others+`]`)
		}
	}
	expect(`"Bob","Cy","Dee"`)
	for _, change := range []struct {
		make   func()
		others string
	}{
		{func() { bob.patch("/v1/players/me", `{"name":"Rob"}`) }, `"Rob","Cy","Dee"`},
		{func() { chat.put(appPlayer("chat-Cy"), `{"name":"Cyd"}`) }, `"Rob","Cyd","Dee"`},
		{func() { bob.imposeName("Bert", true) }, `"Bert","Cyd","Dee"`},
		{func() { dee.delete("/v1/players/me") }, `"Bert","Cyd","Former player"`},
	} {
		change.make()
		expect(change.others)
		turns.expect("inbox").has("items.0.others", "["+change.others+"]")
	}

	// A sign-in is nobody else's business. Once both nodes have heard of one, the next frame is still a move's.
	device := w.session(w.stranger().post("/v1/tokens", credentials("bob", password)))
	device.via(other).get(inbox)
	device.delete("/v1/tokens/current")
	device.via(other).awaitSignOut()
	ada.post(ada.latest(table)+"/rolls", "")
	for _, live := range streams {
		live.expect("dice_rolled")
	}
}

func TestWithSignUpsClosedLoginsAndAppsGoOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	guest := w.player("Ada")
	w.config.SignUps = account.SignUpsClosed
	w.restart()
	equal(t, "the status", w.stranger().refused("sign_ups_closed", "POST /v1/players", `{"name":"Bob"}`).status, 403)
	guest.login("ada")
	w.stranger().post("/v1/tokens", credentials("ada", password))
	chat := w.app("chat")
	chat.refused("sign_ups_closed", "POST /v1/players", `{"name":"Bob"}`)
	chat.player("Bob").host(`{"kind":"yahtzee"}`, guest)
	chat.device("Bob").get(inbox)
}
