package postgres

import "testing"

// upToDate hides its errors, so only this would notice a mistake in its SQL.
func TestOnlyAMigratedSchemaIsUpToDate(t *testing.T) {
	c := connectClub(t)
	if c.upToDate(t.Context()) {
		t.Error("an empty database is up to date")
	}
	_, err := c.Migrate(t.Context())
	c.check(err)
	if !c.upToDate(t.Context()) {
		t.Error("a migrated database is not up to date")
	}
}
