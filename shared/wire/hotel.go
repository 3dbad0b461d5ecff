package wire

type HotelInfo struct {
	Name           string `json:"name"`
	Description    string `json:"description,omitempty"`
	Address        string `json:"address,omitempty"`
	Phone          string `json:"phone,omitempty"`
	Email          string `json:"email,omitempty"`
	Timezone       string `json:"timezone"`
	Currency       string `json:"currency"`
	CurrencyDigits int    `json:"currencyDigits"`
	Language       string `json:"language"`
	// Today is the date at the hotel, and LastArrival the furthest one on sale.
	Today                 string        `json:"today"`
	LastArrival           string        `json:"lastArrival"`
	CheckIn               string        `json:"checkIn"`
	CheckOut              string        `json:"checkOut"`
	FreeCancellationHours int           `json:"freeCancellationHours"`
	CancellationPolicy    string        `json:"cancellationPolicy"`
	Guarantee             string        `json:"guarantee"`
	Amenities             []string      `json:"amenities"`
	ChildBands            []ChildBand   `json:"childBands"`
	ChildAgesMatter       bool          `json:"childAgesMatter"`
	Taxes                 []string      `json:"taxes"`
	Features              []Feature     `json:"features"`
	Rooms                 []RoomInfo    `json:"rooms"`
	Packages              []PackageInfo `json:"packages"`
	Extras                []ExtraInfo   `json:"extras"`
}

// ChildBand is what a child up to an age pays a night.
type ChildBand struct {
	MaxAge int     `json:"maxAge"`
	Price  float64 `json:"price"`
	Bed    bool    `json:"bed"`
}

// RoomInfo is a kind of room, without a price: that depends on dates and party.
type RoomInfo struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description,omitempty"`
	Capacity    int      `json:"capacity"`
	Features    []string `json:"features"`
}

type PackageInfo struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description,omitempty"`
	Includes    []string `json:"includes"`
	Refundable  bool     `json:"refundable"`
}

// ExtraInfo is something that a guest can add, priced per stay, night or personNight.
type ExtraInfo struct {
	Code  string  `json:"code"`
	Name  string  `json:"name"`
	Price float64 `json:"price"`
	Per   string  `json:"per"`
}

// Path is as a result gave it: /media/NAME.
type PictureInput struct {
	Path string `json:"path"`
}

// Data is base64.
type Picture struct {
	MimeType string `json:"mimeType"`
	Data     string `json:"data"`
}
