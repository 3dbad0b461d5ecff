package hotelfile_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/core-mcp/internal/hoteltest"
	"gauvendi/core-mcp/internal/owner/hotelfile"
)

const twoKinds = `
hotel: {name: Inn, timezone: UTC, currency: EUR}
rooms: [{id: double, number: 1, capacity: 2, rate: 9}, {id: suite, number: 2, capacity: 2, rate: 9}]
`

func TestFaultsOfTheChannelManagersSection(t *testing.T) {
	const account = "provider: beds24, propertyId: 1, "
	for keys, told := range map[string]string{
		"propertyId: 1, rooms: {double: 5}":                      `"provider" is missing`,
		"provider: cloudbeds, propertyId: 1, rooms: {double: 5}": "beds24",
		"provider: beds24, propertyId: 0, rooms: {double: 5}":    "must be a whole number from 1",
		account + "prices: ours":                                 `"rooms" is missing`,
		account + "rooms: {}":                                    "like { double: 5001",
		account + "rooms: [double]":                              "like { double: 5001",
		account + "rooms: {duble: 5}":                            `unknown room type "duble"`,
		account + "rooms: {double: }":                            "number in the channel manager is missing",
		account + "rooms: {double: 5, double: 6}":                "given twice",
		account + "rooms: {double: 5, suite: 5}":                 `already that of "double"`,
		account + "rooms: {double: 5}, notSoldHere: [5]":         "under rooms too",
		account + "rooms: {double: 5}, prices: both":             "theirs",
	} {
		_, err := hoteltest.Parse([]byte(twoKinds + "channelManager: {" + keys + "}"))
		assert.ErrorContains(t, err, told, keys)
	}
}

func TestAnImportTellsOfConnectingAndLeaving(t *testing.T) {
	alone, err := hoteltest.Parse([]byte(twoKinds))
	require.NoError(t, err)
	connected, err := hoteltest.Parse([]byte(twoKinds + "channelManager: {provider: beds24, propertyId: 1, rooms: {double: 5}}"))
	require.NoError(t, err)
	assert.Contains(t, hotelfile.Changes(alone, connected)[0].Lines, "rooms set to { double: 5 }")
	assert.Equal(t, []hotelfile.Change{{Section: "channelManager", Lines: []string{"removed"}}}, hotelfile.Changes(connected, alone))
}
