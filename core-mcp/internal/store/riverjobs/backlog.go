package riverjobs

import (
	"context"
	"fmt"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/rules/jobs"
)

// lateAfter is well within the shortest hold, whose guest waits for a mail.
const lateAfter = 20 * time.Second

// LateMessages looks at the mail and SMS that should have gone out by now, up to the oldest thousand.
// Such jobs are tried for two days before they count among the Failures.
func (q *Queue) LateMessages(ctx context.Context) (late jobs.Backlog, err error) {
	unsent := river.NewJobListParams().Queues(messageQueue).
		States(rivertype.JobStateAvailable, rivertype.JobStateRunning, rivertype.JobStateRetryable, rivertype.JobStateScheduled)
	list, err := q.client.JobList(ctx, unsent.OrderBy(river.JobListOrderByID, river.SortOrderAsc).First(mostFailures))
	if err != nil {
		return late, fmt.Errorf("list unsent messages: %w", err)
	}
	for _, job := range list.Jobs {
		due, failures := job.ScheduledAt, len(job.Errors)
		if failures > 0 {
			due = job.CreatedAt
		}
		if time.Since(due) < lateAfter {
			continue
		}
		if late.Count++; late.Count == 1 {
			late.Since, late.Error = due, string(locale.NewPhrase("cause.unanswered").Keep())
		}
		if failures > 0 {
			late.Error = job.Errors[failures-1].Error
		}
	}
	return late, nil
}
