package phrases

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Person is the personal details in a message, as typed.
type Person struct {
	// Name is a whole name or, if Surnames came under their own label, the given names.
	Name, Surnames string
	Email          string
	// BadEmail is true when something has an @ but is no address.
	BadEmail bool
	Phones   []string
	Document string
	// Gender is M, F or X.
	Gender        string
	City, Country string
	// Rest is the message without these details.
	Rest string
	// Masked is the message with its document number and gender hidden.
	Masked string
}

// Found reports whether the message has any detail.
func (p Person) Found() bool {
	return p.Name+p.Surnames+p.Email+p.Document+p.Gender+p.City+p.Country != "" || len(p.Phones) > 0 || p.BadEmail
}

// Wanted says which details were asked for, and so may come without a label.
type Wanted struct{ Name, Phone, Document, Gender bool }

const (
	joiner = `(?:\s+(?:number|no\.?|nro\.?|n[º°]|n[uú]mero|de identidad|de identificaci[oó]n))?(?:\s+(?:is|es))?\s*[:=#.-]?\s*`
	phone  = `\+?\(?\d[\d ().-]{4,22}\d`
	email  = `[\p{L}\d][\p{L}\d._%+'-]*@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+`
	// cut stands where a detail was, so that its neighbours do not run together.
	cut = ";"
)

var (
	emailPattern    = Lazy(email)
	labelledEmail   = anyCase(`(?:\b(?:e-?mail(?: address)?|mail|correo(?: electr[oó]nico)?)` + joiner + `)?(` + email + `)`)
	brokenEmail     = anyCase(`(?:\b(?:e-?mail|correo)` + joiner + `)?([^\s,;]+@[^\s,;]*)`)
	documentPattern = anyCase(`\b(?:d\.?n\.?i|nie|nif|rut|curp|c[eé]dula|carn[eé]t?(?: de extranjer[ií]a)?|pasaporte|passport|documento?|doc|id(?: card)?)` +
		joiner + `\b([a-z]{0,4}-?\d(?:[a-z\d.-]|\s\d{3}\b){3,22}[a-z\d])`)
	bareDocument  = anyCase(`(?:^|[\s,;])([a-z]{1,3}\d{6,12}[a-z]?|\d{7,12}-?[a-z])\b`)
	labelledPhone = anyCase(`\b(?:tel[eé]fono|telephone|tel[fe]?|tlfn?o?|phone|mobile|m[oó]vil|cell?(?:ular)?|whats?app|fono|n[uú]mero|number)(?:\s?[12]:)?` +
		joiner + `(` + phone + `)`)
	barePhone     = Lazy(`(` + phone + `)`)
	notDigit      = Lazy(`\D`)
	datelike      = Lazy(`\d{4}-\d\d?-\d\d?|\d\d?[.-]\d\d?[.-](?:19|20)\d\d| - `)
	genders       = `masculino|femenino|hombre|mujer|var[oó]n|female|male|woman|man|otro|other|no binari[oe]|non-?binary|[mfx]`
	genderPattern = anyCase(`\b(?:g[eé]nero|gender|sexo|sex)` + joiner + `(` + genders + `)\b`)
	bareGender    = anyCase(`(?:^|[,;\n])\s*(?:soy |i'?m |i am )?(?:a )?(` + genders + `)\s*(?:$|[,;.\n])`)
	cityPattern   = anyCase(`\b(?:ciudad|city)\s*:\s*([^,;\n]{1,60})`)
	landPattern   = anyCase(`\b(?:pa[ií]s|country)\s*:\s*([^,;\n]{1,60})`)
	surnameLabel  = anyCase(`(?:\b(?:mis?|my)\s+)?\b(?:apellidos?|last name|surname|family name)(?:\s+(?:is|es|son)\b|\s*:)?\s*`)
	bothLabels    = anyCase(`\b(?:nombres? y apellidos?|(?:first|name) (?:and|&) (?:last name|surname))`)
	title         = Lazy(`^[ \t]*(?i:mr|mrs|ms|miss|dr|dra|sr|sra|srta|lic|ing|prof|señora?)\.?[ \t]+`)
	nameLabel     = anyCase(`\b(?:me llamo|a nombre de|in the name of|under the name(?: of)?|my name'?s|` +
		`(?:(?:mi|my|el|the) )?(?:nombres?(?: completo| y apellidos?)?|(?:full |first )?name)(?:\s+(?:is|es|should be)\b|\s*:))` +
		`\s*(?:(?:spelled|spelt|actually|en realidad)\s+)?`)
	introduction = anyCase(`\b(?:soy|i am|i['’]?m|this is|it['’]?s|nombre|name)\s+`)
	segmentBreak = Lazy(`[,;\n/|]| - `)
	particles    = set("de del la las los van von der den da di dos bin al el y")
)

