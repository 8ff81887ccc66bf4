package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"parlor/internal/account"
	"parlor/internal/webhook"
)

// NextWebhook is when an app's next one is due, or the zero time if it has none.
func (s *Store) NextWebhook(ctx context.Context, app uuid.UUID) (time.Time, error) {
	return queryTime(ctx, s, `SELECT min(due_at) FROM webhooks WHERE app_id = $1`, app)
}

// ClaimWebhooks is ClaimDue for one receiver's webhooks or pushes.
// The claim is a commit, which proves each cause durable before any app hears of it.
func (s *Store) ClaimWebhooks(ctx context.Context, id uuid.UUID, now, lease time.Time, limit int) (claimed []webhook.Delivery, err error) {
	var app *account.App
	read := func(row pgx.CollectableRow) (d webhook.Delivery, err error) {
		d.App = app
		err = row.Scan(&d.ID, &d.Subscription, &d.Notice, &d.Lease, (*zeronull.Timestamptz)(&d.FailingSince), (*zeronull.Timestamptz)(&d.PausedUntil))
		return d, err
	}
	err = s.inOneTrip(ctx, func(tx *transaction) {
		queueRead(tx, readApp, func(found *account.App) { app = found }, appsSQL+` WHERE id = $1`, id)
		queueRead(tx, read, func(d webhook.Delivery) { claimed = append(claimed, d) }, `
			UPDATE webhooks SET due_at = $3
			WHERE id = ANY (ARRAY(SELECT id FROM webhooks WHERE app_id = $1 AND due_at <= $2 ORDER BY due_at LIMIT $4 FOR UPDATE SKIP LOCKED))
			RETURNING id, coalesce(subscription_id, $5), notice, due_at, failing_since, (SELECT paused_until FROM apps WHERE id = $1)`, id, now, lease, limit, uuid.Nil)
	})
	if err == nil {
		claimed, err = s.holdBackUnsettled(ctx, id, claimed, now)
	}
	return claimed, err
}

// holdBackUnsettled gives back the claimed webhooks whose table is out of reach or does not show their cause yet, and returns the rest.
func (s *Store) holdBackUnsettled(ctx context.Context, app uuid.UUID, claimed []webhook.Delivery, now time.Time) (ready []webhook.Delivery, err error) {
	tables := make([]uuid.UUID, len(claimed))
	for i, d := range claimed {
		tables[i] = d.Notice.TableID
	}
	shown, unreached := s.shownSeqs(ctx, tables)
	var early []webhook.Delivery
	for _, d := range claimed {
		seq, known := shown[d.Notice.TableID]
		if (!known && unreached != nil) || (known && seq < d.Notice.Seq && s.settling(d.Notice.At)) {
			d.Due = now.Add(min(max(now.Sub(d.Notice.At), 100*time.Millisecond), 3*time.Second))
			early = append(early, d)
		} else {
			ready = append(ready, d)
		}
	}
	if len(early) > 0 {
		err = s.SettleWebhooks(ctx, app, early)
	}
	return ready, err
}

// These wait for no row, so that they cannot deadlock with an operator's change to a whole backlog.
var (
	deleteWebhooks = forRowsOf[webhook.Delivery](`
		DELETE FROM webhooks WHERE id = ANY (ARRAY(SELECT id FROM webhooks WHERE id = ANY (@ID::uuid[]) FOR UPDATE SKIP LOCKED))`)
	// putOffWebhooks compares the lease as reschedule does.
	putOffWebhooks = forRowsOf[webhook.Delivery](`
		UPDATE webhooks SET due_at = (@Due::timestamptz[])[array_position(@ID::uuid[], id)],
			failing_since = nullif((@FailingSince::timestamptz[])[array_position(@ID, id)], '0001-01-01Z')
		WHERE id = ANY (ARRAY(
			SELECT id FROM webhooks WHERE id = ANY (@ID) AND due_at - (@Lease::timestamptz[])[array_position(@ID, id)] = '0' FOR UPDATE SKIP LOCKED))`)
)

// SettleWebhooks gives back claimed webhooks of one app, and notes the last error among them.
// That cuts no pause short, and is never about a URL that has been replaced.
func (s *Store) SettleWebhooks(ctx context.Context, app uuid.UUID, settled []webhook.Delivery) error {
	var (
		done, again []webhook.Delivery
		last        webhook.Delivery
	)
	for _, d := range settled {
		if d.Due.IsZero() {
			done = append(done, d)
		} else {
			again = append(again, d)
		}
		if d.App != nil && d.Error != "" && !d.PausedUntil.Before(last.PausedUntil) {
			last = d
		}
	}
	return s.inOneTrip(ctx, func(tx *transaction) {
		deleteWebhooks.queue(tx, done)
		putOffWebhooks.queue(tx, again)
		if last.Error != "" {
			tx.Queue(`
				UPDATE apps SET last_error = $2, last_error_at = now(), paused_until = $4
				WHERE id = (
					SELECT id FROM apps WHERE id = $1 AND webhook_url = $3 AND (paused_until IS NULL OR paused_until <= $4) FOR NO KEY UPDATE SKIP LOCKED)`,
				app, last.Error, last.App.WebhookURL, zeronull.Timestamptz(last.PausedUntil))
		}
	})
}

// Backlogs lists how each app's webhooks stand.
func (s *Store) Backlogs(ctx context.Context) ([]webhook.Backlog, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[webhook.Backlog], `
		SELECT id, (SELECT count(*) FROM (SELECT FROM webhooks WHERE app_id = apps.id LIMIT $1) w), last_error, last_error_at FROM apps`,
		webhook.MaxCounted)
}

// SetWebhookURL has an app's backlog tried afresh at a new URL, or with none deletes it. It has no time limit.
func (s *Store) SetWebhookURL(ctx context.Context, id uuid.UUID, url string, now time.Time) error {
	return s.transact(ctx, 0, func(tx *transaction) error {
		if _, err := lockApp(ctx, tx, id, `FOR NO KEY UPDATE`); err != nil {
			return err
		}
		tx.Queue(`UPDATE apps SET webhook_url = nullif($2, ''), last_error = NULL, last_error_at = NULL, paused_until = NULL WHERE id = $1`, id, url)
		if url == "" {
			tx.Queue(`DELETE FROM webhooks WHERE app_id = $1`, id)
		} else {
			// This ends leases too, so that no late answer from the old URL puts a webhook off.
			tx.Queue(`UPDATE webhooks SET due_at = $2, failing_since = NULL WHERE app_id = $1 AND (failing_since IS NOT NULL OR due_at > $2)`, id, now)
		}
		return nil
	})
}

// DeleteStrayWebhooks deletes those that were queued just as their app, or its URL, was removed. It has no time limit.
func (s *Store) DeleteStrayWebhooks(ctx context.Context) error {
	_, err := s.pool.Exec(ctx, `
		DELETE FROM webhooks w WHERE subscription_id IS NULL AND NOT EXISTS (SELECT FROM apps WHERE id = w.app_id AND webhook_url IS NOT NULL)`)
	return s.classify(err)
}
