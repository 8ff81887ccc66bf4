package main

import (
	"bytes"
	"encoding/json"
	"path"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
)

// mendSchemas says what Swagger 2.0 could not.
func mendSchemas(doc *openapi3.T) {
	for _, schema := range doc.Components.Schemas {
		mend(doc.Components.Schemas, schema)
	}
}

func mend(all openapi3.Schemas, ref *openapi3.SchemaRef) {
	if ref == nil || ref.Ref != "" {
		return
	}
	s := ref.Value
	if _, ok := s.Extensions["x-nullable-items"]; ok {
		s.Items.Value.Nullable = true
	}
	s.Extensions = nil // the rest are Go's names for constants
	if s.Type.Is("object") && len(s.Properties) == 0 && s.AdditionalProperties.Schema == nil {
		s.AdditionalProperties.Has = new(true)
	}
	// In OpenAPI 3.0, nullable needs a type beside it, and an enum must list null too.
	if s.Nullable && len(s.AllOf) == 1 {
		target := all[path.Base(s.AllOf[0].Ref)].Value
		if s.Type = target.Type; len(target.Enum) > 0 {
			s.AllOf, s.Enum = nil, slices.Clone(target.Enum)
		}
	}
	if s.Nullable && len(s.Enum) > 0 {
		s.Enum = append(s.Enum, nil)
	}
	for _, property := range s.Properties {
		mend(all, property)
	}
	mend(all, s.Items)
	mend(all, s.AdditionalProperties.Schema)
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
