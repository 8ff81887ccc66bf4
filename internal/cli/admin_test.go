package cli_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"github.com/tidwall/gjson"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
)

// operator runs parlor admin on a database of its own.
type operator struct {
	t     *testing.T
	url   string
	group []string
}

func newOperator(t *testing.T) operator { return operator{t: t, url: pgtest.NewDatabase(t)} }

// about returns an operator whose commands are all of one group.
func (o operator) about(group string) operator {
	o.group = []string{group}
	return o
}

func (o operator) run(status int, text string, args ...string) string {
	o.t.Helper()
	return run(o.t, "", status, text, slices.Concat([]string{"admin", "--database-url=" + o.url}, o.group, args)...)
}

// json runs a command that must print nothing but JSON.
func (o operator) json(args ...string) gjson.Result {
	o.t.Helper()
	said := o.run(0, "", append(args, "--json")...)
	if !json.Valid([]byte(said)) {
		o.t.Fatalf("%q printed %s", args, said)
	}
	return gjson.Parse(said)
}

func (o operator) expect(got gjson.Result, want string) {
	o.t.Helper()
	if text := got.Get("@ugly").Raw; text != want {
		o.t.Errorf("got %s, want %s", text, want)
	}
}

func login(username, password string) string {
	return `{"username":"` + username + `","password":"` + password + `"}`
}

// regular signs up with a login, and returns the player's id too.
func regular(t *testing.T, node nodetest.Client, name, username string) (c nodetest.Client, id string) {
	t.Helper()
	c = node.SignUp(t, name)
	return c, gjson.GetBytes(c.Must(t, nodetest.Request{Route: "PUT /v1/players/me/login", Body: login(username, "long enough")}).Body, "id").Str
}

func host(t *testing.T, c nodetest.Client, settings string) (id string) {
	t.Helper()
	return path.Base(c.Must(t, nodetest.Post("/v1/tables", settings)).Header.Get("Location"))
}

func TestAnOperatorDealsWithAnAbuser(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	node, _ := serve(t, "--database-url="+o.url)
	rude, id := regular(t, node, "Kaba Irmak", "ıslak")
	_, decoy := regular(t, node, "Decoy", id)
	table := host(t, rude, `{"kind":"yahtzee","name":"Rude table","bots":[{"name":"Rude bot"}]}`)

	for _, text := range []string{"IRMAK", "ba  ır", "ISLAK"} {
		o.expect(o.json("player", "find", text).Get("#.[id,name,username]"), `[["`+id+`","Kaba Irmak","ıslak"]]`)
	}
	o.expect(o.json("player", "find", id).Get("#.id"), `["`+decoy+`","`+id+`"]`)
	o.run(0, "These are the latest 1.", "player", "find", id, "--limit=1")
	o.expect(o.json("player", "find", "%"), "[]")
	o.expect(o.json("player", "show", id).Get("[name,devices,games,open_tables,typed_names.#.name]"), `["Kaba Irmak",1,0,["`+table+`"],["Rude bot","Rude table"]]`)
	o.expect(o.json("table", "show", table).Get("[named_by,members.#.role,members.1.player_id]"), `["`+id+`",["player","bot"],"`+id+`"]`)

	o.expect(o.json("player", "rename", "ISLAK", "Polite").Get("[name,name_locked]"), `["Polite",true]`)
	o.run(0, "may change that", "player", "rename", id, "Polite", "--unlock")
	o.expect(o.json("table", "rename", table, "Quiet").Get("[name,named_by,name_locked]"), `["Quiet",null,true]`)
	o.expect(o.json("player", "ban", id, "--reason", "Insults").Get("[banned,open_tables]"), "[true,[]]")
	nodetest.Await(t, "the ban", func() bool {
		return rude.Send(t.Context(), nodetest.Get("/v1/tables")).Says(http.StatusForbidden, "banned")
	})
	o.run(0, "Rude bot", "table", "show", table)
	o.run(0, "may play again", "player", "unban", "islak")
	o.expect(o.json("table", "close", host(t, rude, `{"kind":"blackjack"}`)).Get("status"), `"closed"`)
	password := o.json("player", "reset-password", id).Get("password").Str
	node.Must(t, nodetest.Post("/v1/tokens", login("ıslak", password)))

	o.expect(o.json("log", id, "--changes").Get("#.[command,outcome,note,reason]"), `[["player reset-password","done","",""],["player unban","done","",""],`+
		`["player ban","done","","Insults"],["player rename","done","Polite (unlocked)",""],["player rename","done","Polite",""]]`)
	o.expect(o.json("player", "erase", "ıslak").Get("erased"), "true")
	o.run(1, "has been erased", "player", "show", id)
	stored := strings.Join(nodetest.Connect(t, o.url).Column(`SELECT audit::text FROM audit UNION ALL SELECT players::text FROM players`), "\n")
	if kept := regexp.MustCompile(`(?i)polite|insults|rmak|slak|rude|` + password).FindString(stored); kept != "" {
		t.Errorf("%q is kept in\n%s", kept, stored)
	}
}

