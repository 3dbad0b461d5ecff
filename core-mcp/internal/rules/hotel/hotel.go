package hotel

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// Hotel is everything that the hotel file and staff have set. After Prepare it
// is shared between calls and never changed. The JSON of its parts is how they
// are stored, so a tag is renamed only with a migration.
type Hotel struct {
	Profile
	Features []Feature
	Keywords []Keyword
	Kinds    []Kind
	// Packages is empty for a hotel that sells its rooms as they are; see Offered.
	Packages []Package
	Extras   []Extra
	Taxes    []Tax
	Seasons  []Season
	Guests   []GuestLine
	Offers   []Discount
	Terms    []TermsLine
	// Rates and Restrictions hold the file's lines, then the channel manager's, then those of staff.
	Rates          []Rate
	Restrictions   []Restriction
	Feeds          []Feed
	PMS            *PMS
	ChannelManager *ChannelManager
	Guide          []Place
	FAQ            []Answer
	// Translations are beside the texts, which are plain and in the hotel's language; see In.
	Translations Translations
	// Demo is true until a hotel file replaces the demo.
	Demo bool
	// FileLines has the line of each entry of a list in the hotel file, by the list's path: "rates", "extras.2.prices".
	// A single value, such as "hotel.baseRate", is a list of one.
	FileLines map[string][]int

	byAge      [GrownUp + 1]Occupancy
	agesMatter bool
	zone       *time.Location
	kinds      map[string]*Kind
	rooms      map[string]*Kind
	features   map[string]*Feature
	// own and views are nil without translations.
	own   *Hotel
	views map[string]*view
}

// Profile is the hotel section of the hotel file, with its defaults filled in.
type Profile struct {
	Name        string    `json:"name"`
	Description string    `json:"description,omitempty"`
	Timezone    string    `json:"timezone"`
	Currency    Currency  `json:"currency"`
	Language    string    `json:"language"`
	Address     string    `json:"address,omitempty"`
	Phone       string    `json:"phone,omitempty"`
	Email       string    `json:"email,omitempty"`
	Position    *Position `json:"position,omitempty"`
	// City and Country (ISO 3166, two letters) say where the guide applies and how to read local phone numbers.
	City      string      `json:"city,omitempty"`
	Country   string      `json:"country,omitempty"`
	CheckIn   TimeOfDay   `json:"checkIn"`
	CheckOut  TimeOfDay   `json:"checkOut"`
	Amenities []string    `json:"amenities,omitempty"`
	Children  []ChildBand `json:"children,omitempty"`
	// AdultAge and MaxStayNights are 0 unless the file sets them; see AdultFrom and LongestStay.
	AdultAge      int `json:"adultAge,omitempty"`
	MaxStayNights int `json:"maxStayNights,omitempty"`

	BaseRate              Price `json:"baseRate,omitempty"`
	BookingHorizonDays    int   `json:"bookingHorizonDays"`
	FreeCancellationHours int   `json:"freeCancellationHours"`
	CancellationFee       Sum   `json:"cancellationFee"`

	Guarantee Guarantee `json:"guarantee"`
	// Deposit is the share of the total that a guarantee by payment or transfer takes.
	Deposit     Factor `json:"deposit"`
	HoldMinutes int    `json:"holdMinutes"`
	// BankDetails says where to send a transfer. TransferDays is 0 unless the file sets it; see DaysForTransfer.
	BankDetails  string `json:"bankDetails,omitempty"`
	TransferDays int    `json:"transferDays,omitempty"`
	// MaxHoldsPerEmail caps a guest's unconfirmed bookings, and MaxHeldRooms the rooms in all of them.
	MaxHoldsPerEmail int `json:"maxHoldsPerEmail"`
	MaxHeldRooms     int `json:"maxHeldRooms"`
	// ConfirmInWidget makes confirming need the token that only the widget is given.
	ConfirmInWidget bool `json:"confirmInWidget,omitempty"`
	// RequireDocument and RequireGender make the concierge ask for them.
	RequireDocument bool `json:"requireDocument,omitempty"`
	RequireGender   bool `json:"requireGender,omitempty"`
	// PhoneOptional lets a guest book without a phone number.
	PhoneOptional bool `json:"phoneOptional,omitempty"`

	Site
	Legal Legal `json:"legal,omitzero"`
}

