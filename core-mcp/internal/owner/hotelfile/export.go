package hotelfile

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

// Export writes a hotel file that imports as h, but for the lines set by staff.
// Empty sections are written too, so that importing it restores them as empty.
func Export(h *hotel.Hotel) ([]byte, error) {
	var file bytes.Buffer
	for section := range slices.Chunk(document(h).Content, 2) {
		if file.Len() > 0 {
			file.WriteByte('\n')
		}
		encoder := yaml.NewEncoder(&file)
		encoder.SetIndent(2)
		err := encoder.Encode(&yaml.Node{Kind: yaml.MappingNode, Content: section})
		if err = cmp.Or(err, encoder.Close()); err != nil {
			return nil, fmt.Errorf("write %s: %w", section[0].Value, err)
		}
	}
	return file.Bytes(), nil
}

// untranslated is the hotel's file with every text in one language.
func untranslated(h *hotel.Hotel) *yaml.Node {
	w := writer{h}
	pms := &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag, Value: "null"}
	if h.PMS != nil {
		pms = w.block("url", h.PMS.URL)
	}
	rates := slices.DeleteFunc(slices.Clone(h.Rates), func(line hotel.Rate) bool { return line.StaffID != 0 })
	restrictions := slices.DeleteFunc(slices.Clone(h.Restrictions), func(line hotel.Restriction) bool { return line.StaffID != 0 })
	return w.block(
		"hotel", w.profile(),
		"taxes", blockList(h.Taxes, w.tax),
		"features", blockList(h.Features, w.feature),
		"keywords", blockList(h.Keywords, w.keyword),
		"rooms", blockList(h.Kinds, w.kind),
		"packages", blockList(h.Packages, w.pkg),
		"extras", blockList(h.Extras, w.extra),
		"seasons", blockList(h.Seasons, w.season),
		"rates", blockList(rates, w.rate),
		"guests", blockList(h.Guests, w.guestLine),
		"offers", blockList(h.Offers, w.offer),
		"restrictions", blockList(restrictions, w.restriction),
		"terms", blockList(h.Terms, w.termsLine),
		"feeds", blockList(h.Feeds, w.feed),
		"pms", pms,
		"channelManager", w.channelManager(),
		"guide", blockList(h.Guide, w.place),
		"faq", blockList(h.FAQ, w.answer),
	)
}

func (w writer) profile() *yaml.Node {
	var latitude, longitude *yaml.Node
	if w.Position != nil {
		latitude, longitude = float(w.Position.Latitude), float(w.Position.Longitude)
	}
	fee := w.CancellationFee
	return w.block(
		"name", w.Name, "description", w.Description,
		"timezone", w.Timezone, "currency", w.Currency.Code, "language", w.Language,
		"address", w.Address, "city", w.City, "country", w.Country, "latitude", latitude, "longitude", longitude,
		"phone", w.Phone, "email", w.Email, "checkIn", w.CheckIn.String(), "checkOut", w.CheckOut.String(),
		"amenities", w.Amenities, "children", when(len(w.Children) > 0, blockList(w.Children, w.childBand)),
		"adultAge", w.AdultAge, "maxStayNights", w.MaxStayNights,
		"baseRate", w.BaseRate, "bookingHorizonDays", bare(w.BookingHorizonDays),
		"freeCancellationHours", bare(w.FreeCancellationHours),
		"cancellationFee", w.inline("nights", fee.Nights, "percent", when(fee.Nights == 0, bare(fee.Share.Percent()))),
		"guarantee", string(w.Guarantee), "deposit", w.inline("percent", bare(w.Deposit.Percent())),
		"bankDetails", w.BankDetails, "transferDays", w.TransferDays,
		"holdMinutes", bare(w.HoldMinutes), "maxHoldsPerEmail", bare(w.MaxHoldsPerEmail), "maxHeldRooms", bare(w.MaxHeldRooms),
		"confirmation", when(w.ConfirmInWidget, text("widget")),
		"requireDocument", w.RequireDocument, "requireGender", w.RequireGender, "requirePhone", no(!w.PhoneOptional),
		"website", w.Website, "logo", w.Logo, "colour", w.Colour, "images", w.HouseImages, "eraseGuestsAfterMonths", w.Legal.EraseAfterMonths,
		"termsUrl", w.Legal.Terms.URL, "privacyUrl", w.Legal.Privacy.URL, "legalUrl", w.Legal.Notice.URL,
		"termsText", prose(w.Legal.Terms.Text), "privacyText", prose(w.Legal.Privacy.Text), "legalText", prose(w.Legal.Notice.Text),
	)
}

func (w writer) childBand(band hotel.ChildBand) *yaml.Node {
	return w.inline("maxAge", bare(band.MaxAge), "price", w.money(band.Price), "bed", no(band.Bed))
}

func (w writer) feature(f hotel.Feature) *yaml.Node {
	layout := w.inline
	if f.Description != "" || len(f.Images) > 0 {
		layout = w.block
	}
	return layout(
		"id", when(f.ID != f.Code, text(f.ID)), "code", f.Code, "name", f.Name, "description", f.Description,
		"type", f.Type, "surcharge", f.Surcharge, "group", f.Group,
		"base", f.Base, "essential", f.Essential, "accessibility", f.Accessibility, "images", f.Images,
	)
}

