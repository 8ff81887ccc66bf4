package cli_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"parlor/internal/dev/nodetest"
)

func signInBy(code string) nodetest.Request {
	return nodetest.Post("/v1/tokens", `{"code":"`+code+`"}`)
}

func TestAnOperatorLetsTheFirstPlayerInAndHelpsOneWhoIsLockedOut(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	o.run(2, "--public-url must be", "player", "add", "Ada", "--public-url=games.example.com")
	added := o.json("player", "add", "Grandma", "--public-url=https://games.example.com/")
	id, code := added.Get("id").Str, added.Get("code").Str
	o.expect(added.Get("[name,link]"), `["Grandma","https://games.example.com/sign-in#`+code+`"]`)
	node, _ := serve(t, "--database-url="+o.url, "--sign-ups=closed")
	node.Must(t, signInBy(code))

	o.run(1, "parlor admin player find", "player", "link", "grandma")
	o.expect(o.json("player", "find", "grandma").Get("#.id"), `["`+id+`"]`)
	o.run(0, "http://127.0.0.1:8080/sign-in#", "player", "link", id)
	for _, address := range []string{"", "ftp://example.com", "https://example.com/parlor", "https://example.com?", "https://me@example.com"} {
		o.run(2, "--public-url must be", "player", "link", id, "--public-url="+address)
	}
	code = o.json("player", "link", id).Get("code").Str
	for _, status := range []int{http.StatusCreated, http.StatusUnauthorized} {
		if a := node.Send(t.Context(), signInBy(code)); !a.Says(status, "") {
			t.Errorf("got %v, want %d", a, status)
		}
	}

	o.run(0, "Banned", "player", "ban", id)
	o.run(1, "is banned", "player", "link", id)
	log := o.json("log", id, "--changes")
	o.expect(log.Get("#.[command,outcome]"),
		`[["player link","failed"],["player ban","done"],["player link","done"],["player link","done"],["player add","done"]]`)
	if strings.Contains(log.Raw, code) {
		t.Error("the audit list holds a code")
	}
}

func TestAnOperatorListsPlayersAndTablesAPageAtATime(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	node, _ := serve(t, "--database-url="+o.url)
	for _, group := range []string{"player", "table"} {
		o.run(0, "There are no "+group+"s", group, "list")
		o.expect(o.json(group, "list"), "[]")
		o.run(2, "--before", group, "list", "--before=yesterday")
		o.run(2, "--limit must be", group, "list", "--limit=0")
	}
	var tables []string
	for i, visibility := range []string{"public", "unlisted", "private"} {
		name := []string{"Ada", "Bob", "Cat"}[i]
		tables = append(tables, host(t, node.SignUp(t, name), `{"kind":"yahtzee","name":"`+name+`","visibility":"`+visibility+`","bots":[{"name":"Robo"}]}`))
	}
	o.run(0, "Cat: Cat, Robo", "table", "list")
	o.run(0, "is closed", "table", "close", tables[1])

	for _, group := range []string{"player", "table"} {
		first := o.json(group, "list", "--limit=2")
		last := first.Get("1.id").Str
		o.expect(first.Get("#.name"), `["Cat","Bob"]`)
		o.run(0, "use --before "+last, group, "list", "--limit=2")
		o.expect(o.json(group, "list", "--limit=2", "--before="+last).Get("#.name"), `["Ada"]`)
	}

	db := nodetest.Connect(t, o.url)
	db.Exec(`UPDATE players SET name = e'\x1b[2J\n'`)
	for _, group := range []string{"player", "table"} {
		o.run(0, `\u001b[2J\u000a`, group, "list")
	}
	listed := o.json("table", "list").Raw
	if slices.ContainsFunc(db.Column(`SELECT code FROM invite_codes`), func(code string) bool { return strings.Contains(listed, code) }) {
		t.Error("the list of tables holds an invite code")
	}
}
