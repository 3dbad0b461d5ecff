package hoteltest

import (
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Parse reads a complete hotel file that names no picture files.
func Parse(data []byte) (*hotel.Hotel, error) {
	file, err := hotelfile.Open(data)
	if err != nil {
		return nil, err
	}
	h, err := file.Hotel(nil, nil)
	if err == nil {
		// Two files that say the same are then the same hotel.
		h.FileLines = nil
	}
	return h, err
}

// Demo is a fresh copy of the demo hotel.
func Demo() (*hotel.Hotel, error) {
	demo, _, err := hotelfile.DemoWithPictures()
	return demo, err
}
