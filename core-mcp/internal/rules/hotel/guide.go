package hotel

// Position is a point on the globe, in degrees.
type Position struct {
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
}

// Place is a business nearby that the hotel recommends.
type Place struct {
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	Cuisine     string   `json:"cuisine,omitempty"`
	Description string   `json:"description,omitempty"`
	Address     string   `json:"address,omitempty"`
	Area        string   `json:"area,omitempty"`
	Phone       string   `json:"phone,omitempty"`
	Position    Position `json:"position"`
	// Hours is in OpenStreetMap's opening_hours syntax.
	Hours string `json:"hours,omitempty"`
	// Rating is from 1 to 5 and Price from 1 to 4; 0 is unknown.
	Rating     float64  `json:"rating,omitempty"`
	Price      int      `json:"price,omitempty"`
	Attributes []string `json:"attributes,omitempty"`
}
