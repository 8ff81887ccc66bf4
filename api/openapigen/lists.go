package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"parlor/internal/game"
)

// growing marks an enum that later releases add to. A field that holds one is a plain string,
// so that a client which checks its answers outlives an addition.
const growing = "x-growing"

// addGrowingLists reads the constants itself, since swag misses those that a game declares of a shared type.
func addGrowingLists(all openapi3.Schemas, v variants) error {
	constants, err := findConstants()
	for name, values := range map[string][]string{
		"ProblemCode":    constants["refusal.Code"],
		"GameAction":     constants["game.Action"],
		"Exclusion":      constants["game.Exclusion"],
		"UnrankedReason": constants["table.Unranked"],
		"TableAction":    constants["table.Action"],
		"Reaction":       constants["table.Reaction"],
		"Measure":        constants["stats.Measure"],
		"InboxItemType":  constants["table.ItemType"],
		"EventType":      valuesOf(v.events),
		"ReasonCode":     valuesOf(v.reasons),
	} {
		all[name] = enum(values...)
		all[name].Value.Description = "The values that this release knows. Later releases add to them."
		all[name].Value.Extensions = map[string]any{growing: true}
	}
	all["ExportEvent"].Value.Properties["type"] = ref("EventType") // which has no type of its own in Go
	return err
}

// keepGrowingLists refers to each of them, since generators drop a schema that nothing refers to.
func keepGrowingLists(all openapi3.Schemas) {
	const name = "KnownValues"
	index := openapi3.NewObjectSchema().WithPropertyRef(name, ref(name))
	index.Description = "No answer has this shape. It refers to the lists that later releases add to, and to itself, so that generators keep them."
	for list, schema := range all {
		if schema.Value.Extensions[growing] != nil {
			index.WithPropertyRef(list, ref(list))
		}
	}
	all[name] = index.NewRef()
}

// valuesSoFar describes a field that holds one of a growing list.
func valuesSoFar(name string, list *openapi3.Schema) string {
	values := make([]string, len(list.Enum))
	for i, value := range list.Enum {
		values[i] = fmt.Sprintf("`%s`", value)
	}
	return fmt.Sprintf("Later releases add to the values of %s, which are now %s.", name, strings.Join(values, ", "))
}

// findConstants lists the typed text constants in the sources, by types such as "game.Action".
func findConstants() (map[string][]string, error) {
	constants := map[string][]string{}
	read := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil && len(spec.Values) == 1 {
				goType := types.ExprString(spec.Type)
				if !strings.Contains(goType, ".") {
					goType = file.Name.Name + "." + goType
				}
				if value, err := strconv.Unquote(types.ExprString(spec.Values[0])); err == nil {
					constants[goType] = append(constants[goType], value)
				}
			}
		}
		return nil
	}
	for _, source := range sources {
		if err := filepath.WalkDir(source, read); err != nil {
			return nil, err
		}
	}
	return constants, nil
}

// nameKeys gives a map an optional property for each of its keys, since OpenAPI 3.0 has no type for those.
func nameKeys(all openapi3.Schemas, s *openapi3.Schema, keys string) {
	list, value := all[keys], s.AdditionalProperties.Schema
	if keys == "Rank" { // which is a number in Go, and so no schema
		list, keys = ranks(), "string"
	}
	s.Properties, s.AdditionalProperties = openapi3.Schemas{}, openapi3.AdditionalProperties{}
	for _, key := range list.Value.Enum {
		s.Properties[fmt.Sprint(key)] = value
	}
	s.Extensions["x-go-type"] = "map[" + keys + "]" + cmp.Or(targetOf(value), "int")
}

func ranks() *openapi3.SchemaRef {
	var names []string
	for rank := game.Ace; rank <= game.King; rank++ {
		names = append(names, rank.String())
	}
	return enum(names...)
}

func enum[T ~string](values ...T) *openapi3.SchemaRef {
	schema := openapi3.NewStringSchema()
	for _, value := range values {
		schema.Enum = append(schema.Enum, string(value))
	}
	return schema.NewRef()
}
