package tools

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"gauvendi/shared/fault"
)

// Schema is a JSON Schema.
type Schema map[string]any

type Properties map[string]Schema

// Object is an object with just these properties. Later sets add to earlier ones.
func Object(required []string, sets ...Properties) Schema {
	properties := Properties{}
	for _, set := range sets {
		maps.Copy(properties, set)
	}
	schema := Schema{"type": "object", "properties": properties, "additionalProperties": false}
	if len(required) > 0 {
		schema["required"] = required
	}
	return schema
}

// With is a copy of an Object, with these properties in place of its own.
func (s Schema) With(replaced Properties) Schema {
	required, _ := s["required"].([]string)
	own, _ := s["properties"].(Properties)
	return Object(required, own, replaced)
}

func Text(maxLength int, description string) Schema {
	return Schema{"type": "string", "maxLength": maxLength}.Described(description)
}

func Date(description string) Schema {
	return Schema{"type": "string", "format": "date"}.Described(description)
}

func OneOf(description string, values ...string) Schema {
	return Schema{"type": "string", "enum": values}.Described(description)
}

func Integer(low, high int, description string) Schema {
	return Schema{"type": "integer", "minimum": low, "maximum": high}.Described(description)
}

// Amount is money in major units.
func Amount(description string) Schema {
	return Schema{"type": "number", "minimum": 0}.Described(description)
}

func Flag(description string) Schema { return Schema{"type": "boolean"}.Described(description) }

func List(items Schema, maxItems int, description string) Schema {
	return Schema{"type": "array", "items": items, "maxItems": maxItems}.Described(description)
}

// Counts is an object of any names, each with a number.
func Counts(most, maxNames int, description string) Schema {
	return Schema{"type": "object", "additionalProperties": Integer(0, most, ""), "maxProperties": maxNames}.Described(description)
}

func (s Schema) Described(description string) Schema {
	described := maps.Clone(s)
	if description != "" {
		described["description"] = description
	}
	return described
}

// Bare is the properties without any description, for where a model has read them elsewhere.
func (p Properties) Bare() Properties {
	bare := Properties{}
	for name, schema := range p {
		bare[name] = schema.Bare()
	}
	return bare
}

func (s Schema) Bare() Schema {
	bare := maps.Clone(s)
	delete(bare, "description")
	for keyword, value := range bare {
		switch value := value.(type) {
		case Properties:
			bare[keyword] = value.Bare()
		case Schema:
			bare[keyword] = value.Bare()
		}
	}
	return bare
}

// outputSchema describes a result type and the error that may come in its place:
// some clients check a failed call's structuredContent against it too. Nothing is
// required at the top, since other clients drop a tool whose schema is a union there.
func outputSchema(zero any) (*jsonschema.Schema, error) {
	schema, err := jsonschema.ForType(reflect.TypeOf(zero), nil)
	if err != nil {
		return nil, fmt.Errorf("describing %T: %w", zero, err)
	}
	failure, err := jsonschema.For[fault.Error](nil)
	if err != nil {
		return nil, err
	}
	if schema.Properties == nil {
		schema.Properties = map[string]*jsonschema.Schema{}
	}
	for name, property := range failure.Properties {
		if schema.Properties[name] == nil {
			schema.Properties[name] = property
		}
	}
	schema.Required = nil
	loosen(schema)
	return schema, nil
}

// loosen drops the null from inferred unions, and allows members that a later release adds.
func loosen(schema *jsonschema.Schema) {
	if schema == nil {
		return
	}
	if types := slices.DeleteFunc(slices.Clone(schema.Types), func(t string) bool { return t == "null" }); len(types) == 1 {
		schema.Type, schema.Types = types[0], nil
	}
	if extra := schema.AdditionalProperties; extra != nil && extra.Not != nil {
		schema.AdditionalProperties = nil
	}
	loosen(schema.AdditionalProperties)
	loosen(schema.Items)
	for _, property := range schema.Properties {
		loosen(property)
	}
}
