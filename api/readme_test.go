package api_test

import (
	"os"
	"os/exec"
	"regexp"
	"testing"
)

func TestTheReadmeExampleRunsAsWritten(t *testing.T) {
	t.Parallel()
	readme, err := os.ReadFile("../README.md")
	must(t, err)
	block := regexp.MustCompile("(?s)<!-- tested: api/readme_test.go -->\n```sh\n(.*?)```").FindSubmatch(readme)
	if block == nil {
		t.Fatal("the README has no block for this test")
	}
	script := string(block[1])
	if _, err := exec.LookPath("jq"); err != nil {
		script = `jq() { go tool gojq "$@"; }` + "\n" + script // so that jq need not be installed
	}
	shell := exec.CommandContext(t.Context(), "bash", "-e", "-o", "pipefail", "-c", script)
	shell.Env = append(os.Environ(), "API="+newWorld(t).url, "no_proxy=127.0.0.1")
	output, err := shell.CombinedOutput()
	want := regexp.MustCompile(`^(\[[1-6](,[1-6]){4}\]\n\[\d+,\d+\]\n){13}` + // each turn's dice and totals
		`\{"name":"Ada","score":\{.*"games":1,.*\n\{"name":".+","score":\{.*"games":1,.*\n` +
		`[1-9]\d+\n\{"number":2,"status":"playing"\}\n$`)
	if err != nil || !want.Match(output) {
		t.Errorf("error %v, and output:\n%s", err, output)
	}
}
