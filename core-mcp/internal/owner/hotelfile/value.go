package hotelfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/locale"
)

const nullTag = "!!null"

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == nullTag }

// value is a place in the document. Its readers report what is wrong there and
// return a zero, and an absent value reads as zero without a fault.
type value struct {
	node *yaml.Node
	// line is the node's or, if that is absent, its parent's.
	line int
	// path is for a reader, and field for a form: see Fault.
	path, field string
	r           *reader
}

func (v value) present() bool { return v.node != nil && !isNull(v.node) }

func (v value) is(kind yaml.Kind) bool { return v.node != nil && v.node.Kind == kind }

// finding is what an entry of the section file says of this place. Its values come as locale.NewPhrase takes them.
func (v value) finding(key string, pairs ...any) Fault {
	return Fault{Line: v.line, Path: v.path, Field: v.field, Cause: locale.NewPhrase("file."+key, pairs...)}
}

func (v value) fault(key string, pairs ...any) {
	v.r.faults = append(v.r.faults, v.finding(key, pairs...))
}

func (v value) warn(key string, pairs ...any) {
	v.r.warnings = append(v.r.warnings, v.finding(key, pairs...))
}

// doubt is a fault of a line that cannot be meant. Where 1.0.0 took such a line, it is only a warning.
func (v value) doubt(released bool, key string, pairs ...any) {
	if !released {
		v.fault(key, pairs...)
		return
	}
	v.warn(key, pairs...)
}

// refuse is a fault that another package has found.
func (v value) refuse(cause error) {
	v.r.faults = append(v.r.faults, Fault{Line: v.line, Path: v.path, Field: v.field, Cause: cause})
}

// miswritten is a mistake in YAML. Only the commands read that, and they speak English.
func (v value) miswritten(format string, args ...any) { v.refuse(fmt.Errorf(format, args...)) }

// quiet is the same place, for a look ahead that leaves its faults to the reading proper.
func (v value) quiet() value {
	v.r = &reader{}
	return v
}

func (v value) child(node *yaml.Node, step string) value {
	if v.node = node; node != nil {
		v.node = cmp.Or(node.Alias, node)
		v.line = v.node.Line
	}
	if v.path != "" && step != "" {
		v.path += " > "
	}
	v.path += step
	v.field = joinField(v.field, step)
	return v
}

func joinField(field, step string) string {
	if field == "" || step == "" {
		return field + step
	}
	return field + "." + step
}

// entry is a list's entry, which a reader knows by its name and a form by its place.
func (v value) entry(node *yaml.Node, index int) value {
	item := v.child(node, entryName(node, index))
	item.field = joinField(v.field, strconv.Itoa(index))
	return item
}

// each reads a list. One item may be written without the brackets.
func each[T any](list value, most int, read func(value) T) (items []T) {
	if !list.present() {
		return nil
	}
	nodes := list.node.Content
	switch {
	case list.is(yaml.MappingNode):
		list.fault("notAList")
		return nil
	case list.is(yaml.ScalarNode) && list.node.Style == 0 && strings.Contains(list.node.Value, ","):
		list.miswritten("put a list in square brackets: [one, two]")
		return nil
	case list.is(yaml.ScalarNode):
		nodes = []*yaml.Node{list.node}
	case len(nodes) > most:
		list.fault("tooManyEntries", "count", len(nodes), "most", most)
		return nil
	}
	for i, node := range nodes {
		item := list.entry(node, i)
		if item.present() {
			items = append(items, read(item))
		} else {
			item.fault("emptyEntry")
		}
	}
	return items
}

// entryName is what a hotelier would call a list's entry.
func entryName(node *yaml.Node, index int) string {
	if node.Kind != yaml.MappingNode {
		return ""
	}
	for _, key := range []string{"code", "id", "name"} {
		if name := firstText(field(node, key)); name != "" && !strings.Contains(name, "\n") {
			return fmt.Sprintf("%.50s", name)
		}
	}
	return fmt.Sprintf("entry %d", index+1)
}

