package riverjobs

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// quietHandler passes on warnings and errors, each message once a minute.
// While the database is away River reports every failed poll, ten a second.
type quietHandler struct {
	slog.Handler
	said *sync.Map // message to the time it was last logged
}

func newQuietHandler(next slog.Handler) quietHandler { return quietHandler{next, &sync.Map{}} }

func (h quietHandler) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}

func (h quietHandler) Handle(ctx context.Context, record slog.Record) error {
	if last, ok := h.said.Load(record.Message); ok && record.Time.Sub(last.(time.Time)) < time.Minute {
		return nil
	}
	h.said.Store(record.Message, record.Time)
	return h.Handler.Handle(ctx, record)
}

func (h quietHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return quietHandler{h.Handler.WithAttrs(attrs), h.said}
}

func (h quietHandler) WithGroup(name string) slog.Handler {
	return quietHandler{h.Handler.WithGroup(name), h.said}
}
