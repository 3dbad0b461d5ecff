package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"gauvendi/core-mcp/internal/chat/nearby"
	"gauvendi/core-mcp/internal/chat/phrases"
)

const maxLabelledFile = 32 << 20

type accuracyCommand struct {
	File   string `arg:"" help:"JSON lines with text and: today, start and end; or today and gold; or slots."`
	Misses bool   `env:"-" help:"Also list the dates and requests that were not read as labelled."`
}

func (c *accuracyCommand) Run(t *terminal) error {
	content, err := readLabelled(c.File)
	if err != nil {
		return err
	}
	// A first line that cannot be read is reported, with its number, by Measure.
	var first struct{ Slots json.RawMessage }
	if json.NewDecoder(bytes.NewReader(content)).Decode(&first) == nil && first.Slots != nil {
		return nearby.Accuracy(bytes.NewReader(content), t.stdout)
	}
	report, err := phrases.Measure(bytes.NewReader(content))
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if c.Misses {
		for _, miss := range report.Misses {
			fmt.Fprintln(t.stdout, miss)
		}
	}
	_, err = fmt.Fprint(t.stdout, report)
	return err
}

func readLabelled(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxLabelledFile+1))
	if len(content) > maxLabelledFile {
		return nil, fmt.Errorf("%s is larger than %d MiB", path, maxLabelledFile>>20)
	}
	return bytes.TrimPrefix(content, []byte("\ufeff")), err
}
