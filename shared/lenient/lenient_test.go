package lenient_test

import (
	"cmp"
	"testing"

	"gauvendi/shared/lenient"
)

func TestArgumentsAreRepairedByTheirSchema(t *testing.T) {
	schema := lenient.NewSchema([]byte(`{"type": "object", "required": ["must"], "properties": {
		"must": {"type": "integer"}, "flag": {"type": "boolean"}, "text": {"type": "string"}, "free": {},
		"either": {"type": ["string", "number"]}, "day": {"type": "string", "format": "date"}, "pick": {"type": "string", "enum": ["a"]},
		"code": {"type": "string", "pattern": "^[A-Z]+$"}, "counts": {"type": "object", "additionalProperties": {"type": "integer"}},
		"room": {"anyOf": [{"$ref": "#/$defs/room"}, {"type": "null"}]}, "loop": {"$ref": "#/properties/loop"}},
		"$defs": {"room": {"type": "object", "properties": {"ages": {"type": "array", "items": {"type": "integer"}}, "next": {"$ref": "#/$defs/room"}}}}}`))
	// An empty result stands for the arguments as they were, byte for byte.
	for sent, want := range map[string]string{
		`{"must": "12345678901234567890", "flag": "false"}`:                  `{"flag":false,"must":12345678901234567890}`,
		`{"room": "{\"next\": {\"ages\": \"[3, \\\"9\\\"]\"}}"}`:             `{"room":{"next":{"ages":[3,9]}}}`,
		`{"counts": {"cot": "2", "bike": ""}}`:                               `{"counts":{"cot":2}}`,
		`{"flag": "", "day": "", "pick": "", "code": "", "room": ""}`:        `{}`,
		`{"flag": "null", "room": "null", "text": "null"}`:                   `{"room":null,"text":"null"}`,
		`"{\"must\": \"1\"}"`:                                                `{"must":1}`,
		`""`:                                                                 `{}`,
		`{"text": "", "free": "", "either": "", "must": "", "unknown": ""}`:  ``,
		`{"text": "[1]", "free": "1", "either": "2", "loop": "3", "x": "4"}`: ``,
		`{"must": "1 2", "flag": "yes", "room": "[]", "counts": "{"}`:        ``,
	} {
		if got, changed := schema.Repair([]byte(sent)); string(got) != cmp.Or(want, sent) || changed != (want != "") {
			t.Errorf("%s became %s (changed: %t), want %s", sent, got, changed, cmp.Or(want, sent))
		}
	}
}
