package wake

import "testing"

func TestSubscribersShareAStateUntilTheLastLeaves(t *testing.T) {
	var topics Topics[string, int]
	first, state, cancelFirst := topics.Subscribe("a")
	second, same, cancelSecond := topics.Subscribe("a")
	other, _, _ := topics.Subscribe("b")
	cancelFirst()
	topics.Wake("a")
	topics.Wake("a")
	if len(first) != 0 || len(second) != 1 || len(other) != 0 {
		t.Errorf("signals hold %d, %d and %d; want only the second to hold one", len(first), len(second), len(other))
	}
	if same != state || topics.State("a") != state {
		t.Error("the state is not shared")
	}
	cancelSecond()
	if keys := topics.Keys(); len(keys) != 1 || keys[0] != "b" {
		t.Errorf("the keys are %v", keys)
	}
}

func TestADroppedTopicLeavesItsSuccessorAlone(t *testing.T) {
	var topics Topics[string, int]
	dropped, old, cancel := topics.Subscribe("a")
	topics.Drop("a", old)
	later, fresh, _ := topics.Subscribe("a")
	topics.Drop("a", old)
	cancel()
	if len(dropped) != 1 || len(later) != 0 || fresh == old || topics.State("a") != fresh {
		t.Error("the old subscriber must be woken, and the new one must keep a state of its own")
	}
}
