package staff

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

// browser is at the desk of an adapter whose temporary files are in a folder of their own.
type browser struct {
	*http.Client
	t         *testing.T
	url, temp string
}

func openDesk(t *testing.T, in *inn) browser {
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	b := browser{Client: &http.Client{Jar: jar}, t: t, temp: t.TempDir()}
	in.Env = append(in.Env, "TMPDIR="+b.temp)
	b.url = in.Adapter("--staff-token=" + staffToken).URL
	response, _ := b.send(http.MethodPost, "/desk/session", "application/json", strings.NewReader(`{"token":"`+staffToken+`"}`))
	require.Less(t, response.StatusCode, 300)
	t.Cleanup(func() {
		eventually(t, "the temporary files to go", func() bool {
			left, _ := filepath.Glob(filepath.Join(b.temp, "gauvendi-desk-*"))
			return len(left) == 0
		})
	})
	return b
}

func (b browser) send(method, path, contentType string, body io.Reader) (*http.Response, []byte) {
	request, err := http.NewRequest(method, b.url+path, body)
	require.NoError(b.t, err)
	request.Header.Set("Content-Type", contentType)
	// So that a refusal is not lost in sending a body that nobody reads.
	request.Header.Set("Expect", "100-continue")
	response, err := b.Do(request)
	require.NoError(b.t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(b.t, err)
	return response, answer
}

func (b browser) download(what string) (*http.Response, []byte) {
	return b.send(http.MethodGet, "/desk/download/"+what, "", nil)
}

func (b browser) upload(path string, body io.Reader) (status int, answer []byte) {
	response, answer := b.send(http.MethodPost, "/desk/upload/"+path, "application/octet-stream", body)
	return response.StatusCode, answer
}

func TestADownloadIsWhatTheCommandExports(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, in *inn) {
		number := in.guest.Confirm("create_booking", harness.Stay(double, day(10), day(12), emma)).ConfirmationNumber
		b := openDesk(t, in)
		for what, extension := range map[string]string{"hotel": "yaml", "rooms": "csv", "rates": "csv", "bookings": "csv", "channels": "csv"} {
			response, file := b.download(what)
			assert.Equal(t, fmt.Sprintf("attachment; filename=%s-%s.%s", what, harness.Today, extension), response.Header.Get("Content-Disposition"))
			text, marked := strings.CutPrefix(string(file), "\ufeff")
			assert.Equal(t, extension == "csv", marked, what)
			assert.Equal(t, in.Must("export", what), text)
		}
		_, file := b.download("bookings")
		assert.Contains(t, string(file), number)
		in.Must("import", "--as", "bookings", in.File("again.csv", string(file)))

		response, file := b.download("backup")
		if response.StatusCode != http.StatusOK {
			assert.Equal(t, "backupOfPostgres", harness.Decode[fault.Error](t, file).Kind)
			assert.Contains(t, t.Name(), "postgres")
			return
		}
		restored := harness.NewHotel(t, in.File("copy.db", string(file)))
		assert.Equal(t, in.Must("export", "bookings"), restored.Must("export", "bookings"))
	})
}

func TestADownloadThatCannotBeMadeSaysWhy(t *testing.T) {
	t.Parallel()
	in := openInn(t, "")
	in.Import("seasons: [{ id: high, dates: 1 Jul to 31 Aug }]\nrates: [{ season: high, price: 150, rooms: [double] }]")
	b := openDesk(t, in)
	_, answer := b.download("rates")
	assert.Equal(t, "ratesBeyondTable", harness.Decode[fault.Error](t, answer).Kind)
	response, _ := b.download("secrets")
	assert.Equal(t, http.StatusNotFound, response.StatusCode)

	// Only the route gives the tool a file to write.
	path := filepath.Join(b.temp, "chosen")
	call := fmt.Sprintf(`{"name":"download","arguments":{"what":"backup"},"_meta":{"gauvendi/file":%q}}`, path)
	_, answer = b.send(http.MethodPost, "/desk/call", "application/json", strings.NewReader(call))
	assert.Equal(t, "downloadByRoute", harness.Decode[fault.Error](t, answer).Kind)
	assert.NoFileExists(t, path)
}

func TestFilesNeedASignInAndKeepToTheirLimits(t *testing.T) {
	t.Parallel()
	b := openDesk(t, openInn(t, ""))
	for path, megabytes := range map[string]int{"picture": wire.MaxPictureMegabytes, "table": wire.MaxTableMegabytes} {
		tooLarge := make([]byte, megabytes<<20+1)
		// The second does not say its length beforehand.
		for _, body := range []io.Reader{bytes.NewReader(tooLarge), io.MultiReader(bytes.NewReader(tooLarge))} {
			status, answer := b.upload(path, body)
			assert.Equal(t, http.StatusRequestEntityTooLarge, status)
			assert.Contains(t, string(answer), fmt.Sprintf("larger than %d MB", megabytes))
		}
		page, err := os.ReadFile(harness.Path(t, "widget", "src", "pages", "desk", "files.ts"))
		require.NoError(t, err)
		assert.Contains(t, string(page), fmt.Sprintf("%s: { megabytes: %d,", path, megabytes))
	}

	status, _ := b.upload("table?arguments=[1", strings.NewReader("a"))
	assert.Equal(t, http.StatusBadRequest, status)
	response, _ := b.send(http.MethodPost, "/desk/upload/table", "text/plain", strings.NewReader("a"))
	assert.Equal(t, http.StatusBadRequest, response.StatusCode)

	b.Client = http.DefaultClient
	status, _ = b.upload("picture", io.LimitReader(rand.Reader, 100))
	assert.Equal(t, http.StatusUnauthorized, status)
	response, _ = b.download("backup")
	assert.Equal(t, http.StatusUnauthorized, response.StatusCode)
}

func TestAnUploadMayBeLargerThanALineOfMCP(t *testing.T) {
	t.Parallel()
	in := openInn(t, "")
	b := openDesk(t, in)
	noise := image.NewGray(image.Rect(0, 0, 2600, 2000))
	_, _ = rand.Read(noise.Pix) // it never fails
	var photo bytes.Buffer
	require.NoError(t, png.Encode(&photo, noise))
	require.Greater(t, photo.Len(), 4<<20)

	status, answer := b.upload("picture", &photo)
	require.Equal(t, http.StatusOK, status, string(answer))
	added := harness.Decode[struct{ StructuredContent wire.AddedPicture }](t, answer).StructuredContent
	response, _ := b.send(http.MethodGet, added.URL, "", nil)
	assert.Equal(t, "image/jpeg", response.Header.Get("Content-Type"))

	table := "room,arrival,departure,guest\n11," + day(3) + "," + day(5) + ",Ana Ruiz\n"
	status, answer = b.upload("table?arguments="+url.QueryEscape("{\"as\": \"bookings\",\n\"confirm\": true}"), strings.NewReader(table))
	require.Equal(t, http.StatusOK, status, string(answer))
	assert.Contains(t, in.Must("export", "bookings"), "Ruiz")
}
