package phrases

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// today is a Wednesday.
var today = hotel.Date(2027, 3, 10)

func brief(r Request) string {
	var parts []string
	add := func(stated bool, format string, value any) {
		if stated {
			parts = append(parts, fmt.Sprintf(format, value))
		}
	}
	add(r.Arrival != 0, "in %v", strings.TrimPrefix(r.Arrival.String(), "2027-"))
	add(r.Departure != 0, "out %v", strings.TrimPrefix(r.Departure.String(), "2027-"))
	add(r.Nights != 0, "nights %d", r.Nights)
	add(r.MoreNights != 0, "more %d", r.MoreNights)
	if r.Adults != nil {
		add(true, "adults %d", *r.Adults)
	}
	if r.Children != nil {
		add(true, "children %d", *r.Children)
	}
	add(len(r.ChildAges) > 0, "ages %v", r.ChildAges)
	add(r.SomeChildren, "%s", "some children")
	add(r.ArrivalMoves != 0, "arrival %+d", r.ArrivalMoves)
	add(r.MoreAdults != 0, "adults %+d", r.MoreAdults)
	add(r.MoreChildren != 0, "children %+d", r.MoreChildren)
	add(r.Family, "%s", "family")
	add(r.Budget > 0, "budget %d", r.Budget)
	add(r.BudgetPerNight, "%s", "a night")
	add(r.Rooms > 0, "rooms %d", r.Rooms)
	add(r.Doubt != "", "%s?", r.Doubt)
	return strings.Join(parts, " ")
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"Del 20 de diciembre al 27 porfa":                   "in 12-20 out 12-27",
		"del 28 de diciembre al 3 de enero":                 "in 12-28 out 2028-01-03",
		"del 28 al 3 de mayo":                               "in 04-28 out 05-03",
		"en junio, del 3 al 7":                              "in 06-03 out 06-07",
		"del 20 al 27 de dicienbre":                         "in 12-20 out 12-27",
		"del 3/4 al 6/4":                                    "in 04-03 out 04-06",
		"del 20-12 al 27-12":                                "in 12-20 out 12-27",
		"from 3/14 to 3/16":                                 "in 03-14 out 03-16",
		"from 14/3 to 16/3":                                 "in 03-14 out 03-16",
		"2027-04-01 to 2027-04-03":                          "in 04-01 out 04-03",
		"March 3rd for two nights":                          "in 2028-03-03 nights 2",
		"este finde":                                        "in 03-12 out 03-14",
		"next weekend":                                      "in 03-19 out 03-21",
		"llegamos pasado mañana por la mañana, tres noches": "in 03-12 nights 3",
		"llego el viernes a las 3 y me voy el lunes":        "in 03-12 out 03-15",
		"con vista al mar 20 de junio, una semana":          "in 06-20 nights 7",
		"tomorow for 2 nigths":                              "in 03-11 nights 2",
		"April 3 check in and April 5 check out":            "in 04-03 out 04-05",
		"not the 15th, the 16th":                            "in 03-16",
		"April 5th, sorry, the 6th":                         "in 04-06",
		"change the check-in from the 15th to the 16th":     "in 03-16",
		"a week and two days from Christmas Eve":            "in 12-24 nights 9",
		"una noche más":                                     "more 1",
		"April 10 to April 5":                               "in 04-10 out 04-05",
		"February 30 to March 2":                            "noSuchDate?",
		"del 3 al 12 de xbre":                               "noSuchDate?",
		"Monday April 6":                                    "wrongWeekday?",
		"April 3 or April 10":                               "severalDates?",
		"two or three nights":                               "severalDates?",
		"April 3 to 5, four nights":                         "nightsDisagree?",
		"how much is it a night? is the desk open 24/7":     "",
		"the second one, on the 3rd floor, room 201":        "",
		"may I have the first":                              "",
		"Somos 2 adultos y dos niños":                       "adults 2 children 2",
		"somos cuatro":                                      "adults 4",
		"mi esposa y yo con un bebé de 8 meses":             "adults 2 children 1 ages [0]",
		"2 adultos, 2 niños de 5 y 14 años":                 "adults 2 children 2 ages [5 14]",
		"2 adults and 2 kids (4 and 9), 3 nights":           "nights 3 adults 2 children 2 ages [4 9]",
		"two adults and a 6-year-old":                       "adults 2 children 1 ages [6]",
		"5 people, two of them are children":                "adults 3 children 2",
		"two adults, two children, a boy and a girl":        "adults 2 children 2",
		"me and two other adults":                           "adults 3",
		"three couples in 3 rooms":                          "adults 6 rooms 3",
		"a couple with a baby":                              "adults 2 children 1",
		"adults: 2, children: 0":                            "adults 2 children 0",
		"my wife and I with the kids":                       "adults 2 some children",
		"voy sola":                                          "adults 1",
		"las noches del 15 y 16 de abril":                   "in 04-15 out 04-17",
		"la noche del 15 al 16 de abril":                    "in 04-15 out 04-16",
		"the night of April 15":                             "in 04-15 nights 1",
		"arriving on the night of April 15":                 "in 04-15",
		"solo esta noche":                                   "in 03-10 nights 1",
		"the second weekend in May":                         "in 05-07 out 05-09",
		"el último finde de enero":                          "in 2028-01-28 out 2028-01-30",
		"the weekend of April 16":                           "in 04-16 out 04-18",
		"the weekend after next":                            "in 03-26 out 03-28",
		"a week on Friday for 2 nights":                     "in 03-19 nights 2",
		"two weeks from Friday":                             "in 03-12 nights 14",
		"a week and a half from Friday":                     "in 03-12",
		"Apr 15 '28 to Apr 18 '28":                          "in 2028-04-15 out 2028-04-18",
		"I want to stay to the 18th":                        "out 03-18",
		"the 11 Howard on 5th Avenue, on the 19th":          "in 03-19",
		"change the number of nights to 4":                  "nights 4",
		"a family of 5 in June":                             "adults 5 family",
		"2a 1c":                                             "adults 2 children 1",
		"2 x adults and 3 under 12s":                        "adults 2 children 3",
		"half a dozen adults":                               "adults 6",
		"vienen dos personas conmigo":                       "adults 3",
		"we will be out by the 18th":                        "out 03-18",
		"me + 1":                                            "adults 2",
		"3 personas, uno es niño":                           "adults 2 children 1",
		"somos 3 con el bebé":                               "unclearParty?",
		"a table for 4":                                     "",
		"2 adults, under $1,200.50":                         "adults 2 budget 1200",
		"hasta 300 soles por noche":                         "budget 300 a night",
		"hasta el 20, max 2 camas":                          "out 03-20",
		"4 personas, 2 niños":                               "unclearParty?",
		"one more adult":                                    "unclearParty?",
	} {
		lang, _ := Detect(text)
		assert.Equal(t, want, brief(Read(text, Context{Today: today, Language: lang})), text)
	}
}

