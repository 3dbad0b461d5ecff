package app

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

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
}

func (a *App) importTable(ctx context.Context, c *importCommand) error {
	if c.ReplaceDemo {
		return errors.New("--replace-demo goes only with a hotel file; import that first, then the tables")
	}
	file, err := c.openFile(a)
	if err != nil {
		return err
	}
	defer file.Close()
	h, err := a.openHotel(ctx)
	if err != nil {
		return err
	}
	if h.Demo {
		fmt.Fprintln(a.Stderr, "This database holds the demo hotel. For your own, first run: gauvendi-core import --replace-demo hotel.yaml")
	}
	switch c.As {
	case "rooms":
		err = a.importRevision(ctx, c, file, spreadsheet.ReadRooms)
	case "rates":
		err = a.importRevision(ctx, c, file, spreadsheet.ReadRates)
	default:
		err = a.importBookings(ctx, c, file, h)
	}
	if _, listed := errors.AsType[spreadsheet.Faults](err); listed {
		return fmt.Errorf("%s has %w", c.File, err)
	} else if err != nil {
		return fmt.Errorf("%s was not imported: %w", c.File, err)
	}
	return nil
}

func (a *App) importRevision(ctx context.Context, c *importCommand, file io.Reader, read func(io.Reader, *hotel.Hotel, spreadsheet.Options) (spreadsheet.Revision, error)) error {
	// A slow pipe must not be read while the database is locked.
	data, err := io.ReadAll(io.LimitReader(file, tabular.MaxBytes+1))
	if err != nil {
		return err
	}
	var revision spreadsheet.Revision
	report, err := a.catalog().Edit(ctx, c.DryRun, func(current *hotel.Hotel) (_ *hotel.Hotel, err error) {
		revision, err = read(bytes.NewReader(data), current, spreadsheet.Options(c.tableFlags))
		return revision.Hotel, err
	})
	fmt.Fprint(a.Stdout, spreadsheet.NoteLines(revision.Notes))
	if err != nil {
		return err
	}
	return report.Print(a.Stdout)
}

var errNothingToWrite = errors.New("the import is to be rolled back")

func (a *App) importBookings(ctx context.Context, c *importCommand, file io.Reader, h *hotel.Hotel) error {
	list, err := spreadsheet.ReadBookings(file, h, spreadsheet.Options(c.tableFlags))
	if err != nil {
		return err
	}
	var report spreadsheet.Report
	err = a.Store.Write(ctx, func(tx *sqlstore.Tx) error {
		return a.Bookings.Within(tx, booking.Actor{Role: booking.AsSystem}, func(l *booking.Ledger) (err error) {
			if report, err = list.Import(l, tx, a.showProgress); err == nil && (c.DryRun || len(report.Added)+len(report.Changed) == 0) {
				return errNothingToWrite
			}
			return err
		})
	})
	if err != nil && !errors.Is(err, errNothingToWrite) {
		return err
	}
	return report.Print(a.Stdout, c.DryRun)
}

// showProgress prints a line for each tenth of a long step.
func (a *App) showProgress(step string, done, of int) {
	const long = 2000
	if of >= long && done*10/of > (done-1)*10/of {
		fmt.Fprintf(a.Stderr, "%s: %d of %d (%d%%)\n", step, done, of, done*100/of)
	}
}

func (a *App) exportTable(ctx context.Context, what string) error {
	h, err := a.openHotel(ctx)
	switch {
	case err != nil:
		return err
	case what == "rooms":
		return spreadsheet.WriteRooms(a.Stdout, h)
	case what == "rates":
		return spreadsheet.WriteRates(a.Stdout, h)
	}
	return a.Store.Read(ctx, func(tx *sqlstore.Tx) error {
		return spreadsheet.WriteBookings(a.Stdout, tx.AllBookings(), a.Clock.At(h.Zone()))
	})
}
