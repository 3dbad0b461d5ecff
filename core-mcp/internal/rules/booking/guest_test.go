package booking_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/core-mcp/internal/rules/booking"
)

func TestGuestsTextAsPeopleWriteIt(t *testing.T) {
	for _, rule := range []struct {
		valid     func(string) bool
		good, bad []string
	}{
		{
			booking.ValidName,
			[]string{"Emma", "O'Neil", "D’Arcy", "Jean-Luc", "J. R. R.", "María José", "李", "محمد", "अर्जुन", "Nguyễn", "O´Neil", "ג׳ורג׳", "בן־דוד", "བསྟན་འཛིན",
				"山田　太郎", "Smith, Jr.", "Anna & Tom", "علی\u200cرضا\u200f", strings.Repeat("é", 50)},
			[]string{"", "-", "R2D2", "<b>Ann</b>", "Ann\r\nBcc: x", "=1+1", "&", "Ann\x1b", "\u202eAnn", strings.Repeat("a", 51)},
		},
		{
			booking.ValidEmail,
			[]string{"o'neil@example.com", "a+tag@mail.example.co.uk", "josé@correo.es", "a@münchen.de"},
			[]string{"", "a", "a@b", "a@b.c", "a b@example.com", "a@@example.com", "a..b@example.com", "Ann <a@example.com>", "a@example.com\nBcc: b@example.com",
				"a@example.com,b@example.com", strings.Repeat("a", 250) + "@example.com"},
		},
		{
			booking.ValidPhone,
			[]string{"+1-555-0123", "(555) 010-0123", "+51 999999999", "0049 30/1234567", "555.010.0123 ext. 12", "(+34) 600 000 000", "+44 (0)20 7946 0000",
				"\u202a+1 (555) 010‑0123\u202c", "０９０－１２３４－５６７８", "٠٥٠١٢٣٤٥٦٧"},
			[]string{"", "123", "call me", "+1-555-0123\n", "-------", "1+555+0100", "\u202e5550100123", strings.Repeat("1", 18)},
		},
	} {
		for _, text := range rule.good {
			assert.True(t, rule.valid(text), "%q", text)
		}
		for _, text := range rule.bad {
			assert.False(t, rule.valid(text), "%q", text)
		}
	}
}
