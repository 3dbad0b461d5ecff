package hotelsite

import (
	"cmp"
	"encoding/json"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"gauvendi/openai-client/internal/apps"
	"gauvendi/openai-client/internal/httpserver"
	"gauvendi/shared/fault"
	"gauvendi/shared/rawjson"
	"gauvendi/shared/wire"
)

// maxFiles bounds the uploads and downloads in progress, and so the temporary disk space.
const maxFiles = 4

// mountFiles adds the desk's uploads and downloads. A photo or a backup is too large for a line of MCP,
// so it passes to or from the core as a temporary file, which lasts as long as the request.
func (s *site) mountFiles() {
	places := make(chan struct{}, maxFiles)
	handle := func(route httpserver.Route, handler httpserver.Handler) {
		s.Handle(route, s.signedIn(s.withFile(places, handler)))
	}
	handle(httpserver.Route{Method: http.MethodPost, Path: "/desk/upload/picture", Upload: true}, s.upload("add_picture", wire.MaxPictureMegabytes))
	handle(httpserver.Route{Method: http.MethodPost, Path: "/desk/upload/table", Upload: true}, s.upload("import_table", wire.MaxTableMegabytes))
	handle(get("/desk/download/{what}"), s.download)
}

// withFile gives the request a path in a folder of its own, which no other user can read.
func (s *site) withFile(places chan struct{}, next httpserver.Handler) httpserver.Handler {
	return func(w http.ResponseWriter, r *httpserver.Request) {
		select {
		case places <- struct{}{}:
			defer func() { <-places }()
		default:
			s.Refuse(w, r, apps.Busy())
			return
		}
		folder, err := os.MkdirTemp("", "gauvendi-desk-")
		if err != nil {
			s.RefuseFile(w, r, err)
			return
		}
		defer os.RemoveAll(folder)
		r.Visitor.File = filepath.Join(folder, "file")
		next(w, r)
	}
}

func (s *site) upload(tool string, megabytes int) httpserver.Handler {
	return func(w http.ResponseWriter, r *httpserver.Request) {
		var arguments map[string]any
		switch {
		// As with a call, it is a type that no form can send.
		case r.Header.Get("Content-Type") != "application/octet-stream":
			s.Refuse(w, r, fault.New(fault.InvalidInput, "Send the file as application/octet-stream."))
		case json.Unmarshal([]byte(cmp.Or(r.URL.Query().Get("arguments"), "{}")), &arguments) != nil:
			s.Refuse(w, r, fault.Invalid("arguments", "The arguments must be a JSON object."))
		case s.Receive(w, r, r.Visitor.File, megabytes):
			httpserver.WriteResult(w, s.staff.Call(r.Context(), r.Visitor, apps.Call{Name: tool, Arguments: rawjson.Encode(arguments)}))
		}
	}
}

func (s *site) download(w http.ResponseWriter, r *httpserver.Request) {
	var made wire.Download
	if !fetch(w, r, s.staff, "download", wire.DownloadInput{What: r.Var("what")}, &made) {
		return
	}
	file, err := os.Open(r.Visitor.File)
	if err != nil {
		s.RefuseFile(w, r, err)
		return
	}
	defer file.Close()
	w.Header().Set("Content-Type", made.MimeType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": made.FileName}))
	// Each request makes the file anew, so a part of one would not fit a part of another.
	r.Header.Del("Range")
	http.ServeContent(w, r.Request, "", time.Time{}, file)
}
