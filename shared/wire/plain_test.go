package wire

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gauvendi/shared/rawjson"
)

// fill leaves a third of the values zero, as struct tags treat those apart.
func fill(t *testing.T, v reflect.Value, random *rand.Rand) {
	if random.IntN(3) == 0 {
		return
	}
	texts := []string{"Suite", `"<b>" & \`, "a\nb\x00\x1f\x7f", "海 ☕ \u2028"}
	switch v.Kind() {
	case reflect.String:
		v.SetString(texts[random.IntN(len(texts))])
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		v.SetInt(random.Int64N(200) - 100)
	case reflect.Float64:
		v.SetFloat(float64(random.Int64N(1<<random.IntN(50))-5) / 100)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(t, v.Elem(), random)
	case reflect.Struct:
		for i := range v.NumField() {
			fill(t, v.Field(i), random)
		}
	case reflect.Slice:
		length := random.IntN(3)
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		for i := range length {
			fill(t, v.Index(i), random)
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for _, key := range texts[:random.IntN(3)] {
			member := reflect.New(v.Type().Elem()).Elem()
			fill(t, member, random)
			v.SetMapIndex(reflect.ValueOf(key), member)
		}
	default:
		t.Fatalf("fill cannot make a %s", v.Type())
	}
}

// The core sends a search's result as a plain reply, which rawjson encodes.
func TestBothEncodersWriteASearchAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		for _, value := range []any{new(SearchResult), new(SearchMeta)} {
			fill(t, reflect.ValueOf(value).Elem(), random)
			var usual strings.Builder
			encoder := json.NewEncoder(&usual)
			encoder.SetEscapeHTML(false)
			require.NoError(t, encoder.Encode(value))
			require.Equal(t, usual.String(), string(rawjson.Encode(value))+"\n")
		}
	}
}
