package hotelfile

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

const maxRoomTypes = 1000

func (r *reader) channelManager(section value) *hotel.ChannelManager {
	if !section.present() {
		return nil
	}
	o := section.object("provider", "propertyId", "rooms", "notSoldHere", "prices", "sellWhileDown")
	m := &hotel.ChannelManager{
		Provider:      o.need("provider").choice("", "beds24"),
		PropertyID:    o.need("propertyId").theirID(),
		Rooms:         r.roomTypes(o.need("rooms")),
		TheirPrices:   o.get("prices").choice("ours", "ours", "theirs") == "theirs",
		SellWhileDown: o.get("sellWhileDown").flag(false),
	}
	m.NotSoldHere = each(o.get("notSoldHere"), maxRoomTypes, func(v value) string {
		id := v.theirID()
		if slices.Contains(slices.Collect(maps.Values(m.Rooms)), id) {
			v.fault("soldAndNotSold", "id", id)
		}
		return id
	})
	return m
}

func (v value) theirID() string { return strconv.Itoa(v.integer(0, 1, math.MaxInt32)) }

func (r *reader) roomTypes(mapping value) map[string]string {
	if !mapping.is(yaml.MappingNode) || len(mapping.node.Content) == 0 {
		if mapping.present() {
			mapping.fault("noRoomTypes")
		}
		return nil
	}
	types, kinds := map[string]string{}, map[string]string{}
	for pair := range slices.Chunk(mapping.node.Content, 2) {
		kind := r.kindIDs.refer(mapping.child(pair[0], ""), "kind", "rooms")
		at := mapping.child(pair[1], kind)
		id := at.theirID()
		switch other, shared := kinds[id]; {
		case !at.present():
			at.fault("noRoomType")
		case types[kind] != "":
			at.fault("givenTwice", "name", kind)
		case shared && id != "0":
			at.fault("roomTypeShared", "id", id, "other", other)
		}
		types[kind], kinds[id] = id, kind
	}
	return types
}

func (w writer) channelManager() *yaml.Node {
	m := w.ChannelManager
	if m == nil {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag, Value: "null"}
	}
	rooms := w.inline()
	for _, kind := range w.Kinds {
		if id, mapped := m.Rooms[kind.ID]; mapped {
			rooms.Content = append(rooms.Content, text(kind.ID), bare(id))
		}
	}
	prices := "ours"
	if m.TheirPrices {
		prices = "theirs"
	}
	notSoldHere := inlineList(m.NotSoldHere, func(id string) *yaml.Node { return bare(id) })
	return w.block("provider", m.Provider, "propertyId", bare(m.PropertyID), "rooms", rooms, "notSoldHere", notSoldHere,
		"prices", prices, "sellWhileDown", m.SellWhileDown)
}
