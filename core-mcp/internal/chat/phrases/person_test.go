package phrases

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReadPerson(t *testing.T) {
	all := Wanted{Name: true, Phone: true}
	for _, tc := range []struct {
		text   string
		wanted Wanted
		want   string
	}{
		{"Nombre: Kevin Levano Guehi, DNI: 77777777,\nEmail: kevin@kevin.com, Tel: +51 999999999", all,
			"Kevin Levano Guehi||kevin@kevin.com|+51 999999999|77777777|"},
		{"kevin levano 77777777 kevin@kevin.com 999999999", all, "kevin levano||kevin@kevin.com|999999999|77777777|"},
		{"My name is Sean O'Neil and my email is o'neil@example.com. Phone +1-555-0123", all, "Sean O'Neil||o'neil@example.com|+1-555-0123||"},
		{"me llamo María de la Cruz y mi correo es m@example.es", Wanted{}, "María de la Cruz||m@example.es|||"},
		{"Nombre: Ana, Apellidos: Ruiz Soto, género: femenino, pasaporte AB123456", all, "Ana|Ruiz Soto|||AB123456|F"},
		{"Will Smith, (305) 555-0123", all, "Will Smith|||(305) 555-0123||"},
		{"山田 太郎", all, "山田 太郎|||||"},
		{"12345678Z, mujer", Wanted{Document: true, Gender: true}, "||||12345678Z|F"},
		{"I'm Jane Doe", Wanted{}, "Jane Doe|||||"},
		{"Dr. Tom Good, t@example.com", all, "Tom Good||t@example.com|||"},
		{"Ann, Lee, a@example.com", all, "Ann Lee||a@example.com|||"},
		{"first name Tom last name Baker", all, "Tom|Baker||||"},
		{"name and surname: Tom Baker", all, "Tom Baker|||||"},
		{"déjame buscarlo", all, "|||||"},
		{"I'm coming tomorrow", all, "|||||"},
		{"is there parking", all, "|||||"},
		{"sí, de acuerdo", all, "|||||"},
		{"2027-04-01 - 2027-04-03", all, "|||||"},
	} {
		p := ReadPerson(tc.text, tc.wanted)
		assert.Equal(t, tc.want, strings.Join([]string{p.Name, p.Surnames, p.Email, strings.Join(p.Phones, "&"), p.Document, p.Gender}, "|"), tc.text)
	}
	assert.Equal(t, "DNI ******78, sexo: *", ReadPerson("DNI 12345678, sexo: mujer", all).Masked)
	assert.True(t, ReadPerson("correo: ana@gmail", all).BadEmail)
}

func TestSplitName(t *testing.T) {
	for name, want := range map[string]string{
		"Kevin Levano Guehi":        "Kevin|Levano|Guehi",
		"Ana María de la Cruz Soto": "Ana María|de la Cruz|Soto",
		"Ana":                       "Ana||",
	} {
		given, surname, second := SplitName(name, Spanish)
		assert.Equal(t, want, given+"|"+surname+"|"+second)
	}
}

func TestOnlyAPlainYesIsYes(t *testing.T) {
	for want, texts := range map[Answer][]string{
		Yes: {"Sí", "Si estoy de acuerdo", "sí, confirmo, gracias", "Yes please!", "ok, go ahead", "Yes, I agree",
			"Yes, book it", "yes I'd like to book it", "sí, haga la reserva"},
		No: {"no", "No, gracias", "not yet", "no la reserves"},
		Neither: {"", "yes?", "yes but with breakfast", "si tiene desayuno", "si es correcto", "yes no", "no confirmo", "don't book it",
			"not sure", "yes, for 3 adults", "thanks", "I guess", "yesterday", "sí, pero mañana", "that works", "ya", "quiero reservar"},
	} {
		for _, text := range texts {
			assert.Equal(t, want, ReadAnswer(text), text)
		}
	}
}

func TestAssentIsAgreementAlone(t *testing.T) {
	for text, want := range map[string]bool{"that works, thanks": true, "me sirve": true, "thanks": false,
		"not good": false, "no me gusta": false, "fine?": false} {
		assert.Equal(t, want, Assents(text), text)
	}
}

func TestWordsAreWhole(t *testing.T) {
	assert.False(t, WordsOf("busco hotel").Has("bus|taxi"))
	assert.True(t, WordsOf("¿Dónde comer?").Has("bus|donde comer"))
	words := WordsOf("dos habitaciones delux sin el desayuno")
	assert.Equal(t, 2, words.Find(WordsOf("Deluxe")))
	assert.True(t, words.Refuses(words.Find(WordsOf("desayuno"))))
}

func FuzzReadPerson(f *testing.F) {
	f.Add("Nombre: Kevin Levano, DNI: 77777777, kevin@kevin.com, Tel: +51 999999999, sexo M", uint8(15))
	f.Add("I'm J. de la Cruz; city: Lima; 12345678 987654321", uint8(5))
	f.Fuzz(func(t *testing.T, text string, bits uint8) {
		p := ReadPerson(text, Wanted{bits&1 > 0, bits&2 > 0, bits&4 > 0, bits&8 > 0})
		if len(p.Document) > 2 {
			require.NotContains(t, p.Masked, p.Document)
		}
		require.Contains(t, text, p.Email)
		given, surname, second := SplitName(p.Name, Spanish)
		require.Equal(t, strings.Fields(p.Name), strings.Fields(given+" "+surname+" "+second))
	})
}

func FuzzReadAnswer(f *testing.F) {
	f.Add("sí, de acuerdo")
	f.Add("yes but no?")
	f.Fuzz(func(t *testing.T, text string) {
		require.NotEqual(t, Yes, ReadAnswer("no, "+text))
		require.NotEqual(t, Yes, ReadAnswer(text+"?"))
		require.False(t, Assents("no, "+text))
		_, lead := Detect(text)
		require.GreaterOrEqual(t, lead, 0)
		require.True(t, IsQuestion(text+"?"))
		if words := WordsOf(text); len(words) > 0 {
			require.Zero(t, words.Find(words))
		}
	})
}
