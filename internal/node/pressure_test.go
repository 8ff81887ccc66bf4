package node_test

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/dev/nodetest"
	"parlor/internal/node"
)

// sendRaw writes the start of a request, and returns all that comes until the server hangs up.
func sendRaw(t *testing.T, c nodetest.Client, request string) string {
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(c.URL, "http://"))
	if err != nil {
		t.Error(err)
		return ""
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(nodetest.Patience))
	_, _ = io.WriteString(conn, request) // the server may hang up first
	answer, err := io.ReadAll(conn)
	if err != nil && len(answer) == 0 {
		t.Errorf("the server did not hang up: %v", err)
	}
	return string(answer)
}

func TestSlowAndOversizeRequestsAreCutOff(t *testing.T) {
	t.Parallel()
	ada := start(t, nodetest.NewDatabase(t)).SignUp(t, "Ada")
	const head = "POST /v1/players HTTP/1.1\r\nHost: parlor\r\n"
	var sending sync.WaitGroup
	defer sending.Wait()
	for request, want := range map[string]string{
		head:                                  "", // and nothing but a closed connection is owed
		head + "Content-Length: 100\r\n\r\n{": "did not arrive within",
		head + "X-Pad: " + strings.Repeat("x", 40<<10) + "\r\n\r\n": "431 Request Header Fields Too Large",
	} {
		for range 20 {
			sending.Go(func() {
				if got := sendRaw(t, ada, request); !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			})
		}
	}
	ada.Finish(t, ada.Begin(t, solo))
}

// storm sends a request many times at once while play runs, and expects some to be shed with that text.
func storm(t *testing.T, c nodetest.Client, r nodetest.Request, times int, shedText string, play func()) {
	var (
		sending sync.WaitGroup
		shed    atomic.Int64
	)
	defer sending.Wait()
	for range times {
		sending.Go(func() {
			if answer := c.Send(t.Context(), r); answer.Says(503, shedText) {
				shed.Add(1)
			} else if answer.Status != 401 && answer.Status != 503 {
				t.Errorf("in a storm: %v", answer)
			}
		})
	}
	play()
	if sending.Wait(); shed.Load() == 0 {
		t.Errorf("none of %d requests was shed", times)
	}
}

func TestAPasswordStormIsShed(t *testing.T) {
	attempts := 400
	if testing.Short() {
		attempts = 250
	}
	n := start(t, nodetest.NewDatabase(t))
	ada := n.SignUp(t, "Ada")
	storm(t, n.Client, post("/v1/tokens", `{"username": "ada", "password": "not the password"}`), attempts, "is waiting",
		func() { ada.Finish(t, ada.Begin(t, solo)) })
}

func TestALockedTableShedsItsQueueAndHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	url := nodetest.NewDatabase(t)
	ada, db := start(t, url).SignUp(t, "Ada"), nodetest.Connect(t, url)
	locked := ada.Begin(t, solo)
	// As if another node had frozen in the middle of its commit.
	db.Exec(`BEGIN; INSERT INTO events (table_id, at, seq, game, seat, version, type, data) VALUES ($1, now(), $2, 1, 0, 1, '', '{}')`,
		locked.TableID, locked.Seq+1)
	storm(t, ada, post(locked.Path()+"/rolls", ""), 600, "table is too busy", func() {
		db.AwaitBlocked()
		ada.Finish(t, ada.Begin(t, solo))
	})
	db.Exec(`ROLLBACK`)
	expect(t, ada.Send(t.Context(), post(locked.Path()+"/rolls", "")), 200, `"rolls_left":2`)
}

// The fake clock stands still while a query waits, so no request times out and leaves room for another.
func TestAnOverloadedNodeShedsAndRecovers(t *testing.T) {
	t.Parallel()
	const inProgress, tooMany = 4096, 100
	url := nodetest.NewDatabase(t)
	synctest.Test(t, func(t *testing.T) {
		n, db := nodetest.Open(t, node.Config{DatabaseURL: url}), nodetest.Connect(t, url)
		ada, _, err := n.Accounts.CreateGuest(t.Context(), "Ada", false)
		nodetest.Check(t, err)
		ask := func(path string) nodetest.Answer {
			answer := httptest.NewRecorder()
			n.API.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
			return nodetest.Answer{Status: answer.Code, Body: answer.Body.Bytes()}
		}
		stats, answers := "/v1/players/"+ada.ID.String()+"/stats", make(chan nodetest.Answer)

		db.Exec(`BEGIN; LOCK stats`)
		for range inProgress + tooMany {
			go func() { answers <- ask(stats) }()
		}
		for range tooMany {
			expect(t, <-answers, 503, "server is too busy")
		}
		expect(t, ask("/healthz"), 200, "")

		db.Exec(`ROLLBACK`)
		for range inProgress {
			expect(t, <-answers, 200, "")
		}
		expect(t, ask(stats), 200, "")
	})
}
