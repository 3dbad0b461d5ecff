package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"gauvendi/core-mcp/internal/app"
	"gauvendi/core-mcp/internal/owner/spreadsheet"
	"gauvendi/core-mcp/internal/owner/tabular"
	"gauvendi/core-mcp/internal/rules/booking"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/store/sqlstore"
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
	Rooms    []string `name:"room" sep:"none" env:"-" placeholder:"NAME=ROOM" help:"In a table: the room or kind that a name stands for. May be repeated."`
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
	switch c.As {
	case "rooms":
		err = c.importRevision(ctx, t, a, file, spreadsheet.ReadRooms)
	case "rates":
		err = c.importRevision(ctx, t, a, file, spreadsheet.ReadRates)
	default:
		err = c.importBookings(ctx, t, a, file, h)
	}
	if _, listed := errors.AsType[spreadsheet.Faults](err); listed {
		return fmt.Errorf("%s has %w", c.File, err)
	} else if err != nil {
		return fmt.Errorf("%s was not imported: %w", c.File, err)
	}
	return nil
}

type tableReader func(io.Reader, *hotel.Hotel, spreadsheet.Options) (spreadsheet.Revision, error)

func (c *importCommand) importRevision(ctx context.Context, t *terminal, a *app.App, file io.Reader, read tableReader) error {
	// A slow pipe must not be read while the database is locked.
	data, err := io.ReadAll(io.LimitReader(file, tabular.MaxBytes+1))
	if err != nil {
		return err
	}
	var revision spreadsheet.Revision
	report, err := a.Importer.Edit(ctx, c.DryRun, func(current *hotel.Hotel) (_ *hotel.Hotel, err error) {
		revision, err = read(bytes.NewReader(data), current, spreadsheet.Options(c.tableFlags))
		return revision.Hotel, err
	})
	c.showDecisions(t, revision.Decisions)
	fmt.Fprint(t.stdout, spreadsheet.NoteLines(revision.Notes))
	if err != nil {
		return err
	}
	return report.Print(t.stdout)
}

func (c *importCommand) showDecisions(t *terminal, decisions []spreadsheet.Decision) {
	if c.DryRun {
		fmt.Fprint(t.stdout, spreadsheet.DecisionLines(decisions))
	}
}

var errNothingToWrite = errors.New("the import is to be rolled back")

func (c *importCommand) importBookings(ctx context.Context, t *terminal, a *app.App, file io.Reader, h *hotel.Hotel) error {
	list, err := spreadsheet.ReadBookings(file, h, spreadsheet.Options(c.tableFlags))
	if err != nil {
		return err
	}
	c.showDecisions(t, list.Decisions())
	var report spreadsheet.Report
	err = a.Store.Write(ctx, func(tx *sqlstore.Tx) error {
		return a.Bookings.Within(tx, booking.Actor{Role: booking.AsSystem}, func(l *booking.Ledger) (err error) {
			if report, err = list.Import(l, tx, t.showProgress); err == nil && (c.DryRun || len(report.Added)+len(report.Changed) == 0) {
				return errNothingToWrite
			}
			return err
		})
	})
	if err != nil && !errors.Is(err, errNothingToWrite) {
		return err
	}
	return report.Print(t.stdout, c.DryRun)
}

// showProgress prints a line for each tenth of a long step.
func (t *terminal) showProgress(step string, done, of int) {
	const long = 2000
	if of >= long && done*10/of > (done-1)*10/of {
		fmt.Fprintf(t.stderr, "%s: %d of %d (%d%%)\n", step, done, of, done*100/of)
	}
}
