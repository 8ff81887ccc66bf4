package main

import (
	"context"
	"maps"
	"slices"
)

// takeTurn rolls once, and fills the best box. Its keys come from the webhook's id, so a duplicate
// gets the first answers again, and a turn that was cut short goes on where it stopped.
func (b *backend) takeTurn(ctx context.Context, hook webhook) error {
	user, game := hook.Data.ExternalID, "/games/"+hook.Data.GameID
	var rolled struct {
		Prompt int
		State  struct{ Scorable map[string]int }
	}
	roll := request{as: user, route: "POST " + game + "/rolls", once: hook.id + "/roll"}
	roll.body = object{"prompt": hook.Data.Prompt}
	if err := b.parlor.call(ctx, roll, &rolled); err != nil {
		return err
	}
	score := request{as: user, route: "POST " + game + "/scores", once: hook.id + "/score"}
	score.body = object{"prompt": rolled.Prompt, "category": best(rolled.State.Scorable)}
	return b.parlor.call(ctx, score, nil)
}

// best settles a tie by name, since a key that is used again must come with the same request.
func best(points map[string]int) string {
	return slices.MaxFunc(slices.Sorted(maps.Keys(points)), func(a, b string) int { return points[a] - points[b] })
}
