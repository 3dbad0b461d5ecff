// Package widget embeds the pages that `make build` bundles into dist.
package widget

import (
	"embed"
	"fmt"
	"slices"
	"strings"
)

// The placeholder in dist keeps this compiling before any page is built.
//
//go:embed all:dist
var dist embed.FS

// Names lists the pages that are built in.
func Names() (names []string) {
	files, _ := dist.ReadDir("dist") // the folder is always embedded
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), ".html"); ok {
			names = append(names, name)
		}
	}
	return names
}

// Check says why Page would fail, without reading the page.
func Check(name string) error {
	if !slices.Contains(Names(), name) {
		return fmt.Errorf("no page named %q is built into this program; build it with `make build`", name)
	}
	return nil
}

// Page returns the self-contained HTML of the page with this name, such as "desk".
func Page(name string) ([]byte, error) {
	if err := Check(name); err != nil {
		return nil, err
	}
	return dist.ReadFile("dist/" + name + ".html")
}
