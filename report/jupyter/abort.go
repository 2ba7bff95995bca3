package jupyter

import "time"

// After an error, the rest of a Run All must not run. But this kernel can fail
// sooner than the next request arrives, so "the requests that are waiting" would
// be none. The rule is instead: abort what was sent before the client could have
// seen the reply.

// replyDelay is how long the reply to a failed cell is held, for the rest of a Run All to arrive.
// The error itself is shown at once.
const replyDelay = 100 * time.Millisecond

// A failure is a cell whose error stops those behind it.
type failure struct {
	request  *request
	answered time.Time
}

func holdBack(failed *request) failure {
	time.Sleep(replyDelay)
	return failure{failed, time.Now()}
}

func (f failure) aborts(r *request) bool {
	if f.request == nil {
		return false
	}
	if r.arrived.Before(f.answered) {
		return true
	}
	// Over a slow link, the requests' own dates tell. Each span is measured on
	// one clock, so it does not matter if the client's clock is wrong.
	gap := sentAt(r).Sub(sentAt(f.request))
	return r.Session == f.request.Session && gap > 0 && gap < f.answered.Sub(f.request.arrived)
}

// sentAt is the zero time, unless the request is dated more finely than to the second.
func sentAt(r *request) time.Time {
	sent, err := time.Parse(time.RFC3339Nano, r.Date)
	if err != nil || sent.Nanosecond() == 0 {
		return time.Time{}
	}
	return sent
}
