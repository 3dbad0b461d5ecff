package media_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/owner/media"
)

// marked is black with a white top left corner.
func marked(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 0, width/2, height/2), image.White, image.Point{}, draw.Src)
	return picture
}

func asJPEG(t testing.TB, picture image.Image) []byte {
	var data bytes.Buffer
	require.NoError(t, jpeg.Encode(&data, picture, nil))
	return data.Bytes()
}

func asPNG(t testing.TB, picture image.Image) []byte {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, picture))
	return data.Bytes()
}

func withOrientation(photo []byte, orientation byte) []byte {
	exif := []byte("Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00")
	return slices.Concat(photo[:2], binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(exif)+2)), exif, photo[2:])
}

func prepared(t *testing.T, data []byte) (media.Picture, image.Image) {
	t.Helper()
	picture, err := media.Prepare(data)
	require.NoError(t, err)
	decoded, _, err := image.Decode(bytes.NewReader(picture.Data))
	require.NoError(t, err)
	return picture, decoded
}

func TestEachFormatIsReadAndScaledDown(t *testing.T) {
	var asGIF bytes.Buffer
	require.NoError(t, gif.Encode(&asGIF, marked(30, 20), nil))
	webP, err := base64.StdEncoding.DecodeString("UklGRiIAAABXRUJQVlA4IBYAAAAwAQCdASoBAAEADsD+JaQAA3AAAAAA")
	require.NoError(t, err)
	transparent := marked(30, 20)
	transparent.Set(0, 0, color.Transparent)
	for name, tc := range map[string]struct {
		data     []byte
		mimeType string
		size     image.Point
	}{
		"wide JPEG":       {asJPEG(t, marked(2560, 100)), "image/jpeg", image.Pt(1280, 50)},
		"thin PNG":        {asPNG(t, marked(1, 3000)), "image/jpeg", image.Pt(1, 1280)},
		"transparent PNG": {asPNG(t, transparent), "image/png", image.Pt(30, 20)},
		"GIF":             {asGIF.Bytes(), "image/jpeg", image.Pt(30, 20)},
		"WebP":            {webP, "image/jpeg", image.Pt(1, 1)},
	} {
		picture, decoded := prepared(t, tc.data)
		assert.Equal(t, tc.mimeType, picture.MimeType(), name)
		assert.Equal(t, tc.size, decoded.Bounds().Size(), name)
	}
}

func TestAPictureThatCompressesBadlyIsScaledFurther(t *testing.T) {
	noise := image.NewNRGBA(image.Rect(0, 0, 400, 400))
	_, err := rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	require.NoError(t, err)
	picture, _ := prepared(t, asPNG(t, noise))
	assert.LessOrEqual(t, len(picture.Data), 400<<10)
}

func TestPhotosAreTurnedUprightAndLoseTheirMetadata(t *testing.T) {
	whiteAt := map[byte]image.Point{1: {4, 4}, 2: {60, 4}, 3: {60, 28}, 4: {4, 28}, 5: {4, 4}, 6: {28, 4}, 7: {28, 60}, 8: {4, 60}}
	for orientation, corner := range whiteAt {
		picture, decoded := prepared(t, withOrientation(asJPEG(t, marked(64, 32)), orientation))
		assert.Equal(t, orientation >= 5, decoded.Bounds().Dy() == 64, "orientation %d", orientation)
		red, _, _, _ := decoded.At(corner.X, corner.Y).RGBA()
		assert.Greater(t, red, uint32(0xf000), "orientation %d", orientation)
		assert.NotContains(t, string(picture.Data), "Exif")
	}
}

func svg(content string) []byte {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg">` + content + `</svg>`)
}

