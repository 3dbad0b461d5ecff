// Package manifest reads the file that says what the adapter spawns and how it presents it.
package manifest

import (
	"text/template"
	"time"
)

// Manifest is a checked manifest, with its defaults filled in.
type Manifest struct {
	// Name is the server name that MCP clients see.
	Name string `yaml:"name"`
	// Site names a set of plain routes that is built into the adapter.
	Site     string            `yaml:"site"`
	Children map[string]Child  `yaml:"children"`
	Widgets  map[string]Widget `yaml:"widgets"`
	Tools    map[string]Tool   `yaml:"tools"`
	// Sets names lists of public tools. Each is served by itself too, at /mcp/NAME.
	Sets   map[string][]string `yaml:"sets"`
	Limits map[string]Limit    `yaml:"limits"`
	Flood  Flood               `yaml:"flood"`
}

// Audience says who can reach a child's tools.
type Audience string

const (
	// Public tools are open to anyone, as far as the manifest names them.
	Public Audience = "public"
	// Staff tools are behind the staff token. Without one the child is not spawned.
	Staff Audience = "staff"
	// Routes tools are called by a site's handlers alone.
	Routes Audience = "routes"
)

// Child is an MCP server that speaks over stdio.
type Child struct {
	Audience Audience `yaml:"audience"`
	Command  string   `yaml:"command"`
	Args     []string `yaml:"args"`
	// Env lists the variables that the child gets: NAME, PREFIX* or NAME=value.
	Env []string `yaml:"env"`
	// Required makes the adapter stop if the child exits before its first answer.
	Required bool `yaml:"required"`
	// ReadyResource is a URI that the child must be able to read to count as ready.
	ReadyResource string `yaml:"readyResource"`
	// IntroductionResource is a URI at which the child gives its current title, icons, website and instructions.
	IntroductionResource string `yaml:"introductionResource"`
	// Timeout bounds each call, unless its tool has its own.
	Timeout time.Duration `yaml:"timeout"`
	// HangAfter is how long the child may stay silent after a ping.
	HangAfter time.Duration `yaml:"hangAfter"`
	// ShowErrors lets clients read the child's JSON-RPC error messages.
	ShowErrors bool `yaml:"showErrors"`
	// ChecksCaller says that the child reads gauvendi/caller, and so can be left to decide
	// what a caller with no token may do on the routes that have no sign-in.
	ChecksCaller bool `yaml:"checksCaller"`
}

// Widget is a page that a host shows with a tool's result: File, or else the built-in page of its name.
type Widget struct {
	File            string   `yaml:"file"`
	Description     string   `yaml:"description"`
	ConnectDomains  []string `yaml:"connectDomains"`
	ResourceDomains []string `yaml:"resourceDomains"`
	RedirectDomains []string `yaml:"redirectDomains"`
	// HTML is the content of File.
	HTML []byte `yaml:"-"`
}

// Tool says how one of a child's tools is presented and guarded.
type Tool struct {
	Child      string   `yaml:"child"`
	Widget     string   `yaml:"widget"`
	Invoking   string   `yaml:"invoking"`
	Invoked    string   `yaml:"invoked"`
	Visibility []string `yaml:"visibility"`
	// SignIn makes callers sign in first, when there is an issuer.
	SignIn bool `yaml:"signIn"`
	// ReadOnly marks a tool that the child forgot to annotate.
	ReadOnly bool          `yaml:"readOnly"`
	Timeout  time.Duration `yaml:"timeout"`
	Limits   []string      `yaml:"limits"`
	Result   *Reshape      `yaml:"result"`
}

// Reshape says how a result's data is presented.
type Reshape struct {
	// Unwrap is a field that holds the data, in the replies that have it.
	Unwrap string `yaml:"unwrap"`
	// ErrorField is a field whose text turns a success into an error.
	ErrorField string   `yaml:"errorField"`
	ToMeta     []string `yaml:"toMeta"`
	// CopyToMeta is a key of _meta that gets the data as it was found.
	CopyToMeta string `yaml:"copyToMeta"`
	Summary    string `yaml:"summary"`
	// Template is Summary, parsed.
	Template *template.Template `yaml:"-"`
}

// Counts says which calls use up a limit.
type Counts string

const (
	// Calls counts every call whose input was accepted.
	Calls Counts = "calls"
	// Spent counts the calls whose result names the limit. The child does the refusing.
	Spent Counts = "spent"
	// NotFound counts the calls that found nothing.
	NotFound Counts = "notFound"
)

// Limit is an allowance for a period. Zero means no bound of that kind.
type Limit struct {
	PerUser    int           `yaml:"perUser"`
	PerAddress int           `yaml:"perAddress"`
	Every      time.Duration `yaml:"every"`
	Counts     Counts        `yaml:"counts"`
}

// Flood bounds the HTTP requests from one address.
type Flood struct {
	PerAddress int           `yaml:"perAddress"`
	Every      time.Duration `yaml:"every"`
}

// ChildFor returns the name of the child with this audience, or "".
func (m *Manifest) ChildFor(audience Audience) string {
	for name, child := range m.Children {
		if child.Audience == audience {
			return name
		}
	}
	return ""
}

// LongestCall is the largest time-out of any tool.
func (m *Manifest) LongestCall() time.Duration {
	var longest time.Duration
	for _, child := range m.Children {
		longest = max(longest, child.Timeout)
	}
	for _, tool := range m.Tools {
		longest = max(longest, tool.Timeout)
	}
	return longest
}
