// Package hotelfile reads and writes the hotel file, in which a hotelier
// describes everything that the hotel sells.
package hotelfile

import (
	"errors"
	"slices"
	"strings"
	_ "time/tzdata" // A zone must mean the same on a machine that has no zone files.

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/owner/media"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// File is a hotel file whose syntax is sound, but whose content is not yet checked.
type File struct{ root *yaml.Node }

// Pictures turns what the file says under images into a URL.
type Pictures interface {
	Add(reference string) (url string, err error)
}

// Open reads YAML or JSON in any common encoding. Its error is a Faults.
func Open(data []byte) (*File, error) {
	root, err := parseDocument(data)
	if err != nil {
		return nil, err
	}
	return &File{root}, nil
}

// Hotel checks the file and returns the prepared hotel, or Faults. The sections
// that the file leaves out come from stored, which may be nil; its staff lines do not.
func (f *File) Hotel(stored *hotel.Hotel, pictures Pictures) (*hotel.Hotel, error) {
	r := &reader{pictures: pictures}
	sections := r.object(value{node: f.root, r: r}, sectionNames...)
	if stored != nil {
		r.keep(sections, stored)
	}
	return r.read(sections)
}

// Parse reads a complete hotel file that names no picture files.
func Parse(data []byte) (*hotel.Hotel, error) {
	file, err := Open(data)
	if err != nil {
		return nil, err
	}
	return file.Hotel(nil, urlsOnly{})
}

// Check holds a hotel that was put together in code to the rules of the hotel
// file. It returns a prepared copy without staff lines, serials or the demo mark; or Faults.
func Check(h *hotel.Hotel) (*hotel.Hotel, error) {
	return (&File{document(h)}).Hotel(nil, urlsOnly{})
}

type urlsOnly struct{}

func (urlsOnly) Add(reference string) (string, error) {
	if _, stored := media.NameOf(reference); !stored {
		return "", errors.New("a picture here must be an https:// address or a stored picture")
	}
	return reference, nil
}

var sectionNames = []string{
	"hotel", "taxes", "features", "keywords", "rooms", "packages", "extras", "rates", "restrictions", "feeds", "pms", "guide",
}

// keep adds the stored sections that the file lacks, so that the whole is checked as one.
func (r *reader) keep(sections object, stored *hotel.Hotel) {
	kept := document(stored).Content
	for i := 0; i < len(kept); i += 2 {
		name, content := kept[i].Value, kept[i+1]
		if _, inFile := sections.fields[name]; !inFile {
			sections.fields[name] = value{node: content, path: "stored " + name, r: r}
			if holdsAmount(content) {
				r.keptPrices = append(r.keptPrices, name)
			}
		}
	}
	r.keptCurrency = stored.Currency.Code
}

func holdsAmount(node *yaml.Node) bool {
	amounts := []string{"price", "rate", "surcharge", "perAdultNight", "perChildNight", "perStay", "perNight", "perPersonNight"}
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 && slices.Contains(amounts, child.Value) || holdsAmount(child) {
			return true
		}
	}
	return false
}

// reader turns a document into a hotel, and goes on after a fault so as to find them all.
type reader struct {
	hotel    hotel.Hotel
	pictures Pictures
	faults   Faults

	// What has been declared so far, for the sections that refer to it.
	featureCodes, kindIDs, roomNumbers, packageIDs names

	keptPrices   []string
	keptCurrency string
}

func (r *reader) read(sections object) (*hotel.Hotel, error) {
	h := &r.hotel
	if sections.broken {
		return nil, r.faults
	}
	r.profile(sections.get("hotel"))
	h.Taxes = each(sections.get("taxes"), maxTaxes, r.tax)
	h.Features = r.features(sections.get("features"))
	h.Keywords = each(sections.get("keywords"), maxKeywords, r.keyword)
	h.Kinds = r.kinds(sections.get("rooms"))
	h.Packages = r.packages(sections.get("packages"))
	h.Extras = r.extras(sections.get("extras"))
	h.Rates = each(sections.get("rates"), hotel.MaxLines, r.rate)
	h.Restrictions = each(sections.get("restrictions"), hotel.MaxLines, r.restriction)
	h.Feeds = r.feeds(sections.get("feeds"))
	h.PMS = r.pms(sections.get("pms"))
	h.Guide = each(sections.get("guide"), maxPlaces, r.place)

	if len(r.faults) > 0 {
		return nil, r.faults.sorted()
	}
	read := *h
	if err := read.Prepare(); err != nil {
		return nil, err
	}
	if len(r.keptPrices) > 0 && r.keptCurrency != h.Currency.Code {
		sections.get("hotel").fault("the currency changes from %s to %s, but the file leaves out sections whose stored prices are in %[1]s: %[3]s. "+
			"Add them to the file", r.keptCurrency, h.Currency.Code, strings.Join(r.keptPrices, ", "))
	} else if err := CheckCeiling(&read); err != nil {
		sections.get("rates").fault("%v", err)
	} else {
		return &read, nil
	}
	return nil, r.faults
}