func TestAnOperatorFindsAndLiftsTheBanOfAnErasedPlayer(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	node, _ := serve(t, "--database-url="+o.url)
	app := node
	app.Token = o.json("app", "add", "chat").Get("key").Str
	o = o.about("player")
	for _, lift := range []string{"unban", "erase"} {
		rude, id := regular(t, node, "Rude", "rude-"+lift)
		o.run(0, "Banned", "ban", id)
		rude.Must(t, nodetest.Request{Route: "DELETE /v1/players/me"})
		for _, text := range []string{"RUDE-" + lift, id} {
			o.expect(o.json("find", text).Get("#.[id,name,username,banned,erased]"), `[["`+id+`","",null,true,true]]`)
			o.expect(o.json("show", text).Get("[banned,erased]"), "[true,true]")
			o.run(1, "only their ban is left", "rename", text, "Polite")
		}
		o.run(0, id, lift, "RUDE-"+lift)
		o.expect(o.json("find", id), "[]")
		regular(t, node, "Reformed", "rude-"+lift)
	}

	put := nodetest.Request{Route: "PUT /v1/app/players/user-17", Body: `{"name":"Rude"}`}
	id := gjson.GetBytes(app.Must(t, put).Body, "id").Str
	o.run(0, "Banned", "ban", id)
	app.Must(t, nodetest.Request{Route: "DELETE /v1/app/players/user-17"})
	o.run(0, id, "find", "user-17")
	o.run(0, "free again", "unban", id)
	o.expect(o.json("find", "user-17"), "[]")
}

// adminCommands lists each of them, from the help, as in "player ban <player>".
func adminCommands(t *testing.T) (commands []string) {
	t.Helper()
	for _, match := range regexp.MustCompile(`(?m)^  admin (.+?)( \[.*)?$`).FindAllStringSubmatch(run(t, "", 0, "", "admin", "--help"), -1) {
		commands = append(commands, match[1])
	}
	if len(commands) < 10 {
		t.Fatalf("found only %q", commands)
	}
	return commands
}

