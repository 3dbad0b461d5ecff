package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"time"
)

var rankingLine = regexp.MustCompile(`([\d.]+) query-ns\s+([\d.]+) search-ns`)

// ranking runs BenchmarkRanking, which is inside the core because it calls the search directly.
func (b *bench) ranking() error {
	hotels, err := b.onEachDatabase()
	if err != nil {
		return err
	}
	for _, h := range hotels {
		command := exec.Command("go", "test", "./core-mcp/internal/store/sqlstore",
			"-run=^$", "-bench=^BenchmarkRanking$", "-benchtime=200x", fmt.Sprint("-count=", b.rounds))
		command.Env = append(os.Environ(), "GAUVENDI_BENCH_DB="+h.location, "GAUVENDI_TODAY="+date(0))
		output, err := command.CombinedOutput()
		lines := rankingLine.FindAllStringSubmatch(string(output), -1)
		if err != nil || len(lines) != b.rounds {
			return fmt.Errorf("BenchmarkRanking failed:\n%s", output)
		}
		var times [2]series
		for _, line := range lines {
			for i, text := range line[1:] {
				nanoseconds, _ := strconv.ParseFloat(text, 64)
				times[i] = append(times[i], sample{mean: time.Duration(nanoseconds)})
			}
		}
		b.table.add("Ranking on "+h.engine+": one SQL query without prices, our search", meanTime, times[0], times[1], goal{})
	}
	return nil
}
