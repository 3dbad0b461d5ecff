package concierge_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/core-mcp/internal/store/sqlstore"
	"gauvendi/shared/pgtest"
)

const wholeRequest = "A double for 2 adults, April 1 to 3. I am Ana Ruiz, Ana@Example.com, +34 612 345 678"

func TestConversationsAreErasedWithTheGuestAndByAge(t *testing.T) {
	pgtest.EachDatabase(t, func(t *testing.T, location string) {
		d := newDesk(t, "inn", location)
		booked := d.talk(t, "", wholeRequest, "yes")
		complained := d.talk(t, "", "I have a complaint", "ana@example.com")
		stranger := d.talk(t, "", "hello")
		exists := func(reply concierge.Reply) bool {
			_, err := d.History(t.Context(), reply.ConversationID)
			return !errors.Is(err, concierge.ErrNotFound)
		}
		erase := func(email string) (erased int) {
			require.NoError(t, d.store.Write(t.Context(), func(tx *sqlstore.Tx) (err error) {
				erased, err = tx.EraseConversations(email)
				return err
			}))
			return erased
		}

		_, err := d.Bookings.Modify(t.Context(), booking.Actor{Role: booking.AsGuest},
			booking.Key{ConfirmationNumber: booked.ReservationInProgress.ConfirmationNumber, Email: "ana@example.com"},
			booking.Change{GuestDetails: &booking.GuestDetails{Email: new("moved@example.com")}},
			booking.Consent{Confirm: true, Expected: booked.ReservationInProgress.PrecioCalculado})
		require.NoError(t, err)
		assert.Equal(t, 1, erase("moved@example.com"), "the booking leads to its conversation")
		assert.Equal(t, 1, erase("ANA@example.com"))
		assert.Equal(t, []bool{false, false, true}, []bool{exists(booked), exists(complained), exists(stranger)})

		d.now = d.now.Add(concierge.Retention - time.Minute)
		recent := d.talk(t, "", "hola")
		d.now = d.now.Add(2 * time.Minute)
		require.NoError(t, d.DeleteOld(t.Context()))
		assert.Equal(t, []bool{false, true}, []bool{exists(stranger), exists(recent)})
	})
}

func TestALongConversationLosesItsOldestMessages(t *testing.T) {
	d := newDesk(t, "inn", "")
	id := d.talk(t, "", wholeRequest).ConversationID
	for range 40 {
		d.talk(t, id, strings.Repeat("z", concierge.MaxMessage))
	}
	history, err := d.History(t.Context(), id)
	require.NoError(t, err)
	assert.Less(t, len(history.Messages), 64)
	assert.Equal(t, "user", history.Messages[0].Role)
	assert.True(t, d.talk(t, id, "yes").Booked)
}

// crashing stores a guest's yes, and then fails as a process that dies would: before it books, or after.
type crashing struct {
	concierge.Store
	beforeBooking bool
}

func (c crashing) SaveConversation(ctx context.Context, conversation *concierge.Conversation, follow []jobs.Job) error {
	if conversation.NewBooking == 0 {
		if err := c.Store.SaveConversation(ctx, conversation, follow); err != nil || !c.beforeBooking {
			return err
		}
	}
	return errors.New("crashed")
}

func TestAYesThatWasCutOffBooksOnceOrNotAtAll(t *testing.T) {
	for _, tc := range []struct {
		name          string
		beforeBooking bool
		wait          time.Duration
		step          string
		booksNow      bool
	}{
		{"a booking that was made is found", false, time.Hour, "completed", false},
		{"a fresh yes is carried out", true, time.Second, "completed", true},
		{"a stale yes is asked again", true, time.Hour, "confirmation", false},
	} {
		d := newDesk(t, "inn", "")
		id := d.talk(t, "", wholeRequest).ConversationID
		d.Store = crashing{d.store, tc.beforeBooking}
		_, err := d.try(id, "yes")
		require.Error(t, err)

		d.Store, d.now = d.store, d.now.Add(tc.wait)
		reply := d.talk(t, id, "hello?")
		assert.Equal(t, tc.step, reply.ReservationInProgress.Step, tc.name)
		assert.Equal(t, tc.booksNow, reply.Booked, tc.name)
	}
}