func (w writer) keyword(keyword hotel.Keyword) *yaml.Node {
	return w.inline("words", keyword.Words, "features", keyword.Features)
}

func (w writer) kind(kind hotel.Kind) *yaml.Node {
	return w.block(append([]any{
		"id", kind.ID, "number", kind.PromisedNumber(), "numbers", when(len(kind.Numbers) > 1, w.node(kind.Numbers)),
		"name", kind.Name, "description", kind.Description, "floor", kind.Floor, "size", kind.Size, "capacity", bare(kind.Capacity),
		"rate", kind.Rate, "features", kind.Features, "images", kind.Images,
	}, limits(kind.PartyLimits)...)...)
}

func (w writer) pkg(p hotel.Package) *yaml.Node {
	return w.block(
		"id", p.ID, "code", when(p.Code != strings.ToUpper(p.ID), text(p.Code)), "name", p.Name, "description", p.Description,
		"modifier", when(p.Modifier != hotel.One, bare(p.Modifier)),
		"requires", inlineList(p.Requires, func(oneOf []string) *yaml.Node { return w.node(oneOf) }), "includes", p.Includes, "words", p.Words,
		"perAdultNight", p.PerAdultNight, "perChildNight", p.PerChildNight, "refundable", no(p.Refundable), "luxury", p.Luxury,
	)
}

func (w writer) feed(feed hotel.Feed) *yaml.Node {
	return w.block("room", feed.Room, "kind", feed.Kind, "url", feed.URL, "name", feed.Name, "ignoreUnavailable", feed.IgnoreUnavailable)
}

func (w writer) place(p hotel.Place) *yaml.Node {
	return w.block(
		"name", p.Name, "type", p.Type, "cuisine", p.Cuisine, "description", p.Description,
		"address", p.Address, "area", p.Area, "phone", p.Phone, "latitude", float(p.Position.Latitude), "longitude", float(p.Position.Longitude),
		"hours", p.Hours, "rating", p.Rating, "price", p.Price, "attributes", p.Attributes,
	)
}

func (w writer) answer(a hotel.Answer) *yaml.Node {
	return w.block("question", a.Question, "answer", a.Answer, "words", a.Words)
}

// writer builds a document's nodes. Nil is a value that need not be written.
type writer struct{ *hotel.Hotel }

// node writes a value as its type is read, and leaves out a zero. What must be written even so comes as a node.
func (w writer) node(value any) *yaml.Node {
	if reflect.ValueOf(value).IsZero() {
		return nil
	}
	switch v := value.(type) {
	case *yaml.Node:
		return v
	case *int:
		return bare(*v)
	case string:
		return text(v)
	case *hotel.Range:
		return bare(*v)
	case *hotel.TimeOfDay:
		return text(v.String())
	case *hotel.Sum:
		return w.inline(w.sum(*v)...)
	case *hotel.Deadline:
		return deadline(*v)
	case []string:
		return inlineList(v, text)
	case hotel.Money:
		return w.money(v)
	case hotel.Price:
		return w.price(v)
	case []hotel.Image:
		return when(len(v) > 0, blockList(v, func(image hotel.Image) *yaml.Node { return w.inline("url", image.URL, "alt", image.Alt) }))
	}
	return bare(value)
}

// block takes keys and their values by turns.
func (w writer) block(pairs ...any) *yaml.Node {
	node := &yaml.Node{Kind: yaml.MappingNode}
	for pair := range slices.Chunk(pairs, 2) {
		if value := w.node(pair[1]); value != nil {
			node.Content = append(node.Content, bare(pair[0]), value)
		}
	}
	return node
}

func (w writer) inline(pairs ...any) *yaml.Node {
	node := w.block(pairs...)
	node.Style = yaml.FlowStyle
	return node
}

func blockList[T any](items []T, write func(T) *yaml.Node) *yaml.Node {
	node := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		node.Content = append(node.Content, cmp.Or(write(item), &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag}))
	}
	return node
}

func inlineList[T any](items []T, write func(T) *yaml.Node) *yaml.Node {
	node := blockList(items, write)
	node.Style = yaml.FlowStyle
	return when(len(items) > 0, node)
}

func when(needed bool, node *yaml.Node) *yaml.Node {
	if !needed {
		return nil
	}
	return node
}

func bare(value any) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)} }

// Some YAML readers take these for numbers, times or truth values unless they are quoted.
var notPlainText = regexp.MustCompile(`(?i)^([-+.\d]|(y|n|yes|no|on|off|true|false|null|~|<<|=)$)|[\n\t,]`)

func text(s string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s}
	if notPlainText.MatchString(s) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return when(s != "", node)
}

func float(f float64) *yaml.Node { return bare(strconv.FormatFloat(f, 'f', -1, 64)) }

func no(flag bool) *yaml.Node { return when(!flag, bare(false)) }

func (w writer) money(amount hotel.Money) *yaml.Node {
	return bare(strings.TrimSuffix(w.Currency.Decimal(amount), "."+strings.Repeat("0", w.Currency.Digits)))
}

func (w writer) price(price hotel.Price) *yaml.Node {
	if len(price) == 1 && price[0].Adults == 0 {
		return w.money(price[0].Amount)
	}
	var steps []any
	for _, step := range price {
		steps = append(steps, step.Adults, w.money(step.Amount))
	}
	return when(len(price) > 0, w.inline(steps...))
}
