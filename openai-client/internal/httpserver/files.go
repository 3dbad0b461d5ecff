package httpserver

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"time"

	"gauvendi/shared/fault"
)

// fileTimeout lets the largest upload arrive at half a megabit a second.
const fileTimeout = 10 * time.Minute

// Receive stores the body of an Upload route as a new file. If it cannot, it answers the request.
func (s *Server) Receive(w http.ResponseWriter, r *Request, path string, megabytes int) bool {
	limit := int64(megabytes) << 20
	var err error
	if r.ContentLength <= limit {
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(fileTimeout)) // or else the usual deadline holds
		err = store(path, http.MaxBytesReader(w, r.Body, limit))
	}
	_, overran := errors.AsType[*http.MaxBytesError](err)
	_, onDisk := errors.AsType[*fs.PathError](err)
	switch {
	case overran || r.ContentLength > limit:
		tooLarge := fault.New(fault.InvalidInput, "The file is larger than %d MB.", megabytes)
		tooLarge.Kind, tooLarge.Values = "fileTooLarge", map[string]any{"megabytes": megabytes}
		s.refuseAs(w, r, http.StatusRequestEntityTooLarge, tooLarge)
	case onDisk:
		s.RefuseFile(w, r, err)
	case err != nil:
		s.refuseAs(w, r, http.StatusRequestTimeout, fault.New(fault.Timeout, "The file did not arrive whole. Please try again."))
	default:
		return true
	}
	return false
}

// RefuseFile answers a request whose temporary file could not be written or read.
func (s *Server) RefuseFile(w http.ResponseWriter, r *Request, cause error) {
	s.Log.Error("a temporary file failed", "requestId", r.Visitor.RequestID, "error", cause)
	refusal := fault.New(fault.ServerError, "The server cannot use its folder for temporary files. Its disk may be full.")
	refusal.Kind = "noSpaceForFile"
	s.Refuse(w, r, refusal)
}

func store(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
