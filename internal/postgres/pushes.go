package postgres

import (
	"strconv"

	"parlor/internal/push"
)

type pushRow struct {
	push.Planned
	Devices int // at most
}

// pushes queues a change's pushes among the webhooks, whose projection plans them.
var pushes = func() projection {
	p := changeRows[pushRow]{
		rowsOf: func(c *change) []pushRow { return c.pushes },
		extra:  func(p pushRow) int { return 700 * p.Devices },
		add:    addPushes,
	}.projection()
	p.perMove = true
	return p
}()

// addPushes adds a row for each device, under webhook.Browsers. It replaces the device's last push about that table,
// and takes a new id, so that a try of the old one which is under way settles nothing.
var addPushes = forRowsOf[pushRow](`
	INSERT INTO webhooks (id, table_id, app_id, due_at, notice, subscription_id)
	SELECT gen_random_uuid(), table_id, '00000000-0000-0000-0000-000000000000', due_at, notice,
		unnest(ARRAY(SELECT id FROM push_subscriptions WHERE player_id = p.player_id ORDER BY id DESC LIMIT ` + strconv.Itoa(push.MaxDevices) + `))
	FROM unnest(@Notice.Player::uuid[], @Notice.TableID::uuid[], @Due::timestamptz[], @Notice::json[]) p (player_id, table_id, due_at, notice)
	ON CONFLICT (subscription_id, table_id) WHERE subscription_id IS NOT NULL
	DO UPDATE SET id = excluded.id, due_at = excluded.due_at, notice = excluded.notice, failing_since = NULL`)
