package spreadsheet

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// rateRows gives what a table's rates are exported as, which must read back as the same.
func rateRows(t *testing.T, text string, options Options) (string, error) {
	revision, err := ReadRates(strings.NewReader(text), inn(t), options)
	if err != nil {
		return "", err
	}
	var exported bytes.Buffer
	require.NoError(t, WriteRates(&exported, revision.Hotel))
	_, rows, _ := strings.Cut(exported.String(), "\n")
	again, err := ReadRates(&exported, inn(t), Options{})
	require.NoError(t, err)
	assert.Equal(t, revision.Hotel.Rates, again.Hotel.Rates)
	return strings.Join(strings.Fields(strings.ReplaceAll(strings.ReplaceAll(rows, "2027-", ""), ",", " ")), " "), nil
}

func TestPricesAsOwnersKeepThem(t *testing.T) {
	for text, want := range map[string]string{
		"Saison;Zeitraum;Individual;Preis Doble (€)\nA;01.07.2027 - 31.07.2027;60;-\nB;01.08.2027 bis 31.08.2027;70;99,50": "" +
			"07-01 07-31 60.00 single 08-01 08-31 70.00 single 08-01 08-31 99.50 double",
		"Rental period,Price per week\n3 July 2027 - 30 July 2027 (Summer),EUR 595":    "07-03 07-30 595.00 week",
		"from,to,Doble (Person/Nacht),Individual (week)\n2027-07-01,2027-07-31,45,400": "07-01 07-31 400.00 single week 07-01 07-31 45.00 double personNight",
		"from,to,rooms,PricePerPerson\n2027-07-01,2027-07-31,Doble,45":                 "07-01 07-31 45.00 double personNight",
		"from,to,Doble (2 guests)\n2027-07-01,2027-07-31,90":                           "07-01 07-31 2: 90.00 double",
		"Giorno,Doble,Suite familiar\n2027-07-01,90,150":                               "07-01 07-01 90.00 double 07-01 07-01 150.00 family",
		"Date,Day,Room type,Rate,Available\n2027-07-01,Thu,Doble,90,25":                "07-01 07-01 90.00 thu double",
		"Du,Au,Chambre,Prix par personne et par nuit\n2027-07-01,2027-07-31,Doble,45":  "07-01 07-31 45.00 double personNight",
		"Von,Bis,Doble p.P.,Individual\n2027-07-01,2027-07-31,45,60":                   "07-01 07-31 60.00 single 07-01 07-31 45.00 double personNight",
		"from,to,rooms,price\n2027-07-01,2027-07-31,Doble,45 € p.p.":                   "07-01 07-31 45.00 double personNight",
		"from,to,rooms,price,unit\n2027-07-01,2027-07-31,Doble,300,Person/Woche":       "07-01 07-31 300.00 double personWeek",
		"from,to,rooms,price,weekly rate\n2027-07-01,2027-07-31,Doble,90,500":          "07-01 07-31 90.00 double 07-01 07-31 500.00 double week",
		"from,to,rooms,2 persons,1 person\n2027-07-01,2027-07-31,Doble,90,70":          "07-01 07-31 1: 70.00 | 2: 90.00 double",
		"Anreise,Abreise,Preis\n2027-07-01,2027-07-08,90\n2027-07-08,2027-07-15,95":    "07-01 07-07 90.00 07-08 07-14 95.00",
		"Du,Au,Nuits,Prix semaine\n2027-07-01,2027-07-31,31,700":                       "07-01 07-31 700.00 week",
		"from,to,price (from 7 nights)\n2027-07-01,2027-07-31,90":                      "07-01 07-31 90.00",
		"from,to,Individual,Doble\n,,per room,per person\n2027-07-01,2027-07-31,60,45": "07-01 07-31 60.00 single 07-01 07-31 45.00 double personNight",
		"Zeitraum;Preis\n01.06. – 31.08.2027;90\n20.12. - 06.01.2028;95":               "06-01 08-31 90.00 12-20 2028-01-06 95.00",
		"Fechas;Precio\ndel 1 de marzo al 31 de mayo de 2027;90":                       "03-01 05-31 90.00",
		"Dates;Prix\ndu 1er juin au 30 juin 2027;95":                                   "06-01 06-30 95.00",
		"Von,Bis,Tage,Preis\n2027-07-01,2027-07-31,Do,90":                              "07-01 07-31 90.00 thu",
		"Desde,Hasta,Días,Precio\n2027-07-01,2027-07-31,Do,90":                         "07-01 07-31 90.00 sun",
		"from,to,days,price\n2027-07-01,2027-07-31,Mo-Do,90":                           `07-01 07-31 90.00 "mon tue wed thu"`,
	} {
		got, err := rateRows(t, text, Options{})
		require.NoError(t, err, text)
		assert.Equal(t, want, got, text)
	}
}

