//go:build unix

package examples_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/dev/pgtest"
	"parlor/internal/node"
)

const robotScript = "../../../docs/examples/robot.sh"

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestTheRobotIsUnder60Lines(t *testing.T) {
	script, err := os.ReadFile(robotScript)
	nodetest.Check(t, err)
	if lines := bytes.Count(script, []byte("\n")); lines >= 60 {
		t.Errorf("it has %d lines", lines)
	}
}

func TestTheRobotPlaysEachKindToTheEnd(t *testing.T) {
	t.Parallel()
	ada := newPerson(t)
	robot := startRobot(t, "", ada.URL)
	if !nodetest.Call[struct{ Automated bool }](t, ada.Client, nodetest.Get("/v1/players/"+robot)).Automated {
		t.Error("the robot did not say that it is automated")
	}
	for _, kind := range nodetest.Kinds {
		t.Run(kind, func(t *testing.T) { ada.playWith(t, robot, kind) })
	}
}

func TestTheRobotDoesNotHoldUpAGameWithRealDice(t *testing.T) {
	t.Parallel()
	ada := newPerson(t)
	table := ada.create(t, `{"kind": "yahtzee", "options": {"real_dice": true}}`)
	ada.invite(t, table, startRobot(t, ada.URL))
	game := "/v1/games/" + nodetest.Call[nodetest.Game](t, ada.Client, nodetest.Post(table+"/games", "")).ID
	ada.Must(t, nodetest.Post(game+"/rolls", `{"dice": [1, 2, 3, 4, 5]}`))
	ada.Must(t, nodetest.Post(game+"/scores", `{"category": "chance"}`))
	nodetest.Await(t, "the robot to give up", func() bool { return nodetest.Call[nodetest.Game](t, ada.Client, nodetest.Get(game)).Over() })
}

func TestTheRobotJoinsDuringAGame(t *testing.T) {
	t.Parallel()
	ada := newPerson(t)
	running := "/v1/tables/" + ada.Begin(t, `{"kind": "yahtzee", "visibility": "private"}`).TableID
	if members := ada.invite(t, running, startRobot(t, ada.URL)); members != 2 {
		t.Errorf("the table has %d members, want 2", members)
	}
}

func TestTheRobotTakesARematchAndStartsAGameAsHost(t *testing.T) {
	t.Parallel()
	ada := newPerson(t)
	robot, table := startRobot(t, ada.URL), ada.create(t, `{"kind": "yahtzee"}`)
	ada.invite(t, table, robot)
	seen := nodetest.Call[nodetest.Table](t, ada.Client, nodetest.Request{Route: "PATCH " + table, Body: fmt.Sprintf(`{"host_id": %q}`, robot)})
	for range 2 {
		last := seen.GameID
		nodetest.Await(t, "a game to start", func() bool {
			seen = nodetest.Call[nodetest.Table](t, ada.Client, nodetest.Get(table))
			return seen.GameID != last
		})
		ada.Must(t, nodetest.Post("/v1/games/"+seen.GameID+"/resignations", ""))
		ada.Must(t, nodetest.Request{Route: "PATCH " + table + "/members/" + seen.YourMemberIDs[0], Body: `{"ready": true}`})
	}
}

var move = regexp.MustCompile(`^/v1/games/[^/]+/`)

// A proxy makes each move just before the robot does, and ends the robot's first stream at once.
func TestTheRobotOutlastsRefusalsAndALostStream(t *testing.T) {
	t.Parallel()
	ada := newPerson(t)
	target, err := url.Parse(ada.URL)
	nodetest.Check(t, err)
	var streams, refusals atomic.Int64
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ErrorLog = log.New(io.Discard, "", 0) // of the stream that ends with the test
	forward.ModifyResponse = func(r *http.Response) error {
		if r.StatusCode == http.StatusConflict && move.MatchString(r.Request.URL.Path) {
			refusals.Add(1)
		}
		return nil
	}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/v1/players/me/stream" && streams.Add(1) == 1:
			return
		case move.MatchString(r.URL.Path):
			body, _ := io.ReadAll(r.Body) // one that is cut short fails below
			if !bytes.Contains(body, []byte(`"prompt":`)) {
				t.Errorf("%s came with no prompt: %s", r.URL.Path, body)
			}
			twin := nodetest.Client{URL: ada.URL, Token: strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")}
			twin.Send(r.Context(), nodetest.Request{Route: r.Method + " " + r.URL.Path, Body: string(body)})
			r.Body = io.NopCloser(bytes.NewReader(body))
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)

	robot := startRobot(t, proxy.URL)
	for games := 0; games < 5 && refusals.Load() == 0; games++ { // a deal can end a game before the robot has moved
		ada.playWith(t, robot, "ninety_nine")
	}
	if refusals.Load() == 0 {
		t.Error("no move was refused")
	}
	if streams.Load() != 2 {
		t.Errorf("the robot opened %d streams, want 2", streams.Load())
	}
}

