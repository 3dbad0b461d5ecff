package hotelfile

import "gauvendi/core-mcp/internal/rules/hotel"

func faq(section value) []hotel.Answer {
	seen := map[string]value{}
	return each(section, maxAnswers, func(item value) hotel.Answer {
		o := item.object("question", "answer", "words")
		entry := hotel.Answer{Question: o.need("question").name(), Words: o.get("words").synonyms()}
		entry.Answer = o.need("answer").worded(value.answer, hotel.MaxDescription, true)
		key := hotel.Fold(entry.Question)
		if first, repeated := seen[key]; repeated && key != "" {
			item.fault("answeredTwice", "line", first.line)
		}
		seen[key] = item
		return entry
	})
}

func (v value) answer(longest int) string {
	if text, ok := v.scalar(); ok && text == "" {
		v.fault("emptyAnswer")
	} else if ok {
		return v.paragraphs(longest)
	}
	return ""
}
