package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	adapterPath = "bin/gauvendi-adapter"
	corePath    = "bin/gauvendi-core"
	patience    = 2 * time.Minute
)

func absolute(path string) string {
	root, _ := os.Getwd()
	return filepath.Join(root, path)
}

// command runs a program with its defaults, and none of the developer's settings.
func (b *bench) command(db, program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir = b.dir
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + b.dir, "NODE_ENV=production", "GAUVENDI_DB=" + db, "GAUVENDI_TODAY=" + date(0)}
	command.Env = append(command.Env, "BEDS24_BASE_URL=off")
	return command
}

// launcher gives the command of a server that listens on this port of 127.0.0.1.
type launcher func(port string) *exec.Cmd

func (b *bench) adapter(db string, flags ...string) launcher {
	return func(port string) *exec.Cmd {
		return b.command(db, absolute(adapterPath), append([]string{"--listen", "127.0.0.1:" + port, "--rate-limits", "off"}, flags...)...)
	}
}

// server is a running process that serves /mcp.
type server struct {
	address string
	pid     int
	spawned time.Time
	stop    func()
}

// launch returns as soon as the server takes connections.
func (b *bench) launch(command launcher) (*server, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s := &server{address: listener.Addr().String()}
	_ = listener.Close()
	_, port, _ := net.SplitHostPort(s.address)
	output, err := os.Create(filepath.Join(b.dir, port+".log"))
	if err != nil {
		return nil, err
	}
	defer output.Close()

	process := command(port)
	process.Stdout, process.Stderr = output, output
	s.spawned = time.Now()
	if err := process.Start(); err != nil {
		return nil, err
	}
	ended := make(chan struct{}, 1)
	go func() {
		_ = process.Wait()
		ended <- struct{}{}
	}()
	s.pid, s.stop = process.Process.Pid, sync.OnceFunc(func() {
		_ = process.Process.Signal(syscall.SIGTERM)
		<-ended
	})
	b.atEnd(s.stop)
	for time.Since(s.spawned) < patience && len(ended) == 0 {
		if conn, err := net.Dial("tcp", s.address); err == nil {
			return s, conn.Close()
		}
		time.Sleep(time.Millisecond)
	}
	logged, _ := os.ReadFile(output.Name())
	return nil, fmt.Errorf("%s did not listen:\n%s", process, logged)
}

// family is a process and all its descendants.
func family(pid int) []int {
	pids := []int{pid}
	stats, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range stats {
		if fields := statFields(path); len(fields) > 1 && fields[1] == strconv.Itoa(pid) {
			child, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			pids = append(pids, family(child)...)
		}
	}
	return pids
}

// statFields are those after the program's name, which may hold spaces.
func statFields(path string) []string {
	stat, _ := os.ReadFile(path)
	return strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
}

// usage is the CPU time so far and the memory now, of the server and its children together.
func (s *server) usage() (total sample) {
	const userTime, systemTime, tick = 11, 12, 10 * time.Millisecond
	for _, pid := range family(s.pid) {
		if fields := statFields(fmt.Sprintf("/proc/%d/stat", pid)); len(fields) > systemTime {
			user, _ := strconv.Atoi(fields[userTime])
			system, _ := strconv.Atoi(fields[systemTime])
			total.cpu += time.Duration(user+system) * tick
		}
		pages := fmt.Sprintf("/proc/%d/smaps_rollup", pid)
		total.resident += kibibytes(pages, "Rss") << 10
		total.proportional += kibibytes(pages, "Pss") << 10
	}
	return total
}

// procValue reads a line such as "Rss:  12 kB".
func procValue(path, name string) string {
	text, _ := os.ReadFile(path)
	if match := regexp.MustCompile(`(?m)^` + name + `\s*:\s*(.*)$`).FindSubmatch(text); match != nil {
		return string(match[1])
	}
	return ""
}

func kibibytes(path, name string) int {
	amount, _ := strconv.Atoi(strings.TrimSuffix(procValue(path, name), " kB"))
	return amount
}

func machine() string {
	node, _ := exec.Command("node", "--version").Output()
	load, _ := os.ReadFile("/proc/loadavg")
	return fmt.Sprintf("%d cores of %s, %d GiB, %s/%s, %s, Node %s. Load average before the run: %.4s.",
		runtime.NumCPU(), procValue("/proc/cpuinfo", "model name"), kibibytes("/proc/meminfo", "MemTotal")>>20,
		runtime.GOOS, runtime.GOARCH, runtime.Version(), strings.TrimSpace(string(node)), load)
}
