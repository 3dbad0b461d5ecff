package hotelimport_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
	"gauvendi/integration/harness"
	"gauvendi/shared/fault"
	"gauvendi/shared/pgtest"
	"gauvendi/shared/wire"
)

const twoLanguages = `
hotel:
  name: Mine
  timezone: Europe/Lisbon
  currency: EUR
  email: desk@mine.example
  termsText: { en: No parties., de: Keine Feiern. }
taxes: [{ name: { en: City tax, de: Kurtaxe }, perNight: 2 }]
features: [{ code: SEA, name: { en: Sea view, de: Meerblick, nl: Zeezicht } }]
rooms:
  - { id: double, name: { en: Double, de: Doppelzimmer }, numbers: [1, 2], capacity: 2, rate: 100 }
  - { id: suite, name: { en: Big suite, de: Turmzimmer }, number: 3, capacity: 4, rate: 150, features: [SEA] }
packages: [{ id: bb, name: { en: With a meal, de: Mit Verpflegung }, includes: [{ en: Breakfast, de: Frühstück }] }]
extras: [{ code: PET, name: { en: Puppy, de: Welpe }, price: 10 }]
offers: [{ name: { en: Spring deal, de: Frühlingsrabatt }, percentOff: 10 }]
`

var (
	german       = harness.Args{"locale": "de-AT"}
	englishNames = []string{"City tax", "Sea view", "Double", "Big suite", "With a meal", "Breakfast", "Puppy", "Spring deal"}
)

func assertNoEnglishName(t *testing.T, shown any) {
	t.Helper()
	encoded, err := json.Marshal(shown)
	require.NoError(t, err)
	for _, name := range englishNames {
		assert.NotContains(t, string(encoded), name)
	}
}

func TestAGuestBuysInTheirLanguageAndStaffReadTheHotels(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, db string) {
		mail := fakes.StartSMTP(t)
		h := harness.NewHotel(t, db, mail.Settings()...).Import(twoLanguages)
		adapter := h.Adapter("--public-url", "https://book.example")
		guest := adapter.Client()
		search := harness.Args{"arrival": arrival, "departure": departure, "numberOfAdults": 2, "mustHave": []string{"zeezicht"}}.With(german)
		found := guest.Call("find_stay_options", search)
		assert.Contains(t, found.Text, "Turmzimmer")
		assert.Contains(t, harness.Must[wire.SearchResult](guest, "find_stay_options", search).Recommendations[0].BookingURL, "&lang=de")
		assert.NotContains(t, found.Text, "Doppelzimmer")
		assertNoEnglishName(t, found)
		assertNoEnglishName(t, guest.Call("get_hotel_info", german))
		delete(search, "locale")
		desk := owner(h)
		desk.Meta = map[string]any{"openai/locale": "de"}
		assert.Contains(t, desk.Call("find_stay_options", search).Text, "Big suite")

		stay := harness.Stay("bb_double", arrival, departure, email).With(german).With(harness.Args{"extras": []string{"welpe"}})
		crowd := stay.With(harness.Args{"guestDetails": harness.Guest(email).With(harness.Args{"numberOfAdults": 3})})
		assert.Contains(t, guest.Call("create_booking", crowd).Text, "Doppelzimmer")
		made := guest.Confirm("create_booking", stay)
		assertNoEnglishName(t, made)
		letter := mail.Await(email, "").Text
		assert.Contains(t, letter, "Doppelzimmer")
		assertNoEnglishName(t, letter)
		assert.Contains(t, mail.Await("desk@mine.example", "").Text, "Double")

		// The booking keeps its words and its terms, and a change adds those of the day.
		h.Import(strings.NewReplacer("Doppelzimmer", "Zweier", "Keine Feiern", "Keine Hunde").Replace(twoLanguages))
		key := harness.Key(made.ConfirmationNumber, email)
		assert.Equal(t, "Doppelzimmer", harness.Must[wire.BookingResult](guest, "get_booking", key).Details.RoomName)
		assert.Contains(t, adapter.Visit(made.TermsURL).Page, "Keine Feiern")
		assert.Contains(t, adapter.Visit(adapter.URL+"/terms?lang=de").Page, "Keine Hunde")

		change := key.With(german).With(harness.Args{"roomId": "suite", "extras": []string{}})
		rehearsal := harness.Must[wire.BookingResult](guest, "modify_booking", change)
		changed := guest.Confirm("modify_booking", change.With(harness.Args{"expectedTerms": rehearsal.TermsVersion}))
		assertNoEnglishName(t, changed)
		require.Eventually(t, func() bool { return len(mail.To(email, "")) == 2 }, time.Minute, 20*time.Millisecond)
		letter = mail.To(email, "")[1].Text
		assert.Regexp(t, "Turmzimmer.*Doppelzimmer", letter)
		assertNoEnglishName(t, letter)
		assert.Contains(t, desk.Call("find_bookings", harness.Args{"query": made.ConfirmationNumber}).Text, "Big suite")
	})
}

