// Package version holds the release number that both programs report.
package version

// Number is the release. `make dist VERSION=…` overrides it at link time.
var Number = "1.1.0"
