package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"parlor/internal/admin"
)

type statusCommand struct{}

func (statusCommand) do(ctx context.Context, env adminEnv) (report, error) {
	status, err := env.Status(ctx)
	return report{status, func(out printer) {
		out.fields(status)
		out.heading("DAY (UTC)", "GAMES")
		for _, day := range status.GamesADay {
			out.row(day.Day, day.Games)
		}
		if status.OverdueTimers > 0 {
			out.heading("Timers are overdue: no node is running, or none keeps up.")
		}
	}}, err
}

type pruneCommand struct {
	Idle   duration `required:"" placeholder:"DURATION" help:"For how long nothing has happened to them, as in 90d or 12h."`
	DryRun bool     `help:"Only count them."`
}

func (c pruneCommand) do(ctx context.Context, env adminEnv) (report, error) {
	verb := "Deleted"
	if c.DryRun {
		verb, env.entry.Changes = "Would delete", false
	}
	pruned, err := env.Prune(ctx, time.Duration(c.Idle), c.DryRun, func(p admin.Pruned) {
		env.progress.show("Pruning: tables %d, guests %d", p.Tables, p.Guests)
	})
	outcome := fmt.Sprintf("%s: tables %d, guests %d, leagues %d.", verb, pruned.Tables, pruned.Guests, pruned.Leagues)
	env.entry.Note = fmt.Sprintf("Idle for %v. %s", time.Duration(c.Idle), outcome)
	return message(pruned, "%s", outcome), orInterrupted(ctx, err, "the database is whole, and another prune does the rest")
}

type reseedCommand struct{}

func (reseedCommand) do(ctx context.Context, env adminEnv) (report, error) {
	done, err := env.Reseed(ctx, func(now admin.Reseeded) { env.progress.show("Reseeding: tables %d", now.Tables) })
	if err != nil {
		return report{}, orInterrupted(ctx, err, "run it again, since the old seeds may still be in use")
	}
	env.entry.Note = sayReseeded(done)
	return message(done, "%s", env.entry.Note), nil
}

func sayReseeded(done admin.Reseeded) string {
	return fmt.Sprintf("Reseeded: tables %d. Running games, which go on unranked and unrated: %d.", done.Tables, done.Games)
}

type logCommand struct {
	Subject uuid.UUID `arg:"" optional:"" help:"Only the commands about the player, table or app with this id."`
	Changes bool      `help:"Leave out the commands that only look."`
	limit
}

func (c logCommand) do(ctx context.Context, env adminEnv) (report, error) {
	entries, err := env.Store.AuditEntries(ctx, admin.AuditFilter{Subject: c.Subject, ChangesOnly: c.Changes, Limit: c.Limit})
	return report{entries, func(out printer) {
		if len(entries) == 0 {
			out.line("No such command has been run.")
			return
		}
		out.row("AT", "OPERATOR", "COMMAND", "SUBJECT", "OUTCOME", "NOTE", "REASON")
		for _, e := range entries {
			out.row(e.At, e.Operator, e.Command, e.Subject, e.Outcome, e.Note, e.Reason)
		}
		c.noteMore(out, len(entries))
	}}, err
}
