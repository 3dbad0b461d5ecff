package hotelsite

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"net/http"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/openai-client/internal/rawjson"
	"gauvendi/shared/fault"
	"gauvendi/shared/wire"
)

//go:embed notice.html
var noticeHTML string

var noticePage = template.Must(template.New("notice").Parse(noticeHTML))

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
		result := s.service.Call(r.Context(), r.Visitor, apps.Call{Name: "follow_payment_link", Arguments: rawjson.Encode(input)})
		failure, step := result.Fault, wire.PayStep{}
		if failure == nil && rawjson.Decode(result.StructuredContent, &step) != nil {
			failure = fault.New(fault.ServerError, "Something went wrong. Please try again.")
		}
		switch {
		case failure != nil && returning && failure.Code != fault.NotFound:
			// The guest may have paid, and the event will say so.
			http.Redirect(w, r.Request, "/?booking="+template.URLQueryEscaper(input.Token), http.StatusSeeOther)
		case failure != nil:
			notice := wire.PayNotice{Language: "en", Heading: "This payment link cannot be opened", Message: failure.Message, LinkText: "Go to the hotel's booking page"}
			writeNotice(w, failure.Code.HTTPStatus(), wire.PayStep{URL: "/", Notice: &notice})
		case step.Notice != nil:
			writeNotice(w, cmp.Or(noticeStatus[step.Notice.Cause], http.StatusConflict), step)
		default:
			http.Redirect(w, r.Request, step.URL, http.StatusSeeOther)
		}
	}
}

func writeNotice(w http.ResponseWriter, status int, step wire.PayStep) {
	var page bytes.Buffer
	_ = noticePage.Execute(&page, step) // the template reads only texts
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")
	httpserver.Write(w, status, "text/html; charset=utf-8", page.Bytes())
}
