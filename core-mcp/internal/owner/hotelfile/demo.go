package hotelfile

import (
	"embed"
	"io/fs"
	"path"

	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
)

//go:embed demo
var demoFiles embed.FS

// Demo is the hotel that an empty database is given. Each call returns a copy of its own.
func Demo() (*hotel.Hotel, error) {
	demo, _, err := DemoWithPictures()
	return demo, err
}

// DemoWithPictures is Demo and the pictures that it refers to.
func DemoWithPictures() (*hotel.Hotel, []media.Picture, error) {
	data, err := demoFiles.ReadFile("demo/hotel.yaml")
	if err != nil {
		return nil, nil, err
	}
	file, err := Open(data)
	if err != nil {
		return nil, nil, err
	}
	album := &media.Album{Open: func(name string) (fs.File, error) { return demoFiles.Open(path.Join("demo", name)) }}
	demo, err := file.Hotel(nil, album)
	if err != nil {
		return nil, nil, err
	}
	demo.Demo = true
	return demo, album.Pictures(), nil
}

// Starter is a commented hotel file for a hotelier to fill in.
//
//go:embed starter.yaml
var Starter string
