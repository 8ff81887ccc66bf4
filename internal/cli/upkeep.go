package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"parlor/internal/admin"
)

type statusCommand struct{}

func (statusCommand) do(ctx context.Context, d desk) (report, error) {
	status, err := d.Status(ctx)
	return report{status, func(s sheet) {
		s.fields(status)
		s.heading("DAY (UTC)", "GAMES")
		for _, day := range status.GamesADay {
			s.row(day.Day, day.Games)
		}
		if status.OverdueTimers > 0 {
			s.heading("Timers are overdue: no node is running, or none keeps up.")
		}
	}}, err
}

type pruneCommand struct {
	Idle   duration `required:"" placeholder:"DURATION" help:"For how long nothing has happened to them, as in 90d or 12h."`
	DryRun bool     `help:"Only count them."`
}

func (c pruneCommand) do(ctx context.Context, d desk) (report, error) {
	verb := "Deleted"
	if c.DryRun {
		verb, d.entry.Changes = "Would delete", false
	}
	pruned, err := d.Prune(ctx, time.Duration(c.Idle), c.DryRun, func(p admin.Pruned) {
		d.progress.show("Pruning: tables %d, guests %d", p.Tables, p.Guests)
	})
	outcome := fmt.Sprintf("%s: tables %d, guests %d.", verb, pruned.Tables, pruned.Guests)
	d.entry.Note = fmt.Sprintf("Idle for %v. %s", time.Duration(c.Idle), outcome)
	return said(pruned, "%s", outcome), orInterrupted(ctx, err, "the database is whole, and another prune does the rest")
}

type reseedCommand struct{}

func (reseedCommand) do(ctx context.Context, d desk) (report, error) {
	done, err := d.Reseed(ctx, func(now admin.Reseeded) { d.progress.show("Reseeding: tables %d", now.Tables) })
	if err != nil {
		return report{}, orInterrupted(ctx, err, "run it again, since the old seeds may still be in use")
	}
	d.entry.Note = sayReseeded(done)
	return said(done, "%s", d.entry.Note), nil
}

func sayReseeded(done admin.Reseeded) string {
	return fmt.Sprintf("Reseeded: tables %d. Running games, which go on unranked and unrated: %d.", done.Tables, done.Games)
}

type logCommand struct {
	Subject uuid.UUID `arg:"" optional:"" help:"Only the commands about the player, table or app with this id."`
	Changes bool      `help:"Leave out the commands that only look."`
	limit
}

func (c logCommand) do(ctx context.Context, d desk) (report, error) {
	entries, err := d.Store.AuditEntries(ctx, admin.AuditFilter{Subject: c.Subject, ChangesOnly: c.Changes, Limit: c.Limit})
	return report{entries, func(s sheet) {
		if len(entries) == 0 {
			s.say("No such command has been run.")
			return
		}
		s.row("AT", "OPERATOR", "COMMAND", "SUBJECT", "OUTCOME", "NOTE", "REASON")
		for _, e := range entries {
			s.row(e.At, e.Operator, e.Command, e.Subject, e.Outcome, e.Note, e.Reason)
		}
		c.noteMore(s, len(entries))
	}}, err
}
