package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"

	"gauvendi/shared/wire"
)

const connections = 16

type search struct {
	input   wire.SearchInput
	request []byte
}

// searches are the work: stays of one to seven nights all over the two years, with up to three wishes.
// One in ten has a child, a must, a budget or the order by price, and one in fifty is a group.
var searches = func() (all []search) {
	wishes := []string{"romantic", "business", "family", "luxury", "ocean view", "balcony", "quiet", "breakfast", "coffee", "KING_BED"}
	random := rand.New(rand.NewPCG(4, 0))
	for id := range 1000 {
		from, nights := 1+random.IntN(horizon-8), 1+random.IntN(7)
		in := wire.SearchInput{Arrival: date(from), Departure: date(from + nights), NumberOfAdults: 1 + random.IntN(3)}
		for _, at := range random.Perm(len(wishes))[:random.IntN(4)] {
			in.FeaturePriorities = append(in.FeaturePriorities, wishes[at])
		}
		switch {
		case id%10 == 1:
			in.ChildAges = []int{random.IntN(18)}
		case id%10 == 2:
			in.MustHave = []string{"BALCONY"}
		case id%10 == 3:
			in.MaxTotalPrice = new(float64(300 * nights))
		case id%10 == 4:
			in.Sort = "price"
		case id%50 == 5:
			in.NumberOfAdults, in.NumberOfRooms = 7, new(3)
		}
		all = append(all, search{in, request(id, "find_stay_options", in)})
	}
	return all
}()

// searchReply is a reply of find_stay_options through the adapter.
type searchReply struct {
	Content []struct {
		Type string `json:"type"`
		Text string `json:"text"`
	} `json:"content"`
	StructuredContent wire.SearchResult `json:"structuredContent"`
	Meta              wire.SearchMeta   `json:"_meta"`
}

func decodeSearch(message []byte) (searchReply, error) {
	var reply struct{ Result searchReply }
	err := json.Unmarshal(message, &reply)
	if found := reply.Result.StructuredContent; err != nil || len(reply.Result.Content) == 0 || found.Currency == "" || found.Stale {
		return reply.Result, fmt.Errorf("not a current search result: %.400s", message)
	}
	return reply.Result, nil
}

// recording has a server's reply to each of the searches.
type recording struct {
	messages [][]byte
	replies  []searchReply
}

// record makes each search once, and reads the replies in full.
func record(s *server) (r recording, err error) {
	c, err := dial(s.address)
	if err != nil {
		return r, err
	}
	defer c.Close()
	withOffers := 0
	for _, search := range searches {
		message, err := c.call(search.request)
		if err != nil {
			return r, err
		}
		reply, err := decodeSearch(message)
		if err != nil {
			return r, err
		}
		if found := reply.StructuredContent; len(found.Recommendations)+len(found.Combinations) > 0 {
			withOffers++
		}
		r.messages, r.replies = append(r.messages, bytes.Clone(message)), append(r.replies, reply)
	}
	if withOffers < len(searches)*9/10 {
		return r, fmt.Errorf("only %d of %d searches found an offer", withOffers, len(searches))
	}
	return r, nil
}

// agreesWith holds the text and the offers of each reply against those expected.
func (r recording) agreesWith(expected func(n int) searchReply) error {
	for n, got := range r.replies {
		if want := expected(n); !reflect.DeepEqual(got.Content, want.Content) || !reflect.DeepEqual(got.StructuredContent, want.StructuredContent) {
			return fmt.Errorf("search %d was answered with\n%+v\ninstead of\n%+v", n, got.StructuredContent, want.StructuredContent)
		}
	}
	return nil
}

func (r recording) reply(n int) searchReply { return r.replies[n] }

// typical is the reply whose size is nearest to the mean.
func (r recording) typical() (reply searchReply, size int) {
	mean, best := len(bytes.Join(r.messages, nil))/len(r.messages), 0
	distance := func(n int) int { return max(len(r.messages[n])-mean, mean-len(r.messages[n])) }
	for n := range r.messages {
		if distance(n) < distance(best) {
			best = n
		}
	}
	return r.replies[best], len(r.messages[best])
}

// repeat is the work of searching a hotel that stands still: each reply must be the recorded one, byte for byte.
func (r recording) repeat(c *caller, n int) error {
	n %= len(searches)
	message, err := c.call(searches[n].request)
	if err == nil && !bytes.Equal(message, r.messages[n]) {
		err = fmt.Errorf("the reply to search %d has changed: %.400s", n, message)
	}
	return err
}

// searchAfresh is the work of searching a hotel whose replies change. One in a hundred is read in full.
func searchAfresh(c *caller, n int) error {
	message, err := c.call(searches[n%len(searches)].request)
	if err != nil {
		return err
	}
	return checkFresh(message, n)
}

func checkFresh(message []byte, n int) (err error) {
	in := searches[n%len(searches)].input
	if !bytes.Contains(message, []byte(`"departure":"`+in.Departure+`","currency"`)) || bytes.Contains(message, []byte(`stale":`)) {
		return fmt.Errorf("not a current result for %+v: %.400s", in, message)
	}
	if n%100 == 0 {
		_, err = decodeSearch(message)
	}
	return err
}
