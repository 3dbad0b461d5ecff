// Package cli is gauvendi-core's command line, with a file for each command.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"github.com/alecthomas/kong"

	"gauvendi/core-mcp/internal/app"
	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/plaintext"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/shared/settings"
)

const description = `Holds a hotel's rooms, prices and bookings, and serves them over MCP on stdio.

Examples:

  gauvendi-core                        serve the guest tools (at first, of the demo hotel)
  gauvendi-core --toolsets staff       serve the owner's tools
  gauvendi-core init                   write a hotel file to start from
  gauvendi-core import hotel.yaml      load it (add --dry-run to look first)
  gauvendi-core import --as bookings bookings.xlsx
  gauvendi-core quote 101 2027-07-01 2027-07-04
  gauvendi-core doctor                 see what stands between you and going live`

type grammar struct {
	app.Flags
	Version kong.VersionFlag `env:"-" help:"Print the version."`

	Serve     serveCommand     `cmd:"" default:"withargs" help:"Serve MCP over stdio. This is the default."`
	Init      initCommand      `cmd:"" help:"Write a commented hotel file to start from."`
	Import    importCommand    `cmd:"" help:"Load a hotel file, or with --as a table of rooms, rates or bookings."`
	Export    exportCommand    `cmd:"" help:"Print the hotel, or its rooms, rates or bookings, in a form that import reads; or what each channel sold."`
	Quote     quoteCommand     `cmd:"" help:"Show a stay's price line by line, with the line of the hotel file behind each."`
	Check     checkCommand     `cmd:"" help:"Verify the stored bookings, and show jobs that gave up."`
	Doctor    doctorCommand    `cmd:"" help:"Try the database, mail, feeds and services, and say what is wrong or unsafe."`
	Backup    backupCommand    `cmd:"" help:"Copy the SQLite database, also while it is in use."`
	Sync      syncCommand      `cmd:"" help:"Read the other channels' calendars, the PMS and the channel manager now."`
	Connect   connectCommand   `cmd:"" help:"Connect the channel manager Beds24: map the room types, and rehearse."`
	Calendars calendarsCommand `cmd:"" help:"Show or renew the secret calendar address of each room."`

	OwnerLink     ownerLinkCommand     `cmd:"" help:"Print a one-time link that creates the owner's account."`
	ResetPassword resetPasswordCommand `cmd:"" help:"Print a one-time link that sets a new password for the owner, or for another account."`

	Replay   replayCommand   `cmd:"" help:"Run a booking log through the engine, with and without rearranging rooms."`
	Accuracy accuracyCommand `cmd:"" help:"Score how well guests' phrases are read, on a labelled file."`
}

// Run runs one command, and returns the exit code. Each command has a method
// Run(context.Context, *terminal) error, and opens the database itself if it needs it.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	verbatim := stdout
	stdout, stderr = plaintext.ForTerminal(stdout), plaintext.ForTerminal(stderr)
	var line grammar
	command, err := settings.Parse(&line, "gauvendi-core", description, args,
		kong.Writers(stdout, stderr), kong.BindTo(ctx, (*context.Context)(nil)))
	if err != nil {
		fmt.Fprintf(stderr, "gauvendi-core: %v\nSee gauvendi-core --help.\n", err)
		return 2
	}
	log := newLog(stderr, line.LogLevel)
	if err := command.Run(&terminal{app.ReadConfig(line.Flags), stdin, stdout, stderr, verbatim, log}); err != nil {
		fmt.Fprintf(stderr, "gauvendi-core: %s\n", locale.English.Explain(err))
		return 1
	}
	return 0
}

// newLog words every refusal that is logged, since the rules cannot.
func newLog(w io.Writer, level slog.Level) *slog.Logger {
	explain := func(_ []string, attr slog.Attr) slog.Attr {
		if err, ok := attr.Value.Any().(error); ok {
			return slog.String(attr.Key, locale.English.Explain(err))
		}
		return attr
	}
	return slog.New(slog.NewJSONHandler(w, &slog.HandlerOptions{Level: level, ReplaceAttr: explain}))
}

type terminal struct {
	config         app.Config
	stdin          io.Reader
	stdout, stderr io.Writer
	// verbatim is stdout for what a program reads back, and must get unchanged.
	verbatim io.Writer
	log      *slog.Logger
}

// open opens the database for a command that a person runs, and says which it is.
func (t *terminal) open(ctx context.Context) (*app.App, error) {
	a, err := app.Build(ctx, t.config, t.log)
	if err == nil {
		fmt.Fprintln(t.stderr, "Database:", a.Store.Name())
	}
	return a, err
}

// openHotel is open for a command that needs a hotel to be there.
func (t *terminal) openHotel(ctx context.Context) (*app.App, *hotel.Hotel, error) {
	a, err := t.open(ctx)
	if err != nil {
		return nil, nil, err
	}
	h, err := a.Store.Hotel(ctx)
	if h == nil || err != nil {
		_ = a.Store.Close()
		err = cmp.Or(err, errors.New("the database holds no hotel yet. Write a hotel file with `gauvendi-core init`, and load it with `gauvendi-core import`"))
	}
	return a, h, err
}
