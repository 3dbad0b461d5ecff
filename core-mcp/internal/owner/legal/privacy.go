package legal

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/owner/missedsearch"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Services are those that this installation is set up to send something to.
type Services struct {
	Mail, SMS, Stripe, Model, WebSearch bool
	// ModelProvider is empty for a model at an address that we do not know.
	ModelProvider string
	// ChatDays is how long the concierge keeps a conversation.
	ChatDays int
}

// Draft is the facts, with the legal grounds and rights that only the owner can vouch for.
func Draft(h *hotel.Hotel, uses Services) string {
	return privacy(h, locale.For(h.Language), uses, true)
}

// privacy says what is stored, sent and kept. Whatever comes to store or send more about a guest must add a line here.
func privacy(h *hotel.Hotel, l *locale.Language, uses Services, draft bool) string {
	when := func(condition bool, text string) string {
		if !condition {
			return ""
		}
		return text
	}
	savesCards := uses.Stripe && slices.Contains(h.AskedGuarantees(), hotel.GuaranteeCard)
	outsidePictures := slices.ContainsFunc(h.AllImages(), func(image hotel.Image) bool { return !strings.HasPrefix(image.URL, "/") })
	return locale.Joined("\n\n",
		l.Say("legal.data.intro", "hotel", h.Name),
		section(l.Say("legal.data.responsible"), contact(h)),
		section(l.Say("legal.stored.heading"), list(
			l.Say("legal.stored.booking", "phoneOptional", h.PhoneOptional),
			when(h.RequireDocument || h.RequireGender, l.Say("legal.stored.identity", "document", h.RequireDocument, "gender", h.RequireGender)),
			l.Say("legal.stored.money"), l.Say("legal.stored.messages"), l.Say("legal.stored.address"), l.Say("legal.stored.searches"),
		), l.Say("legal.stored.browser")),
		when(draft, section(l.Say("legal.data.groundsHeading"), l.Say("legal.data.grounds"))),
		section(l.Say("legal.sent.heading"), list(
			l.Say("legal.sent.staff"), l.Say("legal.sent.assistant"),
			when(uses.Mail, l.Say("legal.sent.mail")), when(uses.SMS, l.Say("legal.sent.sms")), when(uses.Stripe, l.Say("legal.sent.stripe")),
			when(h.ChannelManager != nil, l.Say("legal.sent.manager")),
			when(h.PMS != nil, l.Say("legal.sent.pms")), when(len(h.Feeds) > 0, l.Say("legal.sent.calendars")),
			when(uses.Model, l.Say("legal.sent.model", "provider", uses.ModelProvider)), when(uses.WebSearch, l.Say("legal.sent.web")),
			when(outsidePictures, l.Say("legal.sent.pictures")),
		)),
		section(l.Say("legal.kept.heading"), list(
			l.Say("legal.kept.booking", "months", h.Legal.EraseAfterMonths, "cards", savesCards),
			when(savesCards, l.Say("legal.kept.card", "days", payment.DaysToMark, "longest", payment.DaysToCharge)),
			l.Say("legal.kept.messages", "chatDays", uses.ChatDays, "questionDays", questions.KeptDays),
			l.Say("legal.kept.address"), l.Say("legal.kept.searches", "days", missedsearch.KeptDays),
		), l.Say("legal.kept.copies")),
		section(l.Say("legal.data.choicesHeading"), l.Say("legal.data.choices", "contact", locale.Joined(", ", h.Email, h.Phone)),
			when(draft, l.Say("legal.data.rights"))))
}

// Unmentioned lists the companies that get something, and that an approved text does not name.
func Unmentioned(text string, h *hotel.Hotel, uses Services) (names []string) {
	for name, used := range map[string]bool{
		"Stripe": uses.Stripe, "Twilio": uses.SMS, "Tavily": uses.WebSearch, "Beds24": h.ChannelManager != nil, uses.ModelProvider: uses.Model,
	} {
		if used && !strings.Contains(strings.ToLower(text), strings.ToLower(name)) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// StatesPeriod reports whether an approved text has this number of months or, for whole years, of years.
func StatesPeriod(text string, months int) bool {
	pattern := `\b` + strconv.Itoa(months) + `\s+[mM]`
	if months%12 == 0 {
		pattern += `|\b` + strconv.Itoa(months/12) + `\s+[yYaAjJ]`
	}
	return regexp.MustCompile(pattern).MatchString(text)
}
