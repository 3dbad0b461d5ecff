package present

import "gauvendi/core-mcp/internal/tools"

// Reach says which tools a caller lacks, so that no text sends it to one of them. The zero value lacks none.
type Reach struct{ noBooking, noWaiting, noAsking, booksAsStaff bool }

func ReachOf(call tools.Call) Reach {
	reach := Reach{noBooking: !call.Serves("create_booking"), noWaiting: !call.Serves("schedule_booking"), noAsking: !call.Serves("ask_hotel")}
	reach.booksAsStaff = reach.noBooking && call.Serves("book_for_guest")
	reach.noBooking = reach.noBooking && !reach.booksAsStaff
	return reach
}

// Within words the search for a caller of that reach.
func (r Search) Within(reach Reach) Search {
	r.reach = reach
	return r
}

// Within words the dates for a caller of that reach.
func (d Dates) Within(reach Reach) Dates {
	d.search.reach = reach
	return d
}
