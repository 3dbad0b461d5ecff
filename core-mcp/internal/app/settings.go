package app

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Settings are the flags that every command takes.
type Settings struct {
	DB                string     `name:"db" placeholder:"FILE|URL" help:"A SQLite file or a postgres:// URL. By default DB_HOST and its kin, else gauvendi/hotel.db in your data folder."`
	DBConnections     int        `name:"db-connections" default:"6" help:"The most connections that this process opens to the database."`
	Today             hotel.Day  `placeholder:"YYYY-MM-DD" help:"Pin the hotel's date, for demos and replays."`
	PublicURL         string     `name:"public-url" placeholder:"URL" help:"The hotel's public address, for links in mail and calendars."`
	AllowPrivateFeeds bool       `help:"Let feed and PMS addresses be plain HTTP, or on a private network."`
	LogLevel          slog.Level `default:"info" placeholder:"LEVEL" help:"How much to log on stderr: debug, info, warn or error."`
}

// Validate is called by the flag parser.
func (s *Settings) Validate() error {
	// The queue of jobs needs a connection beside the one that is writing.
	if s.DBConnections < 2 || s.DBConnections > 100 {
		return errors.New("--db-connections must be from 2 to 100")
	}
	if s.PublicURL = strings.TrimRight(s.PublicURL, "/"); s.PublicURL != "" {
		address, err := url.Parse(s.PublicURL)
		if err != nil || address.Host == "" || (address.Scheme != "https" && address.Scheme != "http") || address.RawQuery != "" {
			return errors.New("--public-url must be an address such as https://book.example.com")
		}
	}
	return nil
}

// database is the file or URL that the settings name.
func (s *Settings) database() (string, error) {
	host := os.Getenv("DB_HOST")
	switch {
	case s.DB != "":
		return s.DB, nil
	case host == "":
		return filepath.Join(xdg.DataHome, "gauvendi", "hotel.db"), nil
	case os.Getenv("DB_NAME") == "":
		return "", errors.New("DB_HOST is set, so DB_NAME must name the database")
	}
	port := cmp.Or(os.Getenv("DB_PORT"), "5432")
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", fmt.Errorf("DB_PORT must be a port number, not %q", port)
	}
	address := url.URL{Scheme: "postgres", Host: net.JoinHostPort(host, port), Path: "/" + os.Getenv("DB_NAME")}
	if user := os.Getenv("DB_USER"); user != "" {
		address.User = url.UserPassword(user, os.Getenv("DB_PASSWORD"))
	}
	return address.String(), nil
}