type object struct {
	value
	fields map[string]value
	// broken is true of what is no set of keys at all, and meant has the keys that were
	// mistyped. Both keep one mistake from being reported twice.
	broken bool
	meant  []string
}

func (v value) object(keys ...string) object {
	o := object{value: v, fields: map[string]value{}, broken: !v.is(yaml.MappingNode)}
	if !o.broken {
		o.collect(v.node, keys, false)
	} else if v.present() {
		v.fault("notPairs", "keys", keys[:min(len(keys), 5)])
	}
	return o
}

// collect takes in a mapping's keys. Those of a merged mapping (<<: *name) give way to the others.
func (o *object) collect(mapping *yaml.Node, keys []string, merged bool) {
	var merges []value
	for pair := range slices.Chunk(mapping.Content, 2) {
		key := o.child(pair[0], "")
		name := key.node.Value
		field := o.child(pair[1], name)
		key.field = field.field
		first, repeated := o.fields[name]
		switch {
		case key.node.Tag == "!!merge" && field.is(yaml.SequenceNode):
			for _, node := range field.node.Content {
				merges = append(merges, field.child(node, ""))
			}
		case key.node.Tag == "!!merge":
			merges = append(merges, field)
		case !slices.Contains(keys, name):
			o.unknownKey(key, field, keys)
		case !repeated:
			o.fields[name] = field
		case !merged:
			key.fault("keyTwice", "name", name, "line", first.line)
		}
	}
	for _, merge := range merges {
		if merge.is(yaml.MappingNode) {
			o.collect(merge.node, keys, true)
		} else {
			merge.miswritten(`only "key: value" pairs can be merged`)
		}
	}
}

var commaAdvice = locale.NewPhrase("file.commaAdvice")

// insteadOf has advice on the keys that a line seems as if it should have.
var insteadOf = map[string]string{"maxNights": "file.insteadOfMaxNights", "promoCode": "file.insteadOfPromoCode", "code": "file.insteadOfCode"}

func (o *object) unknownKey(key, field value, keys []string) {
	name := key.node.Value
	if before, _, glued := strings.Cut(name, ":"); glued {
		o.meant = append(o.meant, before)
		key.miswritten("put a space after the colon of %.50q", before+":")
		return
	}
	if instead := insteadOf[name]; instead != "" && slices.Contains(keys, "season") {
		key.fault("unknownKey", "name", name, "advice", locale.NewPhrase(instead))
		return
	}
	meant := o.r.meant(name, keys)
	if meant != "" {
		o.meant = append(o.meant, meant)
	} else if !field.present() && o.node.Style == yaml.FlowStyle {
		key.miswritten("%.50q stands alone: %s", name, commaAdvice)
		return
	}
	key.fault("unknownKey", "name", name, "advice", advice(meant, locale.NewPhrase("file.keysHere", "keys", keys)))
}

func (o object) get(key string) value {
	if field, ok := o.fields[key]; ok {
		return field
	}
	return o.child(nil, key)
}

func (o object) has(key string) bool { return o.get(key).present() }

// need is get for a key that must be there.
func (o object) need(key string) value {
	field := o.get(key)
	if !field.present() && !o.broken && !slices.Contains(o.meant, key) {
		o.field = field.field
		o.fault("missing", "key", key)
	}
	return field
}

// oneOf finds which of some keys that exclude each other is there, or returns "".
func (o object) oneOf(keys ...string) (string, value) {
	given := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return !o.get(key).present() })
	switch {
	case len(given) > 1:
		o.get(given[1]).fault("onlyOne", "first", strings.Join(given[:len(given)-1], " and "), "second", given[len(given)-1])
	case len(given) == 0:
		if !o.broken && len(o.meant) == 0 {
			o.fault("oneNeeded", "keys", keys)
		}
		return "", o.child(nil, "")
	}
	return given[0], o.get(given[0])
}
