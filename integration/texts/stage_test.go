package texts

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"gauvendi/integration/harness"
	"gauvendi/shared/meta"
)

// today is a Monday so far ahead that a date's year tells whether it was read from the real clock.
const today = "2083-03-01"

// stepMark comes before each step in a recording.
const stepMark = "\n\n> "

// stage plays a script on one hotel.
type stage struct {
	t *testing.T
	*harness.Hotel
	*masks
	outside
	core  *harness.Core
	flags []string
	// callMeta goes with every call, and conversation with every message of the chat.
	callMeta, conversation harness.Args
	// latest is the last answer of each sort, of which a recording repeats nothing.
	latest map[string]any
}

func newStage(t *testing.T) *stage {
	hotel := harness.NewHotel(t, "", "GAUVENDI_TODAY="+today, "GAUVENDI_LOG_LEVEL=error", "GAUVENDI_TOOLSETS=guest,staff,service")
	require.NoError(t, os.CopyFS(hotel.Dir, os.DirFS("testdata/files")))
	s := &stage{t: t, Hotel: hotel, masks: newMasks(hotel.Dir), flags: []string{"--no-jobs"}, latest: map[string]any{}}
	s.play(read(t, "testdata/files/values.txt"))
	return s
}

var reference = regexp.MustCompile(`\$[a-zA-Z]+`)

// play takes a step for each line. An indented line carries on the one before, and a step after "- " is only a preparation: it must
// succeed, and its answer is not recorded.
func (s *stage) play(script string) string {
	var recording strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(script, "\n  ", " ")) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		step, preparing := strings.CutPrefix(line, "- ")
		verb, rest, _ := strings.Cut(reference.ReplaceAllStringFunc(step, func(name string) string {
			require.Contains(s.t, s.values, name[1:], line)
			return s.values[name[1:]]
		}), " ")
		before := maps.Clone(s.latest)
		answer := s.mask(s.take(verb, rest))
		if preparing {
			require.NotRegexp(s.t, `^(refused|exit) `, answer, line)
			s.latest, answer = before, ""
		}
		if verb != "let" {
			recording.WriteString(strings.TrimRight(stepMark+line+"\n"+answer, "\n"))
		}
	}
	return recording.String() + "\n"
}

// take does one step. Arguments are the inside of a YAML mapping, in which a later key replaces an earlier one.
func (s *stage) take(verb, rest string) string {
	first, others, _ := strings.Cut(rest, " ")
	switch verb {
	case "let": // NAME TEXT: what $NAME stands for. The last value of each sort of random text has a name too; see randomTexts.
		s.values[first] = others
	case "repeat": // NAME COUNT TEXT: the same, for a long text.
		count, text, _ := strings.Cut(others, " ")
		times, err := strconv.Atoi(count)
		require.NoError(s.t, err)
		s.values[first] = strings.Repeat(text, times)
	case "file": // NAME TEXT, with \n for a line's end.
		s.File(first, strings.ReplaceAll(others, `\n`, "\n")+"\n")
	case "env": // NAME=VALUE…, for the programs that start from here on.
		s.Env = append(s.Env, strings.Fields(rest)...)
		s.stop()
	case "restart": // FLAG…, of the core that serves the tools.
		s.stop()
		s.flags = strings.Fields(rest)
		if slices.Contains(s.flags, "--jobs") {
			s.awaitWorker()
		}
	case "run": // ARGUMENT…, of gauvendi-core.
		return s.run(strings.Fields(rest)...)
	case "import": // TEXT, of a hotel file.
		s.take("file", "part.yaml "+rest)
		return s.run("import", "part.yaml")
	case "table": // SORT TEXT, of a CSV file.
		s.take("file", "table.csv "+others)
		return s.run("import", "--as", first, "table.csv")
	case "sql": // STATEMENT
		return s.query(rest)
	case "meta": // ARGUMENTS, the _meta of the calls from here on.
		s.callMeta = s.arguments(rest)
	case "converse": // ARGUMENTS, of each message in a new conversation.
		s.conversation = s.arguments(rest)
	case "say": // TEXT, or {ARGUMENTS}
		return s.say(rest)
	case "confirm": // TOOL ARGUMENTS, at the amount that a rehearsal gives.
		return s.confirm(first, s.arguments(others))
	default: // A step of takeOutside; or a tool's name, and its ARGUMENTS.
		if answer, taken := s.takeOutside(verb, rest); taken {
			return answer
		}
		return s.show(s.call(verb, s.arguments(rest)))
	}
	return ""
}

func (s *stage) arguments(text string) (arguments harness.Args) {
	require.NoError(s.t, yaml.UnmarshalWithOptions([]byte("{"+text+"}"), &arguments, yaml.AllowDuplicateMapKey()), text)
	return arguments
}

