package phrases

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// labelled is a line of either form: a range with Start and End, or a request with Gold.
type labelled struct {
	Text  string    `json:"text"`
	Lang  Language  `json:"lang"`
	Today hotel.Day `json:"today"`
	Start hotel.Day `json:"start"`
	End   hotel.Day `json:"end"`
	Gold  *facts    `json:"gold"`
}

type facts struct {
	CheckIn  hotel.Day `json:"check_in,omitempty"`
	CheckOut hotel.Day `json:"check_out,omitempty"`
	Nights   int       `json:"nights,omitempty"`
	Adults   *int      `json:"adults,omitempty"`
	Children *int      `json:"children,omitempty"`
}

// stated lists the facts that are there, as text.
func (f facts) stated() map[string]string {
	var fields map[string]json.RawMessage
	encoded, _ := json.Marshal(f)
	_ = json.Unmarshal(encoded, &fields)
	stated := map[string]string{}
	for name, value := range fields {
		stated[name] = string(bytes.Trim(value, `"`))
	}
	return stated
}

// completed works out the third of arrival, departure and nights from the other two.
func (f facts) completed() facts {
	switch {
	case f.CheckIn != 0 && f.CheckOut != 0:
		f.Nights = cmp.Or(f.Nights, int(f.CheckOut-f.CheckIn))
	case f.CheckIn != 0 && f.Nights != 0:
		f.CheckOut = f.CheckIn + hotel.Day(f.Nights)
	case f.CheckOut != 0 && f.Nights != 0:
		f.CheckIn = f.CheckOut - hotel.Day(f.Nights)
	}
	return f
}

// The verdicts, from best to worst. A line is asked when something was left unread, so that
// the concierge would ask for it, and wrong when a value was read that the label lacks.
const (
	right = iota
	asked
	wrong
)

// Score counts lines by their verdict.
type Score [3]int

func (s Score) total() int { return s[right] + s[asked] + s[wrong] }

func (s Score) String() string {
	percent := func(verdict int) float64 { return 100 * float64(s[verdict]) / float64(s.total()) }
	return fmt.Sprintf("%d/%d right (%.1f%%), %d asked (%.1f%%), %d wrong (%.1f%%)",
		s[right], s.total(), percent(right), s[asked], percent(asked), s[wrong], percent(wrong))
}

// Report is how well a file of labelled sentences was read.
type Report struct {
	Lines Score
	// Parts has a score for each language, or for each source and field.
	Parts  map[string]Score
	Misses []string
}

func (r Report) String() string {
	const row = "%-18s %s\n"
	text := fmt.Sprintf(row, "all lines", r.Lines)
	for _, part := range slices.Sorted(maps.Keys(r.Parts)) {
		text += fmt.Sprintf(row, part, r.Parts[part])
	}
	return text
}

// Measure reads JSON lines of date ranges or hotel requests, and scores Read on them.
func Measure(file io.Reader) (Report, error) {
	report := Report{Parts: map[string]Score{}}
	lines := bufio.NewScanner(file)
	for number := 1; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		var line labelled
		if err := json.Unmarshal(lines.Bytes(), &line); err != nil {
			return report, fmt.Errorf("line %d: %w", number, err)
		}
		if line.Text == "" || line.Today == 0 || line.Gold == nil && (line.Start == 0 || line.End == 0) {
			return report, fmt.Errorf("line %d: it needs text and today, and either gold or start and end", number)
		}
		report.score(number, line)
	}
	if err := lines.Err(); err != nil {
		return report, fmt.Errorf("reading lines of at most %d KiB: %w", bufio.MaxScanTokenSize>>10, err)
	}
	if report.Lines.total() == 0 {
		return report, errors.New("the file has no lines")
	}
	return report, nil
}

func (r *Report) score(number int, line labelled) {
	if line.Lang == "" {
		line.Lang, _ = Detect(line.Text)
	}
	read := Read(line.Text, Context{Today: line.Today, Language: line.Lang})
	got := facts{CheckIn: read.Arrival, CheckOut: read.Departure, Nights: read.Nights}
	gold, part := facts{CheckIn: line.Start, CheckOut: line.End}, "language "+string(line.Lang)
	if line.Gold != nil {
		// The sources of such a file differ in their "today".
		gold, part = *line.Gold, "today "+line.Today.String()
		got.Adults, got.Children = read.Adults, read.Children
	}
	stated, allowed := got.completed().stated(), gold.completed().stated()
	verdict := right
	if read.Doubt != "" {
		verdict = asked
	}
	for field, want := range gold.stated() {
		outcome := right
		if stated[field] == "" {
			outcome, verdict = asked, asked
		} else if stated[field] != want {
			outcome = wrong
		}
		if line.Gold != nil {
			r.addTo("field "+field, outcome)
		}
	}
	for field, value := range stated {
		if allowed[field] != value {
			verdict = wrong
		}
	}
	r.Lines[verdict]++
	r.addTo(part, verdict)
	if verdict != right {
		r.Misses = append(r.Misses, fmt.Sprintf("line %d: %q: read %v %s, labelled %v", number, line.Text, got.stated(), read.Doubt, gold.stated()))
	}
}

func (r *Report) addTo(part string, verdict int) {
	score := r.Parts[part]
	score[verdict]++
	r.Parts[part] = score
}
