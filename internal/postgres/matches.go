package postgres

import (
	"context"

	"github.com/google/uuid"

	"parlor/internal/game"
)

// MatchEnds lists a page of a table's table.MatchEnded records, newest first, below a seq.
func (s *Store) MatchEnds(ctx context.Context, tableID uuid.UUID, before, limit int) (ends []game.Record, more bool, err error) {
	return queryPage(ctx, s, limit, s.readRecord, `
		SELECT `+recordColumns+` FROM events WHERE table_id = $1 AND type = 'match_ended' AND seq < $2 ORDER BY seq DESC LIMIT $3`,
		tableID, before, limit+1)
}
