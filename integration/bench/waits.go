package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"time"
)

const (
	waitingGroups = 50
	groupRooms    = 10
	// A month from this day has rooms to spare on every night, but pinned guests in nearly every room.
	longStayFrom = 200
)

// answer is what this part reads of a booking tool's result.
type answer struct {
	Status, ConfirmationNumber string
	Details                    struct{ TotalPrice float64 }
}

func (c *caller) tool(name string, arguments map[string]any) (answer, error) {
	message, err := c.call(request(1, name, arguments))
	var reply struct {
		Result struct{ StructuredContent answer }
	}
	if err == nil && (json.Unmarshal(message, &reply) != nil || reply.Result.StructuredContent.Status == "") {
		err = fmt.Errorf("%s failed: %.600s", name, message)
	}
	return reply.Result.StructuredContent, err
}

// group is the arguments that book so many rooms of the crowded hotel.
func group(rooms int, s stay, email string) map[string]any {
	offer := plainPackage + "_" + kindID(0)
	more := make([]any, rooms-1)
	for i := range more {
		more[i] = map[string]any{"recommendationId": offer, "numberOfAdults": 2}
	}
	return map[string]any{
		"recommendationId": offer, "arrival": date(s.from), "departure": date(s.to), "additionalRooms": more,
		"guestDetails": map[string]any{"firstName": "Emma", "lastName": "Thompson", "phone": "+1-555-0123", "numberOfAdults": 2, "email": email},
	}
}

// waits holds a cancellation at a crowded hotel, on the very nights that fifty groups wait for, against one with nobody waiting.
func (b *bench) waits() error {
	h, err := b.onSQLite(crowded)
	if err != nil {
		return err
	}
	for _, kind := range []struct {
		name          string
		wanted, freed stay
	}{
		{"for a full night", stay{0, festival - 1, festival + 2}, stay{0, festival, festival + 1}},
		{"that pins keep out", stay{0, longStayFrom, longStayFrom + 30}, stay{0, longStayFrom + 9, longStayFrom + 10}},
	} {
		var sides []side
		var servers []*server
		for _, groups := range []int{waitingGroups, 0} {
			location := filepath.Join(b.dir, fmt.Sprint("waits-", kind.wanted.from, "-", groups, ".db"))
			if err := copyFile(h.location, location); err != nil {
				return err
			}
			s, err := b.launch(b.adapter(location))
			if err != nil {
				return err
			}
			if err := queue(s, groups, kind.wanted); err != nil {
				return err
			}
			sides, servers = append(sides, b.cancellations(s, kind.freed)), append(servers, s)
		}
		all, err := b.compare(sides...)
		if err != nil {
			return err
		}
		b.table.add("A cancellation: with 50 ten-room waits "+kind.name+", with none", meanTime, all[0], all[1], atMost(3))
		servers[0].stop()
		servers[1].stop()
	}
	return b.groupRehearsals(h)
}

// queue has groups ask for a stay until so many are left waiting.
func queue(s *server, groups int, wanted stay) error {
	c, err := dial(s.address)
	if err != nil {
		return err
	}
	defer c.Close()
	for asked, waiting := 0, 0; waiting < groups; asked++ {
		email := fmt.Sprintf("group%d@example.com", asked)
		arguments := group(groupRooms, wanted, email)
		arguments["confirm"], arguments["maxTotalPrice"] = true, groupRooms*wanted.total()
		made, err := c.tool("schedule_booking", arguments)
		if err != nil {
			return err
		}
		// Any write gives it its first try.
		if _, err := bookAndCancel(c, stay{0, horizon - 1, horizon}); err != nil {
			return err
		}
		if made, err = c.tool("get_booking", map[string]any{"confirmationNumber": made.ConfirmationNumber, "email": email}); err != nil {
			return err
		}
		if made.Status == "scheduled" {
			waiting++
		}
	}
	return nil
}

// bookAndCancel leaves the hotel as it was, and says how long the cancellation took.
func bookAndCancel(c *caller, s stay) (time.Duration, error) {
	const email = "brief@example.com"
	arguments := group(1, s, email)
	arguments["confirm"], arguments["expectedTotal"] = true, s.total()
	made, err := c.tool("create_booking", arguments)
	if err != nil {
		return 0, err
	}
	began := time.Now()
	_, err = c.tool("cancel_booking", map[string]any{"confirmationNumber": made.ConfirmationNumber, "email": email, "confirm": true})
	return time.Since(began), err
}

func (b *bench) cancellations(s *server, freed stay) side {
	return func() (sample, error) {
		var times []time.Duration
		_, err := b.load(s, 1, func(c *caller, _ int) error {
			took, err := bookAndCancel(c, freed)
			times = append(times, took)
			return err
		})()
		return summarise(times, b.turn), err
	}
}

func rehearse(c *caller, rooms, n int) error {
	from := 2*festival + n%100
	_, err := c.tool("create_booking", group(rooms, stay{0, from, from + 4}, "group@example.com"))
	return err
}

// groupRehearsals times a group's rehearsal, and what a flood of them does to a write in another process.
func (b *bench) groupRehearsals(h *hotel) error {
	const flooders = 8
	s, err := b.launch(b.adapter(h.location))
	if err != nil {
		return err
	}
	defer s.stop()
	other, err := b.launch(b.adapter(h.location))
	if err != nil {
		return err
	}
	defer other.stop()
	alone := func(rooms int) side {
		return func() (sample, error) {
			var times []time.Duration
			_, err := b.load(s, 1, func(c *caller, n int) error {
				began := time.Now()
				err := rehearse(c, rooms, n)
				times = append(times, time.Since(began))
				time.Sleep(time.Since(began)) // the rest that follows a rehearsal is not part of the next
				return err
			})()
			return summarise(times, b.turn), err
		}
	}
	write := b.load(other, 1, func(c *caller, _ int) error {
		_, err := bookAndCancel(c, stay{0, horizon - 1, horizon})
		return err
	})
	flooded := func() (sample, error) {
		flood := make(chan error)
		go func() {
			_, err := b.load(s, flooders, func(c *caller, n int) error { return rehearse(c, groupRooms, n) })()
			flood <- err
		}()
		measured, err := write()
		return measured, cmp.Or(<-flood, err)
	}
	all, err := b.compare(alone(groupRooms), alone(1), flooded, write)
	if err == nil {
		b.table.add("A rehearsal of four nights at that hotel: ten rooms, one", meanTime, all[0], all[1], goal{})
		b.table.add("A booking and its cancellation: while another replica is flooded with those rehearsals, without", meanTime, all[2], all[3], goal{})
	}
	return err
}
