package node_test

import (
	"testing"

	"parlor/internal/dev/nodetest"
	"parlor/internal/game"
	"parlor/internal/games/yahtzee"
	"parlor/internal/node"
)

// No other test here needs the table of bands, which is the last to be built.
func TestNeitherServingNorStoppingWaitsForTheWarmUp(t *testing.T) {
	t.Parallel()
	n := nodetest.Start(t, node.Config{DatabaseURL: nodetest.NewDatabase(t), WarmUp: true})
	n.Must(t, signUp)
	n.Stop()

	workLeft := false
	yahtzee.Rules.(game.Prepared).Prepare(func() bool {
		workLeft = true
		return false
	})
	if !workLeft {
		t.Error("the node built all its tables before it stopped")
	}
}
