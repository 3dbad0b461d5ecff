package wire

// PlacesInput is a query, or its parts. A part that is given wins over what the query says.
type PlacesInput struct {
	Query          string        `json:"query,omitempty"`
	BusinessType   string        `json:"businessType,omitempty"`
	Location       string        `json:"location,omitempty"`
	Filters        *PlaceFilters `json:"filters,omitempty"`
	ConversationID string        `json:"conversationId,omitempty"`
}

// PlaceFilters is what a place must be. All of them apply together.
type PlaceFilters struct {
	// Rating is the lowest acceptable, from 1 to 5.
	Rating float64 `json:"rating,omitempty"`
	// Price is from 1 (cheap) to 4. 1 and 2 mean at most, 3 and 4 at least.
	Price       int  `json:"price,omitempty"`
	OpenNow     bool `json:"openNow,omitempty"`
	OpenLate    bool `json:"openLate,omitempty"`
	Open24Hours bool `json:"open24Hours,omitempty"`
	// OpenOn is a weekday in lower-case English, "today" or "tomorrow"; OpenAt is HH:MM.
	OpenOn   string    `json:"openOn,omitempty"`
	OpenAt   string    `json:"openAt,omitempty"`
	Distance *Distance `json:"distance,omitempty"`
	Cuisine  string    `json:"cuisine,omitempty"`
	// OtherCuisines will do as well as Cuisine.
	OtherCuisines []string `json:"otherCuisines,omitempty"`
	Attributes    []string `json:"attributes,omitempty"`
	// Exclude holds the types, cuisines and attributes that are not wanted.
	Exclude []string `json:"exclude,omitempty"`
}

// Distance is in miles, km, meters, feet, blocks or minutes. Minutes have a Mode: walk or drive.
type Distance struct {
	Value float64 `json:"value"`
	Unit  string  `json:"unit"`
	Mode  string  `json:"mode,omitempty"`
}

type PlacesResult struct {
	BusinessType  string           `json:"businessType"`
	BusinessTypes []string         `json:"businessTypes"`
	Location      string           `json:"location"`
	Filters       PlaceFilters     `json:"filters"`
	Confidence    PlacesConfidence `json:"confidence"`
	OriginalQuery string           `json:"originalQuery"`
	Ambiguity     *Ambiguity       `json:"ambiguity,omitempty"`
	Metadata      PlacesMetadata   `json:"metadata"`
	Results       []Place          `json:"results"`
	// TotalResults counts the places that match, of which Results holds the nearest.
	TotalResults int `json:"totalResults"`
	// Outcome is found, outside_area, filtered_out, not_in_guide, not_covered, no_guide
	// or unclear. Message says the same in a sentence.
	Outcome string `json:"outcome"`
	Message string `json:"message"`
	// DropFilters, with filtered_out, are the fewest of Filters without which there are results.
	DropFilters *PlaceFilters `json:"dropFilters,omitempty"`
}

// PlacesConfidence is how sure each reading is, from 0 to 1. Under 0.6 it is a guess.
type PlacesConfidence struct {
	BusinessType float64 `json:"businessType"`
	Location     float64 `json:"location"`
	Filters      float64 `json:"filters"`
}

// Ambiguity is a question for the guest about one Field, with the Values that it could have.
type Ambiguity struct {
	Field    string   `json:"field"`
	Values   []string `json:"values"`
	Question string   `json:"question"`
}

type PlacesMetadata struct {
	ConversationID string `json:"conversationId,omitempty"`
	// PreviousLocations are those of its earlier searches, the latest first.
	PreviousLocations []string `json:"previousLocations"`
	Timestamp         string   `json:"timestamp"`
	HotelName         string   `json:"hotelName"`
}

type Place struct {
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	Cuisine     string   `json:"cuisine,omitempty"`
	Description string   `json:"description,omitempty"`
	Address     string   `json:"address,omitempty"`
	Area        string   `json:"area,omitempty"`
	Phone       string   `json:"phone,omitempty"`
	Rating      float64  `json:"rating,omitempty"`
	Price       int      `json:"price,omitempty"`
	Attributes  []string `json:"attributes"`
	Latitude    float64  `json:"latitude"`
	Longitude   float64  `json:"longitude"`
	MapURL      string   `json:"mapUrl"`
	// DistanceMeters is a straight line from the hotel, if the hotel has a position.
	DistanceMeters *int `json:"distanceMeters,omitempty"`
	// Hours is in OpenStreetMap's syntax. Without it, OpenNow is unknown.
	Hours   string `json:"hours,omitempty"`
	OpenNow *bool  `json:"openNow,omitempty"`
	// NextChange is when it next opens or closes, in RFC 3339 with the hotel's offset.
	NextChange string `json:"nextChange,omitempty"`
}

// PlacesDetails is what search_businesses gives its widget alone.
type PlacesDetails struct {
	// Spanish translates the results' types, cuisines and attributes.
	Spanish map[string]string `json:"spanish"`
	// Advice says which filters to drop, by language code.
	Advice map[string]string `json:"advice,omitempty"`
}
