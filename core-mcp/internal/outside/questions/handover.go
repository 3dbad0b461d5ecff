package questions

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

const (
	// TranscriptLines is how many of a chat's last messages staff get.
	TranscriptLines = 12
	// These are in characters. The concierge's lines are cut shorter, since staff know what it says.
	maxTrouble, maxGuestLine, maxConciergeLine = 2000, 600, 300
	// maxMails bounds the mails about one hand-over. Danger gets one more.
	maxMails = 3
)

// HandOver is what a Question has if it is a chat passed to a person. Its Email may then be empty.
type HandOver struct {
	Conversation string
	Name, Phone  string
	Danger       bool
	Transcript   []Line
	// Mails counts those sent about it.
	Mails int
}

// Line is one message of a chat.
type Line struct {
	Guest bool   `json:"guest,omitempty"`
	Text  string `json:"text"`
}

// Chat is a conversation as it stands after a message.
type Chat struct {
	ID    string
	At    time.Time
	Lines []Line
	// Trouble is the latest message, if that is for a person to read.
	Trouble string
	Danger  bool
	// Name, Emails, Phones and Number are what the guest has typed. The lists have the latest first.
	Name, Number   string
	Emails, Phones []string
}

// ChatTx is the part of a transaction that has hand-overs.
type ChatTx interface {
	booking.Tx
	// OpenHandOver finds the one of a conversation that staff have not closed.
	OpenHandOver(conversation string) (Question, bool, error)
	// BookingOfChat is the last booking that a conversation made, or 0.
	BookingOfChat(conversation string) (int64, error)
	SaveQuestion(q *Question, bookingID int64) error
}

// Follow opens a hand-over for trouble, and keeps an open one up to date. Whoever opens one has spent notify.ToHotel or notify.AlarmToHotel.
func Follow(tx ChatTx, chat Chat) error {
	was, open, err := tx.OpenHandOver(chat.ID)
	if err != nil || !open && chat.Trouble == "" {
		return err
	}
	q := was.after(chat, tx.Hotel())
	bookingID, err := provenBooking(tx, q)
	if err == nil && bookingID == 0 && q.GivenNumber == "" {
		bookingID, err = tx.BookingOfChat(chat.ID)
	}
	if err != nil {
		return err
	}
	contact := q.Email != was.Email || q.Phone != was.Phone
	alarm := q.Danger && !was.Danger
	if !open || alarm || contact && q.Mails < maxMails {
		q.Mails++
	}
	if err := tx.SaveQuestion(&q, bookingID); err != nil || q.Mails == was.Mails {
		return err
	}
	return tx.Enqueue(jobs.Job{Kind: mailJob, Args: mailArgs{Question: q.ID, Sequel: was.Mails, Contact: open && !alarm}})
}

// after is the hand-over with what the chat has added.
func (q Question) after(chat Chat, h *hotel.Hotel) Question {
	if q.ID == 0 {
		q.At, q.Conversation = chat.At, chat.ID
	}
	switch trouble := legible(chat.Trouble, maxTrouble); {
	case chat.Danger && !q.Danger:
		q.Danger, q.Text = true, legible(trouble+"\n"+q.Text, maxTrouble)
	case !slices.Contains(strings.Split(q.Text, "\n"), trouble):
		q.Text = legible(q.Text+"\n"+trouble, maxTrouble)
	}
	// "I wrote to desk@… and nobody answered" gives no way to reach the guest.
	q.Email = cmp.Or(first(chat.Emails, func(email string) bool {
		return booking.ValidEmail(email) && booking.EmailKey(email) != booking.EmailKey(h.Email)
	}), q.Email)
	q.Phone = cmp.Or(first(chat.Phones, func(phone string) bool {
		return booking.ValidPhone(phone) && !strings.HasSuffix(digits(h.Phone), strings.TrimLeft(digits(phone), "0"))
	}), q.Phone)
	q.Name, q.GivenNumber = cmp.Or(legible(chat.Name, maxGuestLine), q.Name), cmp.Or(legible(chat.Number, MaxNumber), q.GivenNumber)
	q.Transcript = nil
	for _, line := range chat.Lines[max(0, len(chat.Lines)-TranscriptLines):] {
		most := maxConciergeLine
		if line.Guest {
			most = maxGuestLine
		}
		q.Transcript = append(q.Transcript, Line{line.Guest, legible(line.Text, most)})
	}
	return q
}

func first(texts []string, suits func(string) bool) string {
	if at := slices.IndexFunc(texts, suits); at >= 0 {
		return texts[at]
	}
	return ""
}

func digits(phone string) string {
	return strings.Join(strings.FieldsFunc(phone, func(r rune) bool { return r < '0' || r > '9' }), "")
}

// legible is a text without control characters or empty lines, cut to so many characters.
func legible(text string, most int) string {
	lines := strings.FieldsFunc(hotel.Legible(text), func(r rune) bool { return r == '\n' || r == '\r' })
	runes := []rune(strings.TrimSpace(strings.Join(lines, "\n")))
	if len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return string(runes)
}
