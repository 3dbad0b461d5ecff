// Package settings reads the command line the way both programs do: every flag
// is also a GAUVENDI_ variable, and a .env file stands behind the real environment.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/joho/godotenv"

	"gauvendi/shared/version"
)

// Parse fills cli, a kong grammar, from args, the environment and ./.env.
func Parse(cli any, name, description string, args []string, options ...kong.Option) (*kong.Context, error) {
	if err := godotenv.Load(); err != nil && !errors.Is(err, fs.ErrNotExist) {
		// The parser's own message quotes the file, which holds secrets.
		return nil, errors.New("the .env file cannot be read: write one NAME=value on each line, and close every quote")
	}
	// Compose files and unit files set a variable to nothing to mean that it is not set.
	for _, entry := range os.Environ() {
		if name, value, _ := strings.Cut(entry, "="); value == "" && strings.HasPrefix(name, "GAUVENDI_") {
			_ = os.Unsetenv(name)
		}
	}
	parser, err := kong.New(cli, append([]kong.Option{
		kong.Name(name),
		kong.Description(description),
		kong.DefaultEnvars("GAUVENDI"),
		kong.Vars{"version": name + " " + version.Number},
	}, options...)...)
	if err != nil {
		return nil, fmt.Errorf("declaring the flags: %w", err)
	}
	return parser.Parse(args)
}
