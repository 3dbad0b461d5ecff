package wire

import "encoding/json"

type GetHotelInput struct {
	Sections []string `json:"sections,omitempty"`
}

// HotelFile is the stored hotel as its file says it.
type HotelFile struct {
	// Version changes with any section, and with nothing else.
	Version string `json:"version"`
	// State is empty (no hotel, and no sections), demo or own.
	State string `json:"state"`
	// Sections has the address of a calendar or of the hotel's own system as "(hidden 1a2b3c4d)", which may be written back.
	Sections map[string]any `json:"sections"`
}

type UpdateHotelInput struct {
	// Sections is an object. Each section in it takes the place of the stored one.
	Sections json.RawMessage `json:"sections,omitempty"`
	// Translations stands in place of Sections. It goes by language and then by a HotelText's Field; an empty one removes what is there.
	Translations    map[string]map[string]string `json:"translations,omitempty"`
	ExpectedVersion string                       `json:"expectedVersion,omitempty"`
	ReplaceDemo     *bool                        `json:"replaceDemo,omitempty"`
	Confirm         bool                         `json:"confirm,omitempty"`
}

// HotelUpdate is what a change of the hotel did, or would do.
type HotelUpdate struct {
	// Status is rehearsal, done or unchanged.
	Status  string `json:"status"`
	Message string `json:"message"`
	// Version is the stored hotel's, after this call.
	Version  string          `json:"version"`
	Changes  []SectionChange `json:"changes"`
	Warnings []HotelFault    `json:"warnings"`
	Notes    []string        `json:"notes"`
	// Samples come with a rehearsal. Those whose total changes are first.
	Samples  []HotelSample `json:"samples"`
	Currency string        `json:"currency"`
	// TrialBookings counts the bookings that go with the demo.
	ReplacesDemo  bool     `json:"replacesDemo,omitempty"`
	TrialBookings int      `json:"trialBookings,omitempty"`
	Receipt       *Receipt `json:"receipt,omitempty"`
}

type SectionChange struct {
	Section string   `json:"section"`
	Lines   []string `json:"lines"`
}

// HotelFault is what is wrong or doubtful in the sections. A refusal of the kind hotelFaults lists them in values.faults.
type HotelFault struct {
	// Field leads to the value, with dots and with places in lists counted from 0: "rooms.2.rate". It is empty for the hotel as a whole.
	Field string `json:"field"`
	// Path is the same for a reader: "rooms > double > rate".
	Path    string `json:"path"`
	Message string `json:"message"`
}

// HotelSample is the total of a stay before and after, with all taxes. It has no amount where the stay is not sold.
type HotelSample struct {
	RoomID      string   `json:"roomId"`
	RoomName    string   `json:"roomName"`
	PackageName string   `json:"packageName,omitempty"`
	Arrival     string   `json:"arrival"`
	Departure   string   `json:"departure"`
	Adults      int      `json:"adults"`
	ChildAges   []int    `json:"childAges,omitempty"`
	Before      *float64 `json:"before,omitempty"`
	After       *float64 `json:"after,omitempty"`
	// Unsold says why there is no After.
	Unsold string `json:"unsold,omitempty"`
}

type GetHotelFormatInput struct {
	Topics []string `json:"topics,omitempty"`
}

// HotelFormat is part of the manual of the hotel file.
type HotelFormat struct {
	Text string `json:"text"`
}

type AddPictureInput struct {
	// Data is the file in base64.
	Data string `json:"data"`
	Logo bool   `json:"logo,omitempty"`
}

type AddedPicture struct {
	// URL goes under images, or as hotel.logo.
	URL string `json:"url"`
}

