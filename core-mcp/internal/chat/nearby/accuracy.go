package nearby

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/wire"
)

// spareWords is how many words a location may have beyond those labelled.
const spareWords = 3

// labelled is a sentence and the pieces of it that people marked, named as in the BookRestaurant set of sonos/nlu-benchmark
// (CC0; Coucke et al., "Snips Voice Platform", 2018, arXiv:1805.10190).
type labelled struct {
	Text  string            `json:"text"`
	Slots map[string]string `json:"slots"`
}

var measures = []string{"type", "location", "both", "cuisine", "sort", "facility"}

// Accuracy scores the parser on labelled sentences, one JSON object a line with
// "text" and "slots", and prints right/total for each measure.
func Accuracy(r io.Reader, w io.Writer) error {
	right, total := map[string]int{}, map[string]int{}
	lines := bufio.NewScanner(r)
	number := 0
	for lines.Scan() {
		number++
		text := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(text) == 0 {
			continue
		}
		var line labelled
		if err := json.Unmarshal(text, &line); err != nil || line.Slots == nil {
			return fmt.Errorf(`line %d is not a JSON object with "text" and "slots"`, number)
		}
		for measure, ok := range line.score() {
			total[measure]++
			if ok {
				right[measure]++
			}
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("line %d cannot be read: %w", number+1, err)
	}
	if len(total) == 0 {
		return errors.New("the file has no labelled sentences")
	}
	report := ""
	for _, measure := range measures {
		if all := total[measure]; all > 0 {
			report += fmt.Sprintf("%-9s %d/%d (%.1f%%)\n", measure, right[measure], all, 100*float64(right[measure])/float64(all))
		}
	}
	_, err := io.WriteString(w, report)
	return err
}

// score says, for each measure that applies, whether the tool's own answer is
// right. An error or a question is a miss.
func (l labelled) score() map[string]bool {
	result, err := new(Service).Search(&hotel.Hotel{}, hotel.Moment{}, "", wire.PlacesInput{Query: l.Text})
	answered := err == nil && result.Ambiguity == nil
	scores := map[string]bool{
		"type":     answered && hasType(result.BusinessTypes, l.Slots["restaurant_type"]),
		"location": answered && l.placedBy(result.Location),
	}
	scores["both"] = scores["type"] && scores["location"]
	if cuisine, ok := l.Slots["cuisine"]; ok {
		scores["cuisine"] = answered && slices.Contains(cuisinesOf(result.Filters), cmp.Or(known(cuisine).cuisine, keyOf(cuisine)))
	}
	if _, ok := l.Slots["sort"]; ok {
		scores["sort"] = answered && result.Filters.Rating > 0
	}
	if facility, ok := l.Slots["facility"]; ok {
		scores["facility"] = answered && slices.Contains(result.Filters.Attributes, known(facility).attribute)
	}
	return scores
}

// hasType reports whether types hold the label, or what the vocabulary makes of the label alone.
func hasType(types []string, label string) bool {
	return !slices.Contains(types, genericType) && sharesAny(types, append(parse(label, nil).types, keyOf(label)))
}

func (l labelled) placedBy(location string) bool {
	rest := " " + hotel.Fold(location) + " "
	found := true
	// The longest first, so that the state is not taken out of "Kansas City".
	labels := appendNew(nil, l.Slots["city"], l.Slots["state"], l.Slots["country"], l.Slots["poi"])
	slices.SortStableFunc(labels, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, label := range labels {
		forms := []string{label}
		for code, name := range words().States {
			if label == l.Slots["state"] && (strings.EqualFold(label, code) || strings.EqualFold(label, name)) {
				forms = append(forms, code, name)
			}
		}
		at := slices.IndexFunc(forms, func(form string) bool { return strings.Contains(rest, " "+hotel.Fold(form)+" ") })
		if found = found && at >= 0; found {
			rest = strings.Replace(rest, " "+hotel.Fold(forms[at])+" ", " ", 1)
		}
	}
	return found && len(strings.Fields(rest)) <= spareWords
}
