package media

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"
)

// visibleOnWhite gives a dark ground to a logo that was drawn for one, as that of a website's header often is.
// Pages, mail and directories all show a logo on white, so it is done once, in the picture.
func visibleOnWhite(logo Picture) (Picture, error) {
	// Only a PNG is stored with see-through parts that can be measured.
	if logo.MimeType() != "image/png" {
		return logo, nil
	}
	drawn, err := png.Decode(bytes.NewReader(logo.Data))
	if err != nil || !hasPaleOutline(drawn) {
		return logo, err
	}
	bounds := drawn.Bounds()
	ground := image.NewRGBA(bounds.Inset(-min(bounds.Dx(), bounds.Dy()) / 8))
	draw.Draw(ground, ground.Rect, image.NewUniform(color.Gray{Y: 0x22}), image.Point{}, draw.Src)
	draw.Draw(ground, bounds, drawn, bounds.Min, draw.Over)
	var data bytes.Buffer
	if err := png.Encode(&data, ground); err != nil {
		return Picture{}, err
	}
	return Prepare(data.Bytes())
}

// hasPaleOutline reports whether most of what borders on the see-through parts is nearly white.
func hasPaleOutline(picture image.Image) bool {
	const halfOpaque, nearlyWhite = 0x80, 0xe0
	bounds, lead := picture.Bounds(), 0
	at := func(x, y int) color.NRGBA {
		pixel, _ := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
		return pixel
	}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X + 1; x < bounds.Max.X; x++ {
			ink, beside := at(x-1, y), at(x, y)
			if ink.A < beside.A {
				ink, beside = beside, ink
			}
			switch {
			case ink.A < halfOpaque || beside.A >= halfOpaque:
			case min(ink.R, ink.G, ink.B) >= nearlyWhite:
				lead++
			default:
				lead--
			}
		}
	}
	return lead > 0
}
