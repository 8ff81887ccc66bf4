package cli_test

import (
	"testing"

	"parlor/internal/dev/pgtest"
)

func TestMigrateReportsNoSuccessWithoutTheStandby(t *testing.T) {
	t.Parallel()
	server := pgtest.NewServer(t)
	run(t, "", 0, "up to date", "migrate", "--database-url="+server.URL())
	server.Set("synchronous_standby_names", "absent")
	run(t, "", 1, "cannot confirm", "migrate", "--database-url="+server.URL())
}
