package manager

import (
	"strconv"
	"time"

	"gauvendi/core-mcp/internal/locale"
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
	Refusal string
	Failure locale.Kept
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

func named(s booking.Subject) locale.Phrase {
	return locale.NewPhrase("notice.subject", "number", s.Booking, "block", s.Block)
}

// Text says what is wrong, and Advice what to do.
func (t SendTrouble) Text() locale.Phrase {
	if t.Refusal != "" {
		return locale.NewPhrase("notice.refuses", "subject", named(t.Subjects[0]), "reply", strconv.Quote(t.Refusal))
	}
	var names []locale.Phrase
	for _, subject := range t.Subjects[:min(len(t.Subjects), mostNamed)] {
		names = append(names, named(subject))
	}
	return locale.NewPhrase("notice.unsent", "why", t.Failure, "subjects", names, "more", len(t.Subjects)-len(names))
}

func (t SendTrouble) Advice() locale.Phrase {
	switch {
	case t.Refusal != "":
		return locale.NewPhrase("notice.fixThere")
	case t.Failure != "":
		return locale.NewPhrase("notice.onceItAnswers")
	}
	return locale.NewPhrase("notice.whileItRuns")
}

func tellOfRefusal(tx LinkTx, errand Errand) error {
	trouble := SendTrouble{Subjects: []booking.Subject{errand.Subject}, Refusal: errand.Refusal}
	return tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.refusesSubject",
		"subject", named(errand.Subject)), trouble.Text(), "\n\n", trouble.Advice(), "\n"))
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
	meanwhile := locale.NewPhrase("notice.noneConfirmed")
	if sellsBlind(tx.Hotel()) {
		meanwhile = locale.NewPhrase("notice.stillConfirmed")
	}
	state.Told = true
	return tx.Enqueue(notify.HotelNotice(tx.Hotel(), locale.NewPhrase("notice.unsentSubject"), trouble.Text(), "\n\n", trouble.Advice(), " ", meanwhile, "\n"))
}
