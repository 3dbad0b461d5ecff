package sqlstore

import "gauvendi/core-mcp/internal/rules/hotel"

// SaveHotel replaces the stored hotel with h, but for the lines set by staff,
// which stay as they are. The caller has made sure that no coming booking loses its room.
func (t *Tx) SaveHotel(h *hotel.Hotel) error {
	w := hotelWriter{t: t, featureIDs: map[string]string{}}
	for _, table := range []string{"hotel_sections", "room_features", "package_required_features", "feature_media", "features", "stay_packages"} {
		w.exec(`DELETE FROM ` + table)
	}
	w.exec(`UPDATE room_kinds SET retired = TRUE`)
	w.exec(`UPDATE physical_rooms SET retired = TRUE`)
	for name, part := range sections(h) {
		w.insert("hotel_sections", "name, body", name, asJSON{part})
	}
	for _, terms := range h.Documents(hotel.TermsPage) {
		w.keepTerms(terms)
	}
	for position, feature := range h.Features {
		w.saveFeature(&feature, position)
	}
	for position, kind := range h.Kinds {
		w.saveKind(&kind, position)
	}
	for position, pkg := range h.Packages {
		w.savePackage(&pkg, position)
	}
	if w.err != nil {
		return w.err
	}
	if !h.HasTheirPrices() {
		if err := t.forgetTheirPrices(); err != nil {
			return err
		}
	}
	if err := t.saveFileLines(h); err != nil {
		return err
	}
	return t.hotelChanged()
}

// SaveFileLines notes where the entries of an unchanged hotel now stand in its file.
func (t *Tx) SaveFileLines(lines map[string][]int) error {
	if err := t.exec(insertSQL("hotel_sections", "name, body")+` ON CONFLICT (name) DO UPDATE SET body = excluded.body`, fileLines, asJSON{&lines}); err != nil {
		return err
	}
	return t.hotelChanged()
}

// hotelChanged makes every process load the hotel again, this transaction first.
// A new price or a new room may be what a scheduled booking waits for.
func (t *Tx) hotelChanged() (err error) {
	if err := t.exec(`UPDATE hotel_state SET catalog_version = version`); err != nil {
		return err
	}
	if t.hotel, err = t.loadHotel(); err != nil {
		return err
	}
	return t.WakeScheduled()
}

// hotelWriter keeps its first error, and runs nothing after it.
type hotelWriter struct {
	t          *Tx
	err        error
	featureIDs map[string]string
}

func (w *hotelWriter) exec(query string, args ...any) {
	if w.err == nil {
		w.err = w.t.exec(query, args...)
	}
}

func (w *hotelWriter) insert(table, columns string, values ...any) {
	w.exec(insertSQL(table, columns), values...)
}

func (w *hotelWriter) saveFeature(feature *hotel.Feature, position int) {
	w.featureIDs[feature.Code] = feature.ID
	w.insert("features", featureColumns+", position", append(featureFields(feature), position)...)
	for _, image := range feature.Images {
		w.insert("feature_media", "feature_id, image_url, alt_text", feature.ID, image.URL, image.Alt)
	}
}

func (w *hotelWriter) saveKind(kind *hotel.Kind, position int) {
	var nextSerial int64
	if w.err == nil {
		w.err = w.t.row(`SELECT COALESCE(MAX(serial), 0) + 1 FROM room_kinds`).Scan(&nextSerial)
	}
	const replaced = kindColumns + ", position, retired"
	w.exec(insertSQL("room_kinds", replaced+", serial")+onSameKey(replaced), append(kindFields(kind), position, false, nextSerial)...)
	for position, number := range kind.Numbers {
		id := asRoomID{&number}
		w.exec(upsertSQL("physical_rooms", "id, kind_id, room_number, room_name, floor, base_capacity, position, retired"),
			id, kind.ID, number, kind.Name, kind.Floor, kind.Capacity, position, false)
		for position, code := range kind.Features {
			w.insert("room_features", "room_id, feature_id, position", id, w.featureIDs[code], position)
		}
	}
}

func (w *hotelWriter) savePackage(pkg *hotel.Package, position int) {
	w.insert("stay_packages", packageColumns+", position", append(packageFields(pkg), position)...)
	for list, codes := range pkg.Requires {
		for position, code := range codes {
			w.insert("package_required_features", "package_id, list, position, feature_id", pkg.ID, list, position, w.featureIDs[code])
		}
	}
}
