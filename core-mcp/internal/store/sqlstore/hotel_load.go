package sqlstore

import (
	"context"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// loadedHotel is the hotel as of one version, which the column catalog_version holds.
type loadedHotel struct {
	version int64
	hotel   *hotel.Hotel
}

// Hotel is the hotel as it stands, or nil while the database is empty. The same
// pointer comes back until something in it changes.
func (s *Store) Hotel(ctx context.Context) (h *hotel.Hotel, err error) {
	err = s.Read(ctx, func(t *Tx) error {
		h = t.hotel
		return nil
	})
	return h, err
}

// CurrentHotel is the hotel as it stands or, while the database is down, as this process last saw it.
func (s *Store) CurrentHotel(ctx context.Context) *hotel.Hotel {
	if h, err := s.Hotel(ctx); err == nil {
		return h
	}
	return s.LastHotel()
}

// LastHotel is the hotel as this process last saw it, or nil.
func (s *Store) LastHotel() *hotel.Hotel {
	if cached := s.lastHotel.Load(); cached != nil {
		return cached.hotel
	}
	return nil
}

// Hotel is the hotel as this transaction sees it, or nil while the database is empty.
func (t *Tx) Hotel() *hotel.Hotel { return t.hotel }

// currentHotel runs before the transaction has written anything, so what it caches is committed.
func (t *Tx) currentHotel() (*hotel.Hotel, error) {
	cached := t.store.lastHotel.Load()
	switch {
	case t.hotelVersion == 0:
		return nil, nil
	case cached != nil && cached.version == t.hotelVersion:
		return cached.hotel, nil
	}
	h, err := t.loadHotel()
	if err == nil {
		t.store.lastHotel.CompareAndSwap(cached, &loadedHotel{t.hotelVersion, h})
	}
	return h, err
}

const fileLines = "fileLines"

// sections names the parts of a hotel that hotel_sections keeps.
func sections(h *hotel.Hotel) map[string]any {
	return map[string]any{
		"hotel": &h.Profile, "keywords": &h.Keywords, "extras": &h.Extras, "taxes": &h.Taxes,
		"feeds": &h.Feeds, "pms": &h.PMS, "channelManager": &h.ChannelManager, "guide": &h.Guide, "faq": &h.FAQ, "demo": &h.Demo,
		"seasons": &h.Seasons, "guests": &h.Guests, "offers": &h.Offers, "terms": &h.Terms, "translations": &h.Translations, fileLines: &h.FileLines,
	}
}

func (t *Tx) loadHotel() (*hotel.Hotel, error) {
	h := &hotel.Hotel{}
	for _, load := range []func(*hotel.Hotel) error{t.loadSections, t.loadFeatures, t.loadKinds, t.loadPackages, t.loadLines, t.loadTheirLines} {
		if err := load(h); err != nil {
			return nil, err
		}
	}
	return h, h.Prepare()
}

func (t *Tx) loadSections(h *hotel.Hotel) error {
	parts := sections(h)
	return t.each(func(row scanner) error {
		var name, body string
		if err := row.Scan(&name, &body); err != nil || parts[name] == nil {
			return err
		}
		return asJSON{parts[name]}.Scan(body)
	}, `SELECT name, body FROM hotel_sections`)
}

const featureColumns = `id, feature_code, name, description, type, surcharge, feature_group, base, essential, accessibility`

func featureFields(f *hotel.Feature) []any {
	return []any{&f.ID, &f.Code, &f.Name, &f.Description, &f.Type, &f.Surcharge, &f.Group, &f.Base, &f.Essential, &f.Accessibility}
}

func (t *Tx) loadFeatures(h *hotel.Hotel) (err error) {
	if h.Features, err = collect(t, featureFields, `SELECT `+featureColumns+` FROM features ORDER BY position`); err != nil {
		return err
	}
	images, err := grouped(t, func(i *hotel.Image) []any { return []any{&i.URL, &i.Alt} }, `SELECT feature_id, image_url, alt_text FROM feature_media ORDER BY id`)
	for i := range h.Features {
		h.Features[i].Images = images[h.Features[i].ID]
	}
	return err
}

const kindColumns = `id, name, description, floor, capacity, rate, images, party_limits, size`

func kindFields(k *hotel.Kind) []any {
	return []any{&k.ID, &k.Name, &k.Description, &k.Floor, &k.Capacity, asJSON{&k.Rate}, asJSON{&k.Images}, asJSON{&k.PartyLimits}, &k.Size}
}

func (t *Tx) loadKinds(h *hotel.Hotel) (err error) {
	withSerial := func(k *hotel.Kind) []any { return append(kindFields(k), &k.Serial) }
	if h.Kinds, err = collect(t, withSerial, `SELECT `+kindColumns+`, serial FROM room_kinds WHERE NOT retired ORDER BY position`); err != nil {
		return err
	}
	numbers, err := grouped(t, only[string], `SELECT kind_id, room_number FROM physical_rooms WHERE NOT retired ORDER BY position`)
	if err != nil {
		return err
	}
	// A kind's rooms all have the same features, so the first speaks for them.
	features, err := grouped(t, only[string], `
		SELECT r.kind_id, f.feature_code
		FROM physical_rooms r JOIN room_features rf ON rf.room_id = r.id JOIN features f ON f.id = rf.feature_id
		WHERE r.position = 0 AND NOT r.retired ORDER BY rf.position`)
	for i := range h.Kinds {
		kind := &h.Kinds[i]
		kind.Numbers, kind.Features = numbers[kind.ID], features[kind.ID]
	}
	return err
}

const packageColumns = `id, package_code, name, description, base_price_modifier, includes, words, per_adult_night, per_child_night, refundable, luxury`

func packageFields(p *hotel.Package) []any {
	return []any{
		&p.ID, &p.Code, &p.Name, &p.Description, &p.Modifier, asJSON{&p.Includes}, asJSON{&p.Words},
		&p.PerAdultNight, &p.PerChildNight, &p.Refundable, &p.Luxury,
	}
}

func (t *Tx) loadPackages(h *hotel.Hotel) (err error) {
	if h.Packages, err = collect(t, packageFields, `SELECT `+packageColumns+` FROM stay_packages ORDER BY position`); err != nil {
		return err
	}
	type requirement struct {
		position int
		code     string
	}
	required, err := grouped(t, func(r *requirement) []any { return []any{&r.position, &r.code} }, `
		SELECT p.package_id, p.position, f.feature_code
		FROM package_required_features p JOIN features f ON f.id = p.feature_id ORDER BY p.list, p.position`)
	for i := range h.Packages {
		pkg := &h.Packages[i]
		for _, r := range required[pkg.ID] {
			if r.position == 0 {
				pkg.Requires = append(pkg.Requires, nil)
			}
			pkg.Requires[len(pkg.Requires)-1] = append(pkg.Requires[len(pkg.Requires)-1], r.code)
		}
	}
	return err
}
