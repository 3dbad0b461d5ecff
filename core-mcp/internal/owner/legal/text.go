package legal

import (
	"strings"

	"gauvendi/core-mcp/internal/locale"
)

// A legal text is plain text. A line that starts with "# " is a heading, one that starts with "- " is an item of a list,
// and an empty line ends a paragraph. Nothing else has a meaning, so no text can become markup.
const (
	headingMark = "# "
	itemMark    = "- "
)

// Block is a heading, the lines of a paragraph, or a list.
type Block struct {
	Heading      string
	Lines, Items []string
}

func blocksOf(text string) (blocks []Block) {
	var open *Block
	start := func(block Block) {
		blocks = append(blocks, block)
		open = &blocks[len(blocks)-1]
	}
	for line := range strings.Lines(text) {
		words := strings.TrimSpace(line)
		switch isItem := strings.HasPrefix(line, itemMark); {
		case words == "":
			open = nil
		case strings.HasPrefix(line, "#") && strings.HasPrefix(strings.TrimLeft(line, "#"), " "):
			blocks, open = append(blocks, Block{Heading: strings.TrimSpace(strings.TrimLeft(line, "#"))}), nil
		case isItem && open != nil && open.Items != nil:
			open.Items = append(open.Items, strings.TrimSpace(line[len(itemMark):]))
		case isItem:
			start(Block{Items: []string{strings.TrimSpace(line[len(itemMark):])}})
		case open == nil:
			start(Block{Lines: []string{words}})
		case open.Items != nil:
			open.Items[len(open.Items)-1] += " " + words
		default:
			open.Lines = append(open.Lines, words)
		}
	}
	return blocks
}

// section is empty if it has nothing to say.
func section(heading string, paragraphs ...string) string {
	if body := locale.Joined("\n\n", paragraphs...); body != "" {
		return headingMark + heading + "\n\n" + body
	}
	return ""
}

func list(items ...string) string {
	if text := locale.Joined("\n"+itemMark, items...); text != "" {
		return itemMark + text
	}
	return ""
}
