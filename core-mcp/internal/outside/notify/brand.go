package notify

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	usualColour = "#0b5c75"
	// leastContrast is what WCAG AA asks of text.
	leastContrast = 4.5
)

// brand is how a hotel's mail looks.
type brand struct {
	Website, Logo string
	// Colour is the hotel's own, OnColour that of text on it, and Link as near to it as can be read on white.
	Colour, OnColour, Link string
}

// brandOf shows a stored logo only from an address that the reader can reach.
func brandOf(h *hotel.Hotel, publicURL string) brand {
	b := brand{Website: h.Website, Colour: cmp.Or(h.Colour, usualColour), OnColour: "#ffffff"}
	switch {
	case strings.HasSuffix(strings.ToLower(h.Logo), ".svg"):
		// Many mail programs would show a broken picture.
	case !strings.HasPrefix(h.Logo, "/"):
		b.Logo = h.Logo
	case publicURL != "":
		b.Logo = publicURL + h.Logo
	}
	var red, green, blue int
	_, _ = fmt.Sscanf(b.Colour, "#%02x%02x%02x", &red, &green, &blue) // the hotel file takes nothing else
	for contrastWithWhite(red, green, blue) < leastContrast {
		// What is too light for white text is light enough for black.
		b.OnColour, red, green, blue = "#000000", red*19/20, green*19/20, blue*19/20
	}
	b.Link = fmt.Sprintf("#%02x%02x%02x", red, green, blue)
	return b
}

func contrastWithWhite(red, green, blue int) float64 {
	linear := func(channel int) float64 {
		share := float64(channel) / 255
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	return 1.05 / (0.2126*linear(red) + 0.7152*linear(green) + 0.0722*linear(blue) + 0.05)
}
