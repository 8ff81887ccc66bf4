package admin

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
)

// Entry is one command in the audit list. It holds no secret, and no name that a player typed.
type Entry struct {
	ID       uuid.UUID  `json:"id"`
	At       time.Time  `json:"at"`
	Operator string     `json:"operator"`
	Command  string     `json:"command"`
	Subject  *uuid.UUID `json:"subject"`
	Changes  bool       `json:"changes"` // it does more than look
	Outcome  Outcome    `json:"outcome"`
	Note     string     `json:"note"`
	Reason   string     `json:"reason"`
}

// Outcome is how a command ended.
type Outcome string

// The outcomes. A command that failed or is unfinished may have done part of its work.
const (
	Done       Outcome = "done"
	Failed     Outcome = "failed"
	Unfinished Outcome = "unfinished"
)

// AuditFilter selects the latest entries.
type AuditFilter struct {
	Subject     uuid.UUID // uuid.Nil for any
	ChangesOnly bool
	Limit       int
}

// Audit does work, which may add to its entry, and records it. A change is recorded before it is made too, so that
// none goes unlisted. The last write may fail: an operator must still see a new password, or the status of a database in trouble.
func (a *Admin) Audit(ctx context.Context, e *Entry, work func() error) error {
	e.ID, e.At, e.Outcome = uuid.Must(uuid.NewV7()), a.Now(), Unfinished
	if e.Changes {
		if err := a.Store.SetAuditEntry(ctx, e); err != nil {
			return fmt.Errorf("nothing was done, since the audit list cannot be written: %w", err)
		}
	}
	err := work()
	e.Outcome = Done
	if err != nil {
		e.Outcome = Failed
	}
	if err := a.Store.SetAuditEntry(ctx, e); err != nil {
		a.Log.Warn("the audit list lacks the outcome of this command", "error", err)
	}
	return err
}
