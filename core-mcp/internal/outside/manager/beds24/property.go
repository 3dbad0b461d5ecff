package beds24

import (
	"context"
	"net/url"
	"strconv"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/outside/manager"
	"gauvendi/core-mcp/internal/rules/hotel"
)

// property is a manager.Manager.
type property struct {
	*Client
	id       string
	currency hotel.Currency
}

func (c *Client) Open(propertyID string, currency hotel.Currency) manager.Manager {
	return property{c, propertyID, currency}
}

func (c *Client) Properties(ctx context.Context) ([]manager.Property, error) {
	return c.properties(ctx, url.Values{})
}

func (p property) Property(ctx context.Context) (manager.Property, error) {
	all, err := p.properties(ctx, url.Values{"id": {p.id}})
	if err != nil {
		return manager.Property{}, err
	}
	for _, found := range all {
		if found.ID == p.id {
			return found, nil
		}
	}
	return manager.Property{}, notDone(locale.NewPhrase("cause.noSuchProperty", "property", p.id))
}

func (c *Client) properties(ctx context.Context, query url.Values) (all []manager.Property, err error) {
	type listed struct {
		ID             int64
		Name, Currency string
		RoomTypes      []roomType
	}
	query.Set("includeAllRooms", "true")
	query.Set("includePriceRules", "true")
	found, err := list(ctx, c, "/properties", query, func(p listed) int64 { return p.ID })
	for _, p := range found {
		read := manager.Property{ID: idText(p.ID), Name: cut(p.Name, maxText), Currency: strings.ToUpper(cut(p.Currency, maxText))}
		for _, room := range p.RoomTypes {
			read.RoomTypes = append(read.RoomTypes, room.read())
		}
		all = append(all, read)
	}
	return all, err
}

type roomType struct {
	ID                        int64
	Name, RestrictionStrategy string
	Qty, MaxPeople            int
	PriceRules                []struct {
		ID       int
		PriceFor struct {
			Type            string
			UpToPersonValue int
		}
		ExtraPerson float64
	}
}

func (r roomType) read() manager.RoomType {
	read := manager.RoomType{
		ID: idText(r.ID), Name: cut(r.Name, maxText), Rooms: r.Qty, MaxGuests: r.MaxPeople, StayThrough: r.RestrictionStrategy == "stayThrough",
	}
	for _, rule := range r.PriceRules {
		switch {
		case rule.ID != 1:
		case rule.PriceFor.Type == "perPerson":
			read.ByPerson = true
		case rule.PriceFor.Type == "upToPerson":
			read.PricedGuests, read.ExtraGuest = rule.PriceFor.UpToPersonValue, rule.ExtraPerson
		}
	}
	return read
}

func idText(id int64) string { return strconv.FormatInt(id, 10) }
