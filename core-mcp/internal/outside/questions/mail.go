package questions

import (
	"fmt"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/notify"
)

// quoted marks each typed line, so that none can pass for ours. None is in a subject, which an automatic reply would repeat to a stranger's victim.
func quoted(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }

func questionMail(l *locale.Language, q Question) notify.Plain {
	var about string
	if q.Number != "" {
		about = l.Say("mail.question.about", "number", q.Number)
	} else if q.GivenNumber != "" {
		about = l.Say("mail.question.otherNumber") + "\n" + quoted(q.GivenNumber)
	}
	return notify.Plain{
		ID: fmt.Sprintf("question.%d.%d", q.ID, q.At.Unix()), At: q.At, ReplyTo: q.Email, Subject: l.Say("mail.question.subject", "id", q.ID),
		Body: locale.Joined("\n\n", l.Say("mail.question.from", "email", q.Email), quoted(q.Text), about, l.Say("mail.question.howToAnswer")) + "\n",
	}
}

func handOverMail(l *locale.Language, q Question, args mailArgs) notify.Plain {
	subject, opening := l.Say("mail.handOver.subject", "id", q.ID), l.Say("mail.handOver.opening")
	if args.Contact {
		subject = l.Say("mail.handOver.contactSubject", "id", q.ID)
	}
	if q.Danger {
		opening = l.Say("mail.handOver.dangerOpening")
		if !args.Contact {
			subject = l.Say("mail.handOver.dangerSubject", "id", q.ID)
		}
	}
	contact, reply, about := l.Say("mail.handOver.noContact"), "", ""
	if q.Email+q.Phone != "" {
		contact = l.Say("mail.handOver.contact") + "\n" + quoted(locale.Joined("\n", q.Name, q.Phone, q.Email))
	}
	if q.Email != "" {
		reply = l.Say("mail.handOver.reply")
	}
	if q.Number != "" {
		about = l.Say("mail.handOver.about", "number", q.Number)
	} else if q.GivenNumber != "" {
		about = l.Say("mail.handOver.otherNumber") + "\n" + quoted(q.GivenNumber)
	}
	parts := []string{opening, quoted(q.Text), contact, about, locale.Joined(" ", reply, l.Say("mail.handOver.howToClose")), l.Say("mail.handOver.transcript")}
	for _, line := range q.Transcript {
		speaker := l.Say("mail.handOver.concierge")
		if line.Guest {
			speaker = l.Say("mail.handOver.guest")
		}
		parts = append(parts, speaker+"\n"+quoted(line.Text))
	}
	return notify.Plain{
		ID: fmt.Sprintf("chat.%d.%d.%d", q.ID, q.At.Unix(), args.Sequel), At: q.At, ReplyTo: q.Email, Subject: subject, Body: locale.Joined("\n\n", parts...) + "\n",
	}
}
