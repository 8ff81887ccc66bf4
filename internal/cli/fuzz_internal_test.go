package cli

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"parlor/internal/platform/input"
)

const maxFuzzInput = 512

func FuzzDuration(f *testing.F) {
	for _, text := range []string{"90d", "12h", "1h30m", "0", "-1s", "-1d", "1.5d", "d", "106752d", "18446744073709551616d", "9999999h", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > maxFuzzInput {
			t.Skip()
		}
		var d, again duration
		if d.UnmarshalText([]byte(text)) != nil {
			return
		}
		span := time.Duration(d)
		if span < 0 || (strings.HasSuffix(text, "d") && span%(24*time.Hour) != 0) {
			t.Fatalf("%q gives %v", text, span)
		}
		if err := again.UnmarshalText([]byte(span.String())); err != nil || again != d {
			t.Fatalf("%q gives %v, which reads back as %v, %v", text, span, time.Duration(again), err)
		}
	})
}

// FuzzArguments parses a command line, with a space between arguments. It must never run one.
func FuzzArguments(f *testing.F) {
	for _, line := range []string{
		"serve --rate-limit=NaN --cors-origins=a,b --database-connections 4", "admin prune --idle 90d --dry-run --json",
		"admin player find ada --limit 0", "admin player rename ada \x1b[2J --unlock --reason=\xff", "admin app rotate demo --overlap=-1s",
		"admin app set-webhook demo --off", "admin log", "verify - --commitment", "restore -- -", "--help", "\u202e\n",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if len(line) > maxFuzzInput {
			t.Skip()
		}
		parser := kong.Must(&commands{}, kong.Writers(io.Discard, io.Discard), kong.Exit(func(int) {}))
		if _, err := parser.Parse(strings.Split(line, " ")); err != nil {
			var said strings.Builder
			complain(Streams{Err: &said}, err.Error())
			if input.Printable(strings.TrimSuffix(said.String(), "\n")) != nil {
				t.Fatalf("the complaint is not one plain line: %q", &said)
			}
		}
	})
}
