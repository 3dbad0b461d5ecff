package locale

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sections says which section a package's own say function reads.
var sections = map[string]string{"concierge": "chat.", "nearby": "nearby.", "notify": "mail.", "locale": "prices."}

// entries has the text of all an entry's forms, by its key.
func entries(t *testing.T, l *Language) map[string]string {
	messages, err := l.entries("*")
	require.NoError(t, err)
	all := map[string]string{}
	for _, m := range messages {
		require.NotContains(t, all, m.ID, "two files of %s have it", l.Code)
		require.NotEmpty(t, m.Other, "%s in %s", m.ID, l.Code)
		all[m.ID] = m.Zero + m.One + m.Two + m.Few + m.Many + m.Other
	}
	return all
}

var (
	inBraces  = regexp.MustCompile(`\{[^}]*\}`)
	valueName = regexp.MustCompile(`[{ ($]\.([a-z]\w*)`)
	included  = regexp.MustCompile(`say "([\w.]+)" \.`)
	quoted    = regexp.MustCompile(`"([\w.]+)"`)
)

func valuesOf(all map[string]string, key string) (names []string) {
	for _, match := range valueName.FindAllStringSubmatch(strings.Join(inBraces.FindAllString(all[key], -1), ""), -1) {
		names = append(names, match[1])
	}
	for _, match := range included.FindAllStringSubmatch(all[key], -1) {
		names = append(names, valuesOf(all, match[1])...)
	}
	return names
}

// use is a place in the source that names an entry and its values.
type use struct {
	where, key string
	values     []string
}

func literal(expr ast.Expr) (string, bool) {
	basic, ok := expr.(*ast.BasicLit)
	if !ok {
		return "", false
	}
	text, err := strconv.Unquote(basic.Value)
	return text, err == nil
}

// keyArgument says which argument of a call is a key, and of which section.
func keyArgument(pkg string, call *ast.CallExpr) (at int, section string, names bool) {
	switch fun := call.Fun.(type) {
	case *ast.Ident:
		return 1, "refusal.", pkg == "pricing" && fun.Name == "refuse"
	case *ast.SelectorExpr:
		owner := fun.X
		if code, ok := owner.(*ast.SelectorExpr); ok {
			owner = code.X
		}
		ident, _ := owner.(*ast.Ident)
		ofRefusal := ident != nil && ident.Name == "refusal"
		switch name := fun.Sel.Name; {
		case ident != nil && slices.Contains([]string{"strings", "bytes", "tools"}, ident.Name):
		case ofRefusal && name == "New":
			return 0, "refusal.", true
		case ofRefusal && name == "Invalid":
			return 1, "refusal.", true
		case name == "Say" || name == "Plain" || name == "NewPhrase":
			return 0, "", true
		case pkg == "hotelfile" && (name == "fault" || name == "warn" || name == "without"):
			return 0, "file.", true
		case pkg == "hotelfile" && name == "doubt":
			return 1, "file.", true
		case name == "Count":
			return 1, "count.", true
		case name == "Date":
			return 0, "date.", true
		case pkg == "notify" && (name == "row" || name == "amountRow"):
			return 0, "mail.label.", true
		case pkg == "concierge" && name == "ask", pkg == "locale" && name == "when":
			return 1, sections[pkg], true
		case name == "say" || name == "text":
			return 0, sections[pkg], sections[pkg] != ""
		}
	}
	return 0, "", false
}

// scanSource finds the uses of entries in the core, and every string literal.
func scanSource(t *testing.T) (uses []use, literals map[string]bool) {
	literals = map[string]bool{}
	positions := token.NewFileSet()
	require.NoError(t, filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := goparser.ParseFile(positions, path, nil, 0)
		require.NoError(t, err)
		ast.Inspect(file, func(node ast.Node) bool {
			if expr, ok := node.(ast.Expr); ok {
				text, _ := literal(expr)
				literals[text] = true
			}
			call, ok := node.(*ast.CallExpr)
			if !ok {
				return true
			}
			if fun, ok := call.Fun.(*ast.SelectorExpr); ok && file.Name.Name == "concierge" && fun.Sel.Name == "suggest" {
				for _, arg := range call.Args {
					key, _ := literal(arg)
					uses = append(uses, use{where: positions.Position(arg.Pos()).String(), key: "chat.button." + key})
				}
			}
			at, section, names := keyArgument(file.Name.Name, call)
			if !names || at >= len(call.Args) {
				return true
			}
			if key, ok := literal(call.Args[at]); ok && !strings.Contains(key, " ") {
				found := use{where: positions.Position(call.Pos()).String(), key: section + key, values: given[section]}
				for i := at + 1; i+1 < len(call.Args); i += 2 {
					name, _ := literal(call.Args[i])
					found.values = append(slices.Clip(found.values), name)
				}
				uses = append(uses, found)
			}
			return true
		})
		return nil
	}))
	return uses, literals
}

// given are the values that every entry of a section gets.
var given = map[string][]string{"refusal.": {"field"}, "chat.": {"contact"}, "date.": {"weekday", "day", "month", "year"}}

