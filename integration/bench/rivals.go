package main

import (
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

func (b *bench) typeScript(replyFile string, flags ...string) launcher {
	return func(port string) *exec.Cmd {
		return b.command("", "node", append([]string{absolute("integration/bench/typescript-server.mjs"), port, replyFile}, flags...)...)
	}
}

func (b *bench) mcpProxy(db string) launcher {
	return func(port string) *exec.Cmd {
		return b.command(db, "node", absolute("node_modules/mcp-proxy/dist/bin/mcp-proxy.mjs"),
			"--host", "127.0.0.1", "--port", port, "--server", "stream", "--stateless", "--", absolute(corePath))
	}
}

func (b *bench) limit(replyFile string) launcher {
	return func(port string) *exec.Cmd {
		self, _ := os.Executable()
		return b.command("", self, "-serve-limit", "127.0.0.1:"+port, replyFile)
	}
}

// serveLimit is the least that a Go server can do for a call: read it, and marshal a reply that is at hand.
func serveLimit(address, replyFile string) error {
	var reply searchReply
	text, err := os.ReadFile(replyFile)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, &reply); err != nil {
		return err
	}
	return http.ListenAndServe(address, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var message struct {
			Version string       `json:"jsonrpc"`
			ID      int          `json:"id"`
			Result  *searchReply `json:"result"`
		}
		if err := json.NewDecoder(r.Body).Decode(&message); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		message.Result = &reply
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(message)
	}))
}

func (b *bench) saveReply(reply searchReply) (path string, err error) {
	text, _ := json.Marshal(reply)
	path = filepath.Join(b.dir, "reply.json")
	return path, os.WriteFile(path, text, 0o600)
}

// serve launches a server and records its replies. They must be the expected ones, if any are.
func (b *bench) serve(command launcher, expected func(n int) searchReply) (*server, recording, error) {
	s, err := b.launch(command)
	if err != nil {
		return nil, recording{}, err
	}
	recorded, err := record(s)
	if err == nil && expected != nil {
		err = recorded.agreesWith(expected)
	}
	return s, recorded, err
}

func (b *bench) rivals() error {
	hotels, err := b.onEachDatabase()
	if err != nil {
		return err
	}
	ours, ourReplies, err := b.serve(b.adapter(hotels[0].location), nil)
	if err != nil {
		return err
	}
	defer ours.stop()
	typical, size := ourReplies.typical()
	log.Printf("the mean reply has %d bytes", size)
	replyFile, err := b.saveReply(typical)
	if err != nil {
		return err
	}
	always := func(int) searchReply { return typical }

	type rival struct {
		command  launcher
		expected func(int) searchReply
	}
	rivals := []rival{
		{b.typeScript(replyFile), always}, {b.typeScript(replyFile, "--share-validator"), always},
		{b.mcpProxy(hotels[0].location), ourReplies.reply}, {b.limit(replyFile), always},
	}
	for _, h := range hotels[1:] {
		rivals = append(rivals, rival{b.adapter(h.location), ourReplies.reply})
	}
	sides := []side{b.load(ours, connections, ourReplies.repeat)}
	for _, r := range rivals {
		s, recorded, err := b.serve(r.command, r.expected)
		if err != nil {
			return err
		}
		defer s.stop()
		sides = append(sides, b.load(s, connections, recorded.repeat))
	}
	all, err := b.compare(sides...)
	if err != nil {
		return err
	}

	us, typeScript, tuned, proxy, limit := all[0], all[1], all[2], all[3], all[4]
	b.table.add("Searches: ours, TypeScript SDK sharing one validator", rate, us, tuned, atLeast(2))
	b.table.add("Searches: ours, TypeScript SDK", rate, us, typeScript, atLeast(2))
	b.table.add("Searches: ours, mcp-proxy", rate, us, proxy, atLeast(2))
	b.table.add("Searches: ours, plain net/http", rate, us, limit, atLeast(1.0/3))
	for _, onPostgres := range all[5:] {
		b.table.add("Searches: ours on PostgreSQL, on SQLite", rate, onPostgres, us, goal{})
	}
	b.table.add("p99: ours, TypeScript SDK", p99Time, us, typeScript, lower)
	b.table.add("p99: ours, mcp-proxy", p99Time, us, proxy, lower)
	b.table.add("CPU a search: ours, TypeScript SDK", cpuTime, us, typeScript, goal{})
	b.table.add("CPU a search: ours, plain net/http", cpuTime, us, limit, goal{})
	b.table.add("Memory (RSS): our four processes, TypeScript SDK", memory, us, typeScript, atMost(0.5))
	b.table.add("Memory, shared pages once (PSS): the same", sharedMemory, us, typeScript, atMost(0.5))
	b.table.add("Memory (PSS): ours, TypeScript SDK sharing one validator", sharedMemory, us, tuned, atMost(0.5))
	return nil
}

// firstAnswer is a side that starts a server, and times it up to its first search result, which it leaves in reply.
func (b *bench) firstAnswer(command launcher, reply *searchReply) side {
	return func() (sample, error) {
		s, err := b.launch(command)
		if err != nil {
			return sample{}, err
		}
		defer s.stop()
		c, err := dial(s.address)
		if err != nil {
			return sample{}, err
		}
		defer c.Close()
		message, err := c.call(searches[0].request)
		took := time.Since(s.spawned)
		if err == nil {
			*reply, err = decodeSearch(message)
		}
		return sample{mean: took}, err
	}
}

func (b *bench) start() error {
	var reply searchReply
	restart := b.firstAnswer(b.adapter(filepath.Join(b.dir, "demo.db")), &reply)
	if _, err := restart(); err != nil {
		return err
	}
	replyFile, err := b.saveReply(reply)
	if err != nil {
		return err
	}
	onNewFile := func(port string) *exec.Cmd {
		return b.adapter(filepath.Join(b.dir, fmt.Sprint("demo", time.Now().UnixNano(), ".db")))(port)
	}
	all, err := b.compare(b.firstAnswer(b.typeScript(replyFile), &reply), restart, b.firstAnswer(onNewFile, &reply))
	if err != nil {
		return err
	}
	b.table.add("Start to first answer: ours on the demo, TypeScript SDK", meanTime, all[1], all[0], atMost(0.5))
	b.table.add("The same, first making the database and the demo", meanTime, all[2], all[0], goal{})
	return nil
}
