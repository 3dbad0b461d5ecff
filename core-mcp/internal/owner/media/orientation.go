package media

import (
	"bytes"
	"encoding/binary"
	"image"
)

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

// upright undoes an EXIF orientation.
func upright(stored *image.RGBA, orientation int) *image.RGBA {
	if orientation == 1 {
		return stored
	}
	mirrorX := orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8
	mirrorY := orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7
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