func TestRefusals(t *testing.T) {
	for _, tc := range []struct {
		data []byte
		want string
	}{
		{[]byte("%PDF-1.7"), "not a JPEG"},
		{asJPEG(t, marked(64, 64))[:620], "damaged"},
		{[]byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"), "65535 × 65535 pixels are too many"},
		{make([]byte, 30<<20+1), "larger than 30 MB"},
		{svg(`<script>alert(1)</script>`), `"script"`},
		{svg(`<rect onclick="alert(1)"/>`), `"onclick"`},
		{svg(`<foreignObject/>`), `"foreignObject"`},
		{svg(`<title xmlns="http://www.w3.org/1999/xhtml"/>`), `"title"`},
		{svg(`<use href="other.svg#a"/>`), `"href"`},
		{svg(`<rect fill="url(other.svg#a)"/>`), `"fill"`},
		{append([]byte(`<?xml-stylesheet href="a.xsl"?>`), svg("")...), "xml-stylesheet"},
		{append([]byte(`<!DOCTYPE svg>`), svg("")...), "DOCTYPE"},
		{append([]byte(`<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/a.dtd" [<!ENTITY a "b">]>`), svg("")...), "DOCTYPE"},
		{svg(`<use xmlns:l="http://www.w3.org/1999/xlink" l:href="other.svg#a"/>`), `"href"`},
		{svg(`<g xml:base="other.svg"/>`), `"base"`},
		{svg(`<text><a href="#a">Inn</a></text>`), `"a"`},
		{svg(`<text style="fill: URL( 'other.svg#a')"/>`), `"style"`},
		{svg(`<style>@import "other.css";</style>`), `"@import"`},
		{svg(`<style>g { fill: ur<!-- -->l(other.svg) }</style>`), `"url("`},
		{svg(`<style>g { fill: \75rl(#a) }</style>`), `"\\"`},
		{svg(`<style>g { mask: image-set("other.png" 1x) }</style>`), `"image-set("`},
		{svg(`<style><script/></style>`), `"script"`},
		{svg(`<view xmlns="http://www.inkscape.org/namespaces/inkscape"><script xmlns="http://www.w3.org/2000/svg"/></view>`), `"script"`},
		{svg("<g>"), "damaged"},
		{svg("<style>"), "damaged"},
	} {
		_, err := media.Prepare(tc.data)
		assert.ErrorContains(t, err, tc.want)
	}
}

func TestALogoAsDrawingProgramsSaveIt(t *testing.T) {
	for program, drawing := range map[string]string{
		"Illustrator": `<?xml version="1.0" encoding="utf-8"?><!-- Generator: Adobe Illustrator -->
			<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
			<svg version="1.1" id="Layer_1" data-name="Capa 1" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
				x="0px" y="0px" viewBox="0 0 300 100" style="enable-background:new 0 0 300 100;" xml:space="preserve">
			<style type="text/css"><![CDATA[.st0{fill:url(#a);font-family:'Georgia'}]]></style>
			<use xlink:href="#b"/><text transform="matrix(1 0 0 1 100 64)" class="st0">Casa <tspan dx="2">Limón</tspan></text></svg>`,
		"Inkscape": `<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" inkscape:version="1.3 (0e150ed)"
				xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
			<sodipodi:namedview pagecolor="#ffffff"/><metadata><rdf:RDF/></metadata>
			<text style="font-size:12px;fill:rgb(0,0,0)" font-family="'Open Sans', serif"><tspan sodipodi:role="line">Inn</tspan></text></svg>`,
	} {
		picture, err := media.Prepare([]byte(drawing))
		require.NoError(t, err, program)
		assert.Equal(t, drawing, string(picture.Data), program)
	}
}

func TestAWhiteLogoGetsADarkGround(t *testing.T) {
	for name, tc := range map[string]struct {
		outer, inner color.Color
		grounded     bool
	}{
		"white":               {color.White, color.White, true},
		"white around black":  {color.White, color.Black, true},
		"black around white":  {color.Black, color.White, false},
		"a colour":            {color.RGBA{R: 0xff, G: 0xc0, A: 0xff}, color.White, false},
		"nothing to be shown": {color.Transparent, color.Transparent, false},
	} {
		logo := image.NewRGBA(image.Rect(0, 0, 64, 64))
		draw.Draw(logo, logo.Rect.Inset(8), image.NewUniform(tc.outer), image.Point{}, draw.Src)
		draw.Draw(logo, logo.Rect.Inset(12), image.NewUniform(tc.inner), image.Point{}, draw.Src)
		album := &media.Album{Open: fstest.MapFS{"logo.png": {Data: asPNG(t, logo)}}.Open}
		asLogo, err := album.AddLogo("logo.png")
		require.NoError(t, err, name)
		stored, _, err := image.Decode(bytes.NewReader(album.Pictures()[0].Data))
		require.NoError(t, err, name)
		red, _, _, alpha := stored.At(0, 0).RGBA()
		assert.Equal(t, tc.grounded, alpha == 0xffff && red < 0x4000, name)
		assert.Equal(t, stored.Bounds().Dx(), stored.Bounds().Dy(), "a square logo stays square")

		asPicture, err := album.Add("logo.png")
		require.NoError(t, err, name)
		assert.Equal(t, tc.grounded, asPicture != asLogo, name)
	}
}

func TestAlbum(t *testing.T) {
	photo := asJPEG(t, marked(64, 32))
	album := &media.Album{Open: fstest.MapFS{"a/one.jpg": {Data: photo}, "copy.jpg": {Data: photo}}.Open}
	url, err := album.Add(`a\one.jpg`)
	require.NoError(t, err)
	again, err := album.Add("copy.jpg")
	require.NoError(t, err)
	assert.Equal(t, url, again)
	require.Len(t, album.Pictures(), 1)
	stored := album.Pictures()[0]

	for reference, want := range map[string]string{"two.jpg": "no such file", "a": "not a file", "/media/0123456789abcdef01234567.jpg": "--pictures"} {
		_, err = album.Add(reference)
		assert.ErrorContains(t, err, want)
	}

	for name, other := range map[string]*media.Album{
		"in the database": {Stored: map[string]bool{stored.Name: true}},
		"beside the file": {Open: fstest.MapFS{"media/" + stored.Name: {Data: stored.Data}}.Open},
		"built in":        {BuiltIn: func() ([]media.Picture, error) { return []media.Picture{stored}, nil }},
	} {
		kept, err := other.Add(url)
		require.NoError(t, err, name)
		assert.Equal(t, url, kept, name)
	}
}

func FuzzPrepare(f *testing.F) {
	f.Add(withOrientation(asJPEG(f, marked(8, 4)), 6))
	f.Add(asPNG(f, marked(8, 4)))
	f.Add(svg(`<rect fill="url(#a)"/>`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if picture, err := media.Prepare(data); err == nil {
			_, ok := media.NameOf(picture.URL())
			require.True(t, ok)
		}
	})
}
