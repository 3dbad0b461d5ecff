package phrases

import (
	"strings"
	"unicode"
)

var (
	codeLabel = Lazy(`(?i)(?:\b(\pL+)\s+)?\b(?:promocode|(?:coupon|voucher)\s+code|code|c[oó]digo|coupon|cup[oó]n|voucher)` +
		`(?:\s+(?:promocional|promo|de\s+(?:descuento|promoci[oó]n|empresa)))?(?:,?\s+(?:is|es|it['’]?s))?` +
		`(\s*[:=]\s*["“«']?|\s+["“«']|,?\s+)([\pL\d](?:[\pL\d_.-]*[\pL\d])?)["”»']?`)
	clauseEnd = Lazy(`(?i)^\s*(?:$|[,.;!?\n]|please|thanks|por favor|gracias)`)

	otherCodes = set("zip postal post area country dial door dress qr access entry gate wifi security confirmation booking reservation")
	codeSorts  = set("promo promotion promotional discount offer company corporate")
	// noCodes are words that follow "code" in a sentence which gives none.
	noCodes = set("please thanks too also here there now again somewhere anywhere available needed required work works valid applied included " +
		"code is es its it for i and or but postal promocional promo gracias tambien aqui ahora valido aplicado de del y o pero para por")
)

// ReadCode takes a promotion code out of a text: "with code SPRING", "mi código es: vip". It goes by the wording alone,
// since going by the hotel's codes would let a guest try any number of words at once.
func ReadCode(text string) (code, rest string) {
	for _, at := range codeLabel().FindAllStringSubmatchIndex(text, -1) {
		from, before := at[0], ""
		if at[2] >= 0 {
			before = strings.Join(WordsOf(text[at[2]:at[3]]), "")
			if !codeSorts[before] {
				from = at[3]
			}
		}
		code = text[at[6]:at[7]]
		marked := strings.Trim(text[at[4]:at[5]], ", \t\n") != ""
		standsOut := len(code) > 2 && strings.ContainsFunc(code, unicode.IsLetter) &&
			(strings.ContainsFunc(code, unicode.IsDigit) || code == strings.ToUpper(code) && text != strings.ToUpper(text))
		last := len(code) > 2 && clauseEnd().MatchString(text[at[1]:])
		if !otherCodes[before] && (marked || standsOut || last && !noCodes[strings.Join(WordsOf(code), "")]) {
			return code, text[:from] + " " + text[at[1]:]
		}
	}
	return "", text
}
