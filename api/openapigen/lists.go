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

// growing marks an enum that later releases add to. Wherever it is used any other text is valid too,
// so that a client which checks its answers outlives an addition. `make check-openapi` allows one.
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
		"Measure":        constants["stats.Measure"],
		"InboxItemType":  constants["api.InboxItemType"],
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
