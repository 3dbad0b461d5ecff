package fakes

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"gauvendi/shared/wire"
)

const pmsSecret = "SECRET-shared-with-the-hotel"

// ChannelManager is the other side of docs/channels.md and docs/api.md: it publishes calendars, lists its stays, and takes our bookings.
type ChannelManager struct {
	Service
	calendars map[string]string
	stays     string
	// refusals is how many pushes it has yet to answer with status.
	refusals, status int
	events           []Event
}

// Event is a push that the channel manager took.
type Event struct {
	Type    string
	Booking struct {
		PMSConfirmationNumber string
		Guest                 struct{ Email string }
		PaymentSchedule       []wire.Due
		Rooms                 []struct {
			Room, Departure, PromoCode string
			Extras, CompulsoryExtras   []string
			ExtraCounts                map[string]int
			Offers                     []wire.Saving
			PaidOnSite                 float64
			EarlierRooms               []struct{ Room, Arrival, Departure string }
		}
	}
}

// StartChannelManager starts one with no calendars and no stays. The hotel file names it as `pms: { url: URL }`.
func StartChannelManager(t T) *ChannelManager {
	c := &ChannelManager{calendars: map[string]string{}}
	c.start(t, func(w http.ResponseWriter, r *http.Request, body []byte) {
		if calendar, published := c.calendars[r.URL.Path]; published {
			w.Header().Set("Content-Type", "text/calendar")
			fmt.Fprint(w, calendar)
			return
		}
		c.answer(r, body)(w, r)
	})
	return c
}

// Settings give a hotel the shared secret, and let it reach a loopback address.
func (c *ChannelManager) Settings() []string {
	return []string{"PMS_SECRET=" + pmsSecret, "GAUVENDI_ALLOW_PRIVATE_FEEDS=true"}
}

func (c *ChannelManager) answer(r *http.Request, body []byte) http.HandlerFunc {
	const inventory, push = "GET /api/v1/inventory", "POST /api/v1/bookings"
	var event Event
	switch route := r.Method + " " + r.URL.Path; {
	case route != inventory && route != push:
		return Replies(http.StatusNotFound, "")
	case !signed(r.Header.Get("X-Gauvendi-Signature"), body):
		return Replies(http.StatusUnauthorized, "")
	case route == inventory:
		return Replies(http.StatusOK, `{"stays": [`+c.stays+`]}`)
	case json.Unmarshal(body, &event) != nil:
		return Replies(http.StatusBadRequest, "")
	case c.refusals > 0:
		c.refusals--
		return Replies(c.status, string(body))
	}
	c.events = append(c.events, event)
	return Replies(http.StatusOK, `{"confirmationNumber": "P-77", "bookingId": 9001}`)
}

func signed(signature string, body []byte) bool {
	var seconds int64
	_, err := fmt.Sscanf(signature, "t=%d,", &seconds)
	at := time.Unix(seconds, 0)
	return err == nil && time.Since(at) < 5*time.Minute && signature == Signature(body, pmsSecret, at)
}

// Publish serves this text at a path such as /suite.ics, and returns its URL.
func (c *ChannelManager) Publish(path, calendar string) (url string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.calendars[path] = calendar
	return c.URL + path
}

// List sets the inventory: the text between the brackets of its list of stays.
func (c *ChannelManager) List(stays string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stays = stays
}

// RefusePushes answers the next pushes with this status, and quotes what it refuses.
func (c *ChannelManager) RefusePushes(times, status int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.refusals, c.status = times, status
}

// Events is the pushes that it took, in the order that they came.
func (c *ChannelManager) Events() []Event {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.events)
}

// Calendar is the text of a feed with events such as "2027-04-01 2027-04-03 Reserved". They share a UID, as some channels' do.
func Calendar(events ...string) string {
	text := "BEGIN:VCALENDAR\r\nVERSION:2.0\r\n"
	for _, event := range events {
		parts := strings.SplitN(strings.ReplaceAll(event, "-", "")+" ", " ", 3)
		text += fmt.Sprintf("BEGIN:VEVENT\r\nUID:same\r\nDTSTART;VALUE=DATE:%s\r\nDTEND;VALUE=DATE:%s\r\nSUMMARY:%s\r\nEND:VEVENT\r\n",
			parts[0], parts[1], parts[2])
	}
	return text + "END:VCALENDAR\r\n"
}
