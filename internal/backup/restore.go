package backup

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"parlor/migrations"
)

// Restore reads the dump into target, and commits only once all of it has proved whole.
func (d Dump) Restore(ctx context.Context, target Target, report func(Progress)) (Summary, error) {
	if err := target.Prepare(ctx, d.version); err != nil {
		return Summary{}, err
	}
	summary, err := d.load(ctx, target.Load, report)
	if err == nil && summary.Taken.IsZero() {
		summary.LastEvent, err = target.LastEvent(ctx)
	}
	if err != nil {
		return Summary{}, err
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
	return d.load(ctx, func(_ context.Context, _ Table, rows io.Reader) error {
		_, err := io.Copy(io.Discard, rows)
		return err
	}, report)
}

// load gives keep each of Parlor's tables, which the dump must hold once.
func (d Dump) load(ctx context.Context, keep func(context.Context, Table, io.Reader) error, report func(Progress)) (Summary, error) {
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
		return keep(ctx, b.Table, io.TeeReader(b, loaded))
	})
	if err == nil && len(missing) > 0 {
		err = fmt.Errorf("it lacks the table %q: use a backup of the whole database", missing[0])
	}
	if err != nil {
		// A damaged row can upset PostgreSQL long before the checksum is reached, so read on for the cause.
		_, damage := io.Copy(&meter{ctx: ctx, report: func(Progress) {}}, d.text)
		return Summary{}, cmp.Or(damage, err)
	}
	summary.Rows = loaded.rows
	return summary, nil
}
