package booking

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"strings"
	"time"
)

// Origin is who causes a write, for the bounds on what one stranger can hold or send. A part that is not known is empty.
// It is apart from Caller, which tells a repeat from a new request: a retry may well come from another address.
type Origin struct{ Caller, Address string }

// keyed is the origin in the form that is stored.
func (o Origin) keyed(r Reader) Origin {
	return Origin{keyedDigest(r, "caller", o.Caller), keyedDigest(r, "address", o.Address)}
}

// keyedDigest stands for a value that cannot be read from it, nor found by trying all without the database's secret.
func keyedDigest(r Reader, purpose, value string) string {
	if value == "" {
		return ""
	}
	mac := hmac.New(sha256.New, r.Secret())
	mac.Write([]byte("bound " + purpose + "\x00" + value))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:16])
}

// Allowance is how often something may happen in any period of a given length, over all processes.
type Allowance struct {
	// Name keeps the counts of different allowances apart.
	Name string
	Most int
	Per  time.Duration
}

// Use is one use of an allowance.
type Use struct {
	Allowance
	by string
}

// By is a use by, or for, someone: a caller, an address, a mailbox. If that is empty, nothing is counted.
func (a Allowance) By(who string) Use { return Use{a, who} }

// ByAnyone is a use of an allowance that everyone shares. Spend a narrower one with it, or one caller can use it up.
func (a Allowance) ByAnyone() Use { return a.By("anyone") }

// Spend counts all of the uses, or none. In that case wait is how long until all are allowed.
// bookingID, unless it is 0, is the booking whose erasure removes the counts.
func Spend(tx Tx, now time.Time, bookingID int64, uses ...Use) (wait time.Duration, err error) {
	ends := map[string]time.Time{}
	for _, use := range uses {
		if use.by != "" {
			ends[keyedDigest(tx, use.Name, use.by)] = now.Add(use.Per)
		}
	}
	if wait, err = WaitFor(tx, now, uses...); err != nil || wait > 0 || len(ends) == 0 {
		return wait, err
	}
	return 0, tx.AddUses(ends, bookingID)
}

// WaitFor is how long until all of the uses are allowed.
func WaitFor(r Reader, now time.Time, uses ...Use) (wait time.Duration, err error) {
	for _, use := range uses {
		if use.by == "" {
			continue
		}
		until, err := r.UsedUpUntil(keyedDigest(r, use.Name, use.by), use.Most)
		if err != nil {
			return 0, err
		}
		wait = max(wait, until.Sub(now))
	}
	return wait, nil
}

// Spend is Spend in a transaction of its own, for what concerns no booking.
func (s *Service) Spend(ctx context.Context, uses ...Use) (wait time.Duration, err error) {
	err = s.Store.WriteBookings(ctx, func(tx Tx) error {
		wait, err = Spend(tx, s.Clock.Now(), 0, uses...)
		return err
	})
	return wait, err
}

// mailbox is an email address without the variations that reach the same person.
func mailbox(email string) string {
	name, domain, _ := strings.Cut(EmailKey(email), "@")
	name, _, _ = strings.Cut(name, "+")
	if domain == "gmail.com" || domain == "googlemail.com" {
		name, domain = strings.ReplaceAll(name, ".", ""), "gmail.com"
	}
	return name + "@" + domain
}

const day = 24 * time.Hour

var (
	mailToMailbox = Allowance{"mail to a mailbox", 30, day}
	// The narrower one keeps a stranger from using up the allowance of a mailbox that is not theirs.
	mailToMailboxFromAddress = Allowance{"mail to a mailbox from an address", 20, day}
	mailOfCaller             = Allowance{"mail of a caller", 40, day}
	mailOfAddress            = Allowance{"mail of an address", 400, day}
)

// MailTo lists the uses of one mail that this origin has sent to an email address of its choosing.
func (o Origin) MailTo(email string) []Use {
	uses := []Use{mailToMailbox.By(mailbox(email)), mailOfCaller.By(o.Caller), mailOfAddress.By(o.Address)}
	if o.Address != "" {
		uses = append(uses, mailToMailboxFromAddress.By(mailbox(email)+" "+o.Address))
	}
	return uses
}

var (
	// These are far below a mailbox's whole allowance, which its owner needs for booking.
	mailAgain            = Allowance{"mail again to a mailbox", 5, day}
	mailAgainFromAddress = Allowance{"mail again to a mailbox from an address", 3, day}
)

// MailAgainTo is MailTo for a mail that costs its sender no booking.
func (o Origin) MailAgainTo(email string) []Use {
	uses := append(o.MailTo(email), mailAgain.By(mailbox(email)))
	if o.Address != "" {
		uses = append(uses, mailAgainFromAddress.By(mailbox(email)+" "+o.Address))
	}
	return uses
}
