package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/hotelimport"
)

type importCommand struct {
	File        string `arg:"" help:"A hotel file in YAML or JSON (- for standard input) or, with --as, a table in CSV, TSV or XLSX."`
	As          string `enum:"hotel,rooms,rates,bookings" default:"hotel" help:"What the file holds: hotel, or a table of rooms, rates or bookings."`
	DryRun      bool   `help:"Show the changes and sample prices, and write nothing."`
	ReplaceDemo bool   `help:"Replace the demo hotel, and delete its trial bookings."`
	tableFlags
}

func (c *importCommand) Run(ctx context.Context, t *terminal) error {
	if c.As != "hotel" {
		return c.importTable(ctx, t)
	}
	if slices.Contains([]string{".csv", ".tsv", ".xlsx", ".xls", ".ods"}, strings.ToLower(filepath.Ext(c.File))) {
		return fmt.Errorf("%s is a table. Say what it holds with --as rooms, --as rates or --as bookings", c.File)
	}
	file, err := t.openFile(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	a, err := t.open(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	report, err := a.Importer.Import(ctx, file, filepath.Dir(c.File), hotelimport.ImportOptions{DryRun: c.DryRun, ReplaceDemo: c.ReplaceDemo})
	if faults, ok := errors.AsType[hotelfile.Faults](err); ok {
		return fmt.Errorf("%s has %d fault(s), so nothing was changed:\n%w", c.File, len(faults), err)
	} else if err != nil {
		return fmt.Errorf("%s was not imported: %w", c.File, err)
	}
	return report.Print(t.stdout)
}

func (t *terminal) openFile(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(t.stdin), nil
	}
	switch info, err := os.Stat(name); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no file %s", name)
	case err == nil && info.IsDir():
		return nil, fmt.Errorf("%s is a folder. Name the file inside it", name)
	}
	return os.Open(name)
}
