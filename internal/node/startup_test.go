package node_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
)

const secret = "hunter2"

// expectNoStart wants one line that has the text, and no secret.
func expectNoStart(t *testing.T, url, text string) {
	t.Helper()
	n, err := node.Open(t.Context(), node.Config{DatabaseURL: url, Log: slog.New(slog.DiscardHandler)})
	if err == nil {
		n.Close()
		t.Errorf("%s: the node started, want %q", url, text)
	} else if said := err.Error(); !strings.Contains(said, text) || strings.Contains(said, secret) || strings.Contains(said, "\n") {
		t.Errorf("%s: got %q, want %q", url, said, text)
	}
}

func TestOnlyAWritableDatabaseWillDo(t *testing.T) {
	t.Parallel()
	testOnlyAWritableDatabaseWillDo(t, directly)
}

func testOnlyAWritableDatabaseWillDo(t *testing.T, via way) {
	server := pgtest.NewServer(t)
	primary, standby := via(t, server), via(t, server.NewStandby())
	start(t, server.URLVia(primary)).Stop()
	expectNoStart(t, server.URLVia(standby), standby+" is read-only")
	expect(t, start(t, server.URLVia(standby)+"&target_session_attrs=any").Send(t.Context(), get("/readyz")), 503, "unavailable")

	n := start(t, server.URLVia(standby, primary))
	lone := start(t, server.URLVia(primary))
	n.Must(t, signUp)
	server.Set("default_transaction_read_only", "on")
	for _, node := range []*nodetest.Node{n, lone} {
		expect(t, node.Send(t.Context(), get("/readyz")), 503, "unavailable")
		expect(t, node.Send(t.Context(), signUp), 503, "unavailable")
	}
	lone.Must(t, get("/v1/tables"))
	expectNoStart(t, server.URLVia(standby, primary), primary+" is read-only")

	server.Set("default_transaction_read_only", "off")
	nodetest.Await(t, "readiness", func() bool { return n.Send(t.Context(), get("/readyz")).OK() })
	n.Must(t, signUp)
}

func TestEncodings(t *testing.T) {
	t.Parallel()
	server := pgtest.NewServer(t)
	db := nodetest.Connect(t, server.URL())
	create := func(encoding string) (url string) {
		db.Exec(`CREATE DATABASE ` + encoding + ` TEMPLATE template0 ENCODING '` + encoding + `'`)
		return strings.Replace(server.URL(), "/parlor?", "/"+encoding+"?", 1)
	}
	expectNoStart(t, create("latin1"), "its encoding is LATIN1: create it with ENCODING 'UTF8'")

	db.Exec(`ALTER DATABASE parlor SET client_encoding = latin1; ALTER DATABASE parlor SET standard_conforming_strings = off`)
	for _, url := range []string{create("sql_ascii"), server.URL()} {
		n := start(t, url)
		zoe := n.SignUp(t, "Zoë 卓")
		g := zoe.Finish(t, zoe.Begin(t, nodetest.AgainstBot("blackjack")))
		nodetest.Check(t, n.Admin.Rebuild(t.Context(), ignoreProgress))
		expect(t, zoe.At(start(t, url).Client).Send(t.Context(), get(g.Path())), 200, "Zoë 卓")
	}
}

func TestABadURLNamesItsFaultAndNoPassword(t *testing.T) {
	t.Parallel()
	addr, empty := pgtest.NewServer(t).Addr(), filepath.Join(t.TempDir(), "empty.crt")
	nodetest.Check(t, os.WriteFile(empty, nil, 0o600))
	url := "postgres://parlor:" + secret + "@" + addr + "/parlor?"
	for url, text := range map[string]string{
		url + "sslmode=verify-full&sslrootcert=" + empty + ".gone": "sslrootcert (no such file or directory)",
		url + "sslmode=verify-full&sslrootcert=" + empty:           "sslrootcert",
		url + "sslmode=required":                                   "sslmode",
		url + "sslcert=" + empty:                                   "sslcert",
		url + "target_session_attrs=" + secret:                     "target_session_attrs",
		url + "password=a&" + secret:                               "cannot be read",
		"host=127.0.0.1 sslrootcert= password=" + secret:           "sslrootcert",
		"host=127.0.0.1 password=a " + secret + " user=parlor":     "cannot be read",
	} {
		expectNoStart(t, url, text)
	}
}
