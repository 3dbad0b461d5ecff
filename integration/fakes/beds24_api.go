package fakes

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

const beds24Base = "/api/v2"

type reply struct {
	status int
	body   any
}

func (b *Beds24) failure(status int, message string) reply {
	body := object{"success": false, "type": "error", "code": status, "error": message}
	if b.ways.UntypedErrors {
		delete(body, "type")
	}
	return reply{status, body}
}

func (b *Beds24) serve(w *httptest.ResponseRecorder, r *http.Request, route string, body []byte, glitch Beds24Glitch) {
	defer b.lock()()
	now, cost := b.ways.Now(), 1.0
	if r.Method == http.MethodPost {
		cost = 1.1
	}
	if !now.Before(b.windowEnds) {
		b.spent, b.windowEnds = 0, now.Add(b.ways.Window)
	}
	resetsIn := math.Ceil(b.windowEnds.Sub(now).Seconds())
	var answer reply
	switch spent := b.spent >= b.ways.Credits; {
	case (spent || glitch.tooMany) && b.ways.Bare429:
		http.Error(w, "Too Many Requests", http.StatusTooManyRequests)
		return
	case spent || glitch.tooMany:
		if answer = b.failure(http.StatusTooManyRequests, "Credit limit exceeded"); !spent {
			// Another app has spent them, at the end of a window.
			resetsIn = 1
		}
	default:
		b.spent += cost
		answer = b.answer(r, route, body, glitch)
	}
	names := []string{"X-Five-Min-Limit-Remaining", "X-Five-Min-Limit-Resets-In", "X-Request-Cost"}
	if b.ways.DocumentedHeaders {
		names = []string{"X-FiveMinCreditLimit-Remaining", "X-FiveMinCreditLimit-ResetsIn", "X-RequestCost"}
	}
	for i, value := range []float64{math.Round(max(b.ways.Credits-b.spent, 0)*10) / 10, resetsIn, cost} {
		w.Header().Set(names[i], strconv.FormatFloat(value, 'f', -1, 64))
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(answer.status)
	_, _ = w.WriteString(encode(answer.body))
	b.check(r, body, answer)
}

func (b *Beds24) answer(r *http.Request, route string, body []byte, glitch Beds24Glitch) reply {
	query := r.URL.Query()
	allowed, valid := b.granted(b.tokens, r.Header.Get("token"))
	switch route {
	case "GET /authentication/setup":
		return b.setup(r.Header.Get("code"))
	case "GET /authentication/token":
		return b.refresh(r.Header.Get("refreshToken"))
	case "GET /authentication/details":
		return reply{http.StatusOK, object{"validToken": valid, "token": object{"scopes": append(scopes{}, allowed...)}}}
	}
	scope, known := map[string]string{
		"GET /properties": "read:properties", "GET /bookings": "read:bookings", "POST /bookings": "write:bookings", "GET /inventory/rooms/calendar": "read:inventory",
	}[route]
	switch {
	case !known:
		b.t.Errorf("Beds24 was sent %s, which we have no use for", route)
		return b.failure(http.StatusNotFound, "Not found")
	case !valid || !allowed.allow(scope):
		return b.failure(http.StatusUnauthorized, "Token not valid")
	case strings.Contains(query.Encode(), "%2C"):
		return b.failure(http.StatusBadRequest, "Invalid data")
	case route == "POST /bookings":
		return b.write(body, glitch)
	case route == "GET /properties":
		return b.page(r, "property", b.properties(query), glitch)
	case route == "GET /bookings":
		return b.page(r, "booking", b.list(query, allowed), glitch)
	case !isDate(query.Get("startDate")) || !isDate(query.Get("endDate")):
		return b.failure(http.StatusBadRequest, "Invalid data")
	}
	return b.page(r, "calendar", b.calendars(query), glitch)
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

func (b *Beds24) page(r *http.Request, kind string, all []object, glitch Beds24Glitch) reply {
	query := r.URL.Query()
	page, _ := strconv.Atoi(cmp.Or(query.Get("page"), "1"))
	if glitch.empty || glitch.missingPage && page > 1 {
		all = nil
	}
	end := min(page*b.ways.PageSize, len(all))
	data := append([]object{}, all[min((page-1)*b.ways.PageSize, end):end]...)
	pages := object{"nextPageExists": end < len(all), "nextPageLink": nil}
	if query.Set("page", strconv.Itoa(page+1)); end < len(all) && !b.ways.NullLinks {
		pages["nextPageLink"] = b.URL + r.URL.Path + "?" + query.Encode()
	}
	return reply{http.StatusOK, object{"success": true, "type": kind, "count": len(data), "pages": pages, "data": data}}
}

// among reports whether a list parameter is absent, or has this id.
func among(query url.Values, name string, id int) bool {
	return !query.Has(name) || slices.Contains(query[name], strconv.Itoa(id))
}

func (b *Beds24) properties(query url.Values) []object {
	if !among(query, "id", b.ways.Property) {
		return nil
	}
	property := object{"id": b.ways.Property, "name": "The hotel at Beds24", "currency": b.ways.Currency}
	if query.Get("includeAllRooms") == "true" {
		rooms := append([]Beds24Room{}, b.rooms...)
		for i := range rooms {
			if query.Get("includePriceRules") != "true" {
				rooms[i].PriceRules = nil
			}
		}
		property["roomTypes"] = rooms
	}
	return []object{property}
}

func (b *Beds24) list(query url.Values, allowed scopes) (all []object) {
	statuses := query["status"]
	if statuses == nil {
		statuses = []string{"confirmed", "request", "new", "black", "inquiry"}
	}
	var found []*Beds24Booking
	for _, booking := range b.bookings {
		if !among(query, "propertyId", b.ways.Property) || !among(query, "id", booking.ID) || !slices.Contains(statuses, booking.Status) {
			continue
		}
		bounded, within := query.Has("id"), true
		for name, value := range map[string]string{
			"arrival": booking.Arrival, "departure": booking.Departure,
			"modified": booking.ModifiedTime.UTC().Format(time.RFC3339), "bookingTime": booking.BookingTime.UTC().Format(time.RFC3339),
		} {
			for side, sign := range map[string]int{"From": 1, "To": -1} {
				if bound := query.Get(name + side); bound != "" {
					order := sign * strings.Compare(strings.TrimSuffix(value, "Z"), strings.TrimSuffix(bound, "Z"))
					bounded, within = true, within && (order > 0 || order == 0 && !b.ways.ExclusiveBounds)
				}
			}
		}
		if within && (bounded || booking.Arrival >= b.now().Format(time.DateOnly)) {
			found = append(found, booking)
		}
	}
	slices.SortFunc(found, func(x, y *Beds24Booking) int {
		if b.ways.LatestFirst {
			return cmp.Or(y.ModifiedTime.Compare(x.ModifiedTime), y.ID-x.ID)
		}
		return x.ID - y.ID
	})
	for _, booking := range found {
		all = append(all, b.shown(booking, allowed))
	}
	return all
}

func (b *Beds24) shown(booking *Beds24Booking, allowed scopes) object {
	shown := object{"propertyId": b.ways.Property, "unitId": 0, "cancelTime": nil}
	_ = json.Unmarshal([]byte(encode(booking)), &shown)
	if booking.MasterID == 0 || booking.MasterID == booking.ID && !b.ways.MasterNamesItself {
		shown["masterId"] = nil
	}
	if b.ways.SharedUnits {
		shown["unitId"] = 1
	} else if b.ways.NullUnits {
		shown["unitId"] = nil
	}
	if !allowed.allow("read:bookings-personal") {
		for _, name := range []string{"firstName", "lastName", "email", "phone", "mobile", "comments"} {
			delete(shown, name)
		}
	}
	if !allowed.allow("read:bookings-financial") {
		delete(shown, "price")
	}
	return shown
}

func (b *Beds24) calendars(query url.Values) (all []object) {
	for _, room := range b.rooms {
		if !among(query, "propertyId", b.ways.Property) || !among(query, "roomId", room.ID) {
			continue
		}
		runs, last := []object{}, object{}
		for date, end := query.Get("startDate"), query.Get("endDate"); date < end || date == end && !b.ways.ExclusiveBounds; date = dayAfter(date) {
			values := b.dayValues(query, room.ID, date)
			if len(values) == 0 {
				last = values
				continue
			}
			if !maps.Equal(values, last) {
				last, runs = values, append(runs, maps.Clone(values))
				runs[len(runs)-1]["from"] = date
			}
			if runs[len(runs)-1]["to"] = date; b.ways.OpenRanges {
				runs[len(runs)-1]["to"] = dayAfter(date)
			}
		}
		all = append(all, object{"roomId": room.ID, "propertyId": b.ways.Property, "calendar": runs})
	}
	return all
}

func (b *Beds24) dayValues(query url.Values, room int, date string) object {
	day, values := b.days[roomDay{room, date}], object{}
	add := func(flag, name string, value any, set bool) {
		if asked := query.Get("include"+flag) == "true"; asked && set {
			values[name] = value
		} else if asked && b.ways.NullValues {
			values[name] = nil
		}
	}
	add("NumAvail", "numAvail", b.free(room, date), true)
	add("Prices", "price1", day.Price, day.Price != 0)
	add("Multiplier", "multiplier", day.Multiplier, day.Multiplier != 0)
	add("MinStay", "minStay", day.MinStay, day.MinStay != 0)
	add("MaxStay", "maxStay", day.MaxStay, day.MaxStay != 0)
	add("Override", "override", cmp.Or(day.Override, "none"), true)
	return values
}

func (b *Beds24) write(body []byte, glitch Beds24Glitch) reply {
	var items []json.RawMessage
	if json.Unmarshal(body, &items) != nil {
		return b.failure(http.StatusBadRequest, "Request body must be an array")
	}
	results, group, groupFailed := make([]object, len(items)), map[int]int{}, false
	master := 0
	for i, item := range items {
		var asked struct {
			ID      int
			Actions struct{ CheckAvailability, MakeGroup bool }
		}
		_ = json.Unmarshal(item, &asked)
		booking, action := Beds24Booking{Referer: "API"}, "new booking"
		if stored := b.bookings[asked.ID]; stored != nil {
			booking, action = *stored, "modify booking"
		}
		unread := json.Unmarshal(item, &booking) != nil
		switch _, known := b.room(booking.RoomID); {
		case asked.ID != 0 && b.bookings[asked.ID] == nil:
			results[i] = refused("errors", "modify booking", "id", "access denied")
		case unread || !known:
			results[i] = refused("errors", action, "roomId", "invalid")
		case !isDate(booking.Arrival) || !isDate(booking.Departure) || booking.Departure <= booking.Arrival || glitch.refuse == i+1:
			results[i] = refused("errors", action, "arrival", "invalid")
		case asked.ID != 0:
			if booking.ModifiedTime = b.now(); booking.Status == "cancelled" && b.ways.StampsCancellations {
				booking.CancelTime = booking.ModifiedTime
			}
			before := *b.bookings[asked.ID]
			*b.bookings[asked.ID] = booking
			b.noteOversold(before, booking)
			results[i] = object{"success": true, "modified": object{"id": asked.ID}}
		case asked.Actions.CheckAvailability && !b.fits(booking):
			results[i], groupFailed = b.noRoom(), groupFailed || asked.Actions.MakeGroup
		default:
			made := b.add(booking)
			b.noteOversold(Beds24Booking{}, *made)
			if results[i] = (object{"success": true}); glitch.partial {
				results[i] = refused("errors", "new info item", "code", "invalid")
			}
			results[i]["new"] = object{"id": made.ID}
			if asked.Actions.MakeGroup {
				master, group[i] = cmp.Or(master, made.ID), made.ID
				made.MasterID = master
			}
		}
	}
	if groupFailed && b.ways.GroupsFailWhole {
		for i, id := range group {
			delete(b.bookings, id)
			results[i] = b.noRoom()
		}
	}
	return reply{http.StatusCreated, results}
}

func refused(list, action, field, message string) object {
	return object{"success": false, list: []object{{"action": action, "field": field, "message": message}}}
}

func (b *Beds24) noRoom() object {
	if b.ways.TerseRefusals {
		return refused("warnings", "new booking", "", "not saved")
	}
	return refused("errors", "new booking", "roomId", "no availability")
}
