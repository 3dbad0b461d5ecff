package staff

import (
	"context"
	"fmt"
	"math"

	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/owner/staff"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/topics"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

func getQuestions(desk *staff.Desk) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_questions", Title: "Guests' Questions", For: tools.AnyStaff,
		Description: "Guests' questions, handed-over chats, and what is often asked. Staff answer by email or phone.",
		Input:       tools.Object(nil, pageProperties, tools.Properties{"closed": tools.Flag("")}),
	}, func(ctx context.Context, in wire.QuestionsInput, text *report) (wire.Questions, error) {
		asked, often, now, err := desk.Questions(ctx, in.Closed, staff.Page{Limit: in.Limit, Cursor: in.Cursor})
		shown := wire.Questions{Notice: notice, Open: asked.Open, NextCursor: asked.Next}
		text.add("%s\n%d question(s) wait for an answer.%s", notice, asked.Open, present.When(in.Closed, " These are closed:"))
		shown.Questions = present.Each(asked.List, func(q questions.Question) wire.Question {
			question := showQuestion(q, now)
			text.add("- %s", questionText(question))
			return question
		})
		if asked.Next != "" {
			text.add("There are more: call again with cursor: %s", asked.Next)
		}
		shown.OftenAsked = present.Each(often, func(f topics.Frequent) wire.OftenAsked {
			words := wire.AskedWords{Topic: f.Words, Example: f.Example}
			text.add("Asked %d times: %s", f.Count, ownWords(words))
			return wire.OftenAsked{Count: f.Count, GuestsOwnWords: words}
		})
		return shown, err
	})
}

func showQuestion(q questions.Question, now hotel.Moment) wire.Question {
	words := wire.QuestionWords{Question: q.Text, Email: q.Email, Name: q.Name, Phone: q.Phone, OtherNumber: present.When(q.Number == "", "%s", q.GivenNumber)}
	for _, line := range q.Transcript {
		message := wire.ChatMessage{Role: "assistant", Content: line.Text}
		if line.Guest {
			message.Role = "user"
		}
		words.Transcript = append(words.Transcript, message)
	}
	return wire.Question{
		ID: q.ID, AskedAt: present.Instant(q.At, now), FromChat: q.Conversation != "", Danger: q.Danger, ConfirmationNumber: q.Number, GuestsOwnWords: words,
	}
}

func questionText(q wire.Question) string {
	what := "Question"
	if q.FromChat {
		what = present.When(q.Danger, "DANGER reported. ") + "Handed-over chat"
	}
	return fmt.Sprintf("%s %d of %s%s: %s", what, q.ID, q.AskedAt, labelled(", about booking ", q.ConfirmationNumber), ownWords(q.GuestsOwnWords))
}

// questionItems has reports of danger apart, since they go before all else.
func questionItems(asked staff.Asked, now hotel.Moment) (dangers, items []wire.AttentionItem) {
	for _, q := range asked.List {
		q.Transcript = nil
		question := showQuestion(q, now)
		item := wire.AttentionItem{Kind: "question", Since: question.AskedAt, Message: questionText(question)}
		if question.FromChat {
			item.Message += " get_questions has the transcript. See to it, and then use close_questions."
		} else {
			item.Message += " Answer it by email, and then use close_questions."
		}
		if q.Danger {
			item.Kind = "danger"
			dangers = append(dangers, item)
		} else {
			items = append(items, item)
		}
	}
	if more := asked.Open - len(asked.List); more > 0 {
		items = append(items, wire.AttentionItem{Kind: "question", Message: fmt.Sprintf("%d more question(s) wait. get_questions lists them all.", more)})
	}
	return dangers, items
}

func closeQuestions(desk *staff.Desk) tools.Tool {
	return writing(desk, tools.Tool{
		Name: "close_questions", Title: "Close Guests' Questions", For: tools.AnyStaff, Effect: tools.Writes,
		Description: "Take answered questions and chats off the desk. It sends nothing.",
		Input: tools.Object([]string{"ids"}, tools.Properties{
			"ids": tools.List(tools.Integer(1, math.MaxInt32, ""), staff.MaxPage, ""),
		}),
	}, func(ctx context.Context, desk *staff.Desk, in wire.CloseQuestionsInput) (staff.Written, error) {
		return desk.CloseQuestions(ctx, in.IDs, in.Confirm)
	})
}
