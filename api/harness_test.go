package api_test

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/game"
	"parlor/internal/node"
)

// epoch, a Wednesday, is where the games' clock starts. It stands still until a test advances it.
var epoch = time.Date(2030, time.January, 16, 12, 0, 0, 0, time.UTC)

// patience is how long a test waits for an answer or a frame before it fails.
const patience = 2 * time.Minute

// world is one real node on loopback, with a database of its own.
type world struct {
	t       testing.TB
	config  node.Config
	node    *node.Node
	rig     func(*node.Node) // if given, it changes a node before it serves
	url     string
	http    *http.Client
	stop    func()
	elapsed atomic.Int64
	log     logBook
}

func newWorld(t testing.TB, changes ...func(*node.Config)) *world {
	t.Helper()
	return newWorldOn(t, nodetest.NewDatabase(t), changes...)
}

func newWorldOn(t testing.TB, databaseURL string, changes ...func(*node.Config)) *world {
	t.Helper()
	w := &world{t: t, http: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}, Timeout: patience}}
	w.config = node.Config{
		DatabaseURL: databaseURL, Connections: 4, NewSeed: nodetest.Seeds(t),
		Log: slog.New(slog.NewJSONHandler(&w.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Now: func() time.Time { return epoch.Add(time.Duration(w.elapsed.Load())) },
	}
	for _, change := range changes {
		change(&w.config)
	}
	w.serve()
	t.Cleanup(func() {
		w.stop()
		for line := range strings.Lines(w.log.String()) {
			if gjson.Get(line, "level").Str == "ERROR" {
				t.Errorf("the server logged %s", line)
			}
		}
	})
	return w
}

// dealing gives every game the same seed, and every table the same invite code, so it suits a test of one table.
func dealing(seed string) func(*node.Config) {
	return func(c *node.Config) { c.NewSeed = func() game.Seed { return game.SeedFrom(seed) } }
}

// serve starts a node, at first or after stop.
func (w *world) serve() {
	ctx, cancel := context.WithCancel(context.Background())
	n, err := node.Open(ctx, w.config)
	must(w.t, err)
	nodetest.Shard(w.t, n)
	if w.rig != nil {
		w.rig(n)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	must(w.t, err)
	served := make(chan error)
	go func() { served <- n.Serve(ctx, smallBuffers{listener}) }()
	w.node, w.url = n, "http://"+listener.Addr().String()
	w.stop = sync.OnceFunc(func() {
		w.http.CloseIdleConnections()
		cancel()
		if err := <-served; err != nil {
			w.t.Error(err)
		}
		n.Close()
	})
}

// smallBuffers makes an unread answer hold up its writer on any machine. Linux would take up to 4 MB of it.
type smallBuffers struct{ net.Listener }

func (l smallBuffers) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(256 << 10) // fails if the client has gone
	}
	return conn, err
}

func (w *world) restart() {
	w.stop()
	w.serve()
}

// outage lets time pass while no node runs.
func (w *world) outage(d time.Duration) {
	w.stop()
	w.advance(d)
	w.serve()
}

// secondNode starts another node, with the same database, clock and log.
func (w *world) secondNode() *world {
	other := &world{t: w.t, config: w.config, http: w.http}
	other.serve()
	w.t.Cleanup(func() { other.stop() })
	return other
}

func (w *world) advance(d time.Duration) { w.elapsed.Add(int64(d)) }

func (w *world) metrics() string {
	scrape := httptest.NewRecorder()
	w.node.API.MetricsServer().Handler.ServeHTTP(scrape, httptest.NewRequestWithContext(w.t.Context(), http.MethodGet, "/metrics", nil))
	return scrape.Body.String()
}

// database connects behind the server's back.
func (w *world) database() *pgx.Conn {
	conn, err := pgx.Connect(w.t.Context(), w.config.DatabaseURL)
	must(w.t, err)
	w.t.Cleanup(func() { conn.Close(context.Background()) })
	return conn
}

// awaitLockWaits returns once that many sessions wait for a lock.
func (w *world) awaitLockWaits(n int) {
	w.t.Helper()
	watcher, sessions := nodetest.Connect(w.t, w.config.DatabaseURL), `pg_stat_activity`
	if pgtest.OnCitus {
		sessions = `citus_stat_activity`
	}
	nodetest.Await(w.t, "sessions to wait for locks", func() bool {
		return len(watcher.Column(`SELECT pid FROM `+sessions+` WHERE datname = current_database() AND wait_event_type = 'Lock'`)) == n
	})
}

type logBook struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logBook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logBook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// caller sends requests, as a player or as a stranger. Each answer is held against the OpenAPI document.
type caller struct {
	w         *world
	id, token string
	headers   [][2]string
}

func (w *world) stranger() caller { return caller{w: w} }

