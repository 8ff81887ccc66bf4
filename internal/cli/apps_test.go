package cli_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"parlor/internal/dev/nodetest"
)

func putPlayer(name string) nodetest.Request {
	return nodetest.Request{Route: "PUT /v1/app/players/" + name, Body: `{"name":"` + name + `"}`}
}

func TestAnAppFromAddToRemove(t *testing.T) {
	t.Parallel()
	o := newOperator(t).about("app")
	node, _ := serve(t, "--database-url="+o.url)
	o.run(0, "There are no apps", "list")
	o.expect(o.json("list"), "[]")

	added := o.json("add", "chat")
	o.expect(added.Get("[name,webhook_url,@keys]"), `["chat",null,["id","name","webhook_url","old_keys_expire_at","key","webhook_secret"]]`)
	id, first := added.Get("id").Str, nodetest.Client{URL: node.URL, Token: added.Get("key").Str}
	first.Must(t, putPlayer("ada"))

	before := time.Now()
	rotated := o.json("rotate", id)
	if until := rotated.Get("old_keys_expire_at").Time(); until.Before(before.Add(24*time.Hour)) || until.After(time.Now().Add(24*time.Hour)) {
		t.Errorf("the old key lasts until %v, want a day", until)
	}
	second := nodetest.Client{URL: node.URL, Token: rotated.Get("key").Str}
	second.Must(t, putPlayer("bob"))
	first.Must(t, putPlayer("bob"))

	listed := o.run(0, id, "list") + o.json("list").Raw
	stored := nodetest.Connect(t, o.url).Column(`SELECT apps::text FROM apps`)[0]
	for _, secrets := range []gjson.Result{added, rotated} {
		if strings.Contains(listed+stored, secrets.Get("key").Str[len("pra_"):]) || strings.Contains(listed, secrets.Get("webhook_secret").Str) {
			t.Errorf("a secret is kept: %s\n%s", listed, stored)
		}
	}

	refused := func(c nodetest.Client) {
		t.Helper()
		nodetest.Await(t, "a key to end", func() bool { return c.Send(t.Context(), putPlayer("ada")).Status == http.StatusUnauthorized })
	}
	said := o.run(0, "not shown again", "rotate", "chat", "--overlap=0s")
	third := nodetest.Client{URL: node.URL, Token: regexp.MustCompile(`pra_\S+`).FindString(said)}
	third.Must(t, putPlayer("ada"))
	refused(first)
	refused(second)

	o.expect(o.json("remove", "chat"), `{"id":"`+id+`","name":"chat","players":2}`)
	refused(third)
	o.run(0, "whsec_", "add", "chat")
	o.run(0, "old_keys_expire_at  2", "rotate", "chat")
	o.run(0, "Removed chat", "remove", "chat")
	o.expect(o.json("list"), "[]")
}

func TestAnOperatorSeesAndSteersAnAppsBacklog(t *testing.T) {
	t.Parallel()
	o := newOperator(t).about("app")
	node, _ := serve(t, "--database-url="+o.url)
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "hunter2" {
			w.WriteHeader(http.StatusForbidden)
		}
	}))
	defer receiver.Close()
	chat := nodetest.Client{URL: node.URL, Token: o.json("add", "chat", "--webhook", receiver.URL).Get("key").Str}
	invitation, bob := `{"player_id":`+gjson.GetBytes(chat.Must(t, putPlayer("ada")).Body, "id").Raw+`}`, node.SignUp(t, "Bob")
	reaches := func(want string) {
		t.Helper()
		nodetest.Await(t, want, func() bool { return o.json("list").Get("0.[backlog,last_error]").Raw == want })
	}
	invite := func() {
		bob.Must(t, nodetest.Post(bob.Must(t, nodetest.Post("/v1/tables", `{"kind":"yahtzee"}`)).Header.Get("Location")+"/invitations", invitation))
	}
	invite()
	reaches(`[1,"status 403"]`)
	if said := o.run(0, "BACKLOG", "list"); !regexp.MustCompile(`chat +- +` + receiver.URL + ` +1 +\S+Z +status 403\n`).MatchString(said) {
		t.Errorf("the list is\n%s", said)
	}

	o.run(0, "gets no webhooks", "set-webhook", "chat", "--off")
	invite()
	o.expect(o.json("list").Get("0.[webhook_url,backlog]"), "[null,0]")
	o.expect(o.json("set-webhook", "chat", receiver.URL).Get("webhook_url"), `"`+receiver.URL+`"`)
	invite()
	reaches(`[1,"status 403"]`)

	o.run(0, "go to "+receiver.URL+"/…", "set-webhook", "chat", strings.Replace(receiver.URL, "//", "//parlor:hunter2@", 1))
	nodetest.Await(t, "the backlog to arrive", func() bool { return o.json("list").Get("0.backlog").Raw == "0" })
}

