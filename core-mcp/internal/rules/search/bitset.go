package search

// bitset is a set of small numbers. Sets that meet have the same length.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, (size+63)/64) }

func (b bitset) add(n int) { b[uint(n)/64] |= 1 << (uint(n) % 64) }

func (b bitset) has(n int) bool { return b[uint(n)/64]&(1<<(uint(n)%64)) != 0 }

func (b bitset) meets(o bitset) bool {
	for i, word := range b {
		if word&o[i] != 0 {
			return true
		}
	}
	return false
}

func (b bitset) within(o bitset) bool {
	for i, word := range b {
		if word&^o[i] != 0 {
			return false
		}
	}
	return true
}

func (b bitset) and(o bitset) bitset {
	both := make(bitset, len(b))
	for i, word := range b {
		both[i] = word & o[i]
	}
	return both
}

func (b bitset) without(o bitset) bitset {
	rest := make(bitset, len(b))
	for i, word := range b {
		rest[i] = word &^ o[i]
	}
	return rest
}
