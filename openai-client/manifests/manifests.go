// Package manifests holds the manifest that the adapter uses when it is given none.
package manifests

import _ "embed"

// Default is the text of the built-in manifest.
//
//go:embed hotel.yaml
var Default []byte
