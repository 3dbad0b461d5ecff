package notify

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/rules/jobs"
	"gauvendi/integration/fakes"
)

func TestOnlyARefusalOfTheRecipientIsFinal(t *testing.T) {
	for _, tc := range []struct {
		command string
		code    int
		text    string
		final   bool
	}{
		{"MAIL", 550, "5.4.5 Daily user sending limit exceeded", false},
		{"MAIL", 553, "Not yours", false},
		{"RCPT", 550, "5.4.5 Daily limit exceeded", false},
		{"RCPT", 553, "5.7.1 <stay@hotel.example>: not owned by this user", false},
		{"RCPT", 550, "5.1.0 <stay@hotel.example>: Sender address rejected: User unknown", false},
		{"RCPT", 550, "5.1.8 Domain not found", false},
		{"RCPT", 550, "relay not permitted", false},
		{"RCPT", 530, "Sign in first", false},
		{"DATA", 554, "Message rejected: Email address is not verified", false},
		{"DATA", 554, "5.2.2 mailbox full", false},
		{"RCPT", 550, "5.1.1 <sender@example.com>: User unknown in relay recipient table", true},
		{"RCPT", 550, "5.4.1 Recipient address rejected: Access denied", true},
		{"RCPT", 552, "5.2.2 Over quota", true},
		{"RCPT", 550, "No such user here", true},
		{"DATA", 550, "5.1.1 No such user", true},
	} {
		server := fakes.StartSMTP(t)
		server.Answer(tc.command, tc.code, tc.text)
		mailer := mailerFor(t, server)
		err := mailer.send(t.Context(), message{to: "ana@example.com"})
		require.Error(t, err)
		assert.Equal(t, tc.final, jobs.GaveUp(err), "%+v: %v", tc, err)
		assert.Equal(t, tc.final || tc.command == "DATA", mailer.Probe(t.Context()) == nil, "the probe, at %+v", tc)
	}
}
