package wire

type ChatRequest struct {
	Message        string       `json:"message"`
	ConversationID string       `json:"conversationId,omitempty"`
	ClienteID      *int64       `json:"clienteId,omitempty"`
	Context        *ChatContext `json:"context,omitempty"`
	// UseWeb forces or forbids a web search; without it, the message's words decide.
	UseWeb *bool `json:"useWeb,omitempty"`
	// PersonalData is the fallback form's fields, which need no understanding.
	PersonalData *PersonalData `json:"personalData,omitempty"`
	// SummaryID, if given, makes a yes count only for that summary.
	SummaryID string `json:"summaryId,omitempty"`
	// Locale is the language to answer in until the guest's words show one.
	Locale string `json:"locale,omitempty"`
}

// ChatContext is what the guest has already chosen on the page around the chat.
type ChatContext struct {
	FechaEntrada    string `json:"fechaEntrada,omitempty"`
	FechaSalida     string `json:"fechaSalida,omitempty"`
	CantidadAdultos *int   `json:"cantidadAdultos,omitempty"`
	CantidadNinhos  *int   `json:"cantidadNinhos,omitempty"`
}

type ChatResponse struct {
	Message        string `json:"message"`
	ConversationID string `json:"conversationId"`
	// SuggestedActions can each be sent as the next message.
	SuggestedActions      []string               `json:"suggestedActions,omitempty"`
	RequiresHuman         bool                   `json:"requiresHuman"`
	Metadata              ChatMetadata           `json:"metadata"`
	ReservationInProgress *ReservationInProgress `json:"reservationInProgress,omitempty"`
	// ReservationCreated is the id of the booking that this message made. It opens nothing.
	ReservationCreated int64 `json:"reservationCreated,omitempty"`
	// Language is en or es.
	Language string `json:"language"`
}

// ChatMetadata says what an answer drew on.
type ChatMetadata struct {
	TokensUsed int `json:"tokensUsed"`
	// Sources holds hotel, and web or tools where they were used.
	Sources    []string    `json:"sources"`
	WebResults *WebResults `json:"webResults,omitempty"`
}

type WebResults struct {
	Query   string      `json:"query"`
	Results []WebResult `json:"results"`
}

type WebResult struct {
	Title   string  `json:"title"`
	URL     string  `json:"url"`
	Content string  `json:"content"`
	Score   float64 `json:"score"`
}

// ReservationInProgress is the booking that a conversation is putting together.
type ReservationInProgress struct {
	// Step is dates, guests, room_type, personal_data, confirmation or completed.
	Step             string        `json:"step"`
	FechaEntrada     string        `json:"fechaEntrada,omitempty"`
	FechaSalida      string        `json:"fechaSalida,omitempty"`
	CantidadAdultos  *int          `json:"cantidadAdultos,omitempty"`
	CantidadNinhos   *int          `json:"cantidadNinhos,omitempty"`
	TipoHabitacionID int64         `json:"tipoHabitacionId,omitempty"`
	PersonalData     *PersonalData `json:"personalData,omitempty"`
	// PrecioCalculado is the total with all taxes.
	PrecioCalculado *float64 `json:"precioCalculado,omitempty"`
	Currency        string   `json:"currency,omitempty"`
	// SummaryID names the summary that waits for a yes.
	SummaryID string `json:"summaryId,omitempty"`
	// RequiredFields names the fields of PersonalData that this hotel asks for.
	RequiredFields []string `json:"requiredFields,omitempty"`
	// ConfirmationNumber and Status (confirmed or pending, when it was made) come with the last step.
	ConfirmationNumber string `json:"confirmationNumber,omitempty"`
	Status             string `json:"status,omitempty"`
}

// PersonalData is the guest who books. In answers, NumeroDocumento and Genero are masked.
type PersonalData struct {
	Nombre           string `json:"nombre,omitempty"`
	PrimerApellido   string `json:"primerApellido,omitempty"`
	SegundoApellido  string `json:"segundoApellido,omitempty"`
	NumeroDocumento  string `json:"numeroDocumento,omitempty"`
	Genero           string `json:"genero,omitempty"`
	Correo           string `json:"correo,omitempty"`
	Telefono1        string `json:"telefono1,omitempty"`
	Telefono2        string `json:"telefono2,omitempty"`
	CiudadReferencia string `json:"ciudadReferencia,omitempty"`
	PaisReferencia   string `json:"paisReferencia,omitempty"`
}

type ConversationHistory struct {
	ID                    string                 `json:"id"`
	ClienteID             *int64                 `json:"clienteId,omitempty"`
	Messages              []ChatMessage          `json:"messages"`
	CreatedAt             string                 `json:"createdAt"`
	UpdatedAt             string                 `json:"updatedAt"`
	ReservationInProgress *ReservationInProgress `json:"reservationInProgress,omitempty"`
	RequiresHuman         bool                   `json:"requiresHuman"`
	Language              string                 `json:"language"`
	SuggestedActions      []string               `json:"suggestedActions,omitempty"`
}

type ChatMessage struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

type ConversationList struct {
	Conversations []ConversationHistory `json:"conversations"`
}
