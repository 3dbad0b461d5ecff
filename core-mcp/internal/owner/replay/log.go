package replay

import (
	"bufio"
	"compress/gzip"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Limits of a log. The size is that of its text, after unpacking.
const (
	MaxLogBytes = 256 << 20
	MaxRequests = 1_000_000
)

// Request is one row of a booking log.
type Request struct {
	BookedOn hotel.Day
	Stay     hotel.Stay
	// CancelledOn is 0 for a stay that was never cancelled.
	CancelledOn hotel.Day
}

// Filter picks the rows to replay. A zero field takes them all.
type Filter struct {
	RoomType string
	// Year is that of the arrival.
	Year int
}

// Log is the rows that a filter picked.
type Log struct {
	Requests []Request
	// Unbookable counts the picked rows that are left out for their number of nights.
	Unbookable int
	// RoomTypes are those of all rows, picked or not.
	RoomTypes []string
}

// ReadLog reads a CSV file, which may be packed with gzip.
func ReadLog(file io.Reader, filter Filter) (log *Log, err error) {
	buffered := bufio.NewReader(file)
	limited := &io.LimitedReader{R: buffered, N: MaxLogBytes + 1}
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		if limited.R, err = gzip.NewReader(buffered); err != nil {
			return nil, err
		}
	}
	log, err = readRows(csv.NewReader(limited), filter)
	switch {
	case limited.N == 0:
		return nil, fmt.Errorf("the log is larger than %d MB", MaxLogBytes>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the packed file is cut short")
	}
	return log, err
}

func readRows(rows *csv.Reader, filter Filter) (*Log, error) {
	header, err := rows.Read()
	if errors.Is(err, io.EOF) {
		return nil, errors.New("the log is empty")
	} else if err != nil {
		return nil, err
	}
	r := &row{columns: map[string]int{}}
	for at, name := range header {
		r.columns[strings.ReplaceAll(hotel.Fold(name), " ", "_")] = at
	}
	needed := []string{"booked_on", "arrival", "nights"}
	if filter.RoomType != "" {
		needed = append(needed, "room_type")
	}
	for _, name := range needed {
		if _, found := r.columns[name]; !found {
			return nil, fmt.Errorf("the first line names no column %s. A log has the columns booked_on, arrival and nights, "+
				"and may have room_type and cancelled_on, with commas between them", name)
		}
	}

	log, roomTypes := &Log{}, map[string]bool{}
	for {
		if r.cells, err = rows.Read(); errors.Is(err, io.EOF) {
			delete(roomTypes, "")
			log.RoomTypes = slices.Sorted(maps.Keys(roomTypes))
			return log, nil
		} else if err != nil {
			return nil, err
		}
		request, err := r.request()
		if err != nil {
			line, _ := rows.FieldPos(0)
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
		roomType := r.cell("room_type")
		roomTypes[roomType] = true
		switch nights := request.Stay.Nights(); {
		case filter.RoomType != "" && roomType != filter.RoomType, filter.Year != 0 && request.Stay.Arrival.Time().Year() != filter.Year:
		case nights < 1 || nights > hotel.UsualMaxNights:
			log.Unbookable++
		case len(log.Requests) == MaxRequests:
			return nil, fmt.Errorf("the log has more than %d requests; pick some with --year or --room-type", MaxRequests)
		default:
			log.Requests = append(log.Requests, request)
		}
	}
}

type row struct {
	columns map[string]int
	cells   []string
}

func (r *row) cell(name string) string {
	if at, found := r.columns[name]; found {
		return strings.TrimSpace(r.cells[at])
	}
	return ""
}

func (r *row) date(name string) (hotel.Day, error) {
	day, err := hotel.ParseDay(r.cell(name))
	if err != nil || day <= 0 {
		return 0, fmt.Errorf("%s is %.30q, not a date after 1970-01-01 of the form YYYY-MM-DD", name, r.cell(name))
	}
	return day, nil
}

func (r *row) request() (request Request, err error) {
	if request.BookedOn, err = r.date("booked_on"); err != nil {
		return request, err
	}
	arrival, err := r.date("arrival")
	if err != nil {
		return request, err
	}
	if arrival < request.BookedOn {
		return request, fmt.Errorf("the arrival on %s is before booked_on, %s", arrival, request.BookedOn)
	}
	nights, err := strconv.ParseInt(r.cell("nights"), 10, 16)
	if err != nil {
		return request, fmt.Errorf("nights is %.30q, not a number of nights", r.cell("nights"))
	}
	request.Stay = hotel.Stay{Arrival: arrival, Departure: arrival + hotel.Day(nights)}
	if r.cell("cancelled_on") != "" {
		request.CancelledOn, err = r.date("cancelled_on")
	}
	return request, err
}
