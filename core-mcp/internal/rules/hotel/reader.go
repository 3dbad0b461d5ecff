package hotel

import "context"

type localeKey struct{}

// WithLocale notes the language tag that a call asks for, which may be empty or one that we have no words for.
func WithLocale(ctx context.Context, tag string) context.Context {
	if tag == LocaleIn(ctx) {
		return ctx
	}
	return context.WithValue(ctx, localeKey{}, tag)
}

func LocaleIn(ctx context.Context) string {
	tag, _ := ctx.Value(localeKey{}).(string)
	return tag
}
