package wire

// The largest files that the desk uploads, in units of 2^20 bytes.
const (
	MaxPictureMegabytes = 30
	MaxTableMegabytes   = 32
)

// DownloadInput names a file that the owner saves from the desk.
type DownloadInput struct {
	What string `json:"what"`
}

// Download describes the file that was written for the adapter to send.
type Download struct {
	FileName string `json:"fileName"`
	MimeType string `json:"mimeType"`
}