func (w *world) player(name string) caller {
	w.t.Helper()
	return w.session(w.stranger().post("/v1/players", fmt.Sprintf(`{"name":%q}`, name)))
}

func (w *world) players(n int) []caller {
	players := make([]caller, n)
	for i := range players {
		players[i] = w.player(fmt.Sprint("Player ", i))
	}
	return players
}

func (w *world) session(a answer) caller {
	return caller{w: w, id: a.text("player.id"), token: a.text("token")}
}

// with returns a caller who also sends that header.
func (c caller) with(name, value string) caller {
	c.headers = append([][2]string{{name, value}}, c.headers...)
	return c
}

// via returns a caller who asks that node.
func (c caller) via(w *world) caller {
	c.w = w
	return c
}

func (c caller) keyed(key string) caller { return c.with("Idempotency-Key", key) }

// request builds one from a line such as "GET /v1/kinds".
func (c caller) request(line, body string) *http.Request {
	method, path, _ := strings.Cut(line, " ")
	r, err := http.NewRequestWithContext(c.w.t.Context(), method, c.w.url+path, strings.NewReader(body))
	if err != nil {
		panic(err)
	}
	if c.token != "" {
		r.Header.Set("Authorization", "Bearer "+c.token)
	}
	for _, header := range c.headers {
		r.Header.Add(header[0], header[1])
	}
	return r
}

// fetch sends a request and checks nothing.
func (c caller) fetch(line, body string) answer {
	c.w.t.Helper()
	a := answer{t: c.w.t, asked: fmt.Sprintf("%s %.200s", line, body)}
	response, err := c.w.http.Do(c.request(line, body))
	if err != nil {
		a.t.Errorf("%s: %v", a.asked, err)
		return a
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		a.t.Errorf("%s: %v", a.asked, err)
	}
	a.status, a.header, a.body = response.StatusCode, response.Header, string(data)
	return a
}

// try sends a request that may be refused. Unlike the methods below, any goroutine may call it.
func (c caller) try(line, body string) answer {
	c.w.t.Helper()
	a := c.fetch(line, body)
	if err := document().checkAnswer(c.request(line, ""), a.status, a.header, []byte(a.body)); err != nil {
		a.t.Errorf("%v breaks the document: %.600v", a, err)
	}
	return a
}

// do sends a request that must succeed.
func (c caller) do(line, body string) answer {
	c.w.t.Helper()
	a := c.try(line, body)
	if !a.ok() {
		a.t.Fatalf("%v, want a success", a)
	}
	return a
}

func (c caller) get(path string) answer         { c.w.t.Helper(); return c.do("GET "+path, "") }
func (c caller) post(path, body string) answer  { c.w.t.Helper(); return c.do("POST "+path, body) }
func (c caller) put(path, body string) answer   { c.w.t.Helper(); return c.do("PUT "+path, body) }
func (c caller) patch(path, body string) answer { c.w.t.Helper(); return c.do("PATCH "+path, body) }
func (c caller) delete(path string)             { c.w.t.Helper(); c.do("DELETE "+path, "") }

// refused sends a request that must get that code.
func (c caller) refused(code, line, body string) answer {
	c.w.t.Helper()
	a := c.try(line, body)
	if a.code() != code {
		a.t.Errorf("%v, want %s", a, code)
	}
	return a
}

// answer is what a request got. Its methods take gjson paths, such as "members.#.name".
type answer struct {
	t      testing.TB
	asked  string
	status int
	header http.Header
	body   string
}

func (a answer) String() string { return fmt.Sprintf("%s: %d %.400s", a.asked, a.status, a.body) }

func (a answer) ok() bool                        { return a.status/100 == 2 }
func (a answer) code() string                    { return a.text("code") }
func (a answer) location() string                { return a.header.Get("Location") }
func (a answer) at(path string) gjson.Result     { return gjson.Get(a.body, path) }
func (a answer) text(path string) string         { return a.at(path).String() }
func (a answer) number(path string) int          { return int(a.at(path).Int()) }
func (a answer) list(path string) []gjson.Result { return a.at(path).Array() }

// has checks that the value at a path is that JSON.
func (a answer) has(path, want string) answer {
	a.t.Helper()
	if got := a.at(path); !got.Exists() || !reflect.DeepEqual(got.Value(), gjson.Parse(want).Value()) {
		a.t.Errorf("%s: %s is %.400s, want %s", a.asked, path, got.Raw, want)
	}
	return a
}

// atOnce sends n requests at the same moment, and counts the answers by code, which is "" for a success.
func atOnce(n int, send func(i int) answer) map[string]int {
	answers, begin := make([]answer, n), make(chan struct{})
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() {
			<-begin
			answers[i] = send(i)
		})
	}
	close(begin)
	all.Wait()
	codes := map[string]int{}
	for _, a := range answers {
		codes[a.code()]++
	}
	return codes
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %.1500s\nwant %.1500s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
