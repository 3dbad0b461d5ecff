package notify

import (
	"context"
	"time"

	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Store runs transactions.
type Store interface {
	ReadNews(context.Context, func(Tx) error) error
	WriteNews(context.Context, func(Tx) error) error
}

// Tx is what this package needs of a transaction.
type Tx interface {
	booking.Tx
	News(id string) (News, bool, error)
	AddNews(news News) error
	BookingsOfEmail(emailKey string) ([]*booking.Booking, error)
	// AnyNumberOf is the confirmation number of a booking with this address, or empty.
	AnyNumberOf(emailKey string) (string, error)
	ForgetFormerEmail(id string) error
	ForgetNews(before time.Time) error
	// ForgetUses removes the uses of allowances that no longer count.
	ForgetUses(now time.Time) error
}

// Each message is a job of its own, so that one failure sends no other twice.
const (
	guestMailJob  = "send_guest_mail"
	formerMailJob = "send_former_address_mail"
	hotelMailJob  = "send_hotel_mail"
	smsJob        = "send_sms"
)

type messageArgs struct {
	News string `json:"news"`
	// Booking is for the person who reads the list of failed jobs.
	Booking string `json:"booking"`
}

// Listen enqueues the messages that tell of an event.
func Listen(tx Tx, event booking.Event) error {
	topic, worthTelling := topicOf(event, tx.Hotel().Zone())
	if !worthTelling {
		return nil
	}
	return enqueue(tx, topic, event)
}

// PaymentLink mails the guest the booking's payment link; again says that it replaces one that failed or ran out.
func PaymentLink(tx Tx, event booking.Event, again bool) error {
	if event.Booking.Guarantee == hotel.GuaranteeCard {
		return enqueue(tx, askToSaveCard, event)
	}
	if again {
		return enqueue(tx, askToPayAgain, event)
	}
	return enqueue(tx, askToPay, event)
}

// NoPaymentLink mails the guest that the hotel cannot take their payment online.
func NoPaymentLink(tx Tx, event booking.Event) error { return enqueue(tx, cannotPay, event) }

// CardNeedsGuest mails the guest a link to pay a fee that their bank would not let us charge.
func CardNeedsGuest(tx Tx, event booking.Event) error {
	if !event.Booking.Status.Live() {
		event.UpTo = 0
	}
	return enqueue(tx, approveFee, event)
}

// Refunded mails the guest that the event's refund is on its way.
func Refunded(tx Tx, event booking.Event) error { return enqueue(tx, refunded, event) }

func topicOf(event booking.Event, zone *time.Location) (topic Topic, worthTelling bool) {
	b := event.Booking
	if b.Erased || b.Source == booking.FromImport && event.Receipt.Role == booking.AsSystem && event.Receipt.Action != booking.ActionReceivePayment {
		return "", false
	}
	switch action := event.Receipt.Action; action {
	case booking.ActionCreate, booking.ActionFulfil, booking.ActionSecure, booking.ActionConfirm, booking.ActionModify:
		switch {
		case b.AwaitsRoom():
			// The first mail has the outcome.
			return "", false
		case b.Status == booking.Pending && b.Payment.NoLink:
			return cannotPay, true
		case b.Status == booking.Pending && b.Guarantee == hotel.GuaranteePayment:
			// The first mail waits for the payment link.
			return askToPay, action == booking.ActionModify
		case b.AwaitsCheckout():
			return askToSaveCard, action == booking.ActionModify
		case b.AwaitsPayment() && b.Payment.TransferAwaited:
			return transferAwaited, true
		case b.AwaitsPayment():
			return askToTransfer, true
		case b.Status == booking.Pending:
			return askToConfirm, true
		case action == booking.ActionModify:
			return changed, true
		}
		return confirmed, true
	case booking.ActionCancel:
		if b.Status == booking.Cancelled {
			return cancelled, true
		}
		return roomCancelled, true
	case booking.ActionAwaitTransfer:
		return transferAwaited, true
	case booking.ActionAskForPayment:
		return paymentDue, true
	case booking.ActionReceivePayment:
		return paid, event.Received() > 0
	case booking.ActionTakeFee:
		return feeTaken, event.Received() > 0
	case booking.ActionWaive:
		return feeWaived, true
	case booking.ActionRecordPayment:
		if topic = paid; event.Received() < 0 {
			topic = repaid
		}
		// A guest who pays at the desk needs no mail to know it.
		method := b.Entries[len(b.Entries)-1].Method
		return topic, method == booking.Transfer || b.Stay().Arrival > hotel.DayOf(event.Receipt.At.In(zone))
	case booking.ActionNoShow:
		return noShow, true
	case booking.ActionReinstate:
		return reinstated, true
	case booking.ActionDropChange:
		return notChanged, b.Status == booking.Confirmed && !event.Withdrawn()
	case booking.ActionSchedule:
		return scheduled, true
	case booking.ActionExpire:
		if event.Before.Status == booking.Scheduled {
			return scheduleExpired, true
		}
		if b.NotHad() {
			return notBooked, !event.AnsweredInCall()
		}
		return holdExpired, true
	default:
		return "", false
	}
}

// byStaff is also true when the channel manager's answer completes what staff began.
func byStaff(event booking.Event) bool {
	return event.Receipt.Role == booking.AsStaff || event.Booking.Source == booking.FromStaff && event.Before != nil && event.Before.AwaitsRoom()
}

func enqueue(tx Tx, topic Topic, event booking.Event) error {
	workers, err := tx.Workers(event.Receipt.At)
	if err != nil {
		return err
	}
	if !workers.Alive {
		// The server may only be restarting, and drops the mail if it turns out to send none.
		// An SMS is for the moment, and would be one more job with every booking of a hotel that runs no server.
		workers.Mail = true
	}
	b, news := event.Booking, newsOf(topic, event)
	news.Facts.NoWorker = !workers.Alive
	// Holds and scheduled bookings come and go; the hotel and the guest's phone hear of bookings that count.
	counts := !topic.leavesStay() && (b.Status == booking.Confirmed || news.Facts.Was == booking.Confirmed)
	// The hotel also hears of money that has come, that it must look out for, or that it must pay back.
	forHotel := counts || topic == paid || topic == feeTaken || event.Receipt.Action == booking.ActionAwaitTransfer || topic == cancelled && b.Balance() < 0

	var kinds []string
	if workers.Mail && b.Guest.Email != "" {
		kinds = append(kinds, guestMailJob)
	}
	if workers.Mail && news.FormerEmail != "" {
		kinds = append(kinds, formerMailJob)
	} else {
		news.FormerEmail = ""
	}
	if workers.Mail && forHotel && tx.Hotel().Email != "" && !byStaff(event) {
		kinds = append(kinds, hotelMailJob)
	}
	if workers.SMS && counts && b.Guest.Phone != "" && (topic != changed || altersSale(event.Receipt.Changes)) {
		kinds = append(kinds, smsJob)
	}
	if kinds, err = withinBounds(tx, event, kinds); err != nil || len(kinds) == 0 {
		return err
	}
	for _, kind := range kinds {
		if err := tx.Enqueue(jobs.Job{Kind: kind, Args: messageArgs{News: news.ID, Booking: b.Number}}); err != nil {
			return err
		}
	}
	return tx.AddNews(news)
}
