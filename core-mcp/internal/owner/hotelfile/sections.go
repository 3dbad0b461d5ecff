package hotelfile

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// SectionNames are the sections of a hotel file, in its order.
func SectionNames() []string { return slices.Clone(sectionNames) }

// Version is the same for two hotels only if their files are. h may be nil.
func Version(h *hotel.Hotel) string {
	if h == nil {
		return "empty"
	}
	hash := sha256.Sum256(fmt.Appendf(appendJSON(nil, document(h)), "%t", h.Demo))
	return fmt.Sprintf("%x", hash[:8])
}

// Sections is what Export writes, as JSON by section, with a mask in place of each secret.
func Sections(h *hotel.Hotel) map[string]json.RawMessage {
	root, sections := document(h), map[string]json.RawMessage{}
	for _, secret := range secretsIn(root) {
		secret.node.Value = mask(secret.node.Value)
	}
	for pair := range slices.Chunk(root.Content, 2) {
		sections[pair[0].Value] = appendJSON(nil, pair[1])
	}
	return sections
}

// OpenSections reads a JSON object of sections. A mask in it stands for the secret that stored, which may be nil, has in that section.
func OpenSections(sections json.RawMessage, stored *hotel.Hotel) (*File, error) {
	root, err := parseJSON(string(sections))
	if err != nil {
		return nil, err
	}
	if budget := 2 * MaxBytes; !fits(root, &budget, 0) {
		return nil, faultAt(0, "the sections are nested too deeply")
	}
	forgetLines(root)
	known := map[[2]string]string{}
	if stored != nil {
		for _, secret := range secretsIn(document(stored)) {
			known[[2]string{secret.path, mask(secret.node.Value)}] = secret.node.Value
		}
	}
	var faults Faults
	for _, secret := range secretsIn(root) {
		if address, ok := known[[2]string{secret.path, secret.node.Value}]; ok {
			secret.node.Value = address
		} else if strings.HasPrefix(secret.node.Value, maskStart) {
			faults = append(faults, Fault{Path: secret.path, Field: secret.field, Cause: locale.NewPhrase("file.hiddenAddress")})
		}
	}
	if faults != nil {
		return nil, faults
	}
	return &File{root: root}, nil
}

// NamesAnother reports whether the file is a whole hotel of its own, under another name than this.
func (f *File) NamesAnother(name string) bool {
	given := field(field(f.root, "hotel"), "name")
	same := given.Value == name || slices.ContainsFunc(given.Content, func(inLanguage *yaml.Node) bool { return inLanguage.Value == name })
	return firstText(given) != "" && !same && len(field(f.root, "rooms").Content) > 0
}

// forgetLines keeps faults from naming the lines of a text that nobody sees.
func forgetLines(node *yaml.Node) {
	if node.Line = 0; isNull(node) {
		node.Value = "null"
	}
	for _, child := range node.Content {
		forgetLines(child)
	}
}

// secretsIn finds the addresses that let whoever has them read or write the hotel's stays.
func secretsIn(root *yaml.Node) (secrets []value) {
	for i, feed := range field(root, "feeds").Content {
		secrets = append(secrets, value{node: field(feed, "url"), path: "feeds", field: fmt.Sprintf("feeds.%d.url", i)})
	}
	return append(secrets, value{node: field(field(root, "pms"), "url"), path: "pms", field: "pms.url"})
}

const maskStart = "(hidden"

// mask tells secrets apart, so that each is kept however its list is rearranged.
func mask(secret string) string {
	hash := sha256.Sum256([]byte(secret))
	return fmt.Sprintf("%s %x)", maskStart, hash[:6])
}

var jsonLiteral = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$`)

// appendJSON keeps the order of keys and every digit, which decoding the node would not.
func appendJSON(out []byte, node *yaml.Node) []byte {
	switch {
	case isNull(node):
		return append(out, "null"...)
	case node.Kind == yaml.ScalarNode && node.Tag == "" && jsonLiteral.MatchString(node.Value):
		return append(out, node.Value...)
	case node.Kind == yaml.ScalarNode:
		return appendString(out, node.Value)
	case node.Kind == yaml.SequenceNode:
		out = append(out, '[')
		for _, item := range node.Content {
			out = append(appendJSON(out, item), ',')
		}
		return append(bytes.TrimSuffix(out, []byte(",")), ']')
	}
	out = append(out, '{')
	for pair := range slices.Chunk(node.Content, 2) {
		out = append(appendJSON(append(appendString(out, pair[0].Value), ':'), pair[1]), ',')
	}
	return append(bytes.TrimSuffix(out, []byte(",")), '}')
}

func appendString(out []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // A string always encodes.
	return append(out, quoted...)
}
