package tools

import (
	"fmt"
	"math"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/fault"
)

// longestValue keeps a refusal from echoing a huge argument.
const longestValue = 200

// publish turns a refusal into the error that a client reads, in English.
func publish(refused *refusal.Error) *fault.Error {
	public := &fault.Error{
		Message: locale.English.Refusal(refused),
		Code:    fault.Code(refused.Code), Field: refused.Field, Kind: refused.Kind, Values: map[string]any{},
		RetryAfterSeconds: int(math.Ceil(refused.RetryAfter.Seconds())),
	}
	for name, value := range refused.Values {
		switch value := value.(type) {
		case string:
			public.Values[name] = fmt.Sprintf("%.*s", longestValue, value)
		case error:
			public.Values[name] = value.Error()
		case []string:
			public.Values[name] = append([]string{}, value...)
		default:
			public.Values[name] = value
		}
	}
	if refused.Code == refusal.PriceChanged {
		public.TotalPrice, public.Fee = major(refused.Values["total"]), major(refused.Values["fee"])
	}
	return public
}

// failure gives the error in the call's language. Its text has the English as well, which tells a model what to do next.
// refused is nil for a fault of ours.
func (s *Server) failure(call Call, public *fault.Error, refused *refusal.Error) *toolResult {
	var h *hotel.Hotel
	if call.Locale == "" && s.LastHotel != nil {
		h = s.LastHotel()
	}
	text := public.Message
	if language := call.Language(h); language.Code != locale.English.Code {
		if refused != nil {
			public.Message = language.Refusal(refused)
		} else {
			public.Message = language.Say("guest.failure", "timeout", public.Code == fault.Timeout)
		}
		text = public.Message + "\n" + text
	}
	return &toolResult{IsError: true, Content: [1]textBlock{{"text", text}}, StructuredContent: public}
}

func major(value any) *float64 {
	if amount, ok := value.(hotel.Amount); ok {
		return new(amount.Currency.Major(amount.Minor))
	}
	return nil
}
