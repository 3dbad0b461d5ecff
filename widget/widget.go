// Package widget embeds the pages that `make build` bundles into dist.
package widget

import (
	"embed"
	"fmt"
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

// Page returns the self-contained HTML of the page with this name, such as "desk".
func Page(name string) ([]byte, error) {
	html, err := dist.ReadFile("dist/" + name + ".html")
	if err != nil {
		return nil, fmt.Errorf("no page named %q is built into this program; build it with `make build`", name)
	}
	return html, nil
}
