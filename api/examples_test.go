package api_test

import (
	"encoding/json"
	"slices"
	"testing"
)

// examplesOf lists the bodies that the document offers for a route.
func examplesOf(route string) (bodies []string) {
	if body := document().operations[route].RequestBody; body != nil {
		for _, example := range body.Value.Content["application/json"].Examples {
			text, _ := json.Marshal(example.Value.Value) // it was read from JSON
			bodies = append(bodies, string(text))
		}
	}
	return bodies
}

func TestEachExampleOfAStartWorksAtAnExampleOfATable(t *testing.T) {
	t.Parallel()
	ada := newWorld(t).player("Ada")
	for _, start := range examplesOf("POST /v1/tables/{id}/games") {
		if !slices.ContainsFunc(examplesOf("POST /v1/tables"), func(table string) bool {
			return ada.try("POST "+ada.host(table)+"/games", start).ok()
		}) {
			t.Errorf("no example makes a table for %s", start)
		}
	}
}
