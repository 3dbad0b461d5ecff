package media

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
)

// An SVG is served from the hotel's own address, where a script in it could act for a signed-in
// member of staff. So only shapes, text and their styles pass: no script, link or outside file.
var (
	svgElements = strings.Fields(`svg g defs title desc metadata use symbol path rect circle ellipse line polyline polygon
		linearGradient radialGradient stop clipPath mask text tspan textPath style`)
	svgAttributes = strings.Fields(`version baseProfile viewBox preserveAspectRatio width height x y x1 y1 x2 y2 cx cy r rx ry fx fy d points
		transform opacity fill fill-opacity fill-rule clip-path clip-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
		stroke-dasharray stroke-dashoffset stroke-miterlimit offset stop-color stop-opacity gradientUnits gradientTransform spreadMethod
		clipPathUnits mask maskUnits maskContentUnits color display visibility overflow enable-background paint-order shape-rendering
		dx dy rotate startOffset textLength lengthAdjust font-size font-style font-weight font-variant font-stretch letter-spacing word-spacing
		text-anchor text-decoration text-rendering dominant-baseline alignment-baseline`)
	// svgLabel is the attributes whose values are only names.
	svgLabel = regexp.MustCompile(`^(xmlns|id|class|role|type|font-family|(data|aria)-[\w-]+)$`)
	// A value with no colon, slash, backslash or quote cannot name another site.
	svgValue      = regexp.MustCompile(`^[\w\s#%.,()+-]*$`)
	svgOutsideURL = regexp.MustCompile(`(?i)url\(([^#]|$)`)
	// A style can name a file only by an at-rule or a function, or by an escape that spells one.
	cssLoader       = regexp.MustCompile(`@[\w-]*|\\|[\w-]*\(#?`)
	cssPlainOpening = regexp.MustCompile(`(?i)^(url\(#|(rgba?|hsla?|matrix|translate|scale|rotate)\()$`)
	// svgDoctype defines no entity.
	svgDoctype = regexp.MustCompile(`^DOCTYPE\s+svg\s+PUBLIC\s+"-//W3C//DTD SVG [\w .]+//EN"\s+"http://www\.w3\.org/[\w/.-]+"\s*$`)
	// editorNamespace is where drawing programs keep their own notes, which browsers ignore.
	editorNamespace = regexp.MustCompile(`^http://(www\.inkscape\.org|sodipodi\.sourceforge\.net|www\.serif\.com|creativecommons\.org|purl\.org/dc|` +
		`www\.w3\.org/1999/02/22-rdf-syntax-ns#$)`)
)

const (
	svgNamespace   = "http://www.w3.org/2000/svg"
	xlinkNamespace = "http://www.w3.org/1999/xlink"
	xmlNamespace   = "http://www.w3.org/XML/1998/namespace"
)

func prepareSVG(data []byte) (Picture, error) {
	if len(data) > maxStoredBytes {
		return Picture{}, locale.NewPhrase("file.picture.svgTooLarge", "kilobytes", maxStoredBytes>>10)
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	for drawn := false; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && drawn {
			return newPicture(data, ".svg"), nil
		}
		refused := refusedInSVG(token)
		if element, ok := token.(xml.StartElement); ok && refused == "" {
			drawn = drawn || element.Name.Local == "svg"
			if element.Name.Local == "style" {
				refused, err = refusedInSheet(decoder, element)
			}
		}
		if err != nil {
			return Picture{}, locale.NewPhrase("file.picture.svgDamaged")
		} else if refused != "" {
			return Picture{}, locale.NewPhrase("file.picture.svgRefused", "found", refused)
		}
	}
}

func refusedInSVG(token xml.Token) string {
	switch token := token.(type) {
	case xml.Directive:
		if !svgDoctype.Match(token) {
			return "DOCTYPE"
		}
	case xml.ProcInst:
		if token.Target != "xml" {
			return token.Target
		}
	case xml.StartElement:
		if editorNamespace.MatchString(token.Name.Space) {
			return ""
		}
		if token.Name.Space != svgNamespace || !slices.Contains(svgElements, token.Name.Local) {
			return token.Name.Local
		}
		for _, attribute := range token.Attr {
			if !isPlain(attribute) {
				return attribute.Name.Local
			}
		}
	}
	return ""
}

func isPlain(attribute xml.Attr) bool {
	space, name, value := attribute.Name.Space, attribute.Name.Local, attribute.Value
	switch {
	case name == "href" && (space == "" || space == xlinkNamespace):
		return strings.HasPrefix(value, "#")
	case space == xmlNamespace:
		return name == "space" || name == "lang"
	case space != "":
		return space == "xmlns" || editorNamespace.MatchString(space)
	case name == "style":
		return refusedInCSS(value) == ""
	}
	return svgLabel.MatchString(name) || slices.Contains(svgAttributes, name) && svgValue.MatchString(value) && !svgOutsideURL.MatchString(value)
}

// refusedInSheet reads a style element whole, since comments may cut its text anywhere.
func refusedInSheet(decoder *xml.Decoder, start xml.StartElement) (string, error) {
	var sheet struct {
		Text     string     `xml:",chardata"`
		Elements []xml.Name `xml:",any"`
	}
	err := decoder.DecodeElement(&sheet, &start)
	if len(sheet.Elements) > 0 {
		return sheet.Elements[0].Local, err
	}
	return refusedInCSS(sheet.Text), err
}

func refusedInCSS(css string) string {
	for _, found := range cssLoader.FindAllString(css, -1) {
		if !cssPlainOpening.MatchString(found) {
			return found
		}
	}
	return ""
}
