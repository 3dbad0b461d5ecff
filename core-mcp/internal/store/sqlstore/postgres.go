package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"net"
	"net/url"
	"time"

	"github.com/lib/pq"
)

const (
	// startLock is the key of the advisory lock around migrations: "gauvendi" in ASCII.
	startLock = 0x67617576656e6469
	// readTimeout is how long a server may say nothing before its connection counts as lost.
	readTimeout = 60 * time.Second
)

// postgresDefaults apply unless the URL sets them.
var postgresDefaults = map[string]string{"connect_timeout": "5", "application_name": "gauvendi"}

// sessionDefaults do too, but are set once a connection is made: PgBouncer refuses one that asks for them as it starts.
// A writer that is cut off must not keep the write lock from everyone else until TCP gives up on it.
var sessionDefaults = map[string]string{
	"idle_in_transaction_session_timeout": "15000",
	"jit":                                 "off", // compiling takes longer than any of these queries
	"lock_timeout":                        "20000",
}

func (s *Store) openPostgres(ctx context.Context, location string) (unlock func(), err error) {
	s.name = "postgres://…"
	address, err := url.Parse(location)
	if err != nil {
		// The parser's message would quote the password.
		return nil, errors.New("--db is not a valid URL; percent-encode any special characters in its password")
	}
	s.name = (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}).String()
	query := address.Query()
	for name, value := range postgresDefaults {
		if !query.Has(name) {
			query.Set(name, value)
		}
	}
	var setUp string
	for name, value := range sessionDefaults {
		setUp += "SET " + name + " = " + pq.QuoteLiteral(cmp.Or(query.Get(name), value)) + ";"
		query.Del(name)
	}
	if !query.Has("sslmode") && s.options.SSLMode == "" {
		// psql's default. The driver's own refuses a server without TLS.
		query.Set("sslmode", "prefer")
	}
	address.RawQuery = query.Encode()
	connector, err := pq.NewConnector(address.String())
	if err != nil {
		return nil, err
	}
	connector.Dialer(timeoutDialer{})
	s.db = sql.OpenDB(sessionConnector{connector, setUp})

	conn, err := s.db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	for {
		_, err = conn.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, int64(startLock))
		if !postgresIsBusy(err) {
			break
		}
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return func() {
		// If this fails the connection is gone, and the lock with it.
		_, _ = conn.ExecContext(context.WithoutCancel(ctx), `SELECT pg_advisory_unlock($1)`, int64(startLock))
		_ = conn.Close()
	}, nil
}

// sessionConnector runs setUp on each new connection.
type sessionConnector struct {
	*pq.Connector
	setUp string
}

func (c sessionConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.(driver.ExecerContext).ExecContext(ctx, c.setUp, nil); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

func postgresIsBusy(err error) bool {
	failure, ok := errors.AsType[*pq.Error](err)
	return ok && failure.Code == "55P03" // lock_not_available
}

// timeoutDialer makes connections that fail, rather than hang, when the network swallows their packets.
type timeoutDialer struct{}

func (d timeoutDialer) Dial(network, address string) (net.Conn, error) {
	return d.DialTimeout(network, address, readTimeout)
}

func (timeoutDialer) DialTimeout(network, address string, timeout time.Duration) (net.Conn, error) {
	conn, err := net.DialTimeout(network, address, timeout)
	if err != nil {
		return nil, err
	}
	return &timeoutConn{Conn: conn}, nil
}

type timeoutConn struct {
	net.Conn
	// driverDeadline is true while the driver has a deadline of its own, as it does when connecting.
	driverDeadline bool
}

func (c *timeoutConn) SetDeadline(t time.Time) error {
	c.driverDeadline = !t.IsZero()
	return c.Conn.SetDeadline(t)
}

func (c *timeoutConn) Read(p []byte) (int, error) {
	if !c.driverDeadline {
		if err := c.SetReadDeadline(time.Now().Add(readTimeout)); err != nil {
			return 0, err
		}
	}
	return c.Conn.Read(p)
}
