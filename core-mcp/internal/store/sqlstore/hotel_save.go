package sqlstore

import (
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// SaveHotel replaces the stored hotel with h, but for the lines set by staff,
// which stay as they are. The caller has made sure that no coming booking loses its room.
func (t *Tx) SaveHotel(h *hotel.Hotel) error {
	for _, statement := range []string{
		`DELETE FROM hotel_sections`, `DELETE FROM room_features`, `DELETE FROM package_required_features`,
		`DELETE FROM feature_media`, `DELETE FROM features`, `DELETE FROM stay_packages`,
		`UPDATE room_kinds SET retired = TRUE`, `UPDATE physical_rooms SET retired = TRUE`,
	} {
		if err := t.exec(statement); err != nil {
			return err
		}
	}
	for name, part := range sections(h) {
		if err := t.insert("hotel_sections", "name, body", "", name, asJSON{part}); err != nil {
			return err
		}
	}
	featureIDs, err := t.saveFeatures(h.Features)
	if err != nil {
		return err
	}
	for position := range h.Kinds {
		if err := t.saveKind(&h.Kinds[position], position, featureIDs); err != nil {
			return err
		}
	}
	for position := range h.Packages {
		if err := t.savePackage(&h.Packages[position], position, featureIDs); err != nil {
			return err
		}
	}
	if err := t.saveFileLines(h); err != nil {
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
	return t.WakeScheduled("")
}

func (t *Tx) saveFeatures(features []hotel.Feature) (ids map[string]string, err error) {
	ids = map[string]string{}
	for position, feature := range features {
		ids[feature.Code] = feature.ID
		if err := t.insert("features", featureColumns+", position", "", append(featureFields(&feature), position)...); err != nil {
			return nil, err
		}
		for _, image := range feature.Images {
			if err := t.insert("feature_media", "feature_id, image_url, alt_text", "", feature.ID, image.URL, image.Alt); err != nil {
				return nil, err
			}
		}
	}
	return ids, nil
}

func (t *Tx) saveKind(kind *hotel.Kind, position int, featureIDs map[string]string) error {
	var nextSerial int64
	if err := t.row(`SELECT COALESCE(MAX(serial), 0) + 1 FROM room_kinds`).Scan(&nextSerial); err != nil {
		return err
	}
	const replaced = kindColumns + ", position, retired"
	if err := t.insert("room_kinds", replaced+", serial", onSameID(replaced), append(kindFields(kind), position, false, nextSerial)...); err != nil {
		return err
	}
	for position, number := range kind.Numbers {
		const columns = "id, kind_id, room_number, room_name, floor, base_capacity, position, retired"
		id := asRoomID{&number}
		if err := t.insert("physical_rooms", columns, onSameID(columns), id, kind.ID, number, kind.Name, kind.Floor, kind.Capacity, position, false); err != nil {
			return err
		}
		for position, code := range kind.Features {
			if err := t.insert("room_features", "room_id, feature_id, position", "", id, featureIDs[code], position); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Tx) savePackage(pkg *hotel.Package, position int, featureIDs map[string]string) error {
	if err := t.insert("stay_packages", packageColumns+", position", "", append(packageFields(pkg), position)...); err != nil {
		return err
	}
	for list, codes := range pkg.Requires {
		for position, code := range codes {
			if err := t.insert("package_required_features", "package_id, list, position, feature_id", "", pkg.ID, list, position, featureIDs[code]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (t *Tx) insert(table, columns, tail string, values ...any) error {
	return t.exec(insertSQL(table, columns)+tail, values...)
}

// insertSQL has one placeholder for each of the comma-separated columns.
func insertSQL(table, columns string) string {
	return "INSERT INTO " + table + " (" + columns + ") VALUES (" + placeholders(1, strings.Count(columns, ",")+1) + ")"
}

// updateSQL sets the columns from $2 on, in the row whose id is $1.
func updateSQL(table, columns string) string {
	return "UPDATE " + table + " SET (" + columns + ") = (" + placeholders(2, strings.Count(columns, ",")+1) + ") WHERE id = $1"
}

func placeholders(first, count int) string {
	marks := make([]string, count)
	for i := range marks {
		marks[i] = "$" + strconv.Itoa(first+i)
	}
	return strings.Join(marks, ", ")
}

// onSameID turns an insert into an update of the columns, the first of which is id.
func onSameID(columns string) string {
	rest := strings.TrimPrefix(columns, "id, ")
	return " ON CONFLICT (id) DO UPDATE SET (" + rest + ") = (excluded." + strings.ReplaceAll(rest, ", ", ", excluded.") + ")"
}
