//go:build unix

package examples_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/api"
	"parlor/internal/cli"
	"parlor/internal/dev/nodetest"
	"parlor/internal/game"
	"parlor/internal/node"
)

const backendDir = "../../../docs/examples/backend"

func TestTheBackend(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "backend")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", program, backendDir).CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}

	t.Run("plays Yahtzee to the end", func(t *testing.T) {
		t.Parallel()
		played := runBackend(t, program)
		moves := map[string]int{}
		for _, e := range played.events {
			moves[e.Type]++
		}
		if moves["dice_rolled"] != 26 || moves["category_scored"] != 26 {
			t.Errorf("want one roll and one box in each of 26 turns, and the log holds %v", moves)
		}
	})

	t.Run("casts each crowd's majority in Blackjack", func(t *testing.T) {
		t.Parallel()
		played := runBackend(t, program, "-kind=blackjack")
		cast, polled := map[string][]string{}, map[string][]string{}
		for _, e := range played.events {
			if e.Type == "vote_cast" {
				cast[e.Data.Team] = append(cast[e.Data.Team], e.Data.Choice)
			}
		}
		for _, poll := range regexp.MustCompile(`(\w+) has \d+: (\d+) hit, (\d+) stand`).FindAllStringSubmatch(played.output, -1) {
			hit, _ := strconv.Atoi(poll[2])
			stand, _ := strconv.Atoi(poll[3])
			if hit+stand != 500 {
				t.Errorf("not all 500 voted in %q", poll[0])
			}
			majority := "stand"
			if hit > stand {
				majority = "hit"
			}
			polled[poll[1]] = append(polled[poll[1]], majority)
		}
		for _, team := range []string{"red", "blue"} {
			if len(cast[team]) == 0 || !slices.Equal(cast[team], polled[team]) {
				t.Errorf("%s's captain voted %v, and its polls said %v", team, cast[team], polled[team])
			}
		}
	})
}

// played is what a run of the backend printed, and its game's events.
type played struct {
	output string
	events []event
}

type event struct {
	Type string
	Data struct{ Team, Choice string }
}

// runBackend sets the backend up as the guide does, with a relay before it, and checks the result that it announces.
func runBackend(t *testing.T, program string, args ...string) played {
	database := nodetest.NewDatabase(t)
	parlor := nodetest.Start(t, node.Config{DatabaseURL: database, RateLimit: api.DefaultRateLimit})
	front := httptest.NewUnstartedServer(nil)
	t.Cleanup(front.Close)
	key, secret := addApp(t, database, "http://"+front.Listener.Addr().String()+"/webhooks")

	ctx, cancel := context.WithTimeout(t.Context(), nodetest.Patience)
	defer cancel()
	var complaints bytes.Buffer
	backend := exec.CommandContext(ctx, program, append(args, "-parlor="+parlor.URL, "-listen=127.0.0.1:0")...)
	backend.Env, backend.Stderr = []string{"APP_KEY=" + key, "WEBHOOK_SECRET=" + secret}, &complaints
	stdout, err := backend.StdoutPipe()
	nodetest.Check(t, err)
	nodetest.Check(t, backend.Start())
	lines := bufio.NewReader(stdout)
	greeting, _ := lines.ReadString('\n') // Wait says why if there is none
	front.Config.Handler = relay{t, "http://" + strings.TrimSpace(strings.TrimPrefix(greeting, "Listening on"))}
	front.Start()
	output, _ := io.ReadAll(lines)
	if err := backend.Wait(); err != nil {
		t.Fatalf("the backend: %v\n%s%s", err, output, &complaints)
	}
	for line := range strings.Lines(complaints.String()) {
		if !strings.Contains(line, "does not verify") {
			t.Errorf("the backend logged: %s", line)
		}
	}

	games := nodetest.Connect(t, database).Column(`SELECT id FROM games`)
	if len(games) != 1 {
		t.Fatalf("there are %d games", len(games))
	}
	if want := announcement(t, parlor.Client, games[0]); strings.Count(string(output), want) != 1 {
		t.Errorf("the backend printed\n%s\nwhich should hold this once:\n%s", output, want)
	}
	events := nodetest.Call[struct{ Items []event }](t, parlor.Client, nodetest.Get("/v1/games/"+games[0]+"/events?as_seat=all"))
	return played{string(output), events.Items}
}

func addApp(t *testing.T, database, webhook string) (key, secret string) {
	var (
		out bytes.Buffer
		app map[string]string
	)
	args := []string{"admin", "app", "add", "demo", "--webhook", webhook, "--json", "--database-url", database}
	if status := cli.Run(t.Context(), args, cli.Streams{Out: &out, Err: t.Output()}); status != 0 {
		t.Fatalf("parlor admin app add ended with status %d", status)
	}
	nodetest.Check(t, json.Unmarshal(out.Bytes(), &app))
	return app["key"], app["webhook_secret"]
}

// announcement is what the backend should print of a game that Ada and Bob have played out.
func announcement(t *testing.T, parlor nodetest.Client, id string) string {
	result := nodetest.Call[struct{ Result *game.Result }](t, parlor, nodetest.Get("/v1/games/"+id)).Result
	if result == nil || result.Reason != game.Completed {
		t.Fatalf("the game's result is %+v", result)
	}
	ada, bob := result.Seats[0], result.Seats[1]
	return fmt.Sprintf("Game %s is over\nAda: %s, %d\nBob: %s, %d\n", id, ada.Outcome, ada.Points, bob.Outcome, bob.Points)
}
