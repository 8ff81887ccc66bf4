package api_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"golang.org/x/crypto/argon2"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"parlor/internal/dev/gametest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/export"
	"parlor/internal/games"
	"parlor/internal/node"
	"parlor/migrations"
)

const setLogin = "PUT /v1/players/me/login"

func (w *world) signIn(username, password string) caller {
	w.t.Helper()
	return w.session(w.stranger().post("/v1/tokens", credentials(username, password)))
}

func TestAUsernameSignsInHoweverItIsCased(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	for username, typed := range map[string]string{"ipek": "İpek", "ışık": "IŞIK", "Νίκος": "ΝΙΚΟΣ", "ᏣᎳᎩ": "ꮳꮃꭹ", "Ìla": "i\u0307\u0300la"} {
		owner := w.player("Ada").login(username)
		equal(t, "who signs in as "+typed, w.signIn(typed, password).id, owner.id)
		w.player("Eve").refused("username_taken", setLogin, credentials(typed, password))
	}
}

func TestOneOfManyWhoRaceGetsAUsername(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	usernames := []string{"ipek", "İpek", "ıpek"}
	players := w.players(len(usernames))
	// Each request waits at its player's row, or for another request, and then all go on together.
	held, err := w.database().Begin(t.Context())
	must(t, err)
	_, err = held.Exec(t.Context(), `SELECT FROM players FOR UPDATE`)
	must(t, err)
	codes := make(chan map[string]int)
	go func() {
		codes <- atOnce(len(players), func(i int) answer { return players[i].try(setLogin, credentials(usernames[i], password)) })
	}()
	w.awaitLockWaits(len(players))
	must(t, held.Rollback(t.Context()))
	equal(t, "answers", <-codes, map[string]int{"": 1, "username_taken": 2})
}

func TestGuessesAtOneUsernameCountTogetherInAnyCase(t *testing.T) {
	t.Parallel()
	guesser := newWorld(t, rateLimit(1e6)).stranger()
	allowed(t, func() answer { return guesser.try("POST /v1/tokens", credentials("ipek", "wrong")) })
	guesser.refused("rate_limited", "POST /v1/tokens", credentials("İPEK", "wrong"))
}

// releasedLogins starts from a database of the first release, with those passwords by username.
func releasedLogins(t *testing.T, passwords map[string]string) func(*node.Config) {
	return func(c *node.Config) {
		config, err := pgx.ParseConfig(c.DatabaseURL)
		must(t, err)
		db := stdlib.OpenDB(*config)
		defer db.Close()
		provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files, goose.WithTableName("schema_versions"))
		must(t, err)
		_, err = provider.UpTo(t.Context(), 1)
		must(t, err)
		for username, password := range passwords {
			salt, encode := []byte("sixteen bytes..."), base64.RawStdEncoding.EncodeToString
			hash := "$argon2id$v=19$m=8,t=1,p=1$" + encode(salt) + "$" + encode(argon2.IDKey([]byte(norm.NFC.String(password)), salt, 1, 8, 1, 32))
			_, err = db.ExecContext(t.Context(), `INSERT INTO players (id, name, username, username_key, password_hash, token_hashes) VALUES ($1, $2, $2, $3, $4, '{}')`,
				uuid.New(), username, cases.Fold().String(norm.NFKC.String(username)), hash)
			must(t, err)
		}
	}
}

func TestReleasedLoginsKeepWorking(t *testing.T) {
	t.Parallel()
	short := norm.NFD.String("한국말")
	w := newWorldOn(t, pgtest.NewDatabase(t), releasedLogins(t, map[string]string{
		"İpek": "alone", "Ann  Lee": short, "\U0001d159": "blank",
		"ilk": "first", "İlk": "second", "ılk": "third", "Νίκος": "shared", "Νικος": "shared", "ᏣᎳᎩ": "upper", "ꮳꮃꭹ": "lower",
	}))
	for _, try := range []struct{ typed, password, want string }{
		{"İpek", "alone", "İpek"}, {"ipek", "alone", "İpek"}, {"ann  lee", short, "Ann  Lee"}, {"\U0001d159", "blank", "\U0001d159"},
		{" ILK\n", "first", "ilk"}, {"İLK", "second", "İlk"}, {"ıLK", "third", "ılk"},
		{"νίκοσ", "shared", "Νίκος"}, {"ΝΙΚΟΣ", "shared", "Νικος"}, {"ꮳꮃꭹ", "upper", "ᏣᎳᎩ"}, {"ᏣᎳᎩ", "lower", "ꮳꮃꭹ"},
	} {
		equal(t, "who signs in as "+try.typed, w.signIn(try.typed, try.password).get("/v1/players/me").text("username"), try.want)
	}

	w.player("Eve").refused("username_taken", setLogin, credentials("ipek", password))
	second := w.signIn("İlk", "second")
	second.refused("username_taken", setLogin, newLogin("ilk", password, "second"))
	second.do(setLogin, newLogin("İLK", password, "second"))
	w.signIn("ilk", "first").put("/v1/players/me/login", newLogin("ilk", "another password", "first"))
	equal(t, "who has the new password", w.signIn("İlk", password).id, second.id)
	w.stranger().refused("unauthenticated", "POST /v1/tokens", credentials("İlk", "second"))
}

func TestAPasswordIsAsLongAsItsComposedForm(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ada, longest := w.player("Ada"), strings.Repeat("한", 256)
	ada.refused("invalid_request", setLogin, credentials("ada", norm.NFD.String("한국말")))
	ada.put("/v1/players/me/login", credentials("ada", norm.NFD.String(longest)))
	w.signIn("ada", longest)
}

func TestANameMayBeOfAnyScriptButNotBlank(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const mongolian = "ᠰᠠᠷ\u180eᠠ"
	equal(t, "the name", w.player(mongolian).login(mongolian).get("/v1/players/me").text("name"), mongolian)
	korean := strings.Repeat("한", 40)
	equal(t, "the name", w.player(norm.NFD.String(korean)).get("/v1/players/me").text("name"), korean)
	for _, blank := range []string{"\U0001d159", "\U00013441", "\U00013442 \u180e"} {
		w.stranger().refused("invalid_request", "POST /v1/players", fmt.Sprintf(`{"name":%q}`, blank))
	}
}

func TestATranscriptTellsNamesakesApart(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	ann := w.player("Ann")
	game := ann.start(ann.host(`{"kind":"yahtzee"}`, w.player("Ann\u200d")))
	ann.resign(game)
	file, err := gametest.ReadExport(strings.NewReader(ann.exported(game).body))
	must(t, err)
	var told strings.Builder
	must(t, export.Transcript(&told, games.Catalog(), file))
	if !strings.Contains(told.String(), "Ann #0 gave up") || !strings.Contains(told.String(), "Ann\u200d #1 wins") {
		t.Errorf("got:\n%s", &told)
	}
}

func TestABotIsNotNamedLikeAPlayer(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	baron := w.player("Baron  Toldyouso")
	const both = `["Baron  Toldyouso","Duchess Peacock"]`
	baron.post("/v1/tables", `{"kind":"yahtzee","bots":[{}]}`).has(present, both)
	baron.post(baron.host(`{"kind":"yahtzee"}`)+"/members", `{"bot":{}}`).has(present, both)
	table := baron.seeksAlone(forTwo + `,"bots_after_seconds":30`)
	w.stranger().pass(table, 30*time.Second)
	baron.get(table).has(present, both)
}
