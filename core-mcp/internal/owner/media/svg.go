package media

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// An SVG is served from the hotel's own address, where a script in it could act
// for a signed-in member of staff. So only shapes pass: no script, style, link or outside file.
var (
	svgElements   = strings.Fields("svg g defs title desc use path rect circle ellipse line polyline polygon linearGradient radialGradient stop clipPath")
	svgAttributes = strings.Fields(`xmlns version id viewBox preserveAspectRatio width height x y x1 y1 x2 y2 cx cy r rx ry fx fy d points
		transform opacity fill fill-opacity fill-rule clip-path clip-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
		stroke-dasharray stroke-miterlimit offset stop-color stop-opacity gradientUnits gradientTransform href`)
	// A value with no colon, slash or backslash cannot name another site.
	svgValue      = regexp.MustCompile(`^[\w\s#%.,()+-]*$`)
	svgOutsideURL = regexp.MustCompile(`(?i)url\(([^#]|$)`)
)

const svgNamespace = "http://www.w3.org/2000/svg"

func prepareSVG(data []byte) (Picture, error) {
	if len(data) > maxStoredBytes {
		return Picture{}, fmt.Errorf("an SVG may have at most %d KB. Save it as PNG", maxStoredBytes>>10)
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	for drawn := false; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && drawn {
			return newPicture(data, ".svg"), nil
		} else if err != nil {
			return Picture{}, errors.New("the SVG is damaged. Save it as PNG")
		}
		if refused := refusedInSVG(token); refused != "" {
			return Picture{}, fmt.Errorf("an SVG may hold only plain shapes, and this one has %.50q. Save it as PNG", refused)
		}
		if element, ok := token.(xml.StartElement); ok && element.Name.Local == "svg" {
			drawn = true
		}
	}
}

func refusedInSVG(token xml.Token) string {
	switch token := token.(type) {
	case xml.Directive:
		return "DOCTYPE"
	case xml.ProcInst:
		if token.Target != "xml" {
			return token.Target
		}
	case xml.StartElement:
		if token.Name.Space != svgNamespace || !slices.Contains(svgElements, token.Name.Local) {
			return token.Name.Local
		}
		for _, attribute := range token.Attr {
			name, value := attribute.Name.Local, attribute.Value
			plain := svgValue.MatchString(value) && !svgOutsideURL.MatchString(value) && (name != "href" || strings.HasPrefix(value, "#"))
			if attribute.Name.Space != "" || !slices.Contains(svgAttributes, name) || !plain && name != "xmlns" {
				return name
			}
		}
	}
	return ""
}
