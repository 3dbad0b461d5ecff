package coreproc

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Locate turns a command into the start of an argument list. A bare name is looked
// for beside this program, then on PATH. A JavaScript file is run by node.
func Locate(command string) ([]string, error) {
	if slices.Contains([]string{".js", ".mjs", ".cjs"}, filepath.Ext(command)) {
		if _, err := os.Stat(command); err != nil {
			return nil, fmt.Errorf("there is no file %s", command)
		}
		node, err := exec.LookPath("node")
		if err != nil {
			return nil, fmt.Errorf("%s needs node, which is not on PATH", command)
		}
		return []string{node, command}, nil
	}
	if strings.ContainsAny(command, `/\`) {
		path, err := exec.LookPath(command)
		if err != nil {
			return nil, fmt.Errorf("%s is missing, or is not a program that can be run", command)
		}
		return []string{path}, nil
	}
	for _, candidate := range append(besideSelf(command), command) {
		if path, err := exec.LookPath(candidate); err == nil {
			return []string{path}, nil
		}
	}
	return nil, fmt.Errorf("%s is neither beside this program nor on PATH", command)
}

func besideSelf(name string) []string {
	self, err := os.Executable()
	if err != nil {
		return nil
	}
	if target, err := filepath.EvalSymlinks(self); err == nil {
		self = target
	}
	return []string{filepath.Join(filepath.Dir(self), name)}
}

// Environment picks from environ what the entries list: NAME, PREFIX* or NAME=value.
// Of two values for one name, the later wins.
func Environment(entries, environ []string) []string {
	picked := []string{} // nil would make os/exec hand over everything
	for _, entry := range entries {
		if strings.Contains(entry, "=") {
			picked = append(picked, entry)
			continue
		}
		prefix, wild := strings.CutSuffix(entry, "*")
		for _, variable := range environ {
			name, _, _ := strings.Cut(variable, "=")
			// Windows spells PATH as Path.
			if strings.EqualFold(name, entry) || wild && strings.HasPrefix(name, prefix) {
				picked = append(picked, variable)
			}
		}
	}
	return picked
}