func TestUnclearPricesAreAskedAbout(t *testing.T) {
	const seasons = "from,to,Doble\n2027-07-08,2027-07-15,95\n2027-07-01,2027-07-08,90"
	const july = "\n2027-07-01,2027-07-31,"
	for _, tc := range []struct {
		text, asks string
		answer     Options
		want       string
	}{
		{seasons, "the night of 2027-07-08 is both", Options{EndDate: EndDeparture}, "07-08 07-14 95.00 double 07-01 07-07 90.00 double"},
		{seasons, "--end-date last-night", Options{EndDate: EndLastNight}, "07-08 07-15 95.00 double 07-01 07-08 90.00 double"},
		{"Preise pro Person\nvon,bis,Doble" + july + "45", "--per person", Options{Per: PerPerson}, "07-01 07-31 45.00 double personNight"},
		{"from,to,Doble" + july + "90\n\nCity tax is 2 per person", "--per room", Options{Per: PerRoom}, "07-01 07-31 90.00 double"},
		{"from,to,Doble\nper person,," + july + "45", "--per person", Options{Per: PerPerson}, "07-01 07-31 45.00 double personNight"},
		{"von,bis,Preis (7 Nächte)" + july + "700", "one night or of them all", Options{Columns: []string{"C=price per week"}}, "07-01 07-31 700.00 week"},
		{"from,to,type,Single,Double" + july + "Doble,70,90", `"Single=1 person"`, Options{Columns: []string{"Single=1 person", "Double=2 persons"}},
			"07-01 07-31 1: 70.00 | 2: 90.00 double"},
		{"from,to,price (por pessoa)" + july + "45", "--per person", Options{Per: PerPerson}, "07-01 07-31 45.00 personNight"},
		{"date,price,stop_sell\n2027-07-01,90,yes", "would be on sale", Options{Columns: []string{"stop_sell=ignore"}}, "07-01 07-01 90.00"},
		{"Prices per week\nfrom,to,Doble" + july + "500", `"Doble=price per week"`, Options{Columns: []string{"Doble=price per week"}},
			"07-01 07-31 500.00 double week"},
		{"from,to,Individual,DZ p.P." + july + "60,45", `"DZ p.P.=ROOM TYPE"`, Options{Columns: []string{"DZ p.P.=Doble"}},
			"07-01 07-31 60.00 single 07-01 07-31 45.00 double personNight"},
		{"from,to,Individual,DZ" + july + "60,90", "looks like a price", Options{Rooms: []string{"DZ=double"}}, "07-01 07-31 60.00 single 07-01 07-31 90.00 double"},
		{"from,to,price,Weekend price" + july + "60,90", "looks like a price", Options{Columns: []string{"Weekend price=ignore"}}, "07-01 07-31 60.00"},
		{"from,to,price,Price (weekend)" + july + "60,90", "looks like a price", Options{Columns: []string{"D=ignore"}}, "07-01 07-31 60.00"},
		{"from,to,price,Pokój" + july + "60,Individual" + july + "90,Doble", "two prices for the same nights", Options{Columns: []string{"Pokój=rooms"}},
			"07-01 07-31 60.00 single 07-01 07-31 90.00 double"},
		{"from,to,price,Basis" + july + "45,per person", "by the person", Options{Columns: []string{"Basis=per"}}, "07-01 07-31 45.00 personNight"},
	} {
		_, err := rateRows(t, tc.text, Options{})
		assert.ErrorContains(t, err, tc.asks, tc.text)
		got, err := rateRows(t, tc.text, tc.answer)
		require.NoError(t, err, tc.text)
		assert.Equal(t, tc.want, got)
	}
	for text, want := range map[string]string{
		"from,to,Price (per month)" + july + "900":                "by the night or the week",
		"from,to,price,price per person" + july + "90,45":         "prices the same nights",
		"Room,1.7.2027 - 31.7.2027\nDoble,90":                     "the dates run across the top",
		"from,to,price,Weekend" + july + "60,90":                  "for some nights only",
		"from,to,occupancy,price" + july + "1,60" + july + "2,90": `under "1 person"`,
		"from,to,Doble" + july + "closed":                         "is not an amount",
	} {
		_, err := rateRows(t, text, Options{})
		assert.ErrorContains(t, err, want, text)
	}
}

func TestColumnsOfValuesBecomeFeatures(t *testing.T) {
	const text = "number,capacity,view,BedType,Aussicht,Extra,Colour\n1,2,sea,king,Berg,Balcón,blue\n2,2,garden,king,keine,,red"
	revision, err := ReadRooms(strings.NewReader(text), innWithoutRates(t), Options{Columns: []string{"Colour=feature"}})
	require.NoError(t, err)
	require.Len(t, revision.Hotel.Kinds, 2)
	assert.Equal(t, []string{"AUSSICHT_BERG", "BALCONY", "COLOUR_BLUE", "KING_BED", "SEA_VIEW"}, revision.Hotel.Kinds[0].Features)
	assert.Equal(t, []string{"COLOUR_RED", "GARDEN_VIEW", "KING_BED"}, revision.Hotel.Kinds[1].Features)
	assert.Equal(t, "Vista al mar", revision.Hotel.Feature("SEA_VIEW").Name, "the hotel's own feature is used")
	assert.Contains(t, revise(t, ReadRooms, "number,capacity,side\n1,2,sea\n2,2,garden").Notes[1].Error(), `differ only in "side" became one room type`)
}

func TestARoomListsPrices(t *testing.T) {
	assert.NotNil(t, revise(t, ReadRooms, "RoomNumber,MaxGuests,PricePerNight\n1,2,90").Hotel.Kinds[0].Rate)
	_, err := ReadRooms(strings.NewReader("number,capacity,Hauptsaison\n1,2,90"), innWithoutRates(t), Options{})
	assert.ErrorContains(t, err, "belongs in a table of rates")
}