type ImportTableInput struct {
	// As is rooms, rates or bookings.
	As string `json:"as"`
	// Text is CSV or TSV, and Data any such file or a workbook in base64. One of them is given.
	Text string `json:"text,omitempty"`
	Data string `json:"data,omitempty"`
	// Columns says which field a column holds, by its heading or letter.
	Columns map[string]string `json:"columns,omitempty"`
	// Rooms says which room or kind a name stands for, and Statuses whether a word means confirmed or cancelled.
	Rooms    map[string]string `json:"rooms,omitempty"`
	Statuses map[string]string `json:"statuses,omitempty"`
	// DateOrder is dmy or mdy, Decimal comma or point, Per room or person, and EndDate last-night or departure.
	DateOrder       string `json:"dateOrder,omitempty"`
	Decimal         string `json:"decimal,omitempty"`
	Per             string `json:"per,omitempty"`
	EndDate         string `json:"endDate,omitempty"`
	Encoding        string `json:"encoding,omitempty"`
	Sheet           string `json:"sheet,omitempty"`
	ExpectedVersion string `json:"expectedVersion,omitempty"`
	Confirm         bool   `json:"confirm,omitempty"`
}

// TableReading is what was made of a table. A refusal of the kind tableFaults has it in values.table.
type TableReading struct {
	Columns []TableColumn `json:"columns"`
	// Fields are all that a column of such a table can be, "ignore" among them.
	Fields []string `json:"fields"`
	// Faults are the first 100 of FaultCount.
	Faults     []TableFault `json:"faults"`
	FaultCount int          `json:"faultCount"`
}

type TableColumn struct {
	Letter  string `json:"letter"`
	Heading string `json:"heading"`
	// Field is empty for a column that is not read.
	Field string `json:"field"`
	// Basis is heading, cells, option, needless, unknown, or unsettled, which stops the import until columns names one of the Choices.
	Basis   string   `json:"basis"`
	Choices []string `json:"choices,omitempty"`
	// Examples are its first few cells.
	Examples []string `json:"examples,omitempty"`
}

type TableFault struct {
	// Row counts as the spreadsheet does, and is 0 for the whole file. Letter is empty for a whole row.
	Row     int    `json:"row"`
	Letter  string `json:"letter,omitempty"`
	Heading string `json:"heading,omitempty"`
	Message string `json:"message"`
	// Asks names the argument that would settle it, if one would. Name is the key to give under rooms or statuses, and Choices are the sheets.
	Asks    string   `json:"asks,omitempty"`
	Name    string   `json:"name,omitempty"`
	Choices []string `json:"choices,omitempty"`
}

// TableImport is what importing a table did, or would do. Bookings are told in Changes, under the sections "new" and "changed".
type TableImport struct {
	HotelUpdate
	Table TableReading `json:"table"`
	// Bookings comes with a table of bookings.
	Bookings *ImportedBookings `json:"bookings,omitempty"`
}

type ImportedBookings struct {
	New       int `json:"new"`
	Changed   int `json:"changed"`
	Unchanged int `json:"unchanged"`
	// Lookalikes are new rows that may be bookings of an earlier table, which would then be here twice.
	Lookalikes []Lookalike `json:"lookalikes,omitempty"`
}

// Lookalike is a row, and the stored booking that it resembles.
type Lookalike struct {
	Row                int    `json:"row"`
	ConfirmationNumber string `json:"confirmationNumber"`
	Guest              string `json:"guest"`
	Arrival            string `json:"arrival"`
	Departure          string `json:"departure"`
}

// Checklist is what stands between the hotel and going live.
type Checklist struct {
	Items    []ChecklistItem `json:"items"`
	Problems int             `json:"problems"`
	Warnings int             `json:"warnings"`
}

type ChecklistItem struct {
	// Level is OK, Off (an optional part that is not set up), Warning or Problem.
	Level string `json:"level"`
	// Topic is one of a few fixed names, such as Hotel, Mail or Public address.
	Topic string `json:"topic"`
	Text  string `json:"text"`
	// Kind names the commoner findings, such as noGuarantee.
	Kind string `json:"kind,omitempty"`
}
