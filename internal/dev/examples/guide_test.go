//go:build unix

package examples_test

import (
	"bytes"
	"go/build"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/dev/nodetest"
)

const appsGuide = "../../../docs/apps.md"

func TestTheGuideQuotesTheBackendExactly(t *testing.T) {
	files, err := filepath.Glob(backendDir + "/*.go")
	nodetest.Check(t, err)
	var source []byte
	for _, file := range files {
		text, err := os.ReadFile(file)
		nodetest.Check(t, err)
		source = append(source, text...)
	}
	guide, err := os.ReadFile(appsGuide)
	nodetest.Check(t, err)
	quotes := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllSubmatch(guide, -1)
	if len(quotes) == 0 {
		t.Fatal("the guide has no Go code")
	}
	for _, quote := range quotes {
		if !bytes.Contains(source, quote[1]) {
			t.Errorf("the backend does not hold this:\n%s", quote[1])
		}
	}
}

func TestTheBackendCanBeCopiedOut(t *testing.T) {
	backend, err := build.ImportDir(backendDir, 0)
	nodetest.Check(t, err)
	for _, path := range backend.Imports {
		if strings.HasPrefix(path, "parlor/") {
			t.Errorf("it imports %s", path)
		}
	}
}
