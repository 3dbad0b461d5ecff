package sqlstore

import (
	"encoding/json"

	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/hotel"
)

func (t *Tx) TheirPrices() (prices hotel.TheirPrices, err error) {
	err = t.row(`SELECT prices FROM manager_prices`).Scan(asJSON{&prices})
	return prices, err
}

func (t *Tx) loadTheirLines(h *hotel.Hotel) error {
	if !h.HasTheirPrices() {
		return nil
	}
	prices, err := t.TheirPrices()
	h.AddTheirLines(prices)
	return err
}

// SaveTheirPrices spares every process a new load of the hotel if they are as they were.
func (t *Tx) SaveTheirPrices(prices hotel.TheirPrices) (changed bool, err error) {
	encoded, err := json.Marshal(prices)
	if err != nil {
		return false, err
	}
	count, err := t.execCount(`UPDATE manager_prices SET prices = $1 WHERE prices <> $1`, string(encoded))
	if err != nil || count == 0 {
		return false, err
	}
	return true, t.hotelChanged()
}

// forgetTheirPrices keeps a hotel that goes back to them some day from selling at old ones.
func (t *Tx) forgetTheirPrices() error {
	return t.exec(`UPDATE manager_prices SET prices = '{}', reading = '{}'`)
}

func (t *Tx) PriceReading() (reading manager.PriceReading, err error) {
	err = t.row(`SELECT reading FROM manager_prices`).Scan(asJSON{&reading})
	return reading, err
}

func (t *Tx) SavePriceReading(reading manager.PriceReading) error {
	return t.exec(`UPDATE manager_prices SET reading = $1`, asJSON{&reading})
}
