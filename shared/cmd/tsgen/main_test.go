package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestGeneratedTypesAreCurrent(t *testing.T) {
	const root = "../../.."
	want, err := generate(root)
	require.NoError(t, err)
	have, err := os.ReadFile(filepath.Join(root, target))
	require.NoError(t, err)
	require.Equal(t, want, string(have), "%s is stale: run `go run ./shared/cmd/tsgen`", target)
}

func translateSource(t *testing.T, source string) (string, error) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "types.go"), []byte("package wire\n"+source), 0o600))
	return translatePackage(dir, nil)
}

func TestTypesFollowTheirJSON(t *testing.T) {
	have, err := translateSource(t, `
type Size string
const Small Size = "small"
// Bed is slept in.
type Bed struct {
	Furniture
	Size   Size             `+"`json:\"size\"`"+`
	Width  *int             `+"`json:\"width\"`"+`
	Linen  map[string][]int `+"`json:\"bed/linen,omitempty\"`"+`
	Secret string           `+"`json:\"-\"`"+`
	hidden bool
}`)
	require.NoError(t, err)
	require.Equal(t, `
export type Size =
  | "small";

/** Bed is slept in. */
export interface Bed extends Furniture {
  size: Size;
  width: number | null;
  "bed/linen"?: Record<string, number[]>;
}
`, have)
}

func TestForeignTypeIsNamed(t *testing.T) {
	_, err := translateSource(t, "type Stay struct{ Length time.Duration }")
	require.ErrorContains(t, err, "time.Duration")
}
