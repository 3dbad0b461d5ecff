package notify

import (
	"encoding/json"

	"gauvendi/core-mcp/internal/rules/jobs"
)

var messageNames = map[string]string{
	guestMailJob: "A mail to the guest", formerMailJob: "A mail to the guest's former address", hotelMailJob: "A mail to the hotel", smsJob: "A text message",
	resendJob: "A confirmation that the guest asked for again",
}

// Undelivered says which message a job that gave up was to send, and of which booking. Both are empty for any other job.
func Undelivered(job jobs.Failure) (message, confirmationNumber string) {
	var args messageArgs
	if messageNames[job.Kind] == "" || json.Unmarshal(job.Args, &args) != nil {
		return "", ""
	}
	return messageNames[job.Kind], args.Booking
}
