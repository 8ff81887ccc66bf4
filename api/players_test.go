package api_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/account"
	"parlor/internal/engine"
)

func TestAGuestKeepsTheirHistoryWithALogin(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada")
	game := ada.start(ada.host(`{"kind":"yahtzee"}`))
	ada.get("/v1/players/me").has("[name,username]", `["Ada",null]`)
	ada.login("Ada L").patch("/v1/players/me", `{"name":"Countess"}`).has("[name,username]", `["Countess","Ada L"]`)
	w.stranger().get("/v1/players/"+ada.id).has("name", `"Countess"`)
	w.player("Bob").refused("username_taken", "PUT /v1/players/me/login", credentials("ADA l", password))

	phone := w.session(w.stranger().post("/v1/tokens", credentials(" ada l ", password)))
	phone.get("/v1/players/me/games").has("items.#.id", ids(game)).has("items.0.seats.0.name", `"Countess"`)
	ada.delete("/v1/tokens/current")
	ada.refused("unauthenticated", "GET "+game, "") // and not a spectator's view
	phone.post(game+"/rolls", "")
}

func TestAWrongUsernameAndAWrongPasswordLookAlike(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.player("Ada").login("ada")
	equal(t, "the refusal",
		w.stranger().refused("unauthenticated", "POST /v1/tokens", credentials("ada", "not the password")).body,
		w.stranger().refused("unauthenticated", "POST /v1/tokens", credentials("bob", password)).body)
}

func TestOnlyANewPasswordSignsOtherDevicesOut(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada := w.player("Ada").login("ada")
	phone := w.session(w.stranger().post("/v1/tokens", credentials("ada", password)))
	ada.login("countess")
	phone.get("/v1/players/me").has("username", `"countess"`)
	ada.put("/v1/players/me/login", newLogin("countess", "caf\u00e9 au lait", password))
	phone.refused("unauthenticated", "GET /v1/players/me", "")
	ada.get("/v1/players/me")
	w.stranger().refused("unauthenticated", "POST /v1/tokens", credentials("countess", password))
	w.stranger().post("/v1/tokens", credentials("countess", "cafe\u0301 au lait"))
}

// dump is every row of every table of the database, as text.
func (w *world) dump() string {
	database, ctx := w.database(), w.t.Context()
	rows, _ := database.Query(ctx, `SELECT query_to_xml(format('TABLE %I', tablename), false, false, '')::text FROM pg_tables WHERE schemaname = 'public'`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	must(w.t, err)
	return strings.Join(tables, "\n")
}

func TestErasingLeavesNoNameBehind(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	zed, bob := w.player("Zebedee").login("zebedee1"), w.player("Bob")
	table := zed.keyed("k").host(`{"kind":"yahtzee","name":"Zebedee's","visibility":"public","bot_delay_ms":0,"bots":[{"name":"Zebedee II"}]}`, bob)
	zed.post(table+"/members", `{"local_name":"Zebedee Jr"}`)
	zed.patch(table, `{"name":"Chez Zebedee"}`)
	game := zed.start(table)
	zed.post(game+"/rolls", "")
	before := w.dump()
	if !strings.Contains(before, "Zebedee Jr") || !strings.Contains(before, "$argon2id$") {
		t.Fatal("the dump lacks a name or the password's hash")
	}
	keeps(t, "the database", before, zed.token[len("prl_"):], password)

	zed.delete("/v1/players/me")
	zed.refused("unauthenticated", "GET /v1/players/me", "")
	bob.refused("not_found", "GET /v1/players/"+zed.id, "")
	bob.refused("unauthenticated", "POST /v1/tokens", credentials("zebedee1", password))
	bob.get(table).has("[host_id,name]", `["`+bob.id+`","Yahtzee table"]`)
	bob.get(game).has("seats.#.[name,resigned]", `[["Former player",true],["Bot",false],["Bob",false],["Former player",true]]`)
	seen := bob.pry(table, game, true)
	bob.resign(game)
	bob.get(game+"/replay").has("items.@reverse.0.game.status", `"finished"`)
	keeps(t, "someone", strings.ToLower(seen+bob.get(game+"/export").body+w.dump()+w.log.String()), "zebedee", "zebedee1")
	bob.login("zebedee1")
}

func TestAPlayerErasedOnAnotherNodeIsUnknown(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for line, body := range map[string]string{
		"GET /v1/players/me": "", "PATCH /v1/players/me": `{"name":"Zebedee"}`, "PUT /v1/players/me/login": credentials("Zebedee", password),
	} {
		ada := w.player("Ada")
		ada.get("/v1/players/me") // this node now remembers the token
		must(t, w.node.Store.ErasePlayer(t.Context(), uuid.MustParse(ada.id), engine.RetryKey{}, epoch, func(*account.Player) error { return nil }))
		ada.refused("unauthenticated", line, body)
	}
	keeps(t, "the database", w.dump(), "Zebedee")
}
