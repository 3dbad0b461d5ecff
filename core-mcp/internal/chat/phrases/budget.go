package phrases

const (
	limitWords    = "under|below|less than|no more than|not more than|at most|max|maximum|budget|menos de|no mas de|maximo|presupuesto"
	currencySigns = "$ € £ s / . usd eur"
	currencyWords = "$ € £ dollars dolares euros euro soles pesos pounds usd eur bucks"
	// A bare number below this is a day, an age or a count rather than money.
	smallestBareBudget = 40
)

// readBudget reads "under $700", "hasta 400 soles" and "max 1,200 a night".
func (s sentence) readBudget(r *Request) {
	for i := range s {
		lead, limits := s.phrase(i, limitWords)
		if !limits {
			// These also lead into dates, so they need a currency.
			if lead, _ = s.phrase(i, "up to|hasta"); lead == i {
				continue
			}
		}
		sign := s.skip(lead, "is of es de about around unos :")
		at := s.skip(sign, currencySigns)
		amount, counts := s.count(at)
		if !counts || !s[at].digits {
			continue
		}
		end := at + 1
		for ; s.is(end, ", .") && s.at(end+1).glued && s.at(end+1).digits && len(s.word(end+1)) == 3 && amount < 1e9; end += 2 {
			amount = amount*1000 + s[end+1].number
		}
		if s.is(end, ", .") && s.at(end+1).glued && s.at(end+1).digits {
			end += 2
		}
		unit := s.skip(end, currencyWords)
		if at == sign && unit == end && (!limits || amount < smallestBareBudget || isNoun(s.word(end)) || s.is(end, "m meters metres metros")) {
			continue
		}
		end, r.BudgetPerNight = s.phrase(unit, "a night|per night|/ night|nightly|por noche|la noche|/ noche")
		r.Budget = amount
		s.use(i, end)
		return
	}
}
