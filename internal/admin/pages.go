package admin

import (
	"context"

	"github.com/google/uuid"
)

// page is how many tables, players or records are read, and may be locked, at a time.
const page = 500

// lister lists some ids, in order.
type lister func(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)

// eachPage visits all the ids of a list, until a visit fails or ctx ends.
func eachPage(ctx context.Context, list lister, visit func([]uuid.UUID) error) error {
	for after := uuid.Nil; ctx.Err() == nil; {
		ids, err := list(ctx, after, page)
		if err != nil || len(ids) == 0 {
			return err
		}
		after = ids[len(ids)-1]
		if err := visit(ids); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// eachID is eachPage, one by one.
func eachID(ctx context.Context, list lister, visit func(uuid.UUID) error) error {
	return eachPage(ctx, list, func(ids []uuid.UUID) error {
		for _, id := range ids {
			if err := visit(id); err != nil {
				return err
			}
		}
		return nil
	})
}
