package staff

import (
	"context"
	"slices"

	"gauvendi/core-mcp/internal/outside/questions"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/rules/topics"
)

const questionsClosed booking.Action = "close_questions"

const (
	// What is often asked is the top few of the latest questions.
	countedQuestions, frequentTopics = 500, 10
	// questionsInAttention keeps a flood of them from burying everything else.
	questionsInAttention = 5
)

// QuestionsTx is the part of a transaction that has guests' questions.
type QuestionsTx interface {
	Question(id int64) (questions.Question, bool, error)
	// Questions lists the open or closed ones whose Rank is below before, the highest first.
	Questions(closed bool, before int64, limit int) ([]questions.Question, error)
	// QuestionTexts lists what was asked, the newest first.
	QuestionTexts(limit int) ([]string, error)
	CountOpenQuestions() (int, error)
	CloseQuestion(id int64) error
	// EraseQuestions deletes those of an address and those about a booking, and counts them. Either may be zero.
	EraseQuestions(emailKey string, bookingID int64) (int, error)
}

// Asked is a page of guests' questions, and how many of all are Open.
type Asked struct {
	List []questions.Question
	Next string
	Open int
}

func askedOf(tx Tx, closed bool, wanted Page) (asked Asked, err error) {
	asked.List, asked.Next, err = page(wanted, questions.Question.Rank,
		func(before int64, limit int) ([]questions.Question, error) {
			return tx.Questions(closed, before, limit)
		})
	if err == nil {
		asked.Open, err = tx.CountOpenQuestions()
	}
	return asked, err
}

// Questions lists the open or the closed ones, and what is often asked in both.
func (d *Desk) Questions(ctx context.Context, closed bool, wanted Page) (asked Asked, often []topics.Frequent, now hotel.Moment, err error) {
	var texts []string
	err = d.read(ctx, func(tx Tx, at hotel.Moment) (err error) {
		now = at
		if asked, err = askedOf(tx, closed, wanted); err == nil {
			texts, err = tx.QuestionTexts(countedQuestions)
		}
		return err
	})
	return asked, topics.Often(texts, frequentTopics), now, err
}

// CloseQuestions takes questions off the desk. It sends nothing: staff answer from their own mailbox.
func (d *Desk) CloseQuestions(ctx context.Context, ids []int64, confirm bool) (Written, error) {
	if len(ids) == 0 {
		return Written{}, refusal.Invalid("ids", "required")
	} else if len(ids) > MaxPage {
		return Written{}, refusal.Invalid("ids", "tooManyEntries", "filter", "ids", "max", MaxPage)
	}
	return d.write(ctx, confirm, func(l *booking.Ledger, tx Tx, w *Written) error {
		for _, id := range slices.Sorted(slices.Values(ids)) {
			q, found, err := tx.Question(id)
			if err != nil {
				return err
			} else if !found {
				return refusal.NotFound.New("unknownQuestion", "id", id).In("ids")
			}
			if !q.Closed {
				w.ClosedQuestions = append(w.ClosedQuestions, id)
				if err := tx.CloseQuestion(id); err != nil {
					return err
				}
			}
		}
		if w.ClosedQuestions == nil {
			return nil
		}
		return d.record(l, questionsClosed, w)
	})
}
