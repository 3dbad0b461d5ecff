package media

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	_ "image/gif" // GIF and WebP are read, never written.
	"image/jpeg"
	"image/png"
	"runtime"
	"slices"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp"

	"gauvendi/core-mcp/internal/locale"
)

const (
	maxFileBytes  = 30 << 20
	maxAlbumBytes = 256 << 20
	// maxSide fills a full-screen gallery, and maxStoredBytes still travels well inside a tool result.
	maxSide        = 1280
	maxStoredBytes = 400 << 10
	// A picture beyond either of these is scaled from 16 samples for each new pixel, rather than from all.
	maxFinePixels = 13_000_000
	maxFineBytes  = 144 << 20
)

var errDamaged = locale.NewPhrase("file.picture.damaged")

// Prepare scales a picture down, turns it upright and encodes it afresh, which
// also drops what a camera records, such as where it stood.
func Prepare(data []byte) (Picture, error) {
	if len(data) > maxFileBytes {
		return Picture{}, locale.NewPhrase("file.picture.fileTooLarge", "megabytes", maxFileBytes>>20)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat) && bytes.Contains(data[:min(len(data), 1024)], []byte("<svg")):
		return prepareSVG(data)
	case errors.Is(err, image.ErrFormat):
		return Picture{}, locale.NewPhrase("file.picture.unknownFormat")
	case err != nil:
		return Picture{}, errDamaged
	}
	memory, err := weigh(data, size, format)
	if err != nil {
		return Picture{}, err
	}
	// Each step's scratch space is freed before the next takes its own, or the heap would grow to twice the largest.
	runtime.GC()
	original, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || original.Bounds().Empty() {
		return Picture{}, errDamaged
	}
	// The fine scaler keeps 32 bytes for each new column of each old row, and is slow.
	pixels, longer := int64(size.Width)*int64(size.Height), int64(max(size.Width, size.Height))
	if pixels > maxFinePixels || memory+32*pixels*maxSide/max(longer, maxSide) > maxFineBytes {
		original = shrink(shrink(original, 2*maxSide, draw.ApproxBiLinear), maxSide, draw.ApproxBiLinear)
	}
	for side := maxSide; ; side = side * 3 / 4 {
		runtime.GC()
		picture, err := encode(upright(shrink(original, side, draw.BiLinear), orientation(data, format)))
		if err != nil || len(picture.Data) <= maxStoredBytes {
			return picture, err
		}
	}
}

func shrink(original image.Image, side int, scaler draw.Scaler) *image.RGBA {
	bounds := original.Bounds()
	width, height := bounds.Dx(), bounds.Dy()
	longer := max(width, height)
	side = min(side, longer)
	small := image.NewRGBA(image.Rect(0, 0, max(1, width*side/longer), max(1, height*side/longer)))
	if side == longer {
		draw.Draw(small, small.Rect, original, bounds.Min, draw.Src)
	} else {
		scaler.Scale(small, small.Rect, original, bounds, draw.Src, nil)
	}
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

// orientation is the EXIF value that says how the camera was held: 1 (upright) to 8.
func orientation(data []byte, format string) int {
	tiff := bytes.TrimPrefix(exifOf(data, format), []byte(exifHeader))
	if len(tiff) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := after(tiff, uint64(order.Uint32(tiff[4:])))
	if len(directory) < 2 {
		return 1
	}
	const entrySize, orientationTag = 12, 0x0112
	entries := directory[2:]
	for left := order.Uint16(directory); left > 0 && len(entries) >= entrySize; left, entries = left-1, entries[entrySize:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && 1 <= value && value <= 8 {
			return int(value)
		}
	}
	return 1
}

const exifHeader = "Exif\x00\x00"

// exifOf walks the file's chunks and returns the file from the start of its EXIF data on.
func exifOf(data []byte, format string) []byte {
	switch format {
	case "jpeg":
		const app1, startOfScan = 0xe1, 0xda
		for rest := after(data, 2); len(rest) > 4 && rest[0] == 0xff && rest[1] != startOfScan; rest = after(rest, 2+uint64(binary.BigEndian.Uint16(rest[2:]))) {
			if rest[1] == app1 && bytes.HasPrefix(rest[4:], []byte(exifHeader)) {
				return rest[4:]
			}
		}
	case "png":
		for rest := after(data, 8); len(rest) > 8; rest = after(rest, 12+uint64(binary.BigEndian.Uint32(rest))) {
			if string(rest[4:8]) == "eXIf" {
				return rest[8:]
			}
		}
	case "webp":
		for rest := after(data, 12); len(rest) > 8; rest = after(rest, 8+(uint64(binary.LittleEndian.Uint32(rest[4:]))+1)&^1) {
			if string(rest[:4]) == "EXIF" {
				return rest[8:]
			}
		}
	}
	return nil
}

func after(data []byte, skip uint64) []byte { return data[min(skip, uint64(len(data))):] }

func upright(stored *image.RGBA, orientation int) *image.RGBA {
	if orientation == 1 {
		return stored
	}
	mirrorX := slices.Contains([]int{2, 3, 7, 8}, orientation)
	mirrorY := slices.Contains([]int{3, 4, 6, 7}, orientation)
	sideways := orientation >= 5
	width, height := stored.Rect.Dx(), stored.Rect.Dy()
	bounds := stored.Rect
	if sideways {
		bounds = image.Rect(0, 0, height, width)
	}
	turned := image.NewRGBA(bounds)
	for y := range height {
		for x := range width {
			toX, toY := x, y
			if mirrorX {
				toX = width - 1 - x
			}
			if mirrorY {
				toY = height - 1 - y
			}
			if sideways {
				toX, toY = toY, toX
			}
			turned.SetRGBA(toX, toY, stored.RGBAAt(x, y))
		}
	}
	return turned
}
