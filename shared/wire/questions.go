package wire

type AskHotelInput struct {
	Question string `json:"question"`
	// Email is where the hotel is to answer.
	Email              string `json:"email"`
	ConfirmationNumber string `json:"confirmationNumber,omitempty"`
	Confirm            bool   `json:"confirm,omitempty"`
}

// AskHotelResult has the question and the address as the hotel gets them.
type AskHotelResult struct {
	// Status is rehearsal or sent.
	Status   string `json:"status"`
	Message  string `json:"message"`
	Question string `json:"question"`
	Email    string `json:"email"`
}

type ResendConfirmationInput struct {
	Email string `json:"email"`
}

// ResendConfirmationResult is the same whether or not the address has bookings.
type ResendConfirmationResult struct {
	Message string `json:"message"`
}

type QuestionsInput struct {
	Closed bool   `json:"closed,omitempty"`
	Limit  int    `json:"limit,omitempty"`
	Cursor string `json:"cursor,omitempty"`
}

// Questions is a page of what guests have asked, for staff. Open counts all that wait.
type Questions struct {
	Notice     string       `json:"notice"`
	Open       int          `json:"open"`
	Questions  []Question   `json:"questions"`
	NextCursor string       `json:"nextCursor,omitempty"`
	OftenAsked []OftenAsked `json:"oftenAsked"`
}

type Question struct {
	ID      int64  `json:"id"`
	AskedAt string `json:"askedAt"`
	// FromChat is true for a chat that was handed over, and Danger if its guest reported some.
	FromChat bool `json:"fromChat,omitempty"`
	Danger   bool `json:"danger,omitempty"`
	// ConfirmationNumber is set only if the guest gave both the number and the email of a booking, or booked in that chat.
	ConfirmationNumber string        `json:"confirmationNumber,omitempty"`
	GuestsOwnWords     QuestionWords `json:"guestsOwnWords"`
}

type QuestionWords struct {
	Question string `json:"question"`
	// Email is empty while a guest in the chat has left none.
	Email string `json:"email"`
	Name  string `json:"name,omitempty"`
	Phone string `json:"phone,omitempty"`
	// OtherNumber is a confirmation number that they gave, but that is of no booking with their email.
	OtherNumber string `json:"otherNumber,omitempty"`
	// Transcript has a chat's last messages.
	Transcript []ChatMessage `json:"transcript,omitempty"`
}

type OftenAsked struct {
	Count          int        `json:"count"`
	GuestsOwnWords AskedWords `json:"guestsOwnWords"`
}

// AskedWords has the words that some questions share, and the latest of them.
type AskedWords struct {
	Topic   string `json:"topic"`
	Example string `json:"example"`
}

type CloseQuestionsInput struct {
	IDs []int64 `json:"ids"`
	StaffConsent
}
