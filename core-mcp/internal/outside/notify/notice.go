// Package notify tells guests and the hotel what happened, by mail and SMS.
package notify

import (
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const noticeJob = "send_hotel_notice"

type notice struct {
	Subject string `json:"subject"`
	Body    string `json:"body"`
}

// HotelNotice is the job that mails a plain text, in the hotel's language, to the hotel's own address; without mail
// settings or such an address it does nothing. The text is stored with the job, so it refers
// to a booking or conversation by its number and holds no guest's details and no secret URL.
func HotelNotice(h *hotel.Hotel, subject locale.Phrase, body ...any) jobs.Job {
	l := locale.Of(h, "")
	return jobs.Job{Kind: noticeJob, Args: notice{Subject: l.Word(subject), Body: l.Word(locale.Concat(body...))}}
}
