package main

// noSlower allows for the noise between two sides that do the same work.
const noSlower = 0.1

// size holds the usual hotel against one ten times as large, and against itself with five years of past bookings.
func (b *bench) size() error {
	var single, loaded, starts []side
	var usualReplies recording
	for _, p := range []plan{usual, large, withPast} {
		h, err := b.onSQLite(p)
		if err != nil {
			return err
		}
		var expected func(int) searchReply
		if p == withPast {
			expected = usualReplies.reply
		}
		s, recorded, err := b.serve(b.adapter(h.location), expected)
		if err != nil {
			return err
		}
		defer s.stop()
		if p == usual {
			usualReplies = recorded
		}
		single, loaded = append(single, b.load(s, 1, recorded.repeat)), append(loaded, b.load(s, connections, recorded.repeat))
		starts = append(starts, b.firstAnswer(b.adapter(h.location), new(searchReply)))
	}
	one, err := b.compare(single...)
	if err != nil {
		return err
	}
	many, err := b.compare(loaded[:2]...)
	if err != nil {
		return err
	}
	started, err := b.compare(starts...)
	if err != nil {
		return err
	}
	b.table.add("One search, end to end: 5,000 rooms, 500", meanTime, one[1], one[0], atMost(3))
	b.table.add("Searches: 5,000 rooms, 500", rate, many[1], many[0], goal{})
	b.table.add("Memory (RSS): 5,000 rooms, 500", memory, many[1], many[0], atMost(10))
	b.table.add("Start to first answer: 5,000 rooms, 500", meanTime, started[1], started[0], atMost(3))
	b.table.add("One search, end to end: five past years, none", meanTime, one[2], one[0], atMost(1+noSlower))
	b.table.add("Start to first answer: five past years, none", meanTime, started[2], started[0], atMost(1+noSlower))
	return nil
}