func TestOnlyTheHostOfAWebhookURLIsShown(t *testing.T) {
	t.Parallel()
	o := newOperator(t).about("app")
	const host = "127.0.0.1:9"
	for i, secret := range []string{"hunter2@" + host, "me:hunter2@" + host, host + "/hooks/hunter2", host + "?token=hunter2", host + "/#hunter2"} {
		name, url, shown := fmt.Sprint("chat", i), "https://"+secret, "https://"+host+"/…"
		said := o.run(0, shown, "add", name, "--webhook", url) + o.run(1, "there is no app", "set-webhook", url, name) +
			o.run(1, "must not look like", "add", url) + o.about("log").run(0, "app add")
		for _, command := range [][]string{{"set-webhook", name, url}, {"rotate", name}, {"list"}} {
			said += o.run(0, shown, command...) + o.run(0, shown, append(command, "--json")...)
		}
		if strings.Contains(said, "hunter2") {
			t.Errorf("the secret in %s was shown:\n%s", url, said)
		}
	}
}

func TestAnOperatorsMistakeChangesNoApp(t *testing.T) {
	t.Parallel()
	o := newOperator(t).about("app")
	id := o.json("add", "chat").Get("id").Str
	database := nodetest.Connect(t, o.url)
	before := database.Column(`SELECT apps::text FROM apps`)
	o.run(1, "there is an app of that name", "add", " chat ")
	for name, says := range map[string]string{" ": "1 to 40", strings.Repeat("é", 41): "1 to 40", "a\nb": "printable", id: "look like an id"} {
		o.run(1, says, "add", name)
	}
	for _, url := range []string{
		"127.0.0.1/hunter2", "ftp://127.0.0.1/hunter2", "http:///hunter2", "http://127.0.0.1:port/hunter2", "http://127.0.0.1:65536/hunter2",
		"http://127.0.0.1/" + strings.Repeat("hunter2", 300),
	} {
		if said := o.run(1, "URL cannot be read", "add", "other", "--webhook", url) + o.run(1, "URL cannot be read", "set-webhook", "chat", url); strings.Contains(said, "hunter2") {
			t.Errorf("the URL was shown: %s", said)
		}
	}
	o.run(2, "unexpected argument https://…;", "add", "other", "https://127.0.0.1/hunter2")
	for _, app := range []string{"", "Chat", id[:35], "00000000-0000-0000-0000-000000000000"} {
		for _, command := range [][]string{{"rotate"}, {"remove", "--json"}, {"set-webhook", "--off"}} {
			o.run(1, "see parlor admin app list", append(command, app)...)
		}
	}
	o.run(2, "<name>", "add")
	o.run(2, "--webhook is empty", "add", "other", "--webhook=")
	o.run(2, "negative", "rotate", "chat", "--overlap=-1s")
	o.run(2, "either a URL or --off", "set-webhook", "chat", "")
	o.run(2, "either a URL or --off", "set-webhook", "chat", "http://127.0.0.1/", "--off")
	nodetest.SameRows(t, "the apps", database.Column(`SELECT apps::text FROM apps`), before)
}
