package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"text/tabwriter"

	"gauvendi/core-mcp/internal/owner/replay"
	"gauvendi/core-mcp/internal/rules/hotel"
)

type replayCommand struct {
	File     string `arg:"" help:"A booking log, .csv or .csv.gz, with the columns booked_on, arrival, nights, and optionally room_type and cancelled_on."`
	Rooms    int    `required:"" placeholder:"N" help:"How many identical rooms the hotel has."`
	RoomType string `placeholder:"TYPE" help:"Replay only the rows of this room_type."`
	Year     int    `help:"Replay only the arrivals of this year."`
}

// Run never opens the hotel's own database.
func (c *replayCommand) Run(ctx context.Context, t *terminal) error {
	if c.Rooms < 1 || c.Rooms > replay.MaxRooms {
		return fmt.Errorf("--rooms must be from 1 to %d", replay.MaxRooms)
	}
	log, err := c.read()
	if err != nil {
		return err
	}
	fmt.Fprintf(t.stderr, "Replaying %d requests into %d rooms, twice, on scratch databases.\n", len(log.Requests), c.Rooms)
	if log.Unbookable > 0 {
		fmt.Fprintf(t.stderr, "Left out: %d rows that are not for 1 to %d nights.\n", log.Unbookable, hotel.UsualMaxNights)
	}
	if c.RoomType == "" && len(log.RoomTypes) > 1 {
		fmt.Fprintf(t.stderr, "All room types (%s) share these rooms; --room-type picks one.\n", listRoomTypes(log))
	}

	var fixed, rearranged replay.Tally
	var fixedErr error
	var other sync.WaitGroup
	other.Go(func() { fixed, fixedErr = replay.Run(ctx, log.Requests, c.Rooms, false) })
	rearranged, err = replay.Run(ctx, log.Requests, c.Rooms, true)
	other.Wait()
	if err := errors.Join(err, fixedErr); err != nil {
		return err
	}
	return printReplay(t.stdout, fixed, rearranged)
}

func (c *replayCommand) read() (*replay.Log, error) {
	file, err := os.Open(c.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	log, err := replay.ReadLog(file, replay.Filter{RoomType: c.RoomType, Year: c.Year})
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", c.File, err)
	case len(log.Requests) > 0:
		return log, nil
	case c.RoomType == "" && c.Year == 0:
		return nil, fmt.Errorf("%s has no stay of 1 to %d nights", c.File, hotel.UsualMaxNights)
	default:
		return nil, fmt.Errorf("%s has no stay that --room-type and --year pick. Its room types: %s", c.File, listRoomTypes(log))
	}
}

func listRoomTypes(log *replay.Log) string {
	if len(log.RoomTypes) == 0 {
		return "none"
	}
	return fmt.Sprintf("%.200s", strings.Join(log.RoomTypes, ", "))
}

func printReplay(out io.Writer, fixed, rearranged replay.Tally) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "\tFixed rooms\tRearranging")
	row := func(name string, without, with int) { fmt.Fprintf(table, "%s\t%d\t%d\n", name, without, with) }
	row("Requests", fixed.Requests, rearranged.Requests)
	row("Accepted", fixed.Requests-fixed.Refused, rearranged.Requests-rearranged.Refused)
	row("Refused", fixed.Refused, rearranged.Refused)
	row("False sold-outs", fixed.FalseSoldOuts, rearranged.FalseSoldOuts)
	row("Nights sold", fixed.NightsSold, rearranged.NightsSold)
	row("Requests that needed moves", fixed.Rearranged, rearranged.Rearranged)
	row("Moves", fixed.Moves, rearranged.Moves)
	if gain := rearranged.NightsSold - fixed.NightsSold; fixed.NightsSold > 0 {
		fmt.Fprintf(table, "\nNights gained by rearranging: %+d (%+.1f%%).\n", gain, 100*float64(gain)/float64(fixed.NightsSold))
	}
	fmt.Fprintln(table, "A false sold-out is a refusal although every night had a free room.")
	return table.Flush()
}
