package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

// mendSchemas says what Swagger 2.0 could not.
func mendSchemas(all openapi3.Schemas) {
	for _, schema := range all {
		maps.DeleteFunc(schema.Value.Extensions, func(name string, _ any) bool { return name != growing }) // Go's names for constants
		mend(all, schema)
		for _, property := range schema.Value.Properties {
			mend(all, property)
		}
	}
}

func mend(all openapi3.Schemas, use *openapi3.SchemaRef) {
	switch name := targetOf(use); {
	case name == "":
		mendInline(all, use.Value)
	case all[name].Value.Extensions[growing] != nil:
		widen(use, name, &openapi3.Schema{Type: all[name].Value.Type, Nullable: use.Ref == "" && use.Value.Nullable})
		use.Value.Description = strings.TrimSpace(use.Value.Description + " " + valuesSoFar(name, all[name].Value))
	case use.Ref == "" && use.Value.Nullable:
		widen(use, name, orNull(name, all[name].Value))
	}
}

func mendInline(all openapi3.Schemas, s *openapi3.Schema) {
	if s.Type.Is("object") && len(s.Properties) == 0 && s.AdditionalProperties.Schema == nil {
		s.AdditionalProperties.Has = new(true)
	}
	if keys, ok := take(s.Extensions, "x-keys").(string); ok {
		nameKeys(all, s, keys)
	}
	if take(s.Extensions, "x-nullable-items") != nil {
		s.Items.Value.Nullable = true
	}
	if s.Items != nil {
		mend(all, s.Items)
	}
}

// widen replaces a use of a named schema by one that allows more. The name's type in Go can hold
// that too, so x-go-type keeps oapi-codegen from making up another.
func widen(use *openapi3.SchemaRef, name string, wider *openapi3.Schema) {
	if use.Ref == "" {
		wider.Description, wider.Example = use.Value.Description, use.Value.Example
	}
	wider.Extensions = map[string]any{"x-go-type": name}
	*use = *wider.NewRef()
}

// orNull is a copy, since in OpenAPI 3.0 nothing round a reference can make it nullable.
func orNull(name string, schema *openapi3.Schema) *openapi3.Schema {
	s := copyOf(schema)
	s.Nullable = true
	if len(s.Enum) > 0 {
		s.Enum = append(slices.Clone(s.Enum), nil)
	}
	// This adds no rule. But generators drop a schema that nothing refers to, and x-go-type needs it.
	s.Not = (&openapi3.Schema{Type: s.Type, Not: ref(name)}).NewRef()
	return s
}

// targetOf names the schema that is referred to, if any. swag wraps a reference in allOf to describe it.
func targetOf(use *openapi3.SchemaRef) string {
	switch {
	case use.Ref != "":
		return path.Base(use.Ref)
	case len(use.Value.AllOf) == 1:
		return targetOf(use.Value.AllOf[0])
	}
	return ""
}

// take removes an annotation that is meant for this program alone.
func take(extensions map[string]any, name string) any {
	defer delete(extensions, name)
	return extensions[name]
}

// dropUnused removes the schemas that nothing refers to.
func dropUnused(doc *openapi3.T) {
	data, _ := json.Marshal(doc) // a fault shows when the document is written
	for name := range doc.Components.Schemas {
		if !bytes.Contains(data, []byte(ref(name).Ref+`"`)) {
			delete(doc.Components.Schemas, name)
		}
	}
}

func copyOf(schema *openapi3.Schema) *openapi3.Schema {
	c := *schema
	c.Properties = maps.Clone(schema.Properties)
	return &c
}

func ref(name string) *openapi3.SchemaRef {
	return &openapi3.SchemaRef{Ref: "#/components/schemas/" + name}
}