func anyCase(pattern string) func() *regexp.Regexp { return Lazy("(?i)" + pattern) }

// ReadPerson finds names, an email address, phones, a document number and a gender.
func ReadPerson(text string, wanted Wanted) Person {
	p := Person{Rest: text, Masked: text}
	p.Email = p.take(labelledEmail())
	p.BadEmail = p.Email == "" && p.take(brokenEmail()) != ""
	if p.Document = p.take(documentPattern()); p.Document == "" && (wanted.Document || p.Email != "") {
		p.Document = p.take(bareDocument())
	}
	p.readNumbers(wanted)
	p.readGender(wanted)
	p.City, p.Country = strings.TrimSpace(p.take(cityPattern())), strings.TrimSpace(p.take(landPattern()))
	p.Rest = bothLabels().ReplaceAllString(p.Rest, "name")
	p.Surnames = p.takeName(surnameLabel())
	if p.Name = p.takeName(nameLabel()); p.Name == "" {
		p.Name = p.takeIntroducedName(wanted)
	}
	if p.Name == "" && (wanted.Name || p.Email != "" && len(p.Phones) > 0) && !strings.ContainsAny(text, "?¿") {
		p.Name = p.takeBareName()
	}
	if p.Document != "" {
		p.Masked = strings.ReplaceAll(p.Masked, p.Document, Mask(p.Document))
	}
	return p
}

// Mask hides all of a document number but its last two characters.
func Mask(document string) string {
	runes := []rune(document)
	if len(runes) < 6 {
		return "******"
	}
	return "******" + string(runes[len(runes)-2:])
}

// take cuts the pattern's first match out of Rest and returns its group.
func (p *Person) take(pattern *regexp.Regexp) string {
	at := pattern.FindStringSubmatchIndex(p.Rest)
	if at == nil {
		return ""
	}
	value := p.Rest[at[2]:at[3]]
	p.Rest = p.Rest[:at[0]] + cut + p.Rest[at[1]:]
	return value
}

// readNumbers tells phones from documents. Of two bare numbers, where a
// document is wanted, the document is the shorter one without a plus sign.
func (p *Person) readNumbers(wanted Wanted) {
	for number := p.take(labelledPhone()); number != ""; number = p.take(labelledPhone()) {
		p.Phones = append(p.Phones, number)
	}
	var bare []string
	p.Rest = barePhone().ReplaceAllStringFunc(p.Rest, func(number string) string {
		digits := len(notDigit().ReplaceAllString(number, ""))
		if digits < 7 || datelike().MatchString(number) || number[0] != '+' && !wanted.Phone && !wanted.Document && p.Email == "" && digits < 9 {
			return number
		}
		bare = append(bare, number)
		return cut
	})
	if p.Document == "" && (len(bare)+len(p.Phones) > 1 || wanted.Document && !wanted.Phone) {
		shortest := -1
		for i, number := range bare {
			if !notDigit().MatchString(number) && (shortest < 0 || len(number) < len(bare[shortest])) {
				shortest = i
			}
		}
		if shortest >= 0 {
			p.Document = bare[shortest]
			bare = slices.Delete(bare, shortest, shortest+1)
		}
	}
	p.Phones = append(p.Phones, bare...)
}

func (p *Person) readGender(wanted Wanted) {
	pattern := genderPattern()
	if !pattern.MatchString(p.Rest) && (wanted.Gender || p.Email != "") {
		pattern = bareGender()
	}
	if p.Gender = Gender(p.take(pattern)); p.Gender == "" {
		return
	}
	if at := pattern.FindStringSubmatchIndex(p.Masked); at != nil {
		p.Masked = p.Masked[:at[2]] + "*" + p.Masked[at[3]:]
	}
}

// Gender reduces a word for one to M, F or X, and any other text to nothing.
func Gender(text string) string {
	switch words := WordsOf(text); {
	case words.Has("m|masculino|hombre|varon|male|man"):
		return "M"
	case words.Has("f|femenino|mujer|female|woman"):
		return "F"
	case words.Has("x|otro|other|binario|binarie|binary|nonbinary"):
		return "X"
	}
	return ""
}

