package release

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/harness"
)

// maxManualWords keeps the manual as short as that of 1.0.0: a new feature has to make room for itself.
const maxManualWords = 31_500

// manualPages lists the manual's files by their path from the project's root.
func manualPages(t *testing.T) []string {
	files, err := filepath.Glob(harness.Path(t, "docs", "*.md"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	pages := []string{"README.md", "CHANGELOG.md"}
	for _, file := range files {
		pages = append(pages, "docs/"+filepath.Base(file))
	}
	return pages
}

var (
	codeBlock   = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	heading     = regexp.MustCompile(`(?m)^#{1,6} +(.*?) *$`)
	linkTarget  = regexp.MustCompile(`\]\([^)]*\)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

// targets lists where a page's links and pictures lead: inline, by reference or as HTML.
func targets(markdown string) []string {
	prose := codeSpan.ReplaceAllString(codeBlock.ReplaceAllString(markdown, ""), "")
	return slices.Concat(findAll(`\]\(([^)\s]+)`, prose), findAll(`(?m)^\[[^\]]+\]: +(\S+)`, prose), findAll(`\b(?:src|href)="([^"]+)"`, prose))
}

// anchors lists a page's headings as GitHub names them.
func anchors(markdown string) (all []string) {
	earlier := map[string]int{}
	for _, match := range heading.FindAllStringSubmatch(codeBlock.ReplaceAllString(markdown, ""), -1) {
		words := notInAnchor.ReplaceAllString(linkTarget.ReplaceAllString(match[1], ""), "")
		anchor := strings.ReplaceAll(strings.ToLower(words), " ", "-")
		repeats := earlier[anchor]
		earlier[anchor]++
		if repeats > 0 {
			anchor = fmt.Sprintf("%s-%d", anchor, repeats)
		}
		all = append(all, anchor)
	}
	return all
}

// deadLinks lists the relative targets in a file that name no file, or no heading of it.
func deadLinks(t *testing.T, file string) (dead []string) {
	for _, target := range targets(read(t, file)) {
		address, err := url.Parse(target)
		require.NoError(t, err, file)
		if address.IsAbs() {
			continue
		}
		linked := file
		if address.Path != "" {
			linked = filepath.Join(filepath.Dir(file), address.Path)
		}
		if _, err := os.Stat(linked); err != nil || address.Fragment != "" && !slices.Contains(anchors(read(t, linked)), address.Fragment) {
			dead = append(dead, target)
		}
	}
	return dead
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Parallel()
	for _, page := range manualPages(t) {
		t.Run(page, func(t *testing.T) { assert.Empty(t, deadLinks(t, harness.Path(t, page))) })
	}
}

func TestTheManualsLinkCheckFindsWhatIsDead(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "page.md")
	require.NoError(t, os.WriteFile(file, []byte(strings.Join([]string{
		"# The hotel's `_meta`, [linked](page.md)", "## Twice", "## Twice",
		"```sh", "# comment [a](in-a-block.md)", "```",
		"[a](#the-hotels-_meta-linked) [`b`](page.md#twice-1) [c](https://example.com/a#b) `[d](in-a-span.md)`",
		`[e](gone.md) ![f](gone.png) [g](#comment) [h](page.md#twice-2) <img src="gone.svg">`,
		"[i]: gone-too.md",
	}, "\n")), 0o644))
	assert.ElementsMatch(t, []string{"gone.md", "gone.png", "#comment", "page.md#twice-2", "gone.svg", "gone-too.md"}, deadLinks(t, file))
}

func TestTheManualsPagesAreAllInTheReadme(t *testing.T) {
	t.Parallel()
	listed := []string{"README.md"}
	for _, target := range targets(read(t, harness.Path(t, "README.md"))) {
		page, _, _ := strings.Cut(target, "#")
		listed = append(listed, page)
	}
	assert.Empty(t, slices.DeleteFunc(manualPages(t), func(page string) bool { return slices.Contains(listed, page) }), "README.md does not link these")
}

func TestTheManualStaysShort(t *testing.T) {
	t.Parallel()
	total, words := 0, map[string]int{}
	for _, page := range manualPages(t) {
		// Like `wc -w`, this counts whatever stands between white space.
		words[page] = len(strings.Fields(read(t, harness.Path(t, page))))
		total += words[page]
	}
	assert.LessOrEqual(t, total, maxManualWords, "words by page: %v", words)
}
