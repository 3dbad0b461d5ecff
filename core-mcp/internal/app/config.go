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
	"time"

	"github.com/adrg/xdg"

	"gauvendi/core-mcp/internal/chat/chatmodel"
	"gauvendi/core-mcp/internal/chat/concierge"
	"gauvendi/core-mcp/internal/outside/manager/beds24"
	"gauvendi/core-mcp/internal/outside/notify"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/owner/doctor"
	"gauvendi/core-mcp/internal/owner/legal"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// Config is all that the flags and the environment say. What the environment says is checked by whoever uses it.
type Config struct {
	Flags
	Serving
	Services
	Exposure doctor.Exposure
	// Beds24 is not among the Services, which are left empty to do without them: an empty address is the real one.
	Beds24 beds24.Settings

	postgres                 postgres
	pmsSecret, hotelLocation string
}

type postgres struct{ host, port, name, user, password, sslMode string }

// Services are the settings of the optional parts. Any of them can be wrong; none is when all are empty.
type Services struct {
	SMTP                 notify.SMTP
	Twilio               notify.Twilio
	Stripe               payment.Settings
	Model                chatmodel.Settings
	TavilyKey, TavilyURL string

	timeout, confidence string
}

// Uses says which of them are set up, for the privacy notice.
func (s Services) Uses() legal.Services {
	provider, model := s.Model.Provider()
	return legal.Services{
		Mail: s.SMTP.Host != "", SMS: s.Twilio.AccountSID != "", Stripe: s.Stripe.SecretKey != "", WebSearch: s.TavilyKey != "",
		Model: model, ModelProvider: provider, ChatDays: int(concierge.Retention / (24 * time.Hour)),
	}
}

// ReadConfig adds the environment to the parsed flags. Nothing else in the core reads it.
func ReadConfig(flags Flags) Config {
	getenv := os.Getenv
	services := Services{
		SMTP: notify.SMTP{
			Host: getenv("SMTP_HOST"), Port: getenv("SMTP_PORT"), User: getenv("SMTP_USER"), Password: getenv("SMTP_PASSWORD"),
			FromEmail: getenv("SMTP_FROM_EMAIL"), FromName: getenv("SMTP_FROM_NAME"),
		},
		Twilio: notify.Twilio{
			AccountSID: getenv("TWILIO_ACCOUNT_SID"), AuthToken: getenv("TWILIO_AUTH_TOKEN"), From: getenv("TWILIO_FROM"), BaseURL: getenv("TWILIO_BASE_URL"),
		},
		Stripe: payment.Settings{
			SecretKey: getenv("STRIPE_SECRET_KEY"), WebhookSecret: getenv("STRIPE_WEBHOOK_SECRET"), BaseURL: getenv("STRIPE_BASE_URL"),
			Methods: getenv("STRIPE_PAYMENT_METHODS"),
		},
		Model:     chatmodel.Settings{APIKey: getenv("OPENAI_API_KEY"), BaseURL: getenv("OPENAI_BASE_URL"), Model: getenv("OPENAI_MODEL")},
		TavilyKey: getenv("TAVILY_API_KEY"), TavilyURL: getenv("TAVILY_BASE_URL"),
		timeout: getenv("GAUVENDI_MODEL_TIMEOUT"), confidence: getenv("GAUVENDI_PLACES_CONFIDENCE"),
	}
	return Config{
		Flags: flags, Services: services, pmsSecret: getenv("PMS_SECRET"), hotelLocation: getenv("HOTEL_LOCATION"),
		Beds24:   beds24.Settings{BaseURL: getenv("BEDS24_BASE_URL"), InviteCode: getenv("BEDS24_INVITE_CODE"), RefreshToken: getenv("BEDS24_REFRESH_TOKEN")},
		postgres: postgres{getenv("DB_HOST"), getenv("DB_PORT"), getenv("DB_NAME"), getenv("DB_USER"), getenv("DB_PASSWORD"), getenv("PGSSLMODE")},
		Exposure: doctor.Exposure{
			PublicURL: flags.PublicURL, StripeKey: services.Stripe.SecretKey, TLS: getenv("GAUVENDI_TLS"),
			TrustedProxies: getenv("GAUVENDI_TRUSTED_PROXIES"), RateLimits: getenv("GAUVENDI_RATE_LIMITS"), OpenAIChallenge: getenv("GAUVENDI_OPENAI_CHALLENGE"),
		},
	}
}

