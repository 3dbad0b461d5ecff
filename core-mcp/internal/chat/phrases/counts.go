package phrases

// plainCounts rewrites the roundabout ways of counting as a number and its noun, which is all that the rules know.
func plainCounts(s sentence, lang Language) sentence {
	var plain sentence
	for i := 0; i < len(s); {
		tokens, end := s.plainCount(i, lang)
		plain, i = append(plain, tokens...), end
	}
	return plain
}

func (s sentence) plainCount(i int, lang Language) (tokens []token, end int) {
	noun := func(word string) token { return token{word: word, number: -1} }
	for number, phrases := range map[int]string{2: "a pair of", 6: "half a dozen|media docena de", 12: "a dozen|una docena de"} {
		if end, found := s.phrase(i, phrases); found {
			return []token{{word: "#count", number: number}}, end
		}
	}
	if at, found := s.phrase(i, "number of|numero de|cantidad de"); found && isNoun(s.word(at)) {
		value := s.skip(at+1, "is to will would should be es son a sera : =")
		if _, counts := s.count(value); counts && value > at+1 && !isNoun(s.word(value+1)) {
			return []token{s[value], s[at]}, value + 1
		}
	}
	if s.is(i, "single") && s.is(i+1, "adult person traveller traveler") && s.at(i-1).number < 0 && !s.is(i-1, "a") {
		return []token{{word: "#count", number: 1}}, i + 1
	}
	if _, counts := s.count(i); !counts || s.monthAt(i-1) > 0 {
		return s[i : i+1], i + 1
	}
	// A letter stands for a noun only in "2a 1c", since "3a" is also "third" and "2 a 5" a range.
	letter := s.at(i + 1).glued
	afterAdults := s.is(s.before(i, ", + y and"), "a") && s.at(s.before(i, ", + y and")).glued
	switch {
	case s.is(i+1, "x") && isNoun(s.word(i+2)):
		return s[i : i+1], i + 2
	case s.is(i+1, "ad ads adl adt adts"), letter && s.is(i+1, "a") && s.is(s.skip(i+2, ", + y and")+1, "c k n"):
		return []token{s[i], noun("adults")}, i + 2
	case s.is(i+1, "ch chd chld"), letter && afterAdults && (s.is(i+1, "c k") || s.is(i+1, "n") && lang == Spanish):
		return []token{s[i], noun("children")}, i + 2
	case letter && s.is(i+1, "n") && !afterAdults && lang == English:
		return []token{s[i], noun("nights")}, i + 2
	case s.is(i+1, "under") && 0 < s.at(i+2).number && s.at(i+2).number <= 18 && !isNoun(s.word(i+3)) && s.is(i-1, "and plus with + &"):
		return []token{s[i], noun("children")}, s.skip(i+3, "s")
	}
	return s[i : i+1], i + 1
}

// Count is the cardinal number that a word stands for, or 0.
func Count(word string) int {
	if n, counts := joinNumbers(tokenise(word), English).count(0); counts {
		return n
	}
	return 0
}
