package backup

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"parlor/migrations"
)

// Restore reads a backup into target, and commits only once all of it has proved whole. An archive
// of pg_dump's must come as an *os.File that can seek.
func Restore(ctx context.Context, in io.Reader, target Target, report func(Progress)) (Summary, error) {
	d, err := open(ctx, in)
	if err != nil {
		return Summary{}, err
	}
	defer d.Close()
	if d.version > migrations.Latest() {
		return Summary{}, fmt.Errorf("its schema is version %d, and this parlor knows only up to %d: run a newer parlor", d.version, migrations.Latest())
	}
	if err := target.Prepare(ctx, d.version); err != nil {
		return Summary{}, err
	}
	summary, err := load(ctx, d, target, report)
	if err != nil {
		return Summary{}, rootCause(ctx, d, err)
	}
	report(Progress{Rows: summary.Rows, Committing: true})
	return summary, target.Commit(ctx)
}

// Check reads a backup to its end as Restore does, but needs no database.
func Check(ctx context.Context, in io.Reader, report func(Progress)) (Summary, error) {
	return Restore(ctx, in, nowhere{}, report)
}

// load gives target each of Parlor's tables, which the dump must hold once.
func load(ctx context.Context, d dump, target Target, report func(Progress)) (Summary, error) {
	summary, loaded := Summary{Version: d.version}, &meter{ctx: ctx, report: report}
	own := migrations.Tables(d.version)
	missing := slices.Clone(own)
	err := eachBlock(d, func(b *block) error {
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
func rootCause(ctx context.Context, d dump, failure error) error {
	if _, err := io.Copy(&meter{ctx: ctx, report: func(Progress) {}}, d); err != nil {
		return err
	}
	return failure
}

// nowhere is a Target that keeps nothing.
type nowhere struct{}

func (nowhere) Prepare(context.Context, int64) error { return nil }
func (nowhere) Commit(context.Context) error         { return nil }

func (nowhere) Load(_ context.Context, _ Table, rows io.Reader) error {
	_, err := io.Copy(io.Discard, rows)
	return err
}
