package concierge

import (
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/chat/phrases"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/outside/questions"
)

// handOver passes the message being answered to the hotel's staff, once the conversation is saved. It reports whether they will get it,
// so that a guest who is not passed on is told how else to reach them.
func (call *call) handOver(c *Conversation, danger bool) bool {
	open, err := call.Store.HasOpenHandOver(call.ctx, c.ID)
	if err != nil || !open && !call.mayHandOver {
		uses := notify.ToHotel(call.actor.Origin)
		if danger {
			uses = notify.AlarmToHotel(call.actor.Origin)
		}
		if wait, err := call.Bookings.Spend(call.ctx, uses...); err != nil || wait > 0 {
			call.Log.Warn("a chat was not handed over, and its guest was told so", "wait", wait, "error", err)
			return false
		}
		call.mayHandOver = true
	}
	c.State.EscalatedAt, c.trouble, c.danger = call.Bookings.Clock.Now(), true, c.danger || danger
	return true
}

// ForStaff is what a save adds to the conversation's hand-over, if it has ever had one.
func (c *Conversation) ForStaff() (chat questions.Chat, handedOver bool) {
	if c.State.EscalatedAt.IsZero() {
		return chat, false
	}
	chat = questions.Chat{ID: c.ID, At: c.UpdatedAt, Danger: c.danger}
	for _, message := range c.Messages[max(0, len(c.Messages)-questions.TranscriptLines):] {
		chat.Lines = append(chat.Lines, questions.Line{Guest: message.Role == "user", Text: message.Content})
	}
	for _, line := range slices.Backward(chat.Lines) {
		if !line.Guest {
			continue
		}
		if c.trouble && chat.Trouble == "" {
			chat.Trouble = line.Text
		}
		if chat.Number == "" {
			chat.Number = confirmationNumber().FindString(strings.ToUpper(line.Text))
		}
		person := phrases.ReadPerson(line.Text, phrases.Wanted{})
		chat.Emails, chat.Phones = append(chat.Emails, person.Email), append(chat.Phones, person.Phones...)
	}
	if d := c.State.Draft; d != nil {
		p := d.Person
		chat.Name = strings.Join(strings.Fields(p.Nombre+" "+p.PrimerApellido+" "+p.SegundoApellido), " ")
		chat.Emails, chat.Phones = append(chat.Emails, p.Correo), append(chat.Phones, p.Telefono1)
	}
	return chat, true
}
