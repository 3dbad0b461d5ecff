package notify

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func TestButtonsAndLinksCanBeReadInAnyColour(t *testing.T) {
	assert.InDelta(t, 4.54, contrastWithWhite(0x76, 0x76, 0x76), 0.01)
	contrast := func(colour string) float64 {
		var red, green, blue int
		_, err := fmt.Sscanf(colour, "#%02x%02x%02x", &red, &green, &blue)
		require.NoError(t, err)
		return contrastWithWhite(red, green, blue)
	}
	var h hotel.Hotel
	for rgb := 0xffffff; rgb >= 0; rgb -= 9973 {
		h.Colour = fmt.Sprintf("#%06x", rgb)
		b := brandOf(&h, "")
		button, text := contrast(b.Colour), contrast(b.OnColour)
		require.GreaterOrEqual(t, max(button/text, text/button), leastContrast, h.Colour)
		require.GreaterOrEqual(t, contrast(b.Link), leastContrast, h.Colour)
	}
}

func TestMailShowsOnlyALogoThatWillLoad(t *testing.T) {
	for _, c := range []struct{ logo, publicURL, want string }{
		{"/media/a.png", "https://book.example", "https://book.example/media/a.png"}, {"/media/a.png", "", ""},
		{"/media/a.svg", "https://book.example", ""}, {"https://cdn.example/a.png", "", "https://cdn.example/a.png"}, {"", "https://book.example", ""},
	} {
		var h hotel.Hotel
		h.Logo = c.logo
		assert.Equal(t, c.want, brandOf(&h, c.publicURL).Logo, c)
	}
}
