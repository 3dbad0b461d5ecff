package hotelfile

import "gauvendi/core-mcp/internal/rules/hotel"

func faq(section value) []hotel.Answer {
	seen := map[string]value{}
	return each(section, maxAnswers, func(item value) hotel.Answer {
		o := item.object("question", "answer", "words")
		entry := hotel.Answer{Question: o.need("question").text(hotel.MaxName), Words: o.get("words").words()}
		answer := o.need("answer")
		if text, ok := answer.scalar(); ok && text == "" {
			answer.fault("this may not be empty. If you do not have what is asked for, say so")
		} else if ok {
			entry.Answer = answer.paragraphs(hotel.MaxDescription)
		}
		key := hotel.Fold(entry.Question)
		if first, repeated := seen[key]; repeated && key != "" {
			item.fault("this question already has an answer%s", first.onLine())
		}
		seen[key] = item
		return entry
	})
}
