package concierge

import (
	"context"

	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/search"
)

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
func (s *scene) codeStands(code string) (bool, error) {
	err := s.admitCode(s.ctx, code)
	if refused, ok := refusal.As(err); ok && refused.Code != refusal.Busy {
		s.refuseCode(refused)
		return false, nil
	}
	return err == nil, err
}

func (s *scene) refuseCode(refused *refusal.Error) {
	s.say("code."+refused.Kind, "minutes", refused.Values["minutes"])
}

// takeCode keeps a code that the hotel knows, drops one that is turned down, or asks for one that was only mentioned.
func (e editor) takeCode() error {
	switch d := e.state.Draft; {
	case e.m.code != "":
		key := hotel.CodeKey(e.m.code)
		if stands, err := e.codeStands(key); !stands {
			return err
		}
		e.change().Code = key
		e.say("codeNoted", "code", key)
	case d != nil && d.Code != "" && e.m.refusesCode:
		e.change().Code = ""
		e.say("codeDropped")
	case e.m.hasCode:
		e.state.AwaitsCode = true
		e.say("askCode")
	}
	return nil
}

// recheckCode drops a code that has been used up or withdrawn since the guest gave it.
func (s seller) recheckCode() error {
	stands, err := s.codeStands(s.draft().Code)
	if !stands && err == nil {
		s.draft().Code = ""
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
func (s seller) explainIdleCode(rooms []search.Room) {
	if s.draft().Code == "" || usedCode(rooms) != "" {
		return
	}
	if refused := pricing.CheckCode(s.h, mapped(rooms, func(room search.Room) pricing.Offer { return room.Offer })...); refused != nil {
		s.refuseCode(refused)
	} else {
		s.say("code.codeBeaten")
	}
}
