package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// sample is what one turn measured.
type sample struct {
	perSecond float64
	mean, p99 time.Duration
	// cpu is the server's, for each call.
	cpu time.Duration
	// resident counts a page once for each process that has it, and proportional once in all.
	resident, proportional int
}

// series has a sample for each round.
type series []sample

// measure is one figure of a sample.
type measure struct {
	unit string
	of   func(sample) float64
}

var (
	rate         = measure{"/s", func(s sample) float64 { return s.perSecond }}
	meanTime     = measure{" ms", func(s sample) float64 { return s.mean.Seconds() * 1e3 }}
	p99Time      = measure{" ms", func(s sample) float64 { return s.p99.Seconds() * 1e3 }}
	cpuTime      = measure{" ms", func(s sample) float64 { return s.cpu.Seconds() * 1e3 }}
	memory       = measure{" MiB", func(s sample) float64 { return float64(s.resident) / (1 << 20) }}
	sharedMemory = measure{" MiB", func(s sample) float64 { return float64(s.proportional) / (1 << 20) }}
)

// goal is what a ratio should be. The zero goal is none.
type goal struct {
	text  string
	isMet func(ratio float64) bool
}

func atLeast(bound float64) goal {
	return goal{"≥ " + figure(bound), func(ratio float64) bool { return ratio >= bound }}
}

func atMost(bound float64) goal {
	return goal{"≤ " + figure(bound), func(ratio float64) bool { return ratio <= bound }}
}

var lower = goal{"< 1", func(ratio float64) bool { return ratio < 1 }}

type table struct{ rows [][]string }

// add compares a with b.
func (t *table) add(what string, m measure, a, b series, g goal) {
	var as, bs, ratios []float64
	for round := range a {
		as, bs = append(as, m.of(a[round])), append(bs, m.of(b[round]))
		ratios = append(ratios, as[round]/bs[round])
	}
	ratio, verdict := median(ratios), ""
	if g.isMet != nil {
		if verdict = g.text + ": met"; !g.isMet(ratio) {
			verdict = g.text + ": NOT met"
		}
	}
	t.rows = append(t.rows, []string{
		what, figure(median(as)) + m.unit, figure(median(bs)) + m.unit,
		figure(ratio), figure(slices.Min(ratios)) + " to " + figure(slices.Max(ratios)), verdict,
	})
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// figure has three significant digits, or all those before the point.
func figure(value float64) string {
	if value >= 100 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}

// print writes the table as Markdown.
func (t *table) print(w io.Writer) {
	header := []string{"A against B", "A", "B", "A ÷ B", "Over the rounds", "Target"}
	widths, rule := make([]int, len(header)), make([]string, len(header))
	for _, row := range append([][]string{header}, t.rows...) {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
			rule[i] = strings.Repeat("-", widths[i])
		}
	}
	for _, row := range append([][]string{header, rule}, t.rows...) {
		for i, cell := range row {
			fmt.Fprintf(w, "| %-*s ", widths[i], cell)
		}
		fmt.Fprintln(w, "|")
	}
}
