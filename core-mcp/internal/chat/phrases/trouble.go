package phrases

import (
	"embed"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
)

// Each language has a file of troubles and one of calm messages, a message a line. They are model-written.
// The classifier is fitted to them at the first chat, so adding lines teaches it a new sort of message.
//
//go:embed examples/*.txt
var exampleFiles embed.FS

// troubleCues carry what the examples teach over to words that none of them has.
var troubleCues = []Cue{
	"thisHotel", "inTheHouse", "dealings", "staff", "fixture", "ourChat", "grounds", "aggrieved", "shortChanged", "fault", "failing", "symptom", "negation",
	"contrast", "remedy", "lasting", "reaching", "exasperated", "pleasant", "joking", "future", "elsewhere", "thirdParty", "companion", "but", "longAgo",
	"story", "complaint", "person", "protest",
}

// ChanceOfTrouble is how like a complaint a message is, from 0 to 1. Guests word trouble in more ways than a list can hold,
// so this is a logistic regression, fitted to the examples when it is first needed.
func ChanceOfTrouble(message string) float64 { return troubleWeights().chance(featuresOf(message)) }

type feature struct {
	name  string
	value float64
}

// featuresOf scales by length, so that a long story is not trouble for having many words.
func featuresOf(message string) []feature {
	const letters, usualLength = 4, 8
	words := WordsOf(message)
	names, before := []string{"any"}, "^"
	for _, word := range words {
		names, before = append(names, "word "+word, "pair "+before+" "+word), word
		for marked, at := "<"+word+">", 0; at+letters <= len(marked); at++ {
			names = append(names, "part "+marked[at:at+letters])
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	length := float64(len(words))
	features := []feature{{"length", length / 20}}
	for _, name := range names {
		features = append(features, feature{name, 2 / math.Sqrt(float64(len(names)))})
	}
	meant, perCue := words.Without("harmless"), 0.35/math.Sqrt(max(1, length/usualLength))
	for _, cue := range troubleCues {
		if meant.Shows(cue) {
			features = append(features, feature{"cue " + string(cue), perCue})
		}
	}
	if IsQuestion(message) {
		features = append(features, feature{"question", perCue})
	}
	return features
}

type weights map[string]float64

func (w weights) chance(features []feature) float64 {
	sum := 0.0
	for _, f := range features {
		sum += w[f.name] * f.value
	}
	return 1 / (1 + math.Exp(-sum))
}

var troubleWeights = sync.OnceValue(func() weights {
	type example struct {
		features []feature
		trouble  float64
	}
	var examples []example
	files, _ := exampleFiles.ReadDir("examples")
	for _, file := range files {
		text, _ := exampleFiles.ReadFile("examples/" + file.Name())
		for line := range strings.Lines(string(text)) {
			e := example{features: featuresOf(line)}
			if strings.HasSuffix(file.Name(), "-trouble.txt") {
				e.trouble = 1
			}
			examples = append(examples, e)
		}
	}
	// The order is seeded, so that every process reads a message alike.
	const rounds = 8
	w, random := weights{}, rand.New(rand.NewPCG(1, 1))
	for round := range rounds {
		rate := 0.5 / (1 + 0.3*float64(round))
		for _, at := range random.Perm(len(examples)) {
			e := examples[at]
			step := rate * (e.trouble - w.chance(e.features))
			for _, f := range e.features {
				w[f.name] += step * f.value
			}
		}
	}
	return w
})
