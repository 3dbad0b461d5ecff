package tools

import (
	"fmt"
	"math"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/shared/fault"
	"gauvendi/shared/meta"
)

// longestValue keeps a refusal from echoing a huge argument.
const longestValue = 200

// publish turns a refusal into the error that a client reads, in the language that the call's _meta asks for.
func publish(refused *refusal.Error, m mcp.Meta) *fault.Error {
	public := &fault.Error{
		Message: locale.For(textIn(m, meta.LocaleKey)).Refusal(refused),
		Code:    fault.Code(refused.Code), Field: refused.Field, Kind: refused.Kind, Values: map[string]any{},
		RetryAfterSeconds: int(math.Ceil(refused.RetryAfter.Seconds())),
	}
	for name, value := range refused.Values {
		switch value := value.(type) {
		case string:
			public.Values[name] = fmt.Sprintf("%.*s", longestValue, value)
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

func major(value any) *float64 {
	if amount, ok := value.(hotel.Amount); ok {
		return new(amount.Currency.Major(amount.Minor))
	}
	return nil
}
