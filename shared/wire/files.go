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

// CalendarLinks is the answer of get_calendar_links.
type CalendarLinks struct {
	Links []CalendarLink `json:"links"`
}

// CalendarLink is the secret address of the calendar of one room, or of a kind.
type CalendarLink struct {
	RoomNumber string `json:"roomNumber,omitempty"`
	RoomID     string `json:"roomId,omitempty"`
	// URL is only a path while the hotel has no public address.
	URL string `json:"url"`
}
