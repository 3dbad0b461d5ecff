package hotelfile

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// writer builds a document's nodes. Nil is a value that need not be written.
type writer struct{ *hotel.Hotel }

// node writes a value as its type is read, and leaves out a zero. What must be written even so comes as a node.
func (w writer) node(value any) *yaml.Node {
	if reflect.ValueOf(value).IsZero() {
		return nil
	}
	switch v := value.(type) {
	case *yaml.Node:
		return v
	case string:
		return text(v)
	case []string:
		return inlineList(v, text)
	case hotel.Money:
		return w.money(v)
	case hotel.Price:
		return w.price(v)
	case []hotel.Image:
		return when(len(v) > 0, blockList(v, func(image hotel.Image) *yaml.Node { return w.inline("url", image.URL, "alt", image.Alt) }))
	}
	return bare(value)
}

// block takes keys and their values by turns.
func (w writer) block(pairs ...any) *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	for pair := range slices.Chunk(pairs, 2) {
		if value := w.node(pair[1]); value != nil {
			node.Content = append(node.Content, bare(pair[0]), value)
		}
	}
	return node
}

func (w writer) inline(pairs ...any) *yaml.Node {
	node := w.block(pairs...)
	node.Style = yaml.FlowStyle
	return node
}

func blockList[T any](items []T, write func(T) *yaml.Node) *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		node.Content = append(node.Content, cmp.Or(write(item), &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag}))
	}
	return node
}

func inlineList[T any](items []T, write func(T) *yaml.Node) *yaml.Node {
	node := blockList(items, write)
	node.Style = yaml.FlowStyle
	return when(len(items) > 0, node)
}

func when(needed bool, node *yaml.Node) *yaml.Node {
	if !needed {
		return nil
	}
	return node
}

func bare(value any) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)} }

// Some YAML readers take these for numbers, times or truth values unless they are quoted.
var notPlainText = regexp.MustCompile(`(?i)^([-+.\d]|(y|n|yes|no|on|off|true|false|null|~|<<|=)$)|[\n\t,]`)

func text(s string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s}
	if notPlainText.MatchString(s) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return when(s != "", node)
}

func float(f float64) *yaml.Node { return bare(strconv.FormatFloat(f, 'f', -1, 64)) }

func no(flag bool) *yaml.Node { return when(!flag, bare(false)) }

func (w writer) money(amount hotel.Money) *yaml.Node {
	return bare(strings.TrimSuffix(w.Currency.Decimal(amount), "."+strings.Repeat("0", w.Currency.Digits)))
}

func (w writer) price(price hotel.Price) *yaml.Node {
	if len(price) == 1 && price[0].Adults == 0 {
		return w.money(price[0].Amount)
	}
	var steps []any
	for _, step := range price {
		steps = append(steps, step.Adults, w.money(step.Amount))
	}
	return when(len(price) > 0, w.inline(steps...))
}
