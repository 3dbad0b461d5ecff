package phrases

import (
	"strings"
	"sync"

	"gauvendi/core-mcp/internal/locale"
)

// numbered gives the words of each comma-separated group its position, counted from first.
// The entries with these keys, in English and Spanish, are such lists too.
func numbered(first int, list string, keys ...string) func() map[string]int {
	return sync.OnceValue(func() map[string]int {
		var lists []string
		for _, key := range keys {
			lists = append(lists, english.Say(key), spanish.Say(key))
		}
		values := map[string]int{}
		for _, groups := range append(lists, list) {
			for i, group := range strings.Split(groups, ",") {
				for _, word := range WordsOf(group) {
					values[word] = first + i
				}
			}
		}
		return values
	})
}

var (
	english, spanish = locale.English, locale.For("es")

	cardinals = numbered(0, `zero cero, one uno, two dos, three tres, four cuatro, five cinco, six seis, seven siete,
		eight ocho, nine nueve, ten diez, eleven once, twelve doce, thirteen trece, fourteen catorce, fifteen quince,
		sixteen dieciseis, seventeen diecisiete, eighteen dieciocho, nineteen diecinueve, twenty veinte, veintiuno veintiun veintiuna,
		veintidos, veintitres, veinticuatro, veinticinco, veintiseis, veintisiete, veintiocho, veintinueve, thirty treinta`)
	ordinals = numbered(1, `first primero, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh,
		twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth,,,,,,,,,, thirtieth`)
	months        = numbered(1, "jan ene, feb, mar, apr abr,, jun, jul, aug ago, sep sept setiembre, oct, nov, dec dic", "months")
	weekdays      = numbered(0, "", "weekdays")
	shortWeekdays = numbered(0, "sun dom, mon lun, tue tues, wed weds mie mier, thu thur thurs jue, fri vie, sat sab")

	nightsIn = map[string]int{
		"night": 1, "nights": 1, "nite": 1, "nites": 1, "noche": 1, "noches": 1, "nochecitas": 1, "day": 1, "days": 1, "dia": 1, "dias": 1,
		"wk": 7, "wks": 7, "nts": 1, "week": 7, "weeks": 7, "semana": 7, "semanas": 7, "fortnight": 14, "fortnights": 14, "quincena": 15,
	}
	adultNouns = set(`adult adults grownup grownups senior seniors men women man woman ladies gentlemen guys lads
		adulto adultos adulta adultas mayores grandes`)
	peopleNouns = set(`people peoples person persons guest guests ppl pax travellers travelers traveller traveler individuals occupants folks others
		persona personas huesped huespedes viajeros`)
	oneChild = set(`child kid baby infant toddler teen teenager son daughter boy girl minor newborn grandson granddaughter grandchild
		youngster kiddo nephew niece nino nina ninho ninio bebe bb bebito bebita hijo hija menor adolescente nene nena peque nieto nieta chico chica sobrino sobrina`)
	manyChildren = set(`children childs childrens kids babies infants toddlers teens teenagers sons daughters boys girls minors grandchildren
		grandkids youngsters kiddos kiddies nephews nieces twins ninos ninas ninhos ninios bebes hijos hijas menores adolescentes nenes nenas peques
		nietos nietas chicos chicas sobrinos sobrinas gemelos mellizos`)
	oneCompanion = set(`wife husband partner spouse girlfriend boyfriend gf bf fiance fiancee friend colleague coworker mum mom mother dad father
		brother sister cousin aunt uncle grandma grandpa grandmother grandfather boss mate hubby missus esposa esposo mujer marido pareja novia novio amigo amiga
		colega companero companera madre padre mama papa hermano hermana primo prima tia tio abuela abuelo senora`)
	manyCompanions = set("wives husbands partners girlfriends boyfriends esposas esposos friends colleagues " +
		"coworkers mates brothers sisters cousins parents grandparents amigos amigas colegas companeros hermanos hermanas primos padres papas abuelos")
	// otherNouns are things that a number counts without being a date, a length or a party.
	otherNouns = set(`room rooms bedroom bedrooms bed beds bath baths bathroom bathrooms suite suites star stars minute minutes min mins hour hours
		month months year years floor floors car cars dog dogs cat cats pet pets dollars euros soles pesos pounds usd eur km miles percent % € $
		double doubles single singles twin king queen hotel hotels house option time times anniversary birthday thing question
		habitacion habitaciones cuarto cuartos cama camas bano banos estrellas minuto minutos hora horas mes meses ano anos piso planta
		coche coches perro perros gato gatos mascota mascotas dolares doble dobles opcion vez veces aniversario cumpleanos`)

	shorthand = map[string]string{
		"tmrw": "tomorrow", "tmr": "tomorrow", "tomoz": "tomorrow", "tommorow": "tomorrow", "tonite": "tonight", "til": "until", "till": "until", "untill": "until",
		"thru": "through", "r": "are", "pa": "para", "asta": "hasta", "prox": "proximo", "checkin": "arrival", "checkout": "departure",
	}
	// A typo is corrected anywhere in the first words, but in the second only beside a number, since "match" is not "march".
	correctAnywhere = strings.Fields(`tomorrow tonight weekend monday tuesday wednesday thursday friday saturday sunday miercoles viernes domingo sabado
		jueves children arriving arrival departure checking`)
	correctByNumber = strings.Fields(`january february march april august september october november december enero febrero marzo abril junio
		agosto septiembre octubre noviembre diciembre nights noches adults adultos people personas ninos semanas manana`)
)

