package phrases

import "gauvendi/core-mcp/internal/rules/hotel"

// readAges reads "aged 5 and 7", "de 5 y 8 años", "a 3-year-old" and, when ages were asked for, bare numbers.
// namesChildren is true when an age stands for the child itself: "a 5 year old".
func (s sentence) readAges(c Context, r *Request) (namesChildren bool) {
	for i := 0; i < len(s); i++ {
		list, end := s.numberList(i)
		if len(list) == 0 {
			continue
		}
		unit := s.skip(end, "-")
		inMonths := s.is(unit, "month months mes meses")
		suffixed := s.is(unit, "year years yr yrs yo ano anos anitos") && !s.is(unit+1, "ago") && !s.is(i-1, "hace for") ||
			inMonths && (s.is(s.skip(unit+1, "-"), "old") || s.is(i-1, "de") || s.is(i-1, "of") && isChild(s.word(i-2)) || c.Asked == AskedAges)
		lead := s.before(i, "( : , of de are is")
		afterChild := (manyChildren[s.word(lead)] && len(list) > 1 || oneChild[s.word(lead)] && s.is(i-1, "of de is (")) && !s.is(i-1, ":")
		led := s.is(lead, "aged age ages edad edades") || afterChild || c.Asked == AskedAges
		if !suffixed && (!led || isNoun(s.word(unit)) || s.monthAt(s.skip(unit, "de of")) > 0 || s.is(unit, "al to /")) {
			continue
		}
		if inMonths {
			list[len(list)-1] /= 12
		}
		for _, age := range list {
			if age <= hotel.AssumedChildAge {
				r.ChildAges = append(r.ChildAges, age)
			}
		}
		if old := s.skip(unit+1, "-"); s.is(old, "old") && s.is(i-1, "a an my our one") && !isPerson(s.word(old+1)) && list[0] <= hotel.AssumedChildAge {
			namesChildren = true
		}
		s.use(i, end)
		i = end - 1
	}
	return namesChildren
}

// numberList reads "5, 7 and 9". It stops before a number that counts something else.
func (s sentence) numberList(i int) (list []int, end int) {
	for at := i; ; at = s.skip(end, ", and y &") {
		n, ok := s.count(at)
		if !ok || n > 120 || at == end && at > i || isPerson(s.word(at+1)) || nightsIn[s.word(at+1)] > 0 || s.is(at, "uno one") && s.is(at+1, "de is of tiene") {
			return list, end
		}
		list, end = append(list, n), at+1
	}
}