// DefaultProfile holds the value of each setting that a hotel file may leave out.
func DefaultProfile() Profile {
	return Profile{
		Language: "en", CheckIn: 15 * 60, CheckOut: 11 * 60,
		BookingHorizonDays: 730, FreeCancellationHours: 48, CancellationFee: Sum{Nights: 1},
		Guarantee: GuaranteeNone, Deposit: One, HoldMinutes: 45, MaxHoldsPerEmail: 3, MaxHeldRooms: 20,
	}
}

// LongestStay is the most nights that a guest can book.
func (p *Profile) LongestStay() int { return cmp.Or(p.MaxStayNights, UsualMaxNights) }

// Prepare builds the look-up tables. Call it once the fields are set.
func (h *Hotel) Prepare() error {
	zone, err := time.LoadLocation(h.Timezone)
	if err != nil {
		return fmt.Errorf("time zone %q is unknown", h.Timezone)
	}
	h.zone = zone
	h.sortAges()
	h.index()
	h.prepareViews()
	return nil
}

func (h *Hotel) index() {
	h.features = make(map[string]*Feature, len(h.Features))
	for i := range h.Features {
		h.features[h.Features[i].Code] = &h.Features[i]
	}
	h.kinds = make(map[string]*Kind, len(h.Kinds))
	h.rooms = make(map[string]*Kind, len(h.Kinds))
	for i := range h.Kinds {
		kind := &h.Kinds[i]
		h.kinds[kind.ID] = kind
		for _, number := range kind.Numbers {
			h.rooms[number] = kind
		}
	}
}

func (h *Hotel) Zone() *time.Location { return h.zone }

// Kind finds a kind by its id, or returns nil.
func (h *Hotel) Kind(id string) *Kind { return h.kinds[id] }

// KindOfRoom finds the kind that a room number belongs to, or returns nil.
func (h *Hotel) KindOfRoom(number string) *Kind { return h.rooms[number] }

// Feature finds a feature by its code, or returns nil.
func (h *Hotel) Feature(code string) *Feature { return h.features[code] }

// Offered is the hotel's packages, or the standard one if it has none.
func (h *Hotel) Offered() []Package {
	if len(h.Packages) == 0 {
		return standardOnly
	}
	return h.Packages
}

// RoomsNotIn lists the room numbers that another hotel lacks.
func (h *Hotel) RoomsNotIn(other *Hotel) (rooms []string) {
	for _, kind := range h.Kinds {
		for _, room := range kind.Numbers {
			if other.KindOfRoom(room) == nil {
				rooms = append(rooms, room)
			}
		}
	}
	return rooms
}

// Package finds an offered package by its id, or returns nil.
func (h *Hotel) Package(id string) *Package {
	offered := h.Offered()
	if at := slices.IndexFunc(offered, func(p Package) bool { return p.ID == id }); at >= 0 {
		return &offered[at]
	}
	return nil
}

// Accessible reports whether the kind has an essential accessibility feature.
// A guest in such a room is promised that very room, and is never moved.
func (h *Hotel) Accessible(kind *Kind) bool {
	return slices.ContainsFunc(kind.Features, func(code string) bool { return h.Own().Feature(code).givesAccess() })
}

// Contact is how a guest best reaches the hotel, if it has said.
func (p *Profile) Contact() string { return cmp.Or(p.Phone, p.Email) }

func (h *Hotel) PackageWords() (words []string) {
	for _, pkg := range h.Packages {
		for _, word := range pkg.Words {
			if !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
	}
	return words
}
