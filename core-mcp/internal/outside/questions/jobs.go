package questions

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const mailJob = "send_guest_question"

// mailArgs has only the id, so that erasing a question stops its mail.
type mailArgs struct {
	Question int64 `json:"question"`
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
	say := func(key string, pairs ...any) string { return language.Say("mail.question."+key, pairs...) }
	// Each typed line is quoted, so that none can pass for ours. None is in the subject, which an automatic reply would repeat to a stranger's victim.
	quoted := func(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }
	var about string
	if q.Number != "" {
		about = say("about", "number", q.Number)
	} else if q.GivenNumber != "" {
		about = say("otherNumber") + "\n" + quoted(q.GivenNumber)
	}
	return s.Sender.MailHotel(ctx, notify.Plain{
		ID: fmt.Sprintf("question.%d.%d", q.ID, q.At.Unix()), At: q.At, ReplyTo: q.Email, Subject: say("subject", "id", q.ID),
		Body: locale.Joined("\n\n", say("from", "email", q.Email), quoted(q.Text), about, say("howToAnswer")) + "\n",
	})
}
