// Package hotelfile reads and writes the hotel file, in which a hotelier
// describes everything that the hotel sells.
package hotelfile

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	_ "time/tzdata" // A zone must mean the same on a machine that has no zone files.

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/pricing"
)

// File is a hotel file whose syntax is sound, but whose content is not yet checked.
type File struct {
	root *yaml.Node
	// Warnings are what Hotel found to be probably a mistake, but no reason to refuse the file.
	Warnings Faults
}

// Hotel checks the file and returns the prepared hotel, or Faults. The sections
// that the file leaves out come from stored, which may be nil; its staff lines do not.
func (f *File) Hotel(stored *hotel.Hotel, pictures *media.Album) (*hotel.Hotel, error) {
	r := &reader{pictures: pictures}
	sections := value{r: r}.child(f.root, "").object(sectionNames...)
	if sections.broken {
		return nil, r.faults
	}
	keptPrices := sections.keep(stored)
	r.read(sections)
	h := &r.hotel
	if len(r.faults) == 0 {
		if err := h.Prepare(); err != nil {
			return nil, err
		}
		r.findConflicts()
	}
	if f.Warnings = r.warnings.inOrder(); len(r.faults) > 0 {
		return nil, r.faults.inOrder()
	}
	h.FileLines = r.fileLines(sections, stored)
	if len(keptPrices) > 0 && stored.Currency.Code != h.Currency.Code {
		sections.get("hotel").fault("currencyOfKept", "from", stored.Currency.Code, "to", h.Currency.Code, "sections", keptPrices)
	} else if err := CheckCeiling(h); err != nil {
		sections.get("rates").refuse(err)
	} else {
		return h, nil
	}
	return nil, r.faults
}

// Check holds a hotel that was put together in code to the rules of the hotel
// file. It returns a prepared copy without staff lines, serials or the demo mark; or Faults.
func Check(h *hotel.Hotel) (*hotel.Hotel, error) {
	return (&File{root: document(h)}).Hotel(nil, nil)
}

var sectionNames = []string{
	"hotel", "taxes", "features", "keywords", "rooms", "packages", "extras",
	"seasons", "rates", "guests", "offers", "restrictions", "terms", "feeds", "pms", "channelManager", "guide", "faq",
}

// keep adds the stored sections that the file lacks, so that the whole is checked as one.
func (o object) keep(stored *hotel.Hotel) (withPrices []string) {
	if stored == nil {
		return nil
	}
	for pair := range slices.Chunk(document(stored).Content, 2) {
		name, content := pair[0].Value, pair[1]
		if _, inFile := o.fields[name]; !inFile {
			o.fields[name] = value{node: content, path: "stored " + name, field: name, r: o.r}
			if holdsAmount(content) {
				withPrices = append(withPrices, name)
			}
		}
	}
	return withPrices
}

func holdsAmount(node *yaml.Node) bool {
	amounts := []string{"price", "rate", "surcharge", "perAdultNight", "perChildNight", "perStay", "perNight", "perPersonNight",
		"amount", "amountOff", "maxEach", "maxTotal"}
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 && slices.Contains(amounts, child.Value) || holdsAmount(child) {
			return true
		}
	}
	return false
}

// reader turns a document into a hotel, and goes on after a fault so as to find them all.
type reader struct {
	hotel            hotel.Hotel
	pictures         *media.Album
	faults, warnings Faults

	// What has been declared so far, for the sections that refer to it.
	featureCodes, kindIDs, roomNumbers, packageIDs, seasonIDs, chargeCodes, optionalExtras names
	seasonDates                                                                            int
	feesOfDeposit                                                                          []value
	// entries has the place of each entry of the lists that bear on prices, by their paths in Hotel.FileLines.
	entries map[string][]value
	// translated goes by field.
	translated map[string]translated
}

func (r *reader) read(sections object) {
	h := &r.hotel
	r.profile(sections.get("hotel"))
	h.Features = r.features(sections.get("features"))
	h.Keywords = each(sections.get("keywords"), maxKeywords, r.keyword)
	h.Kinds = r.kinds(sections.get("rooms"))
	h.Packages = r.packages(sections.get("packages"))
	h.Seasons = r.seasons(sections.get("seasons"))
	h.Extras = r.extras(sections.get("extras"))
	h.Taxes = each(sections.get("taxes"), maxTaxes, r.tax)
	h.Rates = each(sections.get("rates"), hotel.MaxLines, value.rate)
	h.Guests = each(sections.get("guests"), maxGuestLines, value.guestLine)
	h.Offers = each(sections.get("offers"), maxOffers, value.offer)
	h.Restrictions = each(sections.get("restrictions"), hotel.MaxLines, value.restriction)
	h.Terms = each(sections.get("terms"), maxTermsLines, value.termsLine)
	r.findEntries(sections)
	h.Feeds = r.feeds(sections.get("feeds"))
	h.PMS = sections.get("pms").pms()
	h.ChannelManager = r.channelManager(sections.get("channelManager"))
	h.Guide = each(sections.get("guide"), maxPlaces, value.place)
	h.FAQ = faq(sections.get("faq"))
	r.keepTranslations()
}

const MaxBytes = 8 << 20

// maxSeparators bounds the memory for parsing, which takes some 200 bytes a value however short that is.
const maxSeparators = 1_000_000

// The limits of what only the hotel file can say.
const (
	maxURL        = hotel.MaxURL
	maxKeywords   = 2000
	maxPackages   = 100
	maxExtras     = 100
	maxTaxes      = 20
	maxFeeds      = 2000
	maxPlaces     = 2000
	maxAnswers    = 200
	maxWords      = 100
	maxImages     = 20
	maxHorizon    = 3660
	maxSeasons    = 50
	maxGuestLines = 200
	maxOffers     = 2000
	maxUses       = 1_000_000
	maxTermsLines = 200
	maxSteps      = 12
	// maxSeasonDates bounds the copies of seasons that lines hold.
	maxSeasonDates = 200_000
	// maxCharge bounds every amount but a night's price, in minor units.
	maxCharge hotel.Money = 1e10
)

// CheckCeiling refuses a prepared hotel whose prices, each within bounds, could combine
// into a booking of more than hotel.MaxAmount.
func CheckCeiling(h *hotel.Hotel) error {
	if pricing.WithinCeiling(h) {
		return nil
	}
	return locale.NewPhrase("refusal.priceCeiling",
		"rooms", hotel.MaxRoomsPerStay, "nights", h.LongestStay(), "max", h.Currency.Amount(hotel.MaxAmount))
}

//go:embed demo
var demoFiles embed.FS

// DemoWithPictures is the hotel that an empty database is given. Each call returns a copy of its own.
func DemoWithPictures() (*hotel.Hotel, []media.Picture, error) {
	data, err := demoFiles.ReadFile("demo/hotel.yaml")
	if err != nil {
		return nil, nil, err
	}
	file, err := Open(data)
	if err != nil {
		return nil, nil, err
	}
	album := &media.Album{Open: func(name string) (fs.File, error) { return demoFiles.Open(path.Join("demo", name)) }}
	demo, err := file.Hotel(nil, album)
	if err != nil {
		return nil, nil, err
	}
	demo.Demo = true
	return demo, album.Pictures(), nil
}

// Starter is a commented hotel file for a hotelier to fill in.
//
//go:embed starter.yaml
var Starter string
