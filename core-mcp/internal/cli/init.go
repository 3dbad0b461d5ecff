package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"gauvendi/core-mcp/internal/owner/hotelfile"
)

type initCommand struct {
	File string `arg:"" default:"hotel.yaml" help:"The file to write. It must not exist yet."`
}

func (c *initCommand) Run(t *terminal) error {
	// The file will hold the secret addresses of the hotel's feeds.
	file, err := os.OpenFile(c.File, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and is left as it is. To write another: gauvendi-core init other.yaml", c.File)
	} else if err != nil {
		return err
	}
	_, err = io.WriteString(file, hotelfile.Starter)
	if err = cmp.Or(err, file.Close()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(t.stdout, "Wrote %s. Describe your hotel in it, then run: gauvendi-core import --dry-run %[1]s\n", c.File)
	return err
}
