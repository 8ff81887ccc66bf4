//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/dev/nodetest"
)

func TestTheUsualJobsRunAsWritten(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../docs/operations.md")
	nodetest.Check(t, err)
	opening, _, _ := strings.Cut(string(page), "\n## ")
	jobs := regexp.MustCompile("(?m)^\\| .+ \\| `(parlor .+)` \\|$").FindAllStringSubmatch(opening, -1)

	here, data := t.TempDir(), migrated.CopyTo(t, t.TempDir())
	node, _ := serve(t, "--data-dir="+data)
	ada, id := regular(t, node, "Ada", "ada")
	g := ada.Step(t, ada.Begin(t, `{"kind":"yahtzee"}`))
	prints := []string{
		"running_games +1", id, g.TableID, id, "now called Player 17", `/sign-in#\S{23}\n`, `password +\S{19}\n`,
		"is closed", "Banned Player 17", "Erased " + id, "Deleted: tables 0, guests 0", "Backed up", "Restored",
	}
	if len(jobs) != len(prints) {
		t.Fatalf("the page opens with %d jobs, want %d", len(jobs), len(prints))
	}
	self, err := os.Executable()
	nodetest.Check(t, err)
	for i, job := range jobs {
		shell := exec.CommandContext(t.Context(), "bash", "-c", `parlor() { "$SELF" "$@"; }; `+job[1])
		shell.Dir, shell.Env = here, append(os.Environ(), asParlor+"=1", "SELF="+self, "PARLOR_DATA_DIR="+data, "TABLE_ID="+g.TableID)
		if said, err := shell.CombinedOutput(); err != nil || !regexp.MustCompile(prints[i]).Match(said) {
			t.Fatalf("%s: %v\n%s", job[1], err, said)
		}
	}

	restored, _ := serve(t, "--data-dir="+filepath.Join(here, "restored"))
	if a := restored.Must(t, nodetest.Get(g.Path())); !a.Says(200, `"name":"Former player"`) || !a.Says(200, `"called_off":true`) {
		t.Errorf("the restored game is %v", a)
	}
}