func TestReadAnswersTheQuestionAsked(t *testing.T) {
	december := hotel.Date(2027, 12, 20)
	for _, tc := range []struct {
		asked      Asked
		text, want string
	}{
		{AskedDeparture, "el 27", "out 12-27"},
		{AskedDeparture, "3", "nights 3"},
		{AskedDeparture, "27", "out 12-27"},
		{AskedDeparture, "January 2", "out 2028-01-02"},
		{AskedAdults, "2", "adults 2"},
		{AskedAdults, "dos, sin niños", "adults 2 children 0"},
		{AskedChildren, "none", "children 0"},
		{AskedAges, "5 y 7", "ages [5 7]"},
		{"", "mejor del 21 al 28", "in 12-21 out 12-28"},
		{"", "2", ""},
		{AskedDeparture, "una", "nights 1"},
		{AskedAdults, "2 y 1", "adults 2 children 1"},
		{AskedAdults, "yo", "adults 1"},
		{"", "push it back a week", "more 7 arrival +7"},
		{"", "llegamos un día antes", "arrival -1"},
		{"", "can we leave a day later?", "more 1"},
		{"", "extend it by two nights", "more 2"},
		{"", "un adulto más", "adults +1"},
		{"", "add a child", "children +1"},
		{"", "my wife isn't coming", "adults -1"},
		{"", "3 adults, and add breakfast", "adults 3"},
	} {
		assert.Equal(t, tc.want, brief(Read(tc.text, Context{Today: today, Asked: tc.asked, Arrival: december, HasParty: true})), tc.text)
	}
}

func TestAccuracyOnPublicData(t *testing.T) {
	folder := os.Getenv("GAUVENDI_TEST_DATA")
	if folder == "" {
		t.Skip("GAUVENDI_TEST_DATA does not name a folder of labelled sentences")
	}
	for name, least := range map[string]float64{"date-ranges.jsonl": 0.95, "hotel-requests.jsonl": 0.90} {
		file, err := os.Open(filepath.Join(folder, name))
		require.NoError(t, err)
		defer file.Close()
		report, err := Measure(file)
		require.NoError(t, err)
		total := float64(report.Lines.total())
		assert.GreaterOrEqual(t, float64(report.Lines[right])/total, least, report.Misses)
		assert.Less(t, float64(report.Lines[wrong])/total, 0.02, report.Misses)
	}
}

func TestMeasureTellsAskedFromWrong(t *testing.T) {
	report, err := Measure(strings.NewReader(`
{"text":"April 3 for 2 nights","today":"2027-03-10","gold":{"check_in":"2027-04-03","nights":2}}
{"text":"at Easter","today":"2027-03-10","gold":{"check_in":"2027-03-28"}}
{"text":"2 nights for 3 adults","today":"2027-03-10","gold":{"nights":2}}
{"lang":"es","text":"del 3/4 al 5/4","today":"2027-03-10","start":"2027-03-04","end":"2027-05-04"}`))
	require.NoError(t, err)
	assert.Equal(t, Score{right: 1, asked: 1, wrong: 2}, report.Lines)

	_, err = Measure(strings.NewReader(`{"text":"no labels"}`))
	assert.ErrorContains(t, err, "line 1")
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"del 20 de diciembre al 27", "10/1-11/2/2017", "Friday the 11th until next week at 10 to 8 pm",
		"me and my 2 kids aged 5 and 7", "4 personas, dos de ellos niños", "a couple of days in two thousand and eighteen", "adults: 2",
		"2a 1c, under $1,200 a night, the last weekend in May", "a week on Friday, one more adult, a day later"} {
		f.Add(seed, uint8(0), true)
	}
	f.Fuzz(func(t *testing.T, text string, asked uint8, spanish bool) {
		c := Context{Today: today, Language: English, Asked: []Asked{"", AskedArrival, AskedDeparture, AskedAdults, AskedChildren, AskedAges}[asked%6],
			Arrival: today * hotel.Day(asked/128), HasParty: asked&64 > 0}
		if spanish {
			c.Language = Spanish
		}
		r := Read(text, c)
		require.GreaterOrEqual(t, r.Nights, 0)
		for _, count := range []*int{r.Adults, r.Children} {
			require.True(t, count == nil || *count >= 0)
		}
		for _, day := range []hotel.Day{r.Arrival, r.Departure} {
			_, err := hotel.ParseDay(day.String())
			require.NoError(t, err)
		}
	})
}
