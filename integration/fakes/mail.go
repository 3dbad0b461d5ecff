package fakes

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"regexp"
	"strings"

	"github.com/stretchr/testify/require"
)

// Mail is a message as its reader sees it, with every encoding undone.
type Mail struct {
	// Recipients are those of the envelope, whatever the Header says.
	Recipients                    []string
	Header                        mail.Header
	Subject, Text, HTML, Calendar string
}

var bookingLink = regexp.MustCompile(`\?booking=([^\s&]+)`)

// Token is the token of the mail's link to a booking.
func (m Mail) Token(t T) string {
	t.Helper()
	found := bookingLink.FindStringSubmatch(m.Text)
	require.NotNil(t, found, "no link in:\n%s", m.Text)
	return found[1]
}

func parseMail(raw []byte) (m Mail, err error) {
	message, err := mail.ReadMessage(bytes.NewReader(raw))
	if err != nil {
		return m, err
	}
	m.Header = message.Header
	if m.Subject, err = new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject")); err != nil {
		return m, err
	}
	err = m.readPart(message.Header.Get, message.Body)
	return m, err
}

func (m *Mail) readPart(header func(string) string, body io.Reader) error {
	kind, params, err := mime.ParseMediaType(header("Content-Type"))
	if err != nil {
		return err
	}
	if strings.HasPrefix(kind, "multipart/") {
		for parts := multipart.NewReader(body, params["boundary"]); ; {
			part, err := parts.NextRawPart()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err == nil {
				err = m.readPart(part.Header.Get, part)
			}
			if err != nil {
				return err
			}
		}
	}
	field := map[string]*string{"text/plain": &m.Text, "text/html": &m.HTML, "text/calendar": &m.Calendar}[kind]
	if field == nil {
		return fmt.Errorf("unexpected part of type %s", kind)
	}
	switch header("Content-Transfer-Encoding") {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	content, err := io.ReadAll(body)
	*field = string(content)
	return err
}
