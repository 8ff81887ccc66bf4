package main

import (
	"fmt"
	"math"
	"time"
)

// target is something that a row must show, so that a weaker or slower bot fails the run.
type target struct {
	text string
	met  func(row) bool
}

// above wants the whole interval over a floor.
func above(floor float64, name string) target {
	return target{text: "above " + name, met: func(r row) bool { return r.scores.low() > floor }}
}

// abovePrevious wants the whole interval over that of the row before.
func abovePrevious(name string) target {
	return target{text: "above " + name, met: func(r row) bool { return r.scores.low() > r.previous.high() }}
}

// notBelow is missed only when the whole interval is under a floor.
func notBelow(floor float64, name string) target {
	return target{text: "not below " + name, met: func(r row) bool { return r.scores.high() >= floor }}
}

// agreesWith allows three standard errors, since a perfect bot misses its 95% interval at one seed in 20.
func agreesWith(exact float64) target {
	return target{
		text: fmt.Sprint("agrees with ", exact),
		met:  func(r row) bool { return math.Abs(r.scores.mean()-exact) <= 3*r.scores.standardError() },
	}
}

// calibratedTo wants each tenth of the chances of winning within so many percentage points of the share won.
func calibratedTo(points float64) target {
	return target{
		text: fmt.Sprint("each tenth within ", points),
		met:  func(r row) bool { return 100*r.chances.widestGap() <= points },
	}
}

var quick = target{text: "under 5 ms", met: func(r row) bool { return r.moveTime() < 5*time.Millisecond }}
