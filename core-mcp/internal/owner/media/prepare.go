package media

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // GIF and WebP are read, never written.
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp"
)

const (
	maxFileBytes  = 30 << 20
	maxPixels     = 64_000_000
	maxAlbumBytes = 256 << 20
	// maxSide fills a full-screen gallery, and maxStoredBytes still travels well inside a tool result.
	maxSide        = 1280
	maxStoredBytes = 400 << 10
)

// Prepare scales a picture down, turns it upright and encodes it afresh, which
// also drops what a camera records, such as where it stood.
func Prepare(data []byte) (Picture, error) {
	if len(data) > maxFileBytes {
		return Picture{}, fmt.Errorf("the file is larger than %d MB", maxFileBytes>>20)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat) && bytes.Contains(data[:min(len(data), 1024)], []byte("<svg")):
		return prepareSVG(data)
	case errors.Is(err, image.ErrFormat):
		return Picture{}, errors.New("this is not a JPEG, PNG, WebP, GIF or SVG picture. Save it as JPEG")
	case err == nil && int64(size.Width)*int64(size.Height) > maxPixels:
		return Picture{}, fmt.Errorf("%d × %d pixels are too many: the limit is %d million", size.Width, size.Height, maxPixels/1_000_000)
	}
	original, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || original.Bounds().Empty() {
		return Picture{}, errors.New("the picture is damaged or cut short. Save it again as JPEG")
	}
	for side := maxSide; ; side = side * 3 / 4 {
		picture, err := encode(upright(shrink(original, side), orientation(data, format)))
		if err != nil || len(picture.Data) <= maxStoredBytes {
			return picture, err
		}
	}
}

func shrink(original image.Image, side int) *image.RGBA {
	bounds := original.Bounds()
	width, height := bounds.Dx(), bounds.Dy()
	longer := max(width, height)
	if longer <= side {
		same := image.NewRGBA(image.Rect(0, 0, width, height))
		draw.Draw(same, same.Rect, original, bounds.Min, draw.Src)
		return same
	}
	small := image.NewRGBA(image.Rect(0, 0, max(1, width*side/longer), max(1, height*side/longer)))
	draw.BiLinear.Scale(small, small.Rect, original, bounds, draw.Src, nil)
	return small
}

func encode(picture *image.RGBA) (Picture, error) {
	var data bytes.Buffer
	if !picture.Opaque() {
		err := png.Encode(&data, picture)
		return newPicture(data.Bytes(), ".png"), err
	}
	err := jpeg.Encode(&data, picture, &jpeg.Options{Quality: 82})
	return newPicture(data.Bytes(), ".jpg"), err
}
