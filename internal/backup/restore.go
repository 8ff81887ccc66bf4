package backup

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"parlor/migrations"
)

// Restore reads the dump into target, and commits only once all of it has proved whole.
func (d Dump) Restore(ctx context.Context, target Target, report func(Progress)) (Summary, error) {
	if err := target.Prepare(ctx, d.version); err != nil {
		return Summary{}, err
	}
	summary, err := d.load(ctx, target, report)
	if err == nil && summary.Taken.IsZero() {
		summary.LastEvent, err = target.LastEvent(ctx)
	}
	if err != nil {
		return Summary{}, d.rootCause(ctx, err)
	}
	report(Progress{Rows: summary.Rows, Committing: true})
	return summary, target.Commit(ctx)
}

// Check reads a backup to its end as Restore does, but needs no database.
func Check(ctx context.Context, in io.Reader, report func(Progress)) (Summary, error) {
	d, err := Open(ctx, in)
	if err != nil {
		return Summary{}, err
	}
	defer d.Close()
	return d.Restore(ctx, nowhere{}, report)
}

// load gives target each of Parlor's tables, which the dump must hold once.
func (d Dump) load(ctx context.Context, target Target, report func(Progress)) (Summary, error) {
	summary, loaded := Summary{Version: d.version, Taken: d.taken}, &meter{ctx: ctx, report: report}
	own := migrations.Tables(d.version)
	missing := slices.Clone(own)
	err := eachBlock(d.text, func(b *block) error {
		if b.namespace != d.namespace || !slices.Contains(own, b.Name) {
			summary.LeftOut = append(summary.LeftOut, strings.TrimPrefix(b.namespace+"."+b.Name, "."))
			return nil
		}
		i := slices.Index(missing, b.Name)
		if i < 0 {
			return fmt.Errorf("it holds the table %q twice: use another backup", b.Name)
		}
		missing = slices.Delete(missing, i, i+1)
		return target.Load(ctx, b.Table, io.TeeReader(b, loaded))
	})
	if err == nil && len(missing) > 0 {
		err = fmt.Errorf("it lacks the table %q: use a backup of the whole database", missing[0])
	}
	summary.Rows = loaded.rows
	return summary, err
}

// rootCause reads on after a failure. A damaged row can upset PostgreSQL long before the checksum is reached.
func (d Dump) rootCause(ctx context.Context, failure error) error {
	if _, err := io.Copy(&meter{ctx: ctx, report: func(Progress) {}}, d.text); err != nil {
		return err
	}
	return failure
}

// nowhere is a Target that keeps nothing.
type nowhere struct{}

func (nowhere) Prepare(context.Context, int64) error         { return nil }
func (nowhere) LastEvent(context.Context) (time.Time, error) { return time.Time{}, nil }
func (nowhere) Commit(context.Context) error                 { return nil }

func (nowhere) Load(_ context.Context, _ Table, rows io.Reader) error {
	_, err := io.Copy(io.Discard, rows)
	return err
}
