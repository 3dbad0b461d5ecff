package sqlstore

import (
	"database/sql"
	"errors"
	"strconv"
	"strings"
)

// collect reads every row into a T, through the destinations that columns gives for it.
func collect[T any](t *Tx, columns func(*T) []any, query string, args ...any) (all []T, err error) {
	err = t.each(func(row scanner) error {
		all = append(all, *new(T))
		return row.Scan(columns(&all[len(all)-1])...)
	}, query, args...)
	return all, err
}

// only is the columns of a row that has just one.
func only[T any](value *T) []any { return []any{value} }

// found tells a missing row from a failure.
func found(err error) (bool, error) {
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}

// grouped reads rows whose first column is a key, and lists the rest of each under it.
func grouped[T any](t *Tx, columns func(*T) []any, query string, args ...any) (map[string][]T, error) {
	groups := map[string][]T{}
	return groups, t.each(func(row scanner) error {
		var key string
		var value T
		err := row.Scan(append([]any{&key}, columns(&value)...)...)
		groups[key] = append(groups[key], value)
		return err
	}, query, args...)
}

func (t *Tx) insert(table, columns, tail string, values ...any) error {
	return t.exec(insertSQL(table, columns)+tail, values...)
}

// save updates the row with this id or, if it is zero, adds a row and sets id.
func (t *Tx) save(table, columns string, id *int64, values ...any) error {
	if *id == 0 {
		return t.row(insertSQL(table, columns)+` RETURNING id`, values...).Scan(id)
	}
	return t.exec("UPDATE "+table+" SET ("+columns+") = ("+placeholders(2, columns)+") WHERE id = $1", append([]any{*id}, values...)...)
}

func insertSQL(table, columns string) string {
	return "INSERT INTO " + table + " (" + columns + ") VALUES (" + placeholders(1, columns) + ")"
}

// placeholders has one for each of the comma-separated columns.
func placeholders(first int, columns string) string {
	marks := strings.Split(columns, ",")
	for i := range marks {
		marks[i] = "$" + strconv.Itoa(first+i)
	}
	return strings.Join(marks, ", ")
}

// upsertSQL adds a row or replaces the one with its key, which is the first column.
func upsertSQL(table, columns string) string { return insertSQL(table, columns) + onSameKey(columns) }

func onSameKey(columns string) string {
	key, rest, _ := strings.Cut(columns, ", ")
	return " ON CONFLICT (" + key + ") DO UPDATE SET (" + rest + ") = (excluded." + strings.ReplaceAll(rest, ", ", ", excluded.") + ")"
}
