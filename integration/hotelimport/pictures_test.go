package hotelimport_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

func TestAPictureIsStoredServedAndMovedToAnotherDatabase(t *testing.T) {
	var photo bytes.Buffer
	require.NoError(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 2560, 200)), nil))
	const file = "hotel: { name: Inn, timezone: UTC, currency: EUR }\nrooms: [{ id: a, number: 1, capacity: 2, rate: 90, images: [photo.jpg] }]"

	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		h := harness.NewHotel(t, db)
		h.File("photo.jpg", photo.String())
		h.Import(file)
		assert.Contains(t, h.Must("import", "hotel.yaml"), "No changes")
		assert.Contains(t, refused(t, h, edited(t, file, "photo.jpg", "foto.jpg")), `line 2: rooms > a > images: picture "foto.jpg": there is no such file`)

		exported := h.Must("export", "hotel")
		assert.Contains(t, h.Must("import", h.File("exported.yaml", exported)), "No changes")
		path := harness.Args{"path": regexp.MustCompile(`/media/\w+\.jpg`).FindString(exported)}
		core := h.Core()
		picture := harness.Must[wire.Picture](core.Client, "get_picture", path)
		assert.Equal(t, "image/jpeg", picture.MimeType)
		data, err := base64.StdEncoding.DecodeString(picture.Data)
		require.NoError(t, err)
		size, err := jpeg.DecodeConfig(bytes.NewReader(data))
		require.NoError(t, err)
		assert.Equal(t, 1280, size.Width)
		_ = core.Refused(fault.NotFound, "get_picture", harness.Args{"path": "/media/0123456789abcdef01234567.jpg"})
		_ = core.Refused(fault.NotFound, "get_picture", harness.Args{"path": "photo.jpg"})

		other := harness.NewHotel(t, "")
		assert.Contains(t, other.Run("import", other.File("hotel.yaml", exported)).Stderr, "--pictures")
		other.Import(h.Must("export", "hotel", "--pictures", other.Dir))
		assert.Equal(t, picture, harness.Must[wire.Picture](other.Core().Client, "get_picture", path))
	})
}
