package sqlstore

import "gauvendi/core-mcp/internal/rules/hotel"

const (
	scopeColumns       = `from_date, to_date, weekdays, kind_ids, package_id, min_nights, conditions`
	rateColumns        = scopeColumns + `, price, change, amount, per, pro_rata, parts, replaces`
	restrictionColumns = scopeColumns + `, min_stay, max_stay, closed_to_arrival, closed_to_departure, stop_sell, opens_at, stay_rules`
	staffID            = `CASE WHEN by_staff THEN id ELSE 0 END`
)

func scopeFields(s *hotel.Scope) []any {
	return []any{asDate{&s.From}, asDate{&s.To}, asJSON{&s.Days}, asJSON{&s.Rooms}, asNames{&s.Packages}, &s.MinNights, asJSON{&s.Condition}}
}

func rateFields(r *hotel.Rate) []any {
	return append(scopeFields(&r.Scope), asJSON{&r.Price}, &r.Change, &r.Amount, &r.Per, &r.ProRata, asNames{&r.Of}, &r.Replaces)
}

func restrictionFields(r *hotel.Restriction) []any {
	return append(scopeFields(&r.Scope), &r.MinStay, &r.MaxStay, &r.ClosedToArrival, &r.ClosedToDeparture, &r.StopSell, asInstant{&r.OpensAt},
		asJSON{&r.StayRules})
}

func (t *Tx) loadLines(h *hotel.Hotel) (err error) {
	h.Rates, err = collect(t, func(r *hotel.Rate) []any { return append(rateFields(r), &r.StaffID) },
		`SELECT `+rateColumns+`, `+staffID+` FROM rates ORDER BY by_staff, id`)
	if err != nil {
		return err
	}
	h.Restrictions, err = collect(t, func(r *hotel.Restriction) []any { return append(restrictionFields(r), &r.StaffID) },
		`SELECT `+restrictionColumns+`, `+staffID+` FROM restrictions ORDER BY by_staff, id`)
	return err
}

func (t *Tx) saveFileLines(h *hotel.Hotel) error {
	for _, table := range []string{"rates", "restrictions"} {
		if err := t.exec(`DELETE FROM ` + table + ` WHERE NOT by_staff`); err != nil {
			return err
		}
	}
	for _, rate := range h.Rates {
		if rate.StaffID == 0 {
			if err := t.insert("rates", rateColumns+", by_staff", "", append(rateFields(&rate), false)...); err != nil {
				return err
			}
		}
	}
	for _, restriction := range h.Restrictions {
		if restriction.StaffID == 0 {
			if err := t.insert("restrictions", restrictionColumns+", by_staff", "", append(restrictionFields(&restriction), false)...); err != nil {
				return err
			}
		}
	}
	return nil
}

// AddStaffRate adds a line after all others, and returns its id.
func (t *Tx) AddStaffRate(rate hotel.Rate) (int64, error) {
	return t.addStaffLine("rates", rateColumns, rateFields(&rate))
}

// AddStaffRestriction adds a line after all others, and returns its id.
func (t *Tx) AddStaffRestriction(restriction hotel.Restriction) (int64, error) {
	return t.addStaffLine("restrictions", restrictionColumns, restrictionFields(&restriction))
}

func (t *Tx) addStaffLine(table, columns string, fields []any) (id int64, err error) {
	if err := t.row(insertSQL(table, columns+", by_staff")+` RETURNING id`, append(fields, true)...).Scan(&id); err != nil {
		return 0, err
	}
	return id, t.hotelChanged()
}

// RemoveStaffRate removes a line that staff set.
func (t *Tx) RemoveStaffRate(id int64) error { return t.removeStaffLine("rates", id) }

// RemoveStaffRestriction removes a line that staff set.
func (t *Tx) RemoveStaffRestriction(id int64) error {
	return t.removeStaffLine("restrictions", id)
}

func (t *Tx) removeStaffLine(table string, id int64) error {
	if err := t.exec(`DELETE FROM `+table+` WHERE id = $1 AND by_staff`, id); err != nil {
		return err
	}
	return t.hotelChanged()
}
