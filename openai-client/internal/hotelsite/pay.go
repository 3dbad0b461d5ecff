package hotelsite

import (
	"cmp"
	"html/template"
	"net/http"

	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

var noticeStatus = map[string]int{"unreachable": http.StatusServiceUnavailable, "tooOften": http.StatusTooManyRequests}

// pay answers a person in a browser, so a failure is a page too.
func (s *site) pay(returning bool) httpserver.Handler {
	return func(w http.ResponseWriter, r *httpserver.Request) {
		w.Header().Set("X-Robots-Tag", "noindex")
		if r.Method == http.MethodHead {
			// Only a mail scanner asks this way, and it needs no page at Stripe.
			w.WriteHeader(http.StatusOK)
			return
		}
		input := wire.PayLinkInput{Token: r.Var("token"), Returning: returning}
		words := noticeWordsFor(r)
		step, failure := askForPage[wire.PayStep](s, r, "follow_payment_link", input)
		switch {
		case failure != nil && returning && failure.Code != fault.NotFound:
			// The guest may have paid, and the event will say so.
			http.Redirect(w, r.Request, "/?booking="+template.URLQueryEscaper(input.Token), http.StatusSeeOther)
		case failure != nil:
			words.writeFailure(w, words.NoPayment, failure)
		case step.Notice != nil:
			writeNotice(w, cmp.Or(noticeStatus[step.Notice.Cause], http.StatusConflict), step.Notice, step.URL)
		default:
			http.Redirect(w, r.Request, step.URL, http.StatusSeeOther)
		}
	}
}
