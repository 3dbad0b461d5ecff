package staff

import (
	"context"

	"gauvendi/core-mcp/internal/outside/channels"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/outside/manager/inbound"
	"gauvendi/core-mcp/internal/outside/payment"
	"gauvendi/core-mcp/internal/owner/backups"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// Storage is the database, as something that can fail.
type Storage interface {
	// TryWriting says why no booking can be stored, and what to do.
	TryWriting(context.Context) error
	LowSpace() (megabytes int, low bool)
}

// Jobs is the queue of jobs.
type Jobs interface {
	Failures(context.Context) ([]jobs.Failure, error)
	LateMessages(context.Context) (jobs.Backlog, error)
}

// Attention is what a person must look at.
type Attention struct {
	channels.Trouble
	Manager   []inbound.Trouble
	Payments  payment.Trouble
	Asked     Asked
	Unsettled Unsettled
	Unsent    []manager.SendTrouble
	// Unwritable is why no booking can be stored.
	Unwritable error
	// LowSpace is true if that will soon be so, with FreeMegabytes left on the disk.
	LowSpace      bool
	FreeMegabytes int
	// NoWorker is true if none runs although guarantees or channels need one.
	NoWorker bool
	// LateMessages are those that a running worker fails to send.
	LateMessages jobs.Backlog
	FailedJobs   []jobs.Failure
	Backups      backups.Status
	Now          hotel.Moment
}

// Attention looks for all that stops or endangers sales.
func (d *Desk) Attention(ctx context.Context) (found Attention, err error) {
	if found.Unwritable = d.Storage.TryWriting(ctx); found.Unwritable == nil {
		found.FreeMegabytes, found.LowSpace = d.Storage.LowSpace()
	}
	var workers jobs.Abilities
	err = d.read(ctx, func(tx Tx, now hotel.Moment) (err error) {
		if found.Trouble, err = channels.FindTrouble(tx, now); err != nil {
			return err
		}
		if found.Manager, err = inbound.FindTrouble(tx, now); err != nil {
			return err
		}
		if found.Unsettled, err = findUnsettled(tx, now); err != nil {
			return err
		}
		if found.Payments, err = payment.FindTrouble(tx, now.Real); err != nil {
			return err
		}
		if found.Unsent, err = manager.SendTroubles(tx, now); err != nil {
			return err
		}
		if found.Asked, err = askedOf(tx, false, Page{Limit: questionsInAttention}); err != nil {
			return err
		}
		h := tx.Hotel()
		workers, err = tx.Workers(now.Real)
		found.Now, found.NoWorker = now, !workers.Alive && (h.Asks(hotel.Guarantee.Waits) || len(h.Feeds) > 0 || h.PMS != nil || h.ChannelManager != nil)
		return err
	})
	if err == nil && workers.Alive {
		found.LateMessages, err = d.Jobs.LateMessages(ctx)
	}
	if err == nil {
		found.FailedJobs, err = d.Jobs.Failures(ctx)
	}
	if err == nil && d.Backups != nil {
		found.Backups, err = d.Backups.Status(ctx)
	}
	if found.Unwritable != nil {
		// Such a database may fail reads too, and a worker that runs cannot say so.
		found.NoWorker, err = false, nil
	}
	return found, err
}
