// Package concierge takes a guest from a first question to a booking, in English
// or Spanish. Code owns the steps, the prices and the confirmation; a language
// model, if there is one, only helps to understand and to phrase. Each message is
// read (read*.go), decided on (decide*.go) and worded (word*.go), in that order.
package concierge

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/websearch"
	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/search"
	"gauvendi/shared/wire"
)

const (
	// MaxMessage is the longest message, in characters.
	MaxMessage = 2000
	// MaxListed is how many of a client's conversations are listed.
	MaxListed = 100
	// Retention is how long a conversation is kept after its last message.
	Retention = 30 * 24 * time.Hour
	// maxAttempts bounds how often one message is answered anew because others got in before it.
	maxAttempts = 50
)

// The errors of a Store.
var (
	ErrNotFound = refusal.NotFound.New("noConversation")
	ErrOutdated = errors.New("the conversation has changed since it was read")
)

// Store keeps conversations.
type Store interface {
	Conversation(ctx context.Context, id string) (*Conversation, error)
	// ConversationsOf lists a client's latest conversations, the most recent first.
	ConversationsOf(ctx context.Context, clientID int64, limit int) ([]Conversation, error)
	// SaveConversation stores the next Version together with the jobs, or gives ErrOutdated.
	SaveConversation(ctx context.Context, c *Conversation, follow []jobs.Job) error
	HasOpenHandOver(ctx context.Context, id string) (bool, error)
	DeleteConversations(ctx context.Context, idleSince time.Time) error
}

// Service is the concierge. Its fields are set before the first call.
type Service struct {
	Store    Store
	Search   *search.Engine
	Bookings *booking.Service
	Log      *slog.Logger
	// Questions, Model and Web may be nil.
	Questions *questions.Service
	Model     *chatmodel.Client
	Web       *websearch.Client
	// ModelTimeout is how long one message may wait for the model, over all its calls.
	ModelTimeout time.Duration
	// Location is added to web searches; the hotel's city if empty.
	Location string
	// PublicURL is where the hotel's booking page is.
	PublicURL string
	// LegalBase is PublicURL, unless that is only the server's local address.
	LegalBase string
}

// Reply is the answer to one message.
type Reply struct {
	wire.ChatResponse
	// Booked is true when this very call made a booking.
	Booked bool
}

// Chat answers one message. No lock is held meanwhile: if another message of the
// conversation is stored first, on any process, this one is answered anew after it.
func (s *Service) Chat(ctx context.Context, actor booking.Actor, in wire.ChatRequest) (Reply, error) {
	if err := checkRequest(in); err != nil {
		return Reply{}, err
	}
	call := &call{Service: s, ctx: ctx, actor: actor, in: in, codeVerdicts: map[string]error{}}
	for attempt := range maxAttempts {
		c, err := s.open(ctx, in.ConversationID)
		if err != nil {
			return Reply{}, err
		}
		if attempt == 0 && c.State.Draft != nil && c.State.Draft.Summary != nil {
			call.summarySeen = c.State.Draft.Summary.ID
		}
		response, err := call.respond(c)
		if !errors.Is(err, ErrOutdated) {
			return Reply{ChatResponse: response, Booked: call.made != nil && call.made.Wrote()}, err
		}
	}
	return Reply{}, refusal.Busy.New("conversationBusy")
}

func checkRequest(in wire.ChatRequest) error {
	switch {
	case strings.TrimSpace(in.Message) == "":
		return refusal.Invalid("message", "messageRequired")
	case utf8.RuneCountInString(in.Message) > MaxMessage:
		return refusal.Invalid("message", "messageTooLong", "max", MaxMessage)
	}
	if in.Context != nil {
		if _, err := requestOf(*in.Context, "context."); err != nil {
			return err
		}
	}
	return checkForm(in.PersonalData)
}

func (s *Service) open(ctx context.Context, id string) (*Conversation, error) {
	if id == "" {
		return &Conversation{ID: uuid.NewString(), CreatedAt: s.Bookings.Clock.Now()}, nil
	}
	return s.find(ctx, id)
}

func (s *Service) find(ctx context.Context, id string) (*Conversation, error) {
	parsed, err := uuid.Parse(id)
	if err != nil {
		return nil, ErrNotFound
	}
	return s.Store.Conversation(ctx, parsed.String())
}

// History is one conversation. Its random id is all that guards it.
func (s *Service) History(ctx context.Context, id string) (wire.ConversationHistory, error) {
	c, err := s.find(ctx, id)
	if err != nil {
		return wire.ConversationHistory{}, err
	}
	return c.history(), nil
}

// Histories lists a client's conversations, the most recent first.
func (s *Service) Histories(ctx context.Context, clientID int64) (wire.ConversationList, error) {
	found, err := s.Store.ConversationsOf(ctx, clientID, MaxListed)
	list := wire.ConversationList{Conversations: make([]wire.ConversationHistory, len(found))}
	for i, c := range found {
		list.Conversations[i] = c.history()
	}
	return list, err
}

// DeleteOld deletes the conversations that have outlived Retention.
func (s *Service) DeleteOld(ctx context.Context) error {
	return s.Store.DeleteConversations(ctx, s.Bookings.Clock.Now().Add(-Retention))
}
