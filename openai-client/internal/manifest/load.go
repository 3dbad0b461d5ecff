package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
)

// maxFileBytes bounds a manifest and each widget file.
const maxFileBytes = 4 << 20

// BuiltIn is what a manifest can name without bringing it.
type BuiltIn struct {
	Sites []string
	// Pages is empty in a program that was built without them. Any name then passes.
	Pages []string
}

// Load reads the manifest at path and parses it.
func Load(path string, builtIn BuiltIn) (*Manifest, error) {
	text, err := readFile(path)
	if err != nil {
		return nil, fmt.Errorf("--manifest: %w", err)
	}
	return Parse(path, text, builtIn)
}

// Parse checks a manifest's text. Its files are relative to path.
// The error lists every fault with its line.
func Parse(path string, text []byte, builtIn BuiltIn) (*Manifest, error) {
	var m Manifest
	file, err := parser.ParseBytes(text, 0)
	if err == nil {
		err = yaml.UnmarshalWithOptions(text, &m, yaml.Strict(), yaml.CustomUnmarshaler(readDuration))
	}
	if located, ok := errors.AsType[yaml.Error](err); ok && located.GetToken() != nil {
		return nil, fmt.Errorf("%s, line %d: %s", path, located.GetToken().Position.Line, located.GetMessage())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}

	c := checker{manifest: &m, builtIn: builtIn, dir: filepath.Dir(path)}
	if len(file.Docs) > 0 {
		c.root = file.Docs[0].Body
	}
	c.check()
	if len(c.faults) == 0 {
		return &m, nil
	}
	slices.SortFunc(c.faults, func(a, b lineFault) int {
		return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.message, b.message))
	})
	faults := make([]error, len(c.faults))
	for i, f := range c.faults {
		faults[i] = fmt.Errorf("%s, line %d: %s", path, f.line, f.message)
	}
	return nil, errors.Join(faults...)
}

// readDuration leaves a bad duration negative for the checker, since the decoder's own error has no line.
func readDuration(d *time.Duration, value []byte) error {
	var text string
	err := yaml.Unmarshal(value, &text)
	if err == nil {
		*d, err = time.ParseDuration(text)
	}
	if err != nil {
		*d = -1
	}
	return nil
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if len(text) > maxFileBytes {
		return nil, fmt.Errorf("%s is larger than %d MiB", path, maxFileBytes>>20)
	}
	return text, err
}

// keyPath leads from the top of the file to one key.
type keyPath []string

func (p keyPath) to(key string) keyPath { return append(slices.Clip(p), key) }

func (p keyPath) String() string { return strings.Join(p, ".") }

// line is where the key stands or, if it was left out, its nearest parent.
func (p keyPath) line(node ast.Node) int {
	line := 1
	for _, key := range p {
		if anchor, ok := node.(*ast.AnchorNode); ok {
			node = anchor.Value
		}
		mapping, ok := node.(*ast.MappingNode)
		if !ok {
			break
		}
		i := slices.IndexFunc(mapping.Values, func(v *ast.MappingValueNode) bool { return v.Key.GetToken().Value == key })
		if i < 0 {
			break
		}
		line, node = mapping.Values[i].Key.GetToken().Position.Line, mapping.Values[i].Value
	}
	return line
}