func TestALanguageChangesOnlyWords(t *testing.T) {
	t.Parallel()
	mail := fakes.StartSMTP(t)
	adapter := harness.NewHotel(t, "", mail.Settings()...).Import(twoLanguages).Adapter("--public-url", "https://book.example")
	guest, english := adapter.Client(), harness.Args{"locale": "en"}
	stay := harness.Stay("bb_double", arrival, departure, email).With(harness.Args{"extras": []string{"PET"}})
	inEnglish := harness.Must[wire.BookingResult](guest, "create_booking", stay.With(english))
	yes := harness.Args{"confirm": true, "expectedTotal": inEnglish.Details.TotalPrice}
	// The hotel's German terms are another text than the one that was shown.
	unseen := stay.With(german).With(yes).With(harness.Args{"expectedTerms": inEnglish.TermsVersion})
	assert.Equal(t, "termsChanged", guest.Refused(fault.PriceChanged, "create_booking", unseen).Kind)

	made := guest.Confirm("create_booking", stay.With(german))
	assert.Equal(t, inEnglish.Details.TotalPrice, made.Details.TotalPrice)
	assert.Equal(t, made.ConfirmationNumber, harness.Must[wire.BookingResult](guest, "create_booking", stay.With(english).With(yes)).ConfirmationNumber)
	first := mail.Await(email, "")
	assert.Contains(t, first.Text, "https://book.example/?booking="+first.Token(t)+"&lang=de\r\n")
	assert.Regexp(t, `book.example/terms\?version=\w+&lang=de\s`, first.Text)

	changed := guest.Confirm("modify_booking", harness.Key(made.ConfirmationNumber, email).With(english).With(harness.Args{"roomId": "suite"}))
	assert.Equal(t, made.TermsURL, changed.TermsURL)
	require.Eventually(t, func() bool { return len(mail.To(email, "")) == 2 }, time.Minute, 20*time.Millisecond)
	assert.Regexp(t, "(?s)Turmzimmer.*Doppelzimmer.*&lang=de", mail.To(email, "")[1].Text)
}

func TestATranslationWithAnotherBankAccountIsPointedOut(t *testing.T) {
	t.Parallel()
	c := owner(harness.NewHotel(t, "").Import(strings.Replace(twoLanguages, "  currency:", "  bankDetails: IBAN DE89 3704 0044 0532 0130 00\n  currency:", 1)))
	warnings := func(french string) any {
		texts := harness.Args{"fr": map[string]string{"hotel.bankDetails": french}}
		return harness.Must[wire.HotelUpdate](c, "update_hotel", harness.Args{"translations": texts, "expectedVersion": read(c).Version}).Warnings
	}
	assert.Empty(t, warnings("Compte DE89370400440532013000"))
	assert.Contains(t, fmt.Sprint(warnings("Compte DE89 3704 0044 0532 0310 00")), "the text in fr has other numbers")
}

func TestTheDemoKnowsEverydayWishesInEachLanguage(t *testing.T) {
	t.Parallel()
	guest := harness.NewHotel(t, "").Adapter().Client()
	offers := func(wish string) (ids []string) {
		for _, card := range guest.Search(arrival, departure, harness.Args{"mustHave": []string{wish}}).Recommendations {
			ids = append(ids, card.ID)
		}
		return ids
	}
	for english, others := range map[string][]string{
		"breakfast": {"Frühstück", "petit-déjeuner", "colazione"}, "balcony": {"Balkon", "balcón", "balcone"}, "desk": {"grosser Schreibtisch"},
	} {
		want := offers(english)
		require.NotEmpty(t, want)
		for _, other := range others {
			assert.Equal(t, want, offers(other), other)
		}
	}
}

func TestAnOwnerFillsInWhatIsUntranslated(t *testing.T) {
	t.Parallel()
	h := harness.NewHotel(t, "").Import(twoLanguages)
	c, french := owner(h), harness.Args{"languages": []string{"fr", "de"}}
	lacking := harness.Must[wire.Translations](c, "get_translations", french)
	assert.Equal(t, []wire.TranslatedLanguage{{Code: "fr", Missing: 9}, {Code: "de"}}, lacking.Languages)
	filled := map[string]string{}
	for _, text := range lacking.Texts {
		filled[text.Field] = "Le " + text.Text
	}
	save := func(language string, texts map[string]string) harness.Args {
		return harness.Args{"translations": harness.Args{language: texts}, "expectedVersion": read(c).Version, "confirm": true}
	}
	assert.Contains(t, c.Refused(fault.InvalidInput, "update_hotel", save("fr", map[string]string{"rooms.0.rate": "1"})).Message, "no text here")
	assert.Contains(t, c.Refused(fault.InvalidInput, "update_hotel", save("french", filled)).Message, "unknown language")
	done := harness.Must[wire.HotelUpdate](c, "update_hotel", save("fr", filled))
	assert.Contains(t, done.Changes, wire.SectionChange{Section: "extras", Lines: []string{"changed PET: name.fr set to Le Puppy"}})
	assert.Empty(t, done.Warnings)
	assert.Empty(t, harness.Must[wire.Translations](c, "get_translations", french).Texts)

	// A table that names one room in German and renames the other.
	table := h.File("rooms.csv", "number,name,capacity,rate\n1,Doppelzimmer,2,120\n2,Doppelzimmer,2,120\n3,Loft,4,150\n")
	assert.Contains(t, h.Must("import", "--as", "rooms", table), "rooms > suite > name: this removes its translations (de, fr)")
	assert.Regexp(t, `en: Double\s+de: Doppelzimmer\s+fr: Le Double`, h.Must("export", "hotel"))
}
