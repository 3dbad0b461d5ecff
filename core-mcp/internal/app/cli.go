// Package app is gauvendi-core's command line, and wires its packages together.
package app

import (
	"context"
	"fmt"
	"io"
	"log/slog"

	"github.com/alecthomas/kong"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/shared/settings"
)

const description = `Holds a hotel's rooms, prices and bookings, and serves them over MCP on stdio.

Examples:

  gauvendi-core                        serve the guest tools (at first, of the demo hotel)
  gauvendi-core --toolsets staff       serve the owner's tools
  gauvendi-core init                   write a hotel file to start from
  gauvendi-core import hotel.yaml      load it (add --dry-run to look first)
  gauvendi-core import --as bookings bookings.xlsx
  gauvendi-core doctor                 see what stands between you and going live`

type cli struct {
	Settings
	Version kong.VersionFlag `env:"-" help:"Print the version."`

	Serve     serveCommand     `cmd:"" default:"withargs" help:"Serve MCP over stdio. This is the default."`
	Init      initCommand      `cmd:"" help:"Write a commented hotel file to start from."`
	Import    importCommand    `cmd:"" help:"Load a hotel file, or with --as a table of rooms, rates or bookings."`
	Export    exportCommand    `cmd:"" help:"Print the hotel, or its rooms, rates or bookings, in a form that import reads."`
	Check     checkCommand     `cmd:"" help:"Verify the stored bookings, and show jobs that gave up."`
	Doctor    doctorCommand    `cmd:"" help:"Try the database, mail, feeds and services, and say what is wrong or unsafe."`
	Backup    backupCommand    `cmd:"" help:"Copy the SQLite database, also while it is in use."`
	Sync      syncCommand      `cmd:"" help:"Read the other channels' calendars now."`
	Calendars calendarsCommand `cmd:"" help:"Show or renew the secret calendar address of each room."`
	Replay    replayCommand    `cmd:"" help:"Run a booking log through the engine, with and without rearranging rooms."`
	Accuracy  accuracyCommand  `cmd:"" help:"Score how well guests' phrases are read, on a labelled file."`
}

// Run runs one command, and returns the exit code. Each command has a method
// Run(context.Context, *App) error, and opens the database itself if it needs it.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var line cli
	command, err := settings.Parse(&line, "gauvendi-core", description, args,
		kong.Writers(stdout, stderr), kong.BindTo(ctx, (*context.Context)(nil)))
	if err != nil {
		fmt.Fprintf(stderr, "gauvendi-core: %v\nSee gauvendi-core --help.\n", err)
		return 2
	}
	a := &App{Settings: line.Settings, Stdin: stdin, Stdout: stdout, Stderr: stderr}
	a.Log = slog.New(slog.NewJSONHandler(stderr, &slog.HandlerOptions{Level: line.LogLevel}))
	defer a.close()
	if err := command.Run(a); err != nil {
		fmt.Fprintf(stderr, "gauvendi-core: %s\n", locale.English.Explain(err))
		return 1
	}
	return 0
}
