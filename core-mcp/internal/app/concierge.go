package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"time"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/chat/websearch"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/service"
)

// longestModelTimeout leaves time for a web search and the answer within the adapter's own limit.
const longestModelTimeout = 20 * time.Second

// languageModel is nil when none is set.
func languageModel() (*chatmodel.Client, error) {
	return chatmodel.New(chatmodel.Settings{APIKey: os.Getenv("OPENAI_API_KEY"), BaseURL: os.Getenv("OPENAI_BASE_URL"), Model: os.Getenv("OPENAI_MODEL")})
}

func modelTimeout() (time.Duration, error) {
	timeout, err := time.ParseDuration(cmp.Or(os.Getenv("GAUVENDI_MODEL_TIMEOUT"), "8s"))
	if err != nil || timeout <= 0 || timeout > longestModelTimeout {
		return 0, errors.New("GAUVENDI_MODEL_TIMEOUT must be a time such as 8s, and at most " + longestModelTimeout.String())
	}
	return timeout, nil
}

// webSearch is nil when none is set.
func webSearch() (*websearch.Client, error) {
	return websearch.New(os.Getenv("TAVILY_API_KEY"), os.Getenv("TAVILY_BASE_URL"))
}

func (a *App) conciergePart() (built part, err error) {
	chats := &concierge.Service{
		Store: a.Store, Search: a.searchEngine(), Bookings: a.Bookings, Log: a.Log,
		Location: os.Getenv("HOTEL_LOCATION"), PublicURL: a.PublicURL,
	}
	if chats.Model, err = languageModel(); err != nil {
		return part{}, err
	}
	if chats.Web, err = webSearch(); err != nil {
		return part{}, err
	}
	if chats.ModelTimeout, err = modelTimeout(); err != nil {
		return part{}, err
	}
	return part{
		Service: []tools.Tool{service.Chat(chats), service.GetConversation(chats), service.ListConversations(chats)},
		Jobs: []jobs.Handler{{Kind: "delete_old_conversations", Every: time.Hour,
			Do: func(ctx context.Context, _ json.RawMessage) error { return chats.DeleteOld(ctx) }}},
	}, nil
}
