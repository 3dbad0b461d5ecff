package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/owner/spreadsheet"
	"gauvendi/core-mcp/internal/owner/tabular"
)

// tableFlags converts to spreadsheet.Options.
type tableFlags struct {
	DateOrder string `enum:",dmy,mdy" default:"" placeholder:"dmy|mdy" help:"In a table: whether 01/02/2027 has the day or the month first."`
	Decimal   string `enum:",comma,point" default:"" placeholder:"comma|point" help:"In a table: the decimal mark, which tells what 1.234 means."`
	Encoding  string `placeholder:"NAME" help:"In a table: the encoding of text that is not UTF-8, UTF-16 or Windows-1252."`
	Sheet     string `placeholder:"NAME" help:"In a workbook: the sheet to read, if several would fit."`
	Per       string `enum:",room,person" default:"" placeholder:"room|person" help:"In rates: whom the prices are for, where their headings do not say."`
	EndDate   string `enum:",last-night,departure" default:"" placeholder:"last-night|departure" help:"In rates: what a season's last date is."`

	Columns  []string `name:"column" sep:"none" env:"-" placeholder:"HEADING=FIELD" help:"In a table: what a column holds, or ignore. May be repeated."`
	Rooms    []string `name:"room" sep:"none" env:"-" placeholder:"NAME=ROOM" help:"In a table: the room or room type that a name stands for. May be repeated."`
	Statuses []string `name:"status" sep:"none" env:"-" placeholder:"WORD=STATUS" help:"In bookings: that a word means confirmed or cancelled. May be repeated."`
}

func (c *importCommand) importTable(ctx context.Context, t *terminal) error {
	if c.ReplaceDemo {
		return errors.New("--replace-demo goes only with a hotel file; import that first, then the tables")
	}
	file, err := t.openFile(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	a, h, err := t.openHotel(ctx)
	if err != nil {
		return err
	}
	defer a.Store.Close()
	if h.Demo {
		fmt.Fprintln(t.stderr, "This database holds the demo hotel. For your own, first run: gauvendi-core import --replace-demo hotel.yaml")
	}
	// A slow pipe must not be read while the database is locked.
	data, err := io.ReadAll(io.LimitReader(file, tabular.MaxBytes+1))
	if err != nil {
		return fmt.Errorf("%s was not imported: %w", c.File, err)
	}
	options := hotelimport.TableOptions{Options: spreadsheet.Options(c.tableFlags), DryRun: c.DryRun, Progress: t.showProgress}
	report, err := a.Importer.ImportTable(ctx, c.As, data, options)
	if c.DryRun {
		fmt.Fprint(t.stdout, spreadsheet.DecisionLines(report.Decisions))
	}
	fmt.Fprint(t.stdout, spreadsheet.NoteLines(report.Notes))
	if _, listed := errors.AsType[spreadsheet.Faults](err); listed {
		return fmt.Errorf("%s has %w", c.File, err)
	} else if err != nil {
		return fmt.Errorf("%s was not imported: %w", c.File, err)
	}
	if c.As == "bookings" {
		return report.Bookings.Print(t.stdout, c.DryRun)
	}
	return report.Hotel.Print(t.stdout)
}

// showProgress prints a line for each tenth of a long step.
func (t *terminal) showProgress(step string, done, of int) {
	const long = 2000
	if of >= long && done*10/of > (done-1)*10/of {
		fmt.Fprintf(t.stderr, "%s: %d of %d (%d%%)\n", step, done, of, done*100/of)
	}
}