func (s *stage) client() *harness.Client {
	if s.core == nil {
		s.core = s.Core(s.flags...)
	}
	return s.core.Client
}

func (s *stage) stop() {
	if s.core != nil {
		require.NoError(s.t, s.core.Close())
		s.core = nil
	}
}

func (s *stage) call(tool string, arguments harness.Args) harness.Result {
	client := s.client()
	client.Meta = map[string]any(s.callMeta)
	result, err := client.Try(tool, arguments)
	require.NoError(s.t, err, tool)
	return result
}

func (s *stage) confirm(tool string, arguments harness.Args) string {
	rehearsal := s.call(tool, arguments)
	if rehearsal.Fault != nil {
		return s.show(rehearsal)
	}
	amounts := harness.Decode[struct {
		Fee              *float64
		Details, Booking struct{ TotalPrice float64 }
	}](s.t, rehearsal.Data)
	arguments["confirm"] = true
	switch tool {
	case "cancel_booking", "cancel_for_guest":
		arguments["expectedFee"] = amounts.Fee
	case "create_booking", "modify_booking", "book_for_guest", "change_for_guest", "confirm_for_guest":
		arguments["expectedTotal"] = cmp.Or(amounts.Details.TotalPrice, amounts.Booking.TotalPrice)
	}
	return s.show(s.call(tool, arguments))
}

func (s *stage) say(text string) string {
	message := harness.Args{"message": text}
	if inside, isMapping := strings.CutPrefix(text, "{"); isMapping {
		message = s.arguments(strings.TrimSuffix(inside, "}"))
	}
	result := s.call("chat", s.conversation.With(message))
	if result.Fault == nil {
		s.conversation["conversationId"] = harness.Decode[harness.Args](s.t, result.Data)["conversationId"]
	}
	return s.show(result)
}

// show is a result's text, and what its structured content and _meta change in the last ones of their sort.
func (s *stage) show(result harness.Result) string {
	text := s.mask(result.Text)
	data := harness.Decode[map[string]any](s.t, []byte(s.mask(string(result.Data))))
	for _, key := range []string{"message", "error", "calendar"} {
		if said, isText := data[key].(string); isText && said != "" && strings.Contains(text, said) {
			data[key] = abridged(said, text)
		}
	}
	if result.Fault != nil {
		delete(data, "kind")
		delete(data, "values")
		return "refused " + encode(s.t, data) + "\n" + text
	}
	details := harness.Decode[map[string]any](s.t, []byte(s.mask(string(result.Meta))))
	maps.DeleteFunc(details, func(key string, _ any) bool {
		return key == meta.DetailsKey || strings.HasPrefix(key, "io.modelcontextprotocol/")
	})
	sort := sortOf(data)
	return text + s.changes("data", sort, data) + s.changes("meta", sort, details)
}

// abridged names a part of a result's text by its place there.
func abridged(part, text string) string {
	if part == text {
		return "{text}"
	}
	from := strings.Index(text, part)
	return fmt.Sprintf("{text %d-%d}", from, from+len(part))
}

// sortOf tells results apart by a member that only one sort of them has.
func sortOf(data map[string]any) string {
	for _, member := range []string{"recommendations", "details", "booking", "conversationId", "results", "bookings", "kinds", "rooms"} {
		if _, has := data[member]; has {
			return member
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(data)), " ")
}

func (s *stage) changes(label, sort string, value map[string]any) string {
	before := s.latest[label+sort]
	s.latest[label+sort] = value
	if changed := encode(s.t, patch(before, value)); changed != "{}" {
		return "\n" + label + " " + changed
	}
	return ""
}

func (s *stage) run(arguments ...string) string {
	output := s.Run(arguments...)
	printed := output.Stdout
	if output.Stderr != "" {
		printed += "stderr: " + output.Stderr
	}
	if output.ExitCode != 0 {
		return fmt.Sprintf("exit %d\n%s", output.ExitCode, printed)
	}
	return printed
}

// query gives a line for each row.
func (s *stage) query(statement string) string {
	db, err := sql.Open("sqlite", s.DB+"?_pragma=busy_timeout(60000)")
	require.NoError(s.t, err)
	defer db.Close()
	rows, err := db.Query(statement)
	require.NoError(s.t, err, statement)
	defer rows.Close()
	columns, err := rows.Columns()
	require.NoError(s.t, err)
	var table strings.Builder
	for rows.Next() {
		cells := make([]any, len(columns))
		for i := range cells {
			cells[i] = new(sql.NullString)
		}
		require.NoError(s.t, rows.Scan(cells...))
		for _, cell := range cells {
			table.WriteString("|" + cell.(*sql.NullString).String)
		}
		table.WriteString("\n")
	}
	require.NoError(s.t, rows.Err())
	return table.String()
}

func encode(t *testing.T, value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	require.NoError(t, encoder.Encode(value))
	return strings.TrimSpace(text.String())
}
