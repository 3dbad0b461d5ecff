package lifecycle

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/pgtest"
)

const (
	// steering finds the characters themselves, and as JSON writes them.
	steering = `[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\x{202a}-\x{202e}\x{2066}-\x{2069}]|\r[^\n]|\\u001b`
	wish     = "a\x1b[2J \u202ecot\u009b\u2067\a\rplease"
	realName = "علی\u200cرضا"
)

func TestNoGuestsTextCommandsATerminalOrTurnsAMailAround(t *testing.T) {
	t.Parallel()
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		twilio := fakes.StartTwilio(t)
		in := newInn(t, location, "EUR", "guarantee: none", twilio.Settings()...).serve()
		typed := in.Confirm("create_booking", stay(suite, 14, "").With(harness.Args{"guestDetails": harness.Guest("ana@example.com").With(harness.Args{
			"firstName": realName, "phone": "\u202d+34 612 34 56 78\u202c", "specialRequests": wish,
		})}))
		assert.Contains(t, in.mail.Await("ana@example.com", "").Text, realName)
		assert.Contains(t, in.mail.Await(desk, typed.ConfirmationNumber).Text, "a[2J cot please")

		stored := in.book(double, 14, "old@example.com")
		in.quiet()
		asIn100, err := json.Marshal(map[string]string{
			"firstName": realName + "\u200f", "lastName": "\u202eRuiz\x1b[0m", "email": stored.email, "phone": "\u202a+34 612 34 56 79\u202c", "specialRequests": wish,
		})
		require.NoError(t, err)
		_, err = in.db.Exec(`UPDATE bookings SET guest_details = $1 WHERE confirmation_number = $2`, string(asIn100), stored.ConfirmationNumber)
		require.NoError(t, err)
		in.Confirm("modify_booking", stored.key().With(harness.Args{"departure": date(17)}))
		assert.Contains(t, in.mail.Await(stored.email, "has been changed").Text, realName+"\u200f Ruiz")

		table := in.File("bookings.csv", "reference,room,arrival,departure,name,notes,\u202eodd\x1b[2J\n"+
			"R\u202e1,12,2027-05-15,2027-05-17,Eva \u202eRuiz,a \u2066cot,x\n")
		imported, again := in.Run("import", "--as", "bookings", table), in.Run("import", "--as", "bookings", table)
		require.Zero(t, imported.ExitCode+again.ExitCode, imported.Stderr)
		refused := in.Run("import", "--as", "bookings", in.File("bad.csv", "room,\u202earrival\x1b[2J\n1,2\n"))
		require.NotZero(t, refused.ExitCode)
		exported := in.Must("export", "bookings")
		assert.Contains(t, exported, "Eva Ruiz")
		assert.Contains(t, exported, realName+"\u200f")
		assert.Equal(t, exported, func() string {
			in.Must("import", "--as", "bookings", in.File("again.csv", exported))
			return in.Must("export", "bookings")
		}(), "an export can still be read back")

		found := in.Core("--toolsets", "staff").Call("find_bookings", harness.Args{"query": stored.ConfirmationNumber})
		require.Contains(t, string(found.Data), "Ruiz")
		in.quiet()
		shown := []string{exported, imported.Stdout + imported.Stderr, refused.Stderr, in.Must("check"), found.Text, string(found.Data), in.adapter.Log.String()}
		for _, mail := range in.mail.All() {
			shown = append(shown, mail.Header.Get("Subject"), mail.Text, mail.HTML, mail.Calendar)
		}
		require.NotEmpty(t, twilio.Sent())
		for _, sms := range twilio.Sent() {
			shown = append(shown, sms.To+sms.Body)
		}
		for _, text := range shown {
			assert.NotRegexp(t, steering, text)
		}
	})
}
