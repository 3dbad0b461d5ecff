package hotelfile

import (
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// The functions here build a document's nodes. Nil is a value that need not be written.

type pair struct {
	key   string
	value *yaml.Node
}

func block(pairs ...pair) *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	for _, p := range pairs {
		if p.value != nil {
			node.Content = append(node.Content, bare(p.key), p.value)
		}
	}
	return node
}

func inline(pairs ...pair) *yaml.Node {
	node := block(pairs...)
	node.Style = yaml.FlowStyle
	return node
}

func blockList[T any](items []T, write func(T) *yaml.Node) *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		entry := write(item)
		if entry == nil {
			entry = &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag}
		}
		node.Content = append(node.Content, entry)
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

func bare(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

// Some YAML readers take these for numbers, times or truth values unless they are quoted.
var notPlainText = regexp.MustCompile(`(?i)^([-+.\d]|(y|n|yes|no|on|off|true|false|null|~|<<|=)$)|[\n\t,]`)

func text(s string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s}
	if notPlainText.MatchString(s) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return when(s != "", node)
}

func texts(items []string) *yaml.Node { return inlineList(items, text) }

func integer(n int) *yaml.Node { return bare(strconv.Itoa(n)) }

func count(n int) *yaml.Node { return when(n != 0, integer(n)) }

func float(f float64) *yaml.Node { return bare(strconv.FormatFloat(f, 'f', -1, 64)) }

func yes(flag bool) *yaml.Node { return when(flag, bare("true")) }

func no(flag bool) *yaml.Node { return when(!flag, bare("false")) }

func date(day hotel.Day) *yaml.Node { return when(day != 0, bare(day.String())) }

func (w writer) money(amount hotel.Money) *yaml.Node {
	return bare(strings.TrimSuffix(w.Currency.Decimal(amount), "."+strings.Repeat("0", w.Currency.Digits)))
}

func (w writer) charge(amount hotel.Money) *yaml.Node { return when(amount != 0, w.money(amount)) }

func (w writer) price(price hotel.Price) *yaml.Node {
	if len(price) == 1 && price[0].Adults == 0 {
		return w.money(price[0].Amount)
	}
	steps := make([]pair, len(price))
	for i, step := range price {
		steps[i] = pair{strconv.Itoa(step.Adults), w.money(step.Amount)}
	}
	return when(len(price) > 0, inline(steps...))
}
