package sqlstore

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"strings"
	"time"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// The types here each wrap a pointer, and serve both as a statement's argument and as a destination of Scan.

// asJSON is a value kept as JSON text.
type asJSON struct{ value any }

func (c asJSON) Value() (driver.Value, error) {
	encoded, err := json.Marshal(c.value)
	return string(encoded), err
}

func (c asJSON) Scan(source any) error {
	text, err := textOf(source)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), c.value)
}

// asNames is a list of ids, which hold no comma, kept with commas between them.
type asNames struct{ names *[]string }

func (c asNames) Value() (driver.Value, error) { return strings.Join(*c.names, ","), nil }

func (c asNames) Scan(source any) error {
	text, err := textOf(source)
	if *c.names = nil; text != "" {
		*c.names = strings.Split(text, ",")
	}
	return err
}

// asDate is a day kept as YYYY-MM-DD, and the zero day as NULL.
type asDate struct{ day *hotel.Day }

// lastDay is the latest date whose text still sorts in order.
var lastDay = hotel.Date(9999, time.December, 31)

func (c asDate) Value() (driver.Value, error) {
	if *c.day == 0 {
		return nil, nil
	}
	return min(*c.day, lastDay).String(), nil
}

func (c asDate) Scan(source any) error {
	text, err := textOf(source)
	if *c.day = 0; err == nil && text != "" {
		*c.day, err = hotel.ParseDay(text)
	}
	return err
}

// asInstant is a time kept as Unix milliseconds, and the zero time as NULL.
type asInstant struct{ time *time.Time }

func (c asInstant) Value() (driver.Value, error) {
	if c.time.IsZero() {
		return nil, nil
	}
	return c.time.UnixMilli(), nil
}

func (c asInstant) Scan(source any) error {
	var millis sql.NullInt64
	err := millis.Scan(source)
	if *c.time = (time.Time{}); millis.Valid {
		*c.time = time.UnixMilli(millis.Int64).UTC()
	}
	return err
}

// asRoomID is a room number kept as the id of its row in physical_rooms, and no number as NULL.
type asRoomID struct{ number *string }

const roomIDPrefix = "room_"

func (c asRoomID) Value() (driver.Value, error) {
	if *c.number == "" {
		return nil, nil
	}
	return roomIDPrefix + *c.number, nil
}

func (c asRoomID) Scan(source any) error {
	id, err := textOf(source)
	*c.number = strings.TrimPrefix(id, roomIDPrefix)
	return err
}

func textOf(source any) (string, error) {
	if text, ok := source.(string); ok {
		return text, nil
	}
	var text sql.NullString
	err := text.Scan(source)
	return text.String, err
}
