package postgres

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"parlor/internal/platform/wake"
	"parlor/internal/push"
	"parlor/internal/table"
	"parlor/internal/webhook"
)

type webhookRow struct {
	ID, TableID uuid.UUID
	Due         time.Time
	webhook.Addressed
}

// webhooks queues what a change has to tell the apps of its players.
var webhooks = func() projection {
	p := changeRows[webhookRow]{
		rowsOf:  func(c *change) []webhookRow { return c.webhooks },
		rowSize: 600,
		extra:   func(w webhookRow) int { return 200 * len(cmp.Or(w.Notice.Finished, &table.GameSummary{}).Seats) },
		add:     addWebhooks,
	}.projection()
	p.perMove, p.prepare = true, addressWebhooks
	p.committed = func(s *Store, c *change) {
		for _, w := range c.webhooks {
			s.WakeWebhooks(w.App)
		}
	}
	return p
}()

// addWebhooks leaves out those of an app that has no URL.
var addWebhooks = forRowsOf[webhookRow](`
	INSERT INTO webhooks (id, table_id, app_id, due_at, notice)
	SELECT * FROM unnest(@ID::uuid[], @TableID::uuid[], @App::uuid[], @Due::timestamptz[], @Notice::json[]) w (id, table_id, app_id)
	WHERE (SELECT webhook_url IS NOT NULL FROM apps WHERE id = w.app_id)`)

// addressWebhooks plans the pushes too.
func addressWebhooks(ctx context.Context, s *Store, c *change) error {
	notices := c.Draft.Notices(c.Before)
	if len(notices) == 0 {
		return nil
	}
	players := make([]uuid.UUID, len(notices))
	for i, n := range notices {
		players[i] = n.Player
	}
	var reads pgx.Batch
	reached := s.queueReach(&reads, players)
	if err := s.readAll(ctx, &reads); err != nil {
		return err
	}
	apps := make(map[uuid.UUID]uuid.UUID, len(reached))
	for player, r := range reached {
		apps[player] = r.App
	}
	for _, w := range webhook.Address(notices, apps) {
		c.webhooks = append(c.webhooks, webhookRow{uuid.Must(uuid.NewV7()), c.Draft.ID, c.Draft.At, w})
	}
	for _, p := range push.Plan(c.Draft.Table, slices.DeleteFunc(notices, func(n table.Notice) bool { return reached[n.Player].Devices == 0 })) {
		c.pushes = append(c.pushes, pushRow{p, reached[p.Notice.Player].Devices})
	}
	return nil
}

// WatchWebhooks signals whenever this node has queued one for an app.
func (s *Store) WatchWebhooks(app uuid.UUID) (queued wake.Signal, stop func()) {
	queued, _, stop = s.webhooksQueued.Subscribe(app)
	return queued, stop
}

// WakeWebhooks signals those who watch an app's.
func (s *Store) WakeWebhooks(app uuid.UUID) { s.webhooksQueued.Wake(app) }