func TestEveryAdminCommandIsAuditedAndPrintsSafely(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	node, stop := serve(t, "--database-url="+o.url)
	ada, _ := regular(t, node, "Ada", "ada")
	table := host(t, ada, `{"kind":"yahtzee","name":"Table","bots":[{"name":"Bot"}]}`)
	stop()
	// No route stores such text, but a database can be edited.
	const hostile = "a\x1b[2J\r\n\t\u009b\u202e\U000e0041\u3164\ufe0fz"
	database := nodetest.Connect(t, o.url)
	database.Exec(`UPDATE players SET name = $1; UPDATE labels SET text = $1`, hostile)
	if name := o.json("player", "show", "ada").Get("name").Str; name != hostile {
		t.Errorf("the JSON holds %q", name)
	}

	commands := adminCommands(t)
	last := func(command string) bool {
		return strings.Contains(command, "erase") || strings.Contains(command, "remove")
	}
	commands = append(slices.DeleteFunc(slices.Clone(commands), last), "app remove <app>", "player erase <player>")
	fill := strings.NewReplacer("<player>", "ada", "<table>", table, "<text>", "a", "DURATION", "9d", "<name>", "chat", "set-webhook <app>", "set-webhook chat --off", "<app>", "chat")
	audited := []string{"player show"}
	printsSafely := func(command string, args ...string) {
		said := o.run(0, "", append(strings.Fields(fill.Replace(command)), args...)...)
		if strings.ContainsFunc(said, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) || strings.ContainsAny(said, "\u3164\ufe0f") {
			t.Errorf("%s, after %q: %q", command, audited, said)
		}
		audited = append(audited, regexp.MustCompile(` [<-].*`).ReplaceAllString(command, ""))
	}
	for i, command := range commands {
		if command == "player erase <player>" {
			printsSafely("log", "--limit=100") // while it has the notes about the player
		}
		printsSafely(command, fmt.Sprint("--json=", i%2 == 0 || command == "player show <player>"))
		if strings.HasPrefix(command, "player") || strings.HasPrefix(command, "table") {
			printsSafely("table show <table>")
			printsSafely("player find", "z")
		}
	}
	printsSafely("log", "--limit=100")
	var logged []string
	for _, entry := range slices.Backward(o.json("log", "--limit=100").Get(`#(outcome="done")#.command`).Array()) {
		logged = append(logged, entry.Str)
	}
	nodetest.SameRows(t, "the audit list", logged, audited)
}

func TestAnAdminCommandWithoutItsSubjectChangesNothing(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	node, _ := serve(t, "--database-url="+o.url)
	guest := gjson.GetBytes(node.SignUp(t, "Guest").Must(t, nodetest.Get("/v1/players/me")).Body, "id").Str
	for _, command := range adminCommands(t) {
		for _, missing := range []string{"nobody", "", "\x1b[2J\xff\x00", "0192f0c1-0000-7000-8000-000000000000"} {
			if args := strings.Fields(command); len(args) > 2 && args[2] == "<"+args[0]+">" && args[1] != "set-webhook" {
				args[2] = missing
				o.run(1, "there is no "+args[0], append(args, "--json")...)
			}
		}
	}
	o.expect(o.json("log"), "[]")
	o.run(1, "has no login", "player", "reset-password", guest)
	o.expect(o.json("log", guest).Get("#.outcome"), `["failed"]`)

	o.run(2, "1 to 40", "player", "rename", guest, " ")
	o.run(2, "some text", "player", "find", " \u200d")
	for _, args := range [][]string{{"admin", "prune", "--idle=1h"}, {"backup", "-"}, {"restore", "-"}, {"serve", anyPort}, {"migrate"}, {"rebuild"}} {
		run(t, "", 2, "give only one", append(args, "--database-url="+o.url, "--data-dir=copy")...)
	}
	o.run(2, "--limit must be", "log", "--limit=0")
	o.run(2, "--reason must be printable", "player", "ban", guest, "--reason=a\nb")
	o.run(2, "--idle", "prune")
	for _, idle := range []string{"", "soon", "-1h", "-1d", "1.5d", "90"} {
		o.run(2, "such as 90d", "prune", "--idle="+idle)
	}
	o.run(0, "guests 0", "prune", "--idle=999999999999d")
}

func TestAnAdminCommandMakesNoDatabaseByMistake(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "mistyped")
	run(t, "", 1, "there is no database in", "admin", "status", "--data-dir", dir)
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
	data := "--data-dir=" + t.TempDir()
	run(t, "", 0, "pra_", "admin", "app", "add", "first", data)
	run(t, "", 0, "app add", "admin", "log", data)
}

func TestCommandsWaitForEachOtherAtAFolderThatNobodyServes(t *testing.T) {
	t.Parallel()
	dir := migrated.CopyTo(t, t.TempDir())
	data := "--data-dir=" + dir
	node, stop := serve(t, data)
	_, ada := regular(t, node, "Ada", "ada")
	_, bob := regular(t, node, "Bob", "bob")
	stop()
	var all sync.WaitGroup
	defer all.Wait()
	for _, id := range []string{ada, bob} {
		all.Go(func() { run(t, "", 0, "Banned", "admin", "player", "ban", id, data) })
		nodetest.Await(t, "PostgreSQL", func() bool { return postmaster(dir) != 0 })
	}
	node, _ = serve(t, data)
	node.SignUp(t, "Cy")
}

