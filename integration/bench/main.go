// Command bench measures the built programs beside their rivals, and prints one table of ratios.
//
// Run it from the repository's root after `make build`, on Linux, on a machine that does nothing else.
// Everything listens on loopback. What is compared takes turns, round after round, and a ratio
// is the median of the rounds' ratios. A wrong reply ends the run.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"
)

type part struct {
	name string
	run  func(*bench) error
}

// The parts that book come last, so that the others find the hotel as it was made.
var parts = []part{
	{"rivals", (*bench).rivals}, {"start", (*bench).start}, {"ranking", (*bench).ranking}, {"size", (*bench).size}, {"prices", (*bench).prices},
	{"dates", (*bench).dates}, {"overload", (*bench).overload}, {"mixed", (*bench).mixed}, {"bookings", (*bench).bookings}, {"waits", (*bench).waits},
}

// bench is one run.
type bench struct {
	rounds int
	turn   time.Duration
	// dir holds this run's files, and kept the filled SQLite files, which each run copies.
	dir, kept string
	hotels    map[string]*hotel
	table     table

	mu       sync.Mutex
	cleanups []func()
}

func main() {
	log.SetFlags(log.Ltime)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	b := &bench{hotels: map[string]*hotel{}}
	chosen := flag.String("parts", strings.Join(names, ","), "the parts to run, with commas")
	flag.IntVar(&b.rounds, "rounds", 5, "how many turns each side of a comparison gets")
	flag.DurationVar(&b.turn, "turn", 1500*time.Millisecond, "the length of a turn")
	flag.StringVar(&b.kept, "keep", "", "a `folder` that keeps the filled hotels for the next run; empty it when the schema changes")
	limitOn := flag.String("serve-limit", "", "only be the plain net/http server, on this `address`, with the reply in the file named next")
	flag.Parse()
	if *limitOn != "" {
		return serveLimit(*limitOn, flag.Arg(0))
	}
	wanted := strings.Split(*chosen, ",")
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			return fmt.Errorf("-parts: there is no %q; choose from %s", name, strings.Join(names, ", "))
		}
	}
	if b.rounds < 1 || b.turn <= 0 {
		return errors.New("-rounds and -turn must be above zero")
	}
	if runtime.GOOS != "linux" {
		return errors.New("the benchmark reads memory and CPU time from /proc, so it needs Linux")
	}
	if _, err := os.Stat(adapterPath); err != nil {
		return errors.New("run `make build` first, and then this from the repository's root")
	}

	if b.dir, err = os.MkdirTemp("", "gauvendi-bench"); err != nil {
		return err
	}
	b.atEnd(func() { _ = os.RemoveAll(b.dir) })
	defer b.cleanUp()
	interrupted := make(chan os.Signal, 1)
	signal.Notify(interrupted, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-interrupted
		b.cleanUp()
		os.Exit(1)
	}()

	fmt.Printf("%s\nMedians of %d rounds of %s. The load generator shares the cores.\n\n", machine(), b.rounds, b.turn)
	defer b.table.print(os.Stdout)
	for _, p := range parts {
		if slices.Contains(wanted, p.name) {
			log.Println("measuring:", p.name)
			if err := p.run(b); err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	return nil
}

func (b *bench) atEnd(cleanup func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.cleanups = append(b.cleanups, cleanup)
}

func (b *bench) cleanUp() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, cleanup := range slices.Backward(b.cleanups) {
		cleanup()
	}
	b.cleanups = nil
}

// side is one side of a comparison: it takes a turn, and says how that went.
type side func() (sample, error)

// compare lets the sides take turns, each round starting with another. The first round only warms them up.
func (b *bench) compare(sides ...side) ([]series, error) {
	all := make([]series, len(sides))
	for round := range b.rounds + 1 {
		for i := range sides {
			at := (i + round) % len(sides)
			measured, err := sides[at]()
			if err != nil {
				return nil, err
			}
			if round > 0 {
				all[at] = append(all[at], measured)
			}
		}
	}
	return all, nil
}
