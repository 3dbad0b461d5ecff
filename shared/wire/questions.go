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
