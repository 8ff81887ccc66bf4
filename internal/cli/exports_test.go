package cli_test

import (
	"context"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/cli"
	"parlor/internal/dev/nodetest"
)

func savedGame(t *testing.T, kind string) string {
	data, err := os.ReadFile("../export/testdata/" + kind + "-v1.1.json")
	nodetest.Check(t, err)
	return string(data)
}

func TestAFileOfManyGames(t *testing.T) {
	t.Parallel()
	dice, cards := savedGame(t, "yahtzee"), savedGame(t, "blackjack")
	want := "Verified: all 2 games follow from their seeds and the rules. Practice games, with a chosen seed: 2.\n"
	if got := run(t, dice+cards, 0, "", "verify", "-"); got != want {
		t.Errorf("got %q", got)
	}
	run(t, dice+cards, 0, run(t, dice, 0, "Yahtzee", "replay", "-")+"\n"+run(t, cards, 0, "Blackjack", "replay", "-"), "replay", "-")
	run(t, dice+cards, 1, "--commitment is for one game", "verify", "-", "--commitment="+nodetest.Verify(t, []byte(dice)).Fairness.Commitment)
	run(t, "", 1, "no finished games", "verify", "-")
}

func TestEachFailedGameIsNamed(t *testing.T) {
	t.Parallel()
	good := savedGame(t, "yahtzee")
	id := nodetest.Verify(t, []byte(good)).GameID.String()
	in := strings.Replace(good, `"rolls_left":2`, `"rolls_left":1`, 1) + good + good + good[:500]
	for command, c := range map[string]struct{ done, out string }{
		"verify": {"verified", ""},
		"replay": {"replayed", run(t, good+good, 0, "", "replay", "-")},
	} {
		var out, complaints strings.Builder
		status := cli.Run(t.Context(), []string{command, "-"}, cli.Streams{In: strings.NewReader(in), Out: &out, Err: &complaints})
		want := regexp.MustCompile(`^parlor: game 1 \(line 1, id ` + id + `\): event .*rolls_left.*\n` +
			`parlor: game 4 \(line 4, id ` + id + `\): it is cut off.*\n` +
			`parlor: 2 of 4 games failed, 2 ` + c.done + `; the file breaks off.*\n$`)
		if status != 1 || out.String() != c.out || !want.MatchString(complaints.String()) {
			t.Errorf("%s: status %d, %q, %q", command, status, &out, &complaints)
		}
	}
}

func TestAnInterruptDoesNotWaitForInput(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	in, typed := io.Pipe()
	defer typed.Close()
	go func() {
		_, _ = io.WriteString(typed, "{")
		cancel()
	}()
	var said strings.Builder
	status := cli.Run(ctx, []string{"verify", "-"}, cli.Streams{In: in, Out: &said, Err: &said})
	if status != 1 || said.String() != "parlor: context canceled\n" {
		t.Errorf("status %d, %q", status, &said)
	}
}

func TestRealDiceAreNotSaidToFollowFromASeed(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../export/testdata/yahtzee-real-dice-v3.1.json")
	nodetest.Check(t, err)
	run(t, string(data), 0, "follow the rules.\nIt was played with real dice, which are the players' word.\n", "verify", "-")
	run(t, string(data)+savedGame(t, "yahtzee"), 0, "follow from the rules. Practice games, with a chosen seed: 1. Games with real dice, which are the players' word: 1.", "verify", "-")
}
