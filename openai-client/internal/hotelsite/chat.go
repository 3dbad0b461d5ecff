package hotelsite

import (
	"net/http"
	"strconv"

	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/shared/fault"
	"gauvendi/shared/rawjson"
)

func (s *site) mountChat() {
	// A hotel that has named no site may have framed the chat since 1.0.0, which asked for none.
	s.page("/chat", "chat", httpserver.Page{Framable: len(s.FrameOrigins) == 0, FramedBy: s.FrameOrigins})
	s.Handle(httpserver.OpenPost("/api/chatbot/chat"), s.chat)
	s.Handle(httpserver.Route{Method: http.MethodGet, Path: "/api/chatbot/conversation/{id}", Open: true}, s.conversation)
	s.Handle(get("/api/chatbot/client/{id}/conversations"), s.RequireStaff(s.clientConversations))
}

func (s *site) chat(w http.ResponseWriter, r *httpserver.Request) {
	if !rawjson.IsObject(r.Payload) {
		s.Refuse(w, r, httpserver.Malformed())
		return
	}
	var answer rawjson.Value
	if fetch(w, r, s.service, "chat", rawjson.Value(r.Payload), &answer) {
		httpserver.WriteJSON(w, http.StatusOK, answer)
	}
}

func (s *site) conversation(w http.ResponseWriter, r *httpserver.Request) {
	var answer rawjson.Value
	if fetch(w, r, s.service, "get_conversation", map[string]string{"id": r.Var("id")}, &answer) {
		httpserver.WriteJSON(w, http.StatusOK, answer)
	}
}

func (s *site) clientConversations(w http.ResponseWriter, r *httpserver.Request) {
	id, err := strconv.ParseInt(r.Var("id"), 10, 64)
	if err != nil {
		s.Refuse(w, r, fault.Invalid("clienteId", "The client id must be a whole number."))
		return
	}
	var answer struct {
		Conversations []rawjson.Value `json:"conversations"`
	}
	if fetch(w, r, s.service, "list_conversations", map[string]int64{"clienteId": id}, &answer) {
		httpserver.WriteJSON(w, http.StatusOK, append([]rawjson.Value{}, answer.Conversations...))
	}
}
