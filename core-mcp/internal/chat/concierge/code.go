package concierge

import (
	"context"
	"regexp"
	"slices"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/search"
)

const (
	codeWords      = "code|codigo|coupon|cupon|voucher|promocode"
	promoCodeWords = "promo code|promocode|promotion code|promotional code|discount code|company code|coupon|voucher|have a code|got a code|" +
		"codigo promocional|codigo de descuento|codigo de promocion|codigos promocionales|promo codes|discount codes|" +
		"what codes|which codes|any codes|que codigos|cupon|tengo un codigo"
)

var loneWord = regexp.MustCompile(`^\s*([\pL\d][\pL\d_.-]+[\pL\d])[.!]?\s*$`)

// readCode takes a promotion code out of the message, so that SAVE2027 is read as no year and no name.
func (t *turn) readCode(text string) (rest string) {
	awaited := t.state.AwaitsCode
	if t.state.AwaitsCode = false; confirmationNumber.MatchString(text) {
		return text
	}
	if t.code, rest = phrases.ReadCode(text); t.code != "" || !awaited {
		return rest
	}
	if word := loneWord.FindStringSubmatch(text); word != nil && phrases.ReadAnswer(text) == phrases.Neither && !t.namesKind(text) &&
		!phrases.WordsOf(text).Has("thanks|gracias|tonight|tomorrow|manana", resumeWords) {
		t.code = word[1]
		return ""
	}
	return text
}

// admitCode is the search's gate. One message spends one guess at most, however often it searches or is answered anew.
func (call *call) admitCode(ctx context.Context, code string) error {
	verdict, known := call.codeVerdicts[code]
	if !known {
		verdict = call.Bookings.AdmitCode(ctx, call.actor, code)
		call.codeVerdicts[code] = verdict
	}
	return verdict
}

// codeStands says why a code cannot be used at all, if it cannot.
func (t *turn) codeStands(code string) (bool, error) {
	err := t.admitCode(t.ctx, code)
	if refused, ok := refusal.As(err); ok && refused.Code != refusal.Busy {
		t.refuseCode(refused)
		return false, nil
	}
	return err == nil, err
}

func (t *turn) refuseCode(refused *refusal.Error) {
	t.say("code."+refused.Kind, "minutes", refused.Values["minutes"])
}

// takeCode keeps a code that the hotel knows, drops one that is turned down, or asks for one that was only mentioned.
func (t *turn) takeCode() error {
	at := slices.IndexFunc(t.words, func(word string) bool { return phrases.Words{word}.Has(codeWords) })
	if t.words.Is(at-1, "promo|promotion|discount") {
		at--
	}
	switch d := t.state.Draft; {
	case t.code != "":
		key := hotel.CodeKey(t.code)
		if stands, err := t.codeStands(key); !stands {
			return err
		}
		t.change().Code = key
		t.say("codeNoted", "code", key)
	case d != nil && d.Code != "" && at >= 0 && t.words.Refuses(at):
		t.change().Code = ""
		t.say("codeDropped")
	case t.words.Has(promoCodeWords) && !t.words.Has("no|dont|not|without|sin"):
		t.state.AwaitsCode = true
		t.say("askCode")
	}
	return nil
}

// recheckCode drops a code that has been used up or withdrawn since the guest gave it.
func (t *turn) recheckCode() error {
	stands, err := t.codeStands(t.draft().Code)
	if !stands && err == nil {
		t.draft().Code = ""
	}
	return err
}

// usedCode is the code if it makes one of the rooms cheaper. A booking is refused any other.
func usedCode(rooms []search.Room) string {
	for _, room := range rooms {
		if code := room.Quote.UsedCode(); code != "" {
			return code
		}
	}
	return ""
}

// explainIdleCode says why the guest's code makes none of these rooms cheaper, if it does not.
func (t *turn) explainIdleCode(rooms []search.Room) {
	if t.draft().Code == "" || usedCode(rooms) != "" {
		return
	}
	if refused := pricing.CheckCode(t.h, mapped(rooms, func(room search.Room) pricing.Offer { return room.Offer })...); refused != nil {
		t.refuseCode(refused)
	} else {
		t.say("code.codeBeaten")
	}
}