// startRobot runs the script with API set, until the test ends. It returns the id that the script prints.
func startRobot(t *testing.T, api string, args ...string) string {
	t.Helper()
	robot := exec.CommandContext(t.Context(), robotScript, args...)
	robot.Env = append(os.Environ(), "API="+api, "no_proxy=127.0.0.1", "PATH="+pathWithJQ(t))
	robot.Stderr = t.Output()
	robot.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that its curl ends with it
	robot.Cancel = func() error { return syscall.Kill(-robot.Process.Pid, syscall.SIGKILL) }
	stdout, err := robot.StdoutPipe()
	nodetest.Check(t, err)
	nodetest.Check(t, robot.Start())
	t.Cleanup(func() { _ = robot.Wait() }) // it was killed
	id, err := bufio.NewReader(stdout).ReadString('\n')
	nodetest.Check(t, err)
	return strings.TrimSpace(id)
}

// pathWithJQ lets gojq stand in, so that jq need not be installed.
func pathWithJQ(t *testing.T) string {
	t.Helper()
	if _, err := exec.LookPath("jq"); err == nil {
		return os.Getenv("PATH")
	}
	gojq, err := exec.CommandContext(t.Context(), "go", "tool", "-n", "gojq").Output()
	nodetest.Check(t, err)
	dir := t.TempDir()
	nodetest.Check(t, os.Symlink(strings.TrimSpace(string(gojq)), filepath.Join(dir, "jq")))
	return dir + ":" + os.Getenv("PATH")
}

// person is the only player on a node of their own.
type person struct{ nodetest.Client }

func newPerson(t *testing.T) person {
	t.Helper()
	return person{nodetest.Start(t, node.Config{DatabaseURL: nodetest.NewDatabase(t)}).SignUp(t, "Ada")}
}

// create returns a new table's path.
func (p person) create(t *testing.T, plan string) string {
	t.Helper()
	return "/v1/tables/" + nodetest.Call[nodetest.Table](t, p.Client, nodetest.Post("/v1/tables", plan)).ID
}

// invite waits for the invitation to be answered, and counts the table's members then.
func (p person) invite(t *testing.T, table, player string) (members int) {
	t.Helper()
	p.Must(t, nodetest.Post(table+"/invitations", fmt.Sprintf(`{"player_id": %q}`, player)))
	nodetest.Await(t, "an answer to the invitation", func() bool {
		now := nodetest.Call[struct{ Members, Invitations []any }](t, p.Client, nodetest.Get(table))
		members = len(now.Members)
		return len(now.Invitations) == 0
	})
	return members
}

// playWith plays a whole game at a private table. Its clock is a week, so only the robot can move for its seat.
func (p person) playWith(t *testing.T, robot, kind string) {
	t.Helper()
	table := p.create(t, fmt.Sprintf(`{"kind": %q, "visibility": "private", "move_seconds": 604800}`, kind))
	if p.invite(t, table, robot) != 2 {
		t.Fatal("the robot did not join")
	}
	path := nodetest.Call[nodetest.Game](t, p.Client, nodetest.Post(table+"/games", "")).Path()
	random := rand.New(rand.NewPCG(1, 0))
	for {
		var (
			g    nodetest.Game
			next nodetest.Move
		)
		nodetest.Await(t, "the robot's move", func() (mine bool) {
			g = nodetest.Call[nodetest.Game](t, p.Client, nodetest.Get(path))
			next, mine = g.Choose(random)
			return mine || g.Over()
		})
		if g.Over() {
			break
		}
		p.Must(t, next.Request)
	}
	if result := nodetest.Call[struct{ Result struct{ Reason string } }](t, p.Client, nodetest.Get(path)).Result; result.Reason != "completed" {
		t.Errorf("the game ended by %q", result.Reason)
	}
}