// Flags are the flags that every command takes.
type Flags struct {
	DB string `placeholder:"FILE|URL" help:"A SQLite file or a postgres:// URL. By default the DB_* variables, else gauvendi/hotel.db in your data folder."`

	DBConnections     int        `default:"6" help:"The most connections that this process opens to the database."`
	Today             hotel.Day  `placeholder:"YYYY-MM-DD" help:"Pin the hotel's date, for demos and replays."`
	PublicURL         string     `placeholder:"URL" help:"The hotel's public address, for links in mail and calendars."`
	Backups           string     `placeholder:"FOLDER|off" help:"Where the nightly copies of a SQLite database go. By default backups, beside it."`
	AllowPrivateFeeds bool       `help:"Let feed and PMS addresses be plain HTTP, or on a private network."`
	LogLevel          slog.Level `default:"info" placeholder:"LEVEL" help:"How much to log on stderr: debug, info, warn or error."`
}

// Validate is called by the flag parser.
func (f *Flags) Validate() error {
	// The queue of jobs needs a connection beside the one that is writing.
	if f.DBConnections < 2 || f.DBConnections > 100 {
		return errors.New("--db-connections must be from 2 to 100")
	}
	if f.PublicURL = strings.TrimRight(f.PublicURL, "/"); f.PublicURL != "" {
		address, err := url.Parse(f.PublicURL)
		if err != nil || address.Host == "" || (address.Scheme != "https" && address.Scheme != "http") || address.RawQuery != "" {
			return errors.New("--public-url must be an address such as https://book.example.com")
		}
	}
	return nil
}

func (c Config) Database() (string, error) {
	pg := c.postgres
	switch {
	case c.DB != "":
		return c.DB, nil
	case pg.host == "":
		return filepath.Join(xdg.DataHome, "gauvendi", "hotel.db"), nil
	case pg.name == "":
		return "", errors.New("DB_HOST is set, so DB_NAME must name the database")
	}
	port := cmp.Or(pg.port, "5432")
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", fmt.Errorf("DB_PORT must be a port number, not %q", port)
	}
	address := url.URL{Scheme: "postgres", Host: net.JoinHostPort(pg.host, port), Path: "/" + pg.name}
	if pg.user != "" {
		address.User = url.UserPassword(pg.user, pg.password)
	}
	return address.String(), nil
}

// ModelTimeout is how long the model may take over a turn.
func (s Services) ModelTimeout() (time.Duration, error) {
	// This leaves time for a web search and the answer within the adapter's own limit.
	const longest = 20 * time.Second
	timeout, err := time.ParseDuration(cmp.Or(s.timeout, "8s"))
	if err != nil || timeout <= 0 || timeout > longest {
		return 0, errors.New("GAUVENDI_MODEL_TIMEOUT must be a time such as 8s, and at most " + longest.String())
	}
	return timeout, nil
}

func (s Services) placesConfidence() (float64, error) {
	// Outside this range a guess would pass unasked, or the guest's plain words be doubted.
	threshold, err := strconv.ParseFloat(cmp.Or(s.confidence, "0.6"), 64)
	if within := 0.5 <= threshold && threshold <= 0.95; err != nil || !within {
		return 0, errors.New("GAUVENDI_PLACES_CONFIDENCE must be a number from 0.5 to 0.95")
	}
	return threshold, nil
}
