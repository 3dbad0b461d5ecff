package hoteltest

import "gauvendi/core-mcp/internal/rules/refusal"

// Refused reports whether err is a refusal of this class.
func Refused(err error, code refusal.Code) bool {
	refused, ok := refusal.As(err)
	return ok && refused.Code == code
}
