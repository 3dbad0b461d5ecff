// Package present puts the rules' facts into the shapes of tool results, and into the English that models read.
package present

import (
	"fmt"

	"gauvendi/core-mcp/internal/locale"
)

var english = locale.English

// When is a part of a text that is there only under a condition.
func When(condition bool, format string, args ...any) string {
	if !condition {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

func Either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// Each converts a list. It is never nil, which JSON would show as null.
func Each[From, To any](items []From, convert func(From) To) []To {
	all := make([]To, len(items))
	for i, item := range items {
		all[i] = convert(item)
	}
	return all
}
