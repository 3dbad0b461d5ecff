package hotelfile

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

func (r *reader) features(section value) []hotel.Feature {
	var ids names
	return each(section, hotel.MaxFeatures, func(item value) hotel.Feature {
		o := item.object("code", "name", "type", "id", "description", "surcharge", "group", "base", "essential", "accessibility", "images")
		code, id := o.need("code").id(), o.get("id").id()
		before := len(r.faults)
		r.featureCodes.declare(o.get("code"), "featureCode", code, hotel.Fold(code))
		if id != "" {
			ids.declare(o.get("id"), "featureId", id, id)
		} else if len(r.faults) == before {
			ids.declare(o.get("code"), "featureId", code, code)
		}
		accessibility := o.get("accessibility").flag(false)
		feature := hotel.Feature{
			ID: cmp.Or(id, code), Code: code,
			Name:          o.nameOr(code),
			Description:   o.description(),
			Type:          o.get("type").choice("amenity", "view", "amenity", "bedding", "tech", "intangible", "location"),
			Surcharge:     o.get("surcharge").money(),
			Group:         o.get("group").optionalText(hotel.MaxID),
			Base:          o.get("base").flag(false),
			Essential:     o.get("essential").flag(accessibility),
			Accessibility: accessibility,
			Images:        each(o.get("images"), maxImages, r.image),
		}
		if accessibility && !feature.Essential {
			o.get("essential").fault("alwaysEssential")
		}
		return feature
	})
}

func (r *reader) featureList(list value) []string {
	return r.featureCodes.referAll(list, hotel.MaxFeatures, "feature", "features")
}

// filled refuses a list that is written but empty, where that could be taken to mean nothing or everything.
func (v value) filled() value {
	if v.is(yaml.SequenceNode) && len(v.node.Content) == 0 {
		v.fault("emptyList")
	}
	return v
}

func (r *reader) keyword(item value) hotel.Keyword {
	o := item.object("words", "features")
	return hotel.Keyword{Words: o.need("words").filled().synonyms(), Features: r.featureList(o.need("features").filled())}
}

func (r *reader) kinds(section value) []hotel.Kind {
	if !section.present() {
		section.fault("noRooms")
	}
	kinds := each(section.filled(), hotel.MaxRooms, r.kind)
	if count := len(r.roomNumbers.all); count > hotel.MaxRooms {
		section.fault("tooManyRooms", "count", count, "most", hotel.MaxRooms)
	}
	return kinds
}

func (r *reader) kind(item value) hotel.Kind {
	keys := []string{"id", "number", "numbers", "capacity", "name", "description", "floor", "size", "rate", "features", "images"}
	o := item.object(append(keys, limitKeys...)...)
	id := o.need("id").id()
	// A recommendation's id has the room's without its underscores.
	r.kindIDs.declare(o.get("id"), "roomId", id, strings.ToLower(strings.ReplaceAll(id, "_", "")))
	kind := hotel.Kind{
		ID:          id,
		Name:        o.nameOr(id),
		Description: o.description(),
		Capacity:    o.need("capacity").within(hotel.Capacities),
		Rate:        o.get("rate").price(),
		Features:    r.featureList(o.get("features")),
		Images:      each(o.get("images"), maxImages, r.image),
	}
	kind.PartyLimits = o.partyLimits(kind.Capacity)
	if floor := o.get("floor"); floor.present() {
		kind.Floor = new(floor.within(hotel.Floors))
	}
	kind.Size = o.get("size").worded(value.roomSize, hotel.MaxRoomSize, false)
	if key, numbers := o.oneOf("number", "numbers"); key == "number" {
		kind.Numbers = []string{r.roomNumber(numbers)}
	} else {
		kind.Numbers = each(numbers.filled(), hotel.MaxRooms, r.listedRoomNumber)
	}
	return kind
}

func (v value) roomSize(longest int) string {
	size := v.optionalText(longest)
	if size != "" && !strings.ContainsFunc(size, unicode.IsLetter) {
		v.fault("sizeNeedsUnit")
	}
	return size
}

func (r *reader) roomNumber(v value) string {
	number := v.text(hotel.MaxRoomNumber)
	if strings.ContainsAny(number, ",;“”‘’") {
		v.fault("notARoomNumber", "given", number)
	}
	r.roomNumbers.declare(v, "roomNumber", number, strings.ToLower(number))
	return number
}

var numberRange = regexp.MustCompile(`^\d+ ?(-|–|\.\.) ?\d+$`)

func (r *reader) listedRoomNumber(v value) string {
	number := r.roomNumber(v)
	if numberRange.MatchString(number) && v.node.Style == 0 {
		v.miswritten("%s looks like a range. List each room, or put quotes around it if it is one room's number", number)
	}
	return number
}

func (r *reader) image(item value) hotel.Image { return r.picture(item, r.pictures.Add) }

func (r *reader) picture(item value, store func(reference string) (string, error)) hotel.Image {
	source, alt := item, ""
	if item.is(yaml.MappingNode) {
		o := item.object("file", "url", "alt")
		_, source = o.oneOf("file", "url")
		alt = o.caption("alt")
	}
	if source.present() && strings.Contains(source.node.Value, "://") {
		return hotel.Image{URL: source.webAddress("https"), Alt: alt}
	}
	before := len(r.faults)
	reference := source.paragraphs(maxURL)
	if !source.present() || len(r.faults) > before {
		return hotel.Image{}
	}
	url, err := store(reference)
	if err != nil {
		source.fault("badPicture", "given", reference, "cause", err)
	}
	return hotel.Image{URL: url, Alt: alt}
}

func (r *reader) packages(section value) []hotel.Package {
	var codes names
	packages := each(section, maxPackages, func(item value) hotel.Package {
		o := item.object("id", "name", "modifier", "code", "description", "requires", "includes", "words",
			"perAdultNight", "perChildNight", "refundable", "luxury")
		id, code := o.need("id").id(), o.get("code").id()
		before := len(r.faults)
		r.packageIDs.declare(o.get("id"), "packageId", id, strings.ToLower(id))
		if code != "" {
			codes.declare(o.get("code"), "packageCode", code, code)
		} else if code = strings.ToUpper(id); len(r.faults) == before {
			codes.declare(o.get("id"), "packageCode", code, code)
		}
		return hotel.Package{
			ID: id, Code: code,
			Name:          o.nameOr(id),
			Description:   o.description(),
			Modifier:      o.get("modifier").modifier(),
			Requires:      each(o.get("requires"), maxWords, func(oneOf value) []string { return r.featureList(oneOf.filled()) }),
			Includes:      o.get("includes").captions(),
			Words:         o.get("words").synonyms(),
			PerAdultNight: o.get("perAdultNight").money(),
			PerChildNight: o.get("perChildNight").money(),
			Refundable:    o.get("refundable").flag(true),
			Luxury:        o.get("luxury").flag(false),
		}
	})
	if len(packages) == 0 {
		r.packageIDs.declare(section, "packageId", hotel.StandardPackageID, hotel.StandardPackageID)
	}
	return packages
}
