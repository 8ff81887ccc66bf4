// Command bench measures the parlor binary on a durable PostgreSQL, beside boardgame.io, and
// prints Markdown. It needs Linux, whose /proc gives each process's CPU time and memory.
//
// A missed target is only printed. A wrong answer or a lost move fails the run.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"
)

type scenario struct {
	name string
	run  func(*harness, context.Context) error
}

var scenarios = []scenario{
	{"moves", (*harness).moves},
	{"alone", (*harness).alone},
	{"tables", (*harness).tables},
	{"storage", (*harness).storage},
	{"votes", (*harness).votes},
	{"streams", (*harness).streams},
	{"scale", (*harness).scale},
	{"leagues", (*harness).leagues},
	{"waits", (*harness).waits},
	{"shares", (*harness).shares},
	{"citus", (*harness).citus},
}

type options struct {
	only, skip       []string
	cases            []string // of shares
	rounds           int
	warmup, duration time.Duration
	size             float64
	profiles         string
	others           []string // builds of parlor
}

// sized scales a count by -size.
func (o options) sized(n int) int { return max(1, int(float64(n)*o.size)) }

func main() {
	if prefix := os.Getenv(profileVariable); prefix != "" {
		os.Exit(serveProfiled(prefix))
	}
	log.SetFlags(log.Ltime)
	o, err := parseOptions()
	if err == nil {
		err = run(o)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func parseOptions() (o options, err error) {
	var names []string
	for _, s := range scenarios {
		names = append(names, s.name)
	}
	o.only = names[:len(names)-1] // few machines have Citus
	listFlag(&o.only, "only", "run these scenarios", names)
	for _, g := range greedyCases {
		o.cases = append(o.cases, g.name)
	}
	listFlag(&o.cases, "cases", "run these cases of shares", o.cases)
	listFlag(&o.skip, "skip", "leave out boardgame.io or these scenarios", append([]string{"peer"}, names...))
	flag.IntVar(&o.rounds, "rounds", 3, "how often the runs that are compared take turns")
	flag.DurationVar(&o.warmup, "warmup", 3*time.Second, "load before each measured window")
	flag.DurationVar(&o.duration, "duration", 10*time.Second, "the measured window")
	flag.Float64Var(&o.size, "size", 1, "scales the numbers of games, votes and streams")
	flag.StringVar(&o.profiles, "profile", "", "write each server's CPU and allocation profiles to this `folder`")
	flag.Func("against", "also run this `program`, another build of parlor, in moves, alone, tables and shares; may be repeated", func(program string) error {
		o.others = append(o.others, program)
		return nil
	})
	flag.Parse()
	switch {
	case flag.NArg() > 0:
		return o, fmt.Errorf("unexpected %q: pick scenarios with -only", flag.Arg(0))
	case o.rounds < 1 || o.warmup < 0 || o.duration < time.Second:
		return o, errors.New("-rounds must be at least 1, -warmup at least 0s and -duration at least 1s")
	case !(o.size > 0 && o.size <= 10):
		return o, errors.New("-size must be above 0 and at most 10")
	}
	return o, nil
}

// listFlag defines a flag that takes some of the choices, separated by commas.
func listFlag(list *[]string, name, usage string, choices []string) {
	all := strings.Join(choices, ",")
	flag.Func(name, usage+", a `list` from "+all, func(text string) error {
		*list = strings.Split(text, ",")
		for _, item := range *list {
			if !slices.Contains(choices, item) {
				return fmt.Errorf("%q is not one of %s", item, all)
			}
		}
		return nil
	})
}

func run(o options) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	h, err := openHarness(ctx, o)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, h.close()) }()
	if err := h.describe(ctx); err != nil {
		return err
	}
	for _, s := range scenarios {
		if !slices.Contains(o.only, s.name) || slices.Contains(o.skip, s.name) {
			continue
		}
		began := time.Now()
		failure := errors.Join(s.run(h, ctx), h.clear(ctx))
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", s.name, failure))
		}
		log.Printf("%s took %s", s.name, time.Since(began).Round(time.Second))
	}
	return err
}
