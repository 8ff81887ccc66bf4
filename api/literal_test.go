package api_test

import (
	"encoding/json"
	"path"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tidwall/gjson"

	"parlor/api"
)

// literalSchemas compiles a document's schemas, by name, for a validator that takes OpenAPI 3.0.3 at
// its word: nullable adds null to the type beside it, and does nothing else. kin-openapi lets null
// through wherever it sees the word.
func literalSchemas(document []byte, changes ...func(schema map[string]any)) map[string]*jsonschema.Schema {
	schemas := gjson.GetBytes(document, "components.schemas").Value().(map[string]any)
	for _, change := range append(changes, addNullToType) {
		eachObject(schemas, change)
	}
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft4)
	if err := compiler.AddResource("urn:parlor", map[string]any{"components": map[string]any{"schemas": schemas}}); err != nil {
		panic(err)
	}
	compiled := map[string]*jsonschema.Schema{}
	for name := range schemas {
		compiled[name] = compiler.MustCompile("urn:parlor#/components/schemas/" + name)
	}
	return compiled
}

func addNullToType(schema map[string]any) {
	if name, ok := schema["type"].(string); ok && schema["nullable"] == true {
		schema["type"] = []any{name, "null"}
	}
}

// onlyListed takes away a schema's room for new fields, keys and values.
func onlyListed(schema map[string]any) {
	if schema["properties"] != nil {
		schema["additionalProperties"] = false
	}
	if list, ok := schema["x-go-type"].(string); ok && schema["type"] == "string" {
		schema["oneOf"] = []any{map[string]any{"$ref": "#/components/schemas/" + list}, map[string]any{"type": "null"}} // which its own type may rule out
	}
}

func eachObject(node any, visit func(map[string]any)) {
	switch node := node.(type) {
	case map[string]any:
		visit(node)
		for _, child := range node {
			eachObject(child, visit)
		}
	case []any:
		for _, child := range node {
			eachObject(child, visit)
		}
	}
}

func TestNullableRoundAReferenceAllowsNoNull(t *testing.T) {
	t.Parallel()
	schemas := literalSchemas([]byte(`{"components": {"schemas": {
		"Bot":     {"type": "object"},
		"Wrapped": {"type": "object", "nullable": true, "allOf": [{"$ref": "#/components/schemas/Bot"}]},
		"Copied":  {"type": "object", "nullable": true}
	}}}`))
	for name, fine := range map[string]bool{"Bot": false, "Wrapped": false, "Copied": true} {
		if err := schemas[name].Validate(nil); (err == nil) != fine {
			t.Errorf("null as %s: got %v", name, err)
		}
	}
}

func TestALaterReleaseMayAddToAListThoughThisOneKeepsToIt(t *testing.T) {
	t.Parallel()
	published := literalSchemas(api.OpenAPI)
	ada := newWorld(t).player("Ada")
	table := ada.host(`{"kind":"yahtzee"}`)
	game := ada.start(table)
	rolled, inbox, atTable := ada.post(game+"/rolls", ""), ada.get("/v1/players/me/inbox"), ada.get(table)
	ada.resign(game)
	for _, c := range []struct {
		schema string
		answer answer
		value  string
	}{
		{"Problem", ada.try("GET /v1/invites/X", ""), "not_found"},
		{"Game", rolled, "resign"},
		{"Game", rolled, "chance"},
		{"Table", atTable, "leave"},
		{"KindPage", ada.get("/v1/kinds"), "wins"},
		{"Inbox", inbox, "turn"},
		{"Export", ada.get(game + "/export"), "dice_rolled"},
	} {
		body := []byte(strings.ReplaceAll(c.answer.body, `"`+c.value+`"`, `"later"`))
		var value any
		must(t, json.Unmarshal(body, &value))
		if err := published[c.schema].Validate(value); err != nil {
			t.Errorf("a client rejects a %s with something new for %s: %v", c.schema, c.value, err)
		}
		if wholeDocument().checkSchema(c.schema, body) == nil {
			t.Errorf("the contract allows a %s with something unlisted for %s", c.schema, c.value)
		}
	}
}

// ogen makes no operation that reaches a union whose members it cannot tell apart by a field.
func TestEveryUnionIsOfNamedObjects(t *testing.T) {
	t.Parallel()
	published := gjson.ParseBytes(api.OpenAPI)
	eachObject(published.Value(), func(schema map[string]any) {
		members, _ := schema["oneOf"].([]any)
		for _, member := range members {
			name, _ := member.(map[string]any)["$ref"].(string)
			if published.Get("components.schemas."+path.Base(name)+".type").Str != "object" {
				t.Errorf("a oneOf holds %v", member)
			}
		}
		if schema["anyOf"] != nil {
			t.Errorf("an anyOf holds %v", schema["anyOf"])
		}
	})
}

func TestAnyMoveMayCarryAGamesPromptAsItIs(t *testing.T) {
	t.Parallel()
	var takers int
	for route, op := range document().operations {
		if op.RequestBody == nil {
			continue
		}
		if prompt := op.RequestBody.Value.Content["application/json"].Schema.Value.Properties["prompt"]; prompt != nil {
			takers++
			equal(t, route+" takes a null prompt", prompt.Value.Nullable, true)
		}
	}
	atLeast(t, "moves", takers, 7)
}
