package engine_test

import (
	"context"
	"slices"
	"testing"

	"github.com/google/uuid"

	"parlor/internal/dev/nodetest"
	"parlor/internal/engine"
	"parlor/internal/table"
)

func TestTablesThatLoadTogetherLookUpTheirPlayersTogether(t *testing.T) {
	inRig(t, func(t *testing.T, r rig) {
		var ids []uuid.UUID
		for range 3 {
			ids = append(ids, nodetest.StartSolo(t, r.Engine, table.Plan{}).ID)
		}
		var asked []int
		restarted := r.engineOn(r.Store)
		restarted.AddressWith(func(_ context.Context, notices []table.Notice) ([]engine.Webhook, error) {
			asked = append(asked, len(notices))
			return nil, nil
		})
		if _, err := restarted.TablesByID(t.Context(), ids); err != nil || !slices.Equal(asked, []int{3}) {
			t.Errorf("players were looked up in batches of %v (%v)", asked, err)
		}
	})
}
