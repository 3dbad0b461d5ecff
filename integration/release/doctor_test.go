package release

import (
	"bytes"
	"database/sql"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	_ "github.com/lib/pq"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

const patient = `
hotel: { name: Harbour, timezone: Europe/Madrid, currency: EUR, email: desk@hotel.example, guarantee: %s }
rooms: [{ id: double, name: Double, numbers: ["11", "12"], capacity: 2, rate: 100 }]
`

func openDatabase(t *testing.T, location string) *sql.DB {
	driver, source := "sqlite", "file:"+location+"?_pragma=busy_timeout(30000)"
	if strings.HasPrefix(location, "postgres") {
		driver, source = "postgres", location
	}
	db, err := sql.Open(driver, source)
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// secretSetting matches names such as STRIPE_SECRET_KEY, which the doctor may say.
var secretSetting = regexp.MustCompile(`[A-Z]_SECRET`)

// examine runs the doctor, and looks for a line that starts with each pattern.
func examine(t *testing.T, h *harness.Hotel, exitCode int, lines ...string) string {
	t.Helper()
	output := h.Run("doctor")
	assert.Equal(t, exitCode, output.ExitCode, output.Stdout+output.Stderr)
	for _, line := range lines {
		assert.Regexp(t, "(?m)^"+strings.Replace(line, " ", " +", 1), output.Stdout)
	}
	assert.NotRegexp(t, `SECRET`, secretSetting.ReplaceAllString(output.Stdout+output.Stderr, ""))
	return output.Stdout
}

func TestTheDoctorTriesEveryService(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		o, sms, model, web := startOutside(t), fakes.StartTwilio(t), fakes.StartModel(t), fakes.StartWebSearch(t)
		h := harness.NewHotel(t, location, slices.Concat(o.settings(), sms.Settings(), model.Settings(), web.Settings())...)
		h.Import(fmt.Sprintf(patient, "payment") + strings.ReplaceAll(channelsFile, outsideURL, o.channels.URL))
		services := func(level string) (lines []string) {
			for _, topic := range []string{"Mail:", "SMS:", "Stripe:", "Language model:", "Web search:", "Channels: Channel for room 11", "Channels: .*PMS"} {
				lines = append(lines, level+" "+topic)
			}
			return lines
		}
		examine(t, h, 0, append(services("OK"), "OK Database", "OK Hotel: Harbour", "OK Guarantee", "Warning Server: none", "Warning Date")...)
		assert.False(t, len(o.mail.All()) > 0 || o.channels.Heard("POST") || sms.Heard("POST"), "it sends nothing")
		assert.Contains(t, h.Must("check"), " 0 taken nights", "it stores nothing")

		o.mail.Down.Store(true)
		for _, service := range []*fakes.Service{&o.stripe.Service, &o.channels.Service, &sms.Service, &model.Service, &web.Service} {
			service.Will(fakes.Replies(http.StatusUnauthorized, `{"error": {"type": "invalid_request_error", "message": "Unknown key."}}`))
		}
		examine(t, h, 1, append(services("Problem"), "7 problem")...)
	})
}

func TestTheDoctorNamesEveryBadSettingAtOnce(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "", "SMTP_HOST=127.0.0.1", "STRIPE_SECRET_KEY=pk_SECRET-", "STRIPE_WEBHOOK_SECRET=whsec_1", "GAUVENDI_MODEL_TIMEOUT=soon")
	examine(t, h, 1, "Problem Database: there is no file", "Problem Mail: .*SMTP_FROM_EMAIL", "Problem Stripe: .*publishable",
		"Problem Language model: GAUVENDI_MODEL_TIMEOUT", "Off SMS")
	assert.NoFileExists(t, h.DB)

	h.DB = "mysql://hotel:SECRET-@127.0.0.1/hotel"
	examine(t, h, 1, "Problem Database: .*--db must be")
}

func TestTheDoctorFindsWhyNobodyCanBook(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(fmt.Sprintf(patient, "email") + "restrictions: [{ minStay: 5 }]")
	assert.NotContains(t, examine(t, h, 1, "Problem Guarantee: .*SMTP_HOST"), "be booked on any date")
	h.Import(fmt.Sprintf(patient, "payment") + "restrictions: [{ stopSell: true }]")
	examine(t, h, 1, "Problem Guarantee: .*STRIPE_SECRET_KEY", "Problem Hotel: no room can be booked")
}

func TestTheDoctorLooksAtARunningHotel(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "")
	adapter := h.Adapter()
	adapter.Client().Confirm("create_booking", harness.Stay("pkg_value_room101", "2027-03-15", "2027-03-17", "emma@example.com"))
	h.Env = []string{"GAUVENDI_PUBLIC_URL=" + adapter.URL}
	report := examine(t, h, 0, "OK Database: .* 1 booking", "Warning Hotel: .*demo", "Warning Guarantee: anyone", "OK Server", "OK Public address")
	assert.NotContains(t, report, "Files")

	o := startOutside(t)
	h.Env = append(o.settings(), "GAUVENDI_PUBLIC_URL="+o.channels.URL)
	require.NoError(t, os.Chmod(h.DB, 0o644))
	require.NoError(t, os.Chmod(h.File(".env", ""), 0o644))
	_, err := openDatabase(t, h.DB).Exec(`DELETE FROM availability WHERE date = '2027-03-16'`)
	require.NoError(t, err)
	examine(t, h, 1, "Problem Database: .*does not hold exactly its nights", "Warning Server: .*other settings",
		"Warning Public address: .*404", `Warning Files: .*hotel\.db`, `Warning Files: .*\.env`)
}

func TestTheDoctorListsWhatTheDirectoriesWouldMiss(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "", "GAUVENDI_OPENAI_CHALLENGE=abc")
	logo := func(width int) {
		var picture bytes.Buffer
		require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, width, 64))))
		h.File("logo.png", picture.String())
	}
	logo(128)
	h.Import(fmt.Sprintf(patient, "none, logo: logo.png"))
	examine(t, h, 0, "Off Directories: .*GAUVENDI_PUBLIC_URL", "Off Directories: .*privacyUrl", "Off Directories: .*termsUrl",
		"Off Directories: .*website", "Off Directories: .*city", "Off Directories: .*128 by 64")

	logo(64)
	h.Import(fmt.Sprintf(patient, "none, logo: logo.png, city: Sitges, website: 'https://h.example', termsUrl: 'https://h.example/t', "+
		"privacyUrl: 'https://h.example/p'"))
	h.Env = append(h.Env, "GAUVENDI_PUBLIC_URL="+h.Adapter().URL)
	assert.Equal(t, 1, strings.Count(examine(t, h, 0, "Off Directories: .*https://"), "Directories:"), "only a public address is missing")
	h.Env = append(h.Env, "GAUVENDI_OPENAI_CHALLENGE=another")
	examine(t, h, 0, "Warning Directories: .*does not give the token")
}
