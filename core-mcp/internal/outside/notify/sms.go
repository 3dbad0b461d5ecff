package notify

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/booking"
)

// sms has no link: a phone number proves nothing about the mailbox.
func (d draft) sms() string {
	b, l := d.booking, d.language()
	text := fmt.Sprintf("%s%s%s. %s, %s - %s",
		oneLine(d.hotel.Name), l.Colon(), d.heading(), b.Number, l.Date("abbreviated", b.Stay().Arrival), l.Date("abbreviated", b.Stay().Departure))
	if b.Status == booking.Confirmed {
		total := d.money(b.Total())
		if l.Code == locale.English.Code || !isGSM(plainly(total)) {
			total = b.Currency.Text(b.Total())
		}
		text += ", " + total
	}
	if plain := plainly(text); isGSM(plain) {
		text = plain
	}
	return text + "."
}

// gsmLetters are those of GSM 03.38 beyond ASCII. One other character cuts an SMS from 160 characters to 70, and so doubles its price.
const gsmLetters = "£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà€"

func inGSM(r rune) bool {
	return r >= ' ' && r <= '~' && r != '`' || strings.ContainsRune(gsmLetters, r)
}

func isGSM(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !inGSM(r) })
}

var plainMarks = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "–", "-", "—", "-",
	"\u00a0", " ", "\u202f", " ", "œ", "oe", "Œ", "Oe")

// plainly drops the accents and typography that GSM lacks, and keeps those that it has.
func plainly(text string) string {
	return strings.Map(func(r rune) rune {
		if bare := []rune(norm.NFD.String(string(r)))[0]; !inGSM(r) && unicode.IsLetter(r) && inGSM(bare) {
			return bare
		}
		return r
	}, plainMarks.Replace(text))
}
