// Arena plays the bots against each other through the real rules, and prints two Markdown tables: how
// they fare, and how true the chances of winning are. It names each target that is missed on standard
// error, and then exits with status 1.
//
//	go run ./internal/dev/arena [-kind ninety_nine] [-games 1000] [-seed text]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"parlor/internal/games"
)

var errMissed = errors.New("missed a target")

func main() {
	if err := run(os.Args[1:], contests(), os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
}

// settings are what the flags choose.
type settings struct {
	kind  string
	games int
	seed  string
}

func parse(args []string) (settings, error) {
	var s settings
	kinds := games.Catalog().Kinds()
	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	flags.StringVar(&s.kind, "kind", "", "play only this `game`: "+strings.Join(kinds, ", "))
	flags.IntVar(&s.games, "games", 0, "play this many games in each contest, instead of its usual `number`")
	flags.StringVar(&s.seed, "seed", "arena", "the `text` from which all chance follows")
	switch err := flags.Parse(args); {
	case err != nil:
		return s, err
	case flags.NArg() > 0:
		return s, fmt.Errorf("%q is not a flag; see -help", flags.Arg(0))
	case s.kind != "" && !slices.Contains(kinds, s.kind):
		return s, fmt.Errorf("-kind must be one of %s", strings.Join(kinds, ", "))
	case s.games < 0 || s.games == 1:
		return s, errors.New("-games must be at least 2, or there is no interval")
	}
	return s, nil
}

// run prints each row of strength as soon as its contest ends.
func run(args []string, all []contest, out io.Writer) error {
	s, err := parse(args)
	if err != nil {
		return err
	}
	if _, err := io.WriteString(out, header); err != nil {
		return err
	}
	var misses []error
	var last row
	var sampled []row
	for _, c := range all {
		if s.kind != "" && s.kind != string(c.rules.Info().Kind) {
			continue
		}
		if s.games > 0 {
			c.games = s.games
		}
		t, err := c.hold(s.seed, runtime.GOMAXPROCS(0))
		if err != nil {
			return fmt.Errorf("%s: %w", c.name(), err)
		}
		last = row{contest: c, tally: t, previous: last.scores}
		misses = append(misses, last.misses()...)
		if c.sampled > 0 {
			sampled = append(sampled, last)
		} else if _, err := fmt.Fprintln(out, last); err != nil {
			return err
		}
	}
	if len(sampled) > 0 {
		_, err = io.WriteString(out, "\n"+calibrations(sampled))
	}
	return errors.Join(append(misses, err)...)
}
