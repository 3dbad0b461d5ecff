package service

import (
	"context"
	"encoding/json"
	"hash/maphash"
	"slices"
	"sync/atomic"

	"gauvendi/core-mcp/internal/tools"
	"gauvendi/shared/wire"
)

// CountingSearches has count called once for each stay and party that a conversation asks about.
// The concierge looks its offer up again at every message, and those are no new searches.
func CountingSearches(chat tools.Tool, count func(context.Context)) tools.Tool {
	// Only hashes are remembered, a new one in the place of an old.
	recent, seed := new([4096]atomic.Uint64), maphash.MakeSeed()
	answer := chat.Handle
	chat.Handle = func(ctx context.Context, call tools.Call) (tools.Reply, error) {
		reply, err := answer(ctx, call)
		response, _ := reply.Data.(wire.ChatResponse)
		draft := response.ReservationInProgress
		if err != nil || draft == nil || draft.ConfirmationNumber != "" || !slices.Contains(response.Metadata.Sources, "tools") {
			return reply, err
		}
		// Strings and numbers always encode.
		asked, _ := json.Marshal([]any{response.ConversationID, draft.FechaEntrada, draft.FechaSalida, draft.CantidadAdultos, draft.CantidadNinhos})
		if hash := maphash.Bytes(seed, asked); recent[hash%uint64(len(recent))].Swap(hash) != hash {
			count(ctx)
		}
		return reply, nil
	}
	return chat
}
