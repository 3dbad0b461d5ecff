package phrases

import (
	"regexp"
	"sync"
)

// Lazy compiles a pattern when it is first used. Every process has the chat's patterns, and only one reads chats.
func Lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