func TestAnAdminCommandUpgradesNothing(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	o.run(1, "no tables of Parlor's", "status")
	o.run(0, "pra_", "app", "add", "first")
	nodetest.Connect(t, o.url).Exec(`DELETE FROM schema_versions WHERE version_id > 1`)
	o.run(1, "schema is version 1", "status")
	o.run(1, "run parlor migrate", "app", "add", "chat")
}

func TestTheStatusAndItsMetrics(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	scrapes := nodetest.Listen(t)
	run(t, "", 1, "give --metrics-listen a free address", "serve", anyPort, "--database-url="+o.url, "--metrics-listen="+scrapes.Addr().String())
	nodetest.Check(t, scrapes.Close())
	node, stop := serve(t, "--database-url="+o.url, "--metrics-listen="+scrapes.Addr().String())
	metrics := nodetest.Client{URL: "http://" + scrapes.Addr().String()}
	ada, _ := regular(t, node, "Ada", "ada")
	ada.Finish(t, ada.Begin(t, nodetest.AgainstBot("ninety_nine")))
	ada.Begin(t, `{"kind":"yahtzee"}`)
	host(t, node.SignUp(t, "Guest"), `{"kind":"yahtzee"}`)
	node.SignUp(t, "Gone").Must(t, nodetest.Request{Route: "DELETE /v1/players/me"})
	const counts = "[players,guests,tables,open_tables,running_games,games_last_24h,overdue_timers]"
	status := o.json("status")
	o.expect(status.Get(counts), "[2,1,3,2,1,2,0]")
	if days := status.Get("games_a_day.#.games").Array(); len(days) != 7 || days[0].Int()+days[1].Int() != 2 || status.Get("database_bytes").Int() < 1<<20 {
		t.Errorf("the status is %s", status)
	}
	for name, want := range map[string]float64{"players": 2, "tables": 3, "running_games": 1, "games_last_24h": 2, "overdue_timers": 0} {
		if got := metrics.Metric(t, "parlor_"+name); got != want {
			t.Errorf("parlor_%s is %v, want %v", name, got, want)
		}
	}
	node.SignUp(t, "Late")
	nodetest.Await(t, "a new count", func() bool { return metrics.Metric(t, "parlor_players") == 3 })

	stop()
	nodetest.Connect(t, o.url).Exec(`UPDATE timers SET due_at = now() - interval '1 minute'`)
	o.run(0, "Timers are overdue", "status")
}

func TestSignUpsAndMetricsCanBeKeptFromThePublic(t *testing.T) {
	t.Setenv("PARLOR_SIGN_UPS", "closed")
	run(t, "", 2, "--sign-ups must be one of", "serve", "--sign-ups=shut")
	free := nodetest.Listen(t)
	nodetest.Check(t, free.Close())
	node, _ := serve(t, "--database-url="+pgtest.NewDatabase(t), "--metrics-listen="+free.Addr().String())
	scrapes := nodetest.Client{URL: "http://" + free.Addr().String()}
	for _, c := range []struct {
		at      nodetest.Client
		request nodetest.Request
		status  int
		text    string
	}{
		{node, nodetest.Post("/v1/players", `{"name":"Ada"}`), http.StatusForbidden, "sign_ups_closed"},
		{node, nodetest.Get("/metrics"), http.StatusNotFound, "not_found"},
		{scrapes, nodetest.Get("/metrics"), http.StatusOK, `route="POST /v1/players",status="403"`},
		{scrapes, nodetest.Get("/v1/kinds"), http.StatusNotFound, ""},
	} {
		if a := c.at.Send(t.Context(), c.request); !a.Says(c.status, c.text) {
			t.Errorf("%s at %s: %.200v", c.request.Route, c.at.URL, a)
		}
	}
}
