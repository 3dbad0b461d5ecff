package pricing

import (
	"iter"
	"math/bits"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// set holds some of a stay's nights, or of a party's guests, by their positions.
type set [(hotel.MaxNights + 64) / 64]uint64

// mostInSet is more than any stay's nights and any party's guests.
const mostInSet = 64 * len(set{})

// firstOf has the positions below n.
func firstOf(n int) (s set) {
	for word := 0; n > 0; word, n = word+1, n-64 {
		s[word] = 1<<min(n, 64) - 1
	}
	return s
}

func (s *set) add(at int) { s[at>>6] |= 1 << (at & 63) }

func (s *set) has(at int) bool { return s[at>>6]&(1<<(at&63)) != 0 }

// addEdges adds the positions below n at which o begins or ends.
func (s *set) addEdges(o *set, n int) {
	var carried uint64
	for word := 0; word<<6 < n; word++ {
		s[word] |= o[word] ^ (o[word]<<1 | carried)
		carried = o[word] >> 63
	}
}

func (s *set) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s *set) empty() bool { return s[0] == 0 && *s == set{} }

func (s set) and(o *set) set {
	for i := range s {
		s[i] &= o[i]
	}
	return s
}

func (s *set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
