package locale

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPhraseIsWordedForEachReaderWithThePhrasesInIt(t *testing.T) {
	both := NewPhrase("and", "first", NewPhrase("count.night", "count", 2), "last", errors.New("disk full"))
	assert.Equal(t, "nights and disk full", both.Error())
	assert.Equal(t, "noches y disk full", For("es").Word(both))
}
