package api_test

import (
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// runExample runs a page's shell example against a new node.
func runExample(t *testing.T, page string) (output string) {
	t.Parallel()
	text, err := os.ReadFile(page)
	must(t, err)
	block := regexp.MustCompile("(?s)<!-- tested: api/readme_test.go -->\n```sh\n(.*?)```").FindSubmatch(text)
	if block == nil {
		t.Fatal(page, "has no block for this test")
	}
	script := string(block[1])
	if _, err := exec.LookPath("jq"); err != nil {
		script = `jq() { go tool gojq "$@"; }` + "\n" + script // so that jq need not be installed
	}
	shell := exec.CommandContext(t.Context(), "bash", "-e", "-o", "pipefail", "-c", script)
	shell.Env = append(os.Environ(), "API="+newWorld(t).url, "no_proxy=127.0.0.1")
	printed, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("error %v, after:\n%s", err, printed)
	}
	return string(printed)
}

func TestTheReadmeExampleRunsAsWritten(t *testing.T) {
	want := regexp.MustCompile(`^(\[[1-6](,[1-6]){4}\]\n\[\d+,\d+\]\n){13}` + // each turn's dice and totals
		`\{"name":"Ada","score":\{.*"games":1,.*\n\{"name":".+","score":\{.*"games":1,.*\n` +
		`[1-9]\d+\n\{"number":2,"status":"playing"\}\n$`)
	if output := runExample(t, "../README.md"); !want.MatchString(output) {
		t.Errorf("output:\n%s", output)
	}
}

func TestTheGuideFindsAnOpponentAsWritten(t *testing.T) {
	equal(t, "the output", runExample(t, "../docs/api.md"), `open
playing
{"others":["Bob"],"type":"turn"}
0
{"others":["Ada"],"type":"turn"}
`)
}

func TestALeagueNightRunsAsWritten(t *testing.T) {
	equal(t, "the output", runExample(t, "../docs/leagues.md"), `[1,"running",1]
ended
[[1,1,0,2],[2,0,1,1],[3,0,0,0]]
2
[2,1,0]
`)
}
