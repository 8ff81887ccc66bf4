package cli

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
)

// duration is a time.Duration that is never negative, and may be given in days.
type duration time.Duration

// UnmarshalText is called by kong.
func (d *duration) UnmarshalText(text []byte) error {
	const day = 24 * time.Hour
	span, err := time.ParseDuration(string(text))
	if number, ok := strings.CutSuffix(string(text), "d"); ok {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 64)
		span = time.Duration(min(days, uint64(math.MaxInt64/day))) * day
	}
	if err != nil || span < 0 {
		return errors.New("must be a length of time, such as 90d, 12h or 30m, and must not be negative")
	}
	*d = duration(span)
	return nil
}

// limit is the flag of a command that lists.
type limit struct {
	Limit int `default:"50" help:"The most to list."`
}

// Validate is called by kong.
func (l limit) Validate() error {
	if l.Limit < 1 || l.Limit > math.MaxInt32 {
		return errors.New("--limit must be 1 to 2147483647")
	}
	return nil
}

// noteMore says so if a list may go on.
func (l limit) noteMore(out printer, listed int) {
	if listed == l.Limit {
		out.line("These are the latest %d. For more, raise --limit.", listed)
	}
}

// paging is the flags of a command that lists by id, newest first.
type paging struct {
	limit
	Before uuid.UUID `placeholder:"ID" help:"Go on after the last id of the page before."`
}

func (p paging) before() uuid.UUID { return cmp.Or(p.Before, uuid.Max) }

// noteNext says how to go on, if a list may.
func (p paging) noteNext(out printer, listed int, last uuid.UUID) {
	if listed == p.Limit {
		out.line("For older ones, use --before %s", last)
	}
}
