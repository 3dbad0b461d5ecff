package manager

import (
	"fmt"
	"time"

	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
)

const (
	// stuckAfter outlasts a short outage, and toldAfter one window of credits.
	stuckAfter = time.Minute
	toldAfter  = 6 * time.Minute
	// refusalsUntilTold is about a minute and a half of them.
	refusalsUntilTold = 4
	mostNamed         = 5
)

// SendTrouble is what has not reached the channel manager, and why.
type SendTrouble struct {
	// Subjects has the oldest first.
	Subjects []booking.Subject
	Since    time.Time
	// Refusal is their reason for not taking one subject. Otherwise Failure is that of the last call, if it failed.
	Refusal, Failure string
}

// SendTroubles lists each refused subject, and then together all that are late.
func SendTroubles(tx LinkTx, now hotel.Moment) (troubles []SendTrouble, err error) {
	errands, err := tx.Errands()
	if err != nil || len(errands) == 0 {
		return nil, err
	}
	state, err := tx.SendState()
	late := SendTrouble{Failure: state.Failure}
	for _, errand := range errands {
		switch {
		case errand.Refusals > 0:
			troubles = append(troubles, SendTrouble{Subjects: []booking.Subject{errand.Subject}, Since: errand.Since, Refusal: errand.Refusal})
		case state.Failures >= failuresUntilDown || state.BarredUntil.After(now.Real) || now.Real.Sub(errand.Since) > stuckAfter:
			if late.Subjects = append(late.Subjects, errand.Subject); late.Since.IsZero() {
				late.Since = errand.Since
			}
		}
	}
	if late.Subjects != nil {
		troubles = append(troubles, late)
	}
	return troubles, err
}

// Bookings has the numbers of those that Text names.
func (t SendTrouble) Bookings() (numbers []string) {
	for _, subject := range t.Subjects[:min(len(t.Subjects), mostNamed)] {
		if subject.Booking != "" {
			numbers = append(numbers, subject.Booking)
		}
	}
	return numbers
}

// Text says what is wrong, and Advice what to do.
func (t SendTrouble) Text() string {
	if t.Refusal != "" {
		return fmt.Sprintf("The channel manager refuses %s as it now is: %q.", t.Subjects[0], t.Refusal)
	}
	names := t.Subjects[0].String()
	for _, subject := range t.Subjects[1:min(len(t.Subjects), mostNamed)] {
		names += ", " + subject.String()
	}
	if more := len(t.Subjects) - mostNamed; more > 0 {
		names += fmt.Sprintf(" and %d more", more)
	}
	if t.Failure != "" {
		return fmt.Sprintf("Not yet sent to the channel manager, because %s: %s.", t.Failure, names)
	}
	return fmt.Sprintf("Not yet sent to the channel manager: %s.", names)
}

func (t SendTrouble) Advice() string {
	switch {
	case t.Refusal != "":
		return "The portals may show the wrong number of free rooms for its nights. Mend the cause there, such as a room type that no longer exists. " +
			"It is tried again at least every hour, and at once by gauvendi-core sync."
	case t.Failure != "":
		return "They go out by themselves once it answers. Until then the portals do not know of them: if that lasts, close the last free rooms there."
	}
	return "They go out by themselves while the server runs, as fast as the account's allowance of calls permits. Without a server, run gauvendi-core sync."
}

func tellOfRefusal(tx LinkTx, errand Errand) error {
	trouble := SendTrouble{Subjects: []booking.Subject{errand.Subject}, Refusal: errand.Refusal}
	return tx.Enqueue(notify.HotelNotice("The channel manager refuses "+errand.Subject.String(), trouble.Text()+"\n\n"+trouble.Advice()+"\n"))
}

// tellOfFailure mails the hotel once for each outage that lasts.
func tellOfFailure(tx LinkTx, state *SendState, now time.Time) error {
	errands, err := tx.Errands()
	if err != nil || state.Told || len(errands) == 0 || now.Sub(errands[0].Since) < toldAfter {
		return err
	}
	trouble := SendTrouble{Failure: state.Failure}
	for _, errand := range errands {
		trouble.Subjects = append(trouble.Subjects, errand.Subject)
	}
	meanwhile := "No new booking is confirmed meanwhile."
	if sellsBlind(tx.Hotel()) {
		meanwhile = "New bookings are still confirmed, as you have chosen, so a room can be sold twice."
	}
	state.Told = true
	return tx.Enqueue(notify.HotelNotice("Bookings are not reaching the channel manager", trouble.Text()+"\n\n"+trouble.Advice()+" "+meanwhile+"\n"))
}