// takeIntroducedName is wary, since anything may follow "I am" or "soy". Unasked, it
// wants two words and a capital; asked, either of the two.
func (p *Person) takeIntroducedName(wanted Wanted) string {
	rest := p.Rest
	name := p.takeName(introduction())
	capital, several := name != "" && unicode.IsUpper([]rune(name)[0]), strings.Contains(name, " ")
	if capital && several || (capital || several) && (wanted.Name || p.Email != "") {
		return name
	}
	p.Rest = rest
	return ""
}

// takeName cuts out the name that follows a label.
func (p *Person) takeName(label *regexp.Regexp) string {
	at := label.FindStringIndex(p.Rest)
	if at == nil {
		return ""
	}
	name, length := leadingName(p.Rest[at[1]:])
	if name == "" {
		return ""
	}
	p.Rest = p.Rest[:at[0]] + cut + p.Rest[at[1]+length:]
	return name
}

// takeBareName cuts out the first part of a list that is a name and nothing else.
func (p *Person) takeBareName() string {
	var parts []string
	for _, segment := range segmentBreak().Split(p.Rest, -1) {
		name, length := leadingName(segment)
		isName := name != "" && strings.Trim(segment[length:], " .!") == "" && ReadAnswer(name) == Neither
		if isName {
			p.Rest, parts = strings.Replace(p.Rest, segment, cut, 1), append(parts, name)
		}
		// A first name alone may have its surname next: "Ann, Lee, ann@example.com".
		if len(parts) > 0 && (!isName || len(parts) > 1 || strings.Contains(name, " ")) {
			break
		}
	}
	return strings.Join(parts, " ")
}

var (
	nameWord    = Lazy(`^[ \t]*(\p{L}\.|(?:\p{L}[\p{L}\p{M}'’-]*))`)
	capitalWord = Lazy(`^\p{Lu}\p{Ll}+$`)
	endsName    = Lazy(`^[ \t]*(?:[,;.\n]|$)`)
	courtesies  = set("thanks please gracias porfa here")
)

// leadingName reads words up to the first that belongs to ordinary speech, and returns how many bytes they take.
func leadingName(text string) (name string, length int) {
	const mostWords = 7
	var words []string
	for at, kept := len(title().FindString(text)), 0; ; {
		match := nameWord().FindStringSubmatch(text[at:])
		if match == nil || len(words) == mostWords {
			return strings.Join(words[:kept], " "), length
		}
		word, folded := match[1], strings.Join(WordsOf(match[1]), "")
		particle := particles[folded] && len(words) > 0
		// In "Tom Good" the capital and the place make a surname of any word.
		surname := len(words) == 1 && capitalWord().MatchString(words[0]) && capitalWord().MatchString(word) &&
			!courtesies[folded] && !chatter[folded] && !otherNouns[folded] && endsName().MatchString(text[at+len(match[0]):])
		if !particle && !surname && ordinary(word, folded) {
			return strings.Join(words[:kept], " "), length
		}
		words, at = append(words, word), at+len(match[0])
		if !particle {
			kept, length = len(words), at
		}
	}
}

var (
	// alsoNames are ordinary words that people are called, which count as names when capitalised.
	alsoNames = set("will august abril domingo day man nina nino mayo bueno dia dias do su le lo al")
	chatter   = set("no a me ok okay hotel suite email mail tel dni um hmm eh lol jaja nothing nada none " +
		"skip human agent humano agente bye adios chao dejame deme dame momento momentito segundo espere esperame aguarde hold hang let sec moment")
)

func ordinary(word, folded string) bool {
	if alsoNames[folded] && unicode.IsUpper([]rune(word)[0]) || strings.HasSuffix(word, ".") {
		return false
	}
	return chatter[folded] || englishWords()[folded] && folded != "april" && folded != "june" ||
		spanishWords()[folded] && folded != "julio" || nightsIn[folded] > 0 || adultNouns[folded] || peopleNouns[folded]
}

// SplitName parts a whole name as its language would: Spanish has up to two
// surnames, English one. A particle stays with the word after it.
func SplitName(name string, lang Language) (given, surname, second string) {
	var parts []string
	joins := false
	for word := range strings.FieldsSeq(name) {
		if joins {
			parts[len(parts)-1] += " " + word
		} else {
			parts = append(parts, word)
		}
		joins = len(parts) > 1 && particles[strings.ToLower(word)]
	}
	switch n := len(parts); {
	case n < 2:
		return name, "", ""
	case n == 2 || lang != Spanish:
		return strings.Join(parts[:n-1], " "), parts[n-1], ""
	default:
		return strings.Join(parts[:n-2], " "), parts[n-2], parts[n-1]
	}
}
