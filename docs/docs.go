// Package docs carries the pages of the manual that the core serves to an owner's assistant.
package docs

import _ "embed"

var (
	//go:embed hotel-file.md
	HotelFile string
	//go:embed prices.md
	Prices string
	//go:embed spreadsheets.md
	Spreadsheets string
)
