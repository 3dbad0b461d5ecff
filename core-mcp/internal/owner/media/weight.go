package media

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"

	"gauvendi/core-mcp/internal/locale"
)

const (
	maxPixels = 64_000_000
	// maxLength is the longest side that a JPEG or GIF can have. Scaling takes memory for each row and column.
	maxLength = 65_535
	// A picture may unpack to this many times its file's size, or to freeBytes if that is more. A photo does to 5 to 100 times.
	maxPacking = 200
	freeBytes  = 100 << 20
	// maxScans bounds the passes over a progressive JPEG, each of which can be written in a few bytes. Real ones have about 10.
	maxScans = 40
)

// weigh tells from its headers how much memory a picture takes to decode, and refuses one that takes too much.
func weigh(data []byte, size image.Config, format string) (memory int64, err error) {
	pixels := int64(size.Width) * int64(size.Height)
	perPixel, scans := bytesPerPixel(size.ColorModel), 0
	switch format {
	case "jpeg":
		perPixel, scans = jpegLayout(data, size.ColorModel)
	case "png":
		if bytes.Contains(data, []byte("tRNS")) && (size.ColorModel == color.GrayModel || size.ColorModel == color.Gray16Model) {
			perPixel *= 4 // a transparent shade makes it RGBA
		}
		if interlaced := data[28] != 0; interlaced {
			perPixel *= 2
		}
	case "gif":
		perPixel = 2 // it may be interlaced
	case "webp":
		if size.ColorModel != color.YCbCrModel || bytes.Contains(data, []byte("VP8L")) {
			perPixel = 7 // transparency and palettes are unpacked beside the picture
		}
	}
	switch memory = int64(perPixel * float64(pixels)); {
	case pixels > maxPixels:
		err = locale.NewPhrase("file.picture.tooManyPixels", "width", size.Width, "height", size.Height, "millions", maxPixels/1_000_000)
	case max(size.Width, size.Height) > maxLength:
		err = locale.NewPhrase("file.picture.strip", "width", size.Width, "height", size.Height, "most", maxLength)
	case memory > max(freeBytes, maxPacking*int64(len(data))):
		err = locale.NewPhrase("file.picture.tooHeavy", "width", size.Width, "height", size.Height, "megabytes", memory>>20)
	case scans > maxScans:
		err = locale.NewPhrase("file.picture.tooManyPasses", "passes", scans, "most", maxScans)
	}
	return memory, err
}

func bytesPerPixel(model color.Model) float64 {
	if _, indexed := model.(color.Palette); indexed {
		return 1
	}
	switch model {
	case color.GrayModel:
		return 1
	case color.Gray16Model, color.YCbCrModel:
		return 2
	case color.RGBA64Model, color.NRGBA64Model:
		return 8
	}
	return 4
}

// jpegLayout walks a JPEG's markers.
func jpegLayout(data []byte, model color.Model) (perPixel float64, scans int) {
	const baseline, progressive, firstRestart, endOfImage, startOfScan = 0xc0, 0xc2, 0xd0, 0xd9, 0xda
	for {
		_, data, _ = bytes.Cut(data, []byte{0xff})
		if len(data) < 3 || data[0] == endOfImage {
			break
		}
		marker := data[0]
		if marker == 0 || marker == 0xff || firstRestart <= marker && marker < endOfImage {
			continue // these have no length
		}
		segment := data[1:]
		data = after(segment, uint64(binary.BigEndian.Uint16(segment)))
		if marker == startOfScan {
			scans++
		} else if baseline <= marker && marker <= progressive {
			// Each component has three bytes, and the second says how finely it is sampled across and down.
			samples, finest := 0, 1
			for components := after(segment[:len(segment)-len(data)], 8); len(components) >= 3; components = components[3:] {
				own := int(components[1]>>4) * int(components[1]&15)
				samples, finest = samples+own, max(finest, own)
			}
			copies := 1
			if marker == progressive {
				copies = 5 // every coefficient is kept, in four bytes, until the last scan
			}
			perPixel = max(perPixel, float64(copies*samples)/float64(finest))
		}
	}
	if model != color.YCbCrModel && model != color.GrayModel {
		perPixel += 4 // it is converted once decoded
	}
	return perPixel, scans
}
