package questions

import (
	"context"
	"encoding/json"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const mailJob = "send_guest_question"

// mailArgs has nothing that was typed, so that erasing a question stops its mail.
type mailArgs struct {
	Question int64 `json:"question"`
	// Sequel counts the earlier mails about a hand-over. Contact is true if the news is how to reach the guest.
	Sequel  int  `json:"sequel,omitempty"`
	Contact bool `json:"contact,omitempty"`
}

func (s *Service) Handlers() []jobs.Handler {
	return []jobs.Handler{
		jobs.Handle(mailJob, s.mail),
		{Kind: "forget_old_questions", Every: 24 * time.Hour, Do: func(ctx context.Context, _ json.RawMessage) error {
			return s.Store.WriteQuestions(ctx, func(tx Tx) error { return tx.ForgetQuestions(s.Bookings.Clock.Now().AddDate(0, 0, -KeptDays)) })
		}},
	}
}

func (s *Service) mail(ctx context.Context, args mailArgs) error {
	var q Question
	var found bool
	var language *locale.Language
	err := s.Store.ReadQuestions(ctx, func(tx Tx) (err error) {
		language = locale.For(tx.Hotel().Language)
		q, found, err = tx.Question(args.Question)
		return err
	})
	if err != nil || !found || q.Closed {
		return err
	}
	if q.Conversation != "" {
		return s.Sender.MailHotel(ctx, handOverMail(language, q, args))
	}
	return s.Sender.MailHotel(ctx, questionMail(language, q))
}
