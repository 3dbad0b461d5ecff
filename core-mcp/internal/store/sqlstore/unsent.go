package sqlstore

import (
	"database/sql/driver"
	"slices"
	"strconv"
	"strings"
)

// newRows are rows for one table that have not been sent yet. values has one row after another.
type newRows struct {
	table, columns string
	count          int
	values         []any
}

// fewRows bounds how many different statements add can make, each of which stays prepared.
const fewRows = 7

// add inserts rows of which the caller needs nothing back. On PostgreSQL, where each statement is a round trip under the write lock,
// they wait for those of other tables, and all go as one statement before this package's next one, or the commit.
// So a later call may be the one that fails for them, and a write that is rolled back may never send them.
func (t *Tx) add(table, columns string, rows ...[]any) error {
	added := newRows{table, columns, len(rows), slices.Concat(rows...)}
	for i, value := range added.values {
		// A value may point at something that changes before it is sent.
		var err error
		if added.values[i], err = driver.DefaultParameterConverter.ConvertValue(value); err != nil {
			return err
		}
	}
	alone := !t.store.postgres || len(rows) > fewRows
	// Two inserts in one statement would number a table's rows in no certain order.
	if alone || slices.ContainsFunc(t.unsent, func(r newRows) bool { return r.table == table }) {
		if err := t.send(); err != nil {
			return err
		}
	}
	if t.unsent = append(t.unsent, added); alone {
		return t.send()
	}
	return nil
}

// send inserts the rows that wait. They may point at each other, as foreign keys are checked when the statement ends.
func (t *Tx) send() error {
	if len(t.unsent) == 0 {
		return nil
	}
	var inserts []string
	var args []any
	for _, r := range t.unsent {
		rows := make([]string, r.count)
		for i := range rows {
			rows[i] = placeholders(1+len(args)+i*len(r.values)/r.count, r.columns)
		}
		inserts = append(inserts, "INSERT INTO "+r.table+" ("+r.columns+") VALUES ("+strings.Join(rows, "), (")+")")
		args = append(args, r.values...)
	}
	t.unsent = nil
	query, others := inserts[0], inserts[1:]
	for i, insert := range others {
		others[i] = "added" + strconv.Itoa(i) + " AS (" + insert + ")"
	}
	if len(others) > 0 {
		query = "WITH " + strings.Join(others, ", ") + " " + query
	}
	return t.exec(query, args...)
}
