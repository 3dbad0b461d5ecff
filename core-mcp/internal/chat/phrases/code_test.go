package phrases

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestReadCode(t *testing.T) {
	for text, want := range map[string]string{
		"code VIP": "VIP", "CODE VIP": "VIP", "I have the promo code spring.": "spring", "with code MAY2027 for 2 adults": "MAY2027",
		"my discount code is vip, thanks": "vip", "coupon code: 1234": "1234", `use code "a.b-c" on May 3`: "a.b-c", "I have a code, RETURN": "RETURN",
		"tengo el código promocional VIP": "VIP", "mi codigo de descuento es verano": "verano", "does code VIP work?": "VIP",

		"I have a promo code": "", "do you have a code for me?": "", "is there a dress code tonight?": "", "zip code 28001": "", "country code 34": "",
		"mi código postal es 28001": "", "tengo un código promocional": "", "tengo un código de descuento": "", "did the code work?": "",
		"remove the code please": "", "my confirmation code is BK7Q2M4XW9TD": "", "I have a coupon code": "", "I have a code, 2 adults": "",
	} {
		code, rest := ReadCode(text)
		assert.Equal(t, want, code, text)
		if want == "" {
			assert.Equal(t, text, rest)
		} else {
			assert.NotContains(t, rest, want)
		}
	}
}
