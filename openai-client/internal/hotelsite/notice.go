package hotelsite

import (
	"bytes"
	_ "embed"
	"html/template"
	"net/http"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/shared/fault"
	"gauvendi/shared/rawjson"
	"gauvendi/shared/wire"
	"gauvendi/widget"
)

const english = "en"

//go:embed notice.html
var noticeHTML string

var noticePage = template.Must(template.New("notice").Parse(noticeHTML))

// askForPage calls a service tool whose answer a person reads as a page.
func askForPage[Answer any](s *site, r *httpserver.Request, tool string, input any) (answer Answer, failure *fault.Error) {
	result := s.service.Call(r.Context(), r.Visitor, apps.Call{Name: tool, Arguments: rawjson.Encode(input)})
	if failure = result.Fault; failure == nil && rawjson.Decode(result.StructuredContent, &answer) != nil {
		failure = fault.New(fault.ServerError, "Something went wrong. Please try again.")
	}
	return answer, failure
}

type noticeWords struct {
	widget.Notice
	language string
}

// noticeWordsFor also sets the visitor's language to theirs, so that the core's refusal matches the page around it.
func noticeWordsFor(r *httpserver.Request) noticeWords {
	for _, tag := range languagesOf(r) {
		if notice, has := widget.Notices()[baseOf(tag)]; has {
			r.Visitor.Locale = tag
			return noticeWords{notice, baseOf(tag)}
		}
	}
	r.Visitor.Locale = english
	return noticeWords{widget.Notices()[english], english}
}

func (words noticeWords) writeFailure(w http.ResponseWriter, heading string, failure *fault.Error) {
	notice := wire.PageNotice{Language: words.language, Heading: heading, Message: failure.Message, LinkText: words.ToBookingPage}
	// The adapter's own faults have no kind, and are in English.
	if failure.Kind == "" && words.language != english {
		notice.Message = words.TryAgain
	}
	writeNotice(w, failure.Code.HTTPStatus(), &notice, "/")
}

func missingPage(w http.ResponseWriter, r *httpserver.Request) {
	words := noticeWordsFor(r)
	notice := wire.PageNotice{Language: words.language, Heading: words.NoPage, Message: words.WrongAddress, LinkText: words.ToBookingPage}
	writeNotice(w, http.StatusNotFound, &notice, "/")
}

func writeNotice(w http.ResponseWriter, status int, notice *wire.PageNotice, link string) {
	var page bytes.Buffer
	_ = noticePage.Execute(&page, map[string]any{"Notice": notice, "URL": link}) // the template reads only texts
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'")
	httpserver.Write(w, status, "text/html; charset=utf-8", page.Bytes())
}