func TestEveryLanguageHasEveryEntry(t *testing.T) {
	english := entries(t, English)
	for _, l := range Languages {
		own := entries(t, l)
		if missing := keysNotIn(own, english); len(missing) > 0 {
			t.Errorf("%s lacks:\n%s", l.Code, strings.Join(missing, "\n"))
		}
		if surplus := keysNotIn(english, own); len(surplus) > 0 {
			t.Errorf("%s has entries that English has not:\n%s", l.Code, strings.Join(surplus, "\n"))
		}
		assert.Len(t, strings.Split(l.Say("weekdays"), ", "), 7)
		assert.Len(t, strings.Split(l.Say("months"), ", "), 12)
	}
}

func keysNotIn(some, all map[string]string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(key string) bool { return some[key] != "" })
}

var (
	printed = regexp.MustCompile(`\{(?:count |date "\w+" |list |join |quote \d+ |printf "[^"]*" )?\.([a-z]\w*)`)
	counted = regexp.MustCompile(`\b(count) \S+ "(\w+)"|\b(date) "(\w+)"`)
)

// placeholderFaults holds a translation against the English. It may use what the source gives, and must say all that the English does.
// A refusal need not, since the English is for models too.
func placeholderFaults(english, own map[string]string, key string, supplied []string) (faults []string) {
	used := valuesOf(own, key)
	for _, name := range used {
		if !slices.Contains(valuesOf(english, key), name) && !slices.Contains(supplied, name) {
			faults = append(faults, "there is no value ."+name)
		}
	}
	for _, match := range printed.FindAllStringSubmatch(english[key], -1) {
		if !slices.Contains(used, match[1]) && !strings.HasPrefix(key, "refusal.") {
			faults = append(faults, "."+match[1]+" is left out")
		}
	}
	for _, match := range counted.FindAllStringSubmatch(own[key], -1) {
		if other := match[1] + match[3] + "." + match[2] + match[4]; english[other] == "" {
			faults = append(faults, "there is no entry "+other)
		}
	}
	return faults
}

func TestEveryTranslationHasTheRightPlaceholders(t *testing.T) {
	uses, _ := scanSource(t)
	english, supplied := entries(t, English), map[string][]string{}
	for _, use := range uses {
		supplied[use.key] = use.values
	}
	for _, l := range Languages {
		own := entries(t, l)
		for key := range own {
			section, _, _ := strings.Cut(key, ".")
			for _, fault := range placeholderFaults(english, own, key, slices.Concat(supplied[key], given[section+"."])) {
				t.Errorf("%s in %s: %s", key, l.Code, fault)
			}
		}
	}
	assert.Equal(t, []string{"there is no value .betrag", ".fee is left out", "there is no entry count.Nacht"},
		placeholderFaults(english, map[string]string{"terms.noShow": `{.betrag} {count 1 "Nacht"}`}, "terms.noShow", nil))
}

func TestARegionOnlyReplacesEntries(t *testing.T) {
	for _, l := range Languages {
		all := entries(t, l)
		regional, err := l.entries("regions/*")
		require.NoError(t, err)
		for _, m := range regional {
			if !strings.HasPrefix(m.ID, "respell.") {
				assert.ElementsMatch(t, valuesOf(all, m.ID), valuesOf(map[string]string{m.ID: m.Other}, m.ID), "%s in %s", m.ID, l.Code)
				assert.NotEmpty(t, all[m.ID], "%s in %s", m.ID, l.Code)
			}
		}
	}
}

func TestEveryEntryIsATemplate(t *testing.T) {
	for _, l := range Languages {
		l.once.Do(l.load)
		all := entries(t, l)
		for key, text := range all {
			_, err := l.parser.Parse(text, "", "")
			assert.NoError(t, err, "%s in %s", key, l.Code)
			for _, match := range included.FindAllStringSubmatch(text, -1) {
				assert.NotEmpty(t, all[match[1]], "%s in %s includes %s", key, l.Code, match[1])
			}
		}
	}
}

func TestTheSourceNamesOnlyEntriesThatExistAndGivesTheirValues(t *testing.T) {
	uses, _ := scanSource(t)
	require.Greater(t, len(uses), 100, "the scan has stopped finding the calls")
	for _, l := range Languages {
		all := entries(t, l)
		for _, use := range uses {
			if l == English {
				assert.NotEmpty(t, all[use.key], "%s: there is no entry %s", use.where, use.key)
			}
			assert.Subset(t, append([]string{}, use.values...), valuesOf(all, use.key), "%s: %s in %s", use.where, use.key, l.Code)
		}
	}
}

func TestEveryEntryIsUsed(t *testing.T) {
	_, literals := scanSource(t)
	for _, l := range Languages {
		for _, text := range entries(t, l) {
			for _, match := range quoted.FindAllStringSubmatch(text, -1) {
				literals[match[1]] = true
			}
		}
	}
	for key := range entries(t, English) {
		_, inSection, _ := strings.Cut(key, ".")
		last := key[strings.LastIndex(key, ".")+1:]
		assert.True(t, literals[key] || literals[last] || inSection != "" && literals[inSection], "nothing uses %s", key)
	}
}