// prepare tokenises a text, reads numbers in words and corrects common typos.
func prepare(text string, lang Language) sentence {
	s := joinNumbers(joinCompounds(tokenise(text)), lang)
	for i := range s {
		if full, short := shorthand[s[i].word]; short {
			s[i].word = full
		}
		if len(s[i].word) < 4 || s[i].number >= 0 || known(s[i].word) {
			continue
		}
		correctTypo(&s[i], correctAnywhere)
		if s.at(s.before(i, "de of")).number >= 0 || s.at(i+1).number >= 0 {
			correctTypo(&s[i], correctByNumber)
		}
	}
	return plainCounts(s, lang)
}

var compounds = map[string]string{
	"child":    "little one|little person|young one|small one",
	"children": "little ones|little people|young ones|small ones",
	"adults":   "grown ups|grown - ups|grown up|grown - up",
	"partner":  "other half|better half|significant other",
}

// joinCompounds makes one noun of several words, before "one" can be taken for a number.
func joinCompounds(s sentence) sentence {
	var joined sentence
	for i := 0; i < len(s); i++ {
		t := s[i]
		for noun, phrases := range compounds {
			if end, found := s.phrase(i, phrases); found {
				t.word, i = noun, end-1
				break
			}
		}
		joined = append(joined, t)
	}
	return joined
}

func correctTypo(t *token, words []string) {
	for _, word := range words {
		if oneEditApart(t.word, word) {
			t.word = word
			return
		}
	}
}

func known(word string) bool {
	_, weekday := weekdays()[word]
	return weekday || months()[word] > 0 || isNoun(word) || englishWords()[word] || spanishWords()[word]
}

func isNoun(word string) bool {
	return nightsIn[word] > 0 || adultNouns[word] || peopleNouns[word] || isChild(word) ||
		oneCompanion[word] || manyCompanions[word] || otherNouns[word]
}

// joinNumbers turns each number in words into one token: "twenty-seventh", "dos mil dieciocho".
func joinNumbers(s sentence, lang Language) sentence {
	var joined sentence
	for i := 0; i < len(s); {
		t, end := s[i], i+1
		if after, year := s.phrase(i, "two thousand|dos mil"); year {
			t.number, end = 2000, after
			if rest, ordinal, restEnd := s.smallNumber(s.skip(after, "and")); rest > 0 && !ordinal {
				t.number, end = 2000+rest, restEnd
			}
		} else if value, ordinal, after := s.smallNumber(i); value >= 0 && (t.word != "once" || lang == Spanish) {
			t.number, t.ordinal, end = value, ordinal, after
		}
		joined = append(joined, t)
		i = end
	}
	return joined
}

func (s sentence) smallNumber(i int) (value int, ordinal bool, end int) {
	if value, found := ordinals()[s.word(i)]; found {
		return value, true, i + 1
	}
	value, found := cardinals()[s.word(i)]
	if !found {
		return -1, false, i
	}
	if unit := s.skip(i+1, "- y"); value == 30 || s.is(i, "twenty") {
		if n := ordinals()[s.word(unit)]; 0 < n && n < 10 {
			return value + n, true, unit + 1
		}
		if n := cardinals()[s.word(unit)]; 0 < n && n < 10 {
			return value + n, false, unit + 1
		}
	}
	return value, false, i + 1
}
