package hotel

import (
	"fmt"
	"slices"
)

// Sort is a sort of text: its section and key in the hotel file.
type Sort string

// The sorts that are looked up on their own.
const (
	AmenityName     Sort = "hotel.amenities"
	BankDetailsText Sort = "hotel.bankDetails"
	KindName        Sort = "rooms.name"
	FeatureName     Sort = "features.name"
	PackageName     Sort = "packages.name"
	PackagePart     Sort = "packages.includes"
	ExtraName       Sort = "extras.name"
	TaxName         Sort = "taxes.name"
	OfferName       Sort = "offers.name"
	QuestionText    Sort = "faq.question"
	AnswerText      Sort = "faq.answer"
)

// Text is a place where the hotel says something that a guest reads.
type Text struct {
	Key TextKey
	// Field leads to it in the hotel file, by keys and places: "rooms.2.name".
	Field string
	TextForm
	value *string
}

// TextForm is what a sort of text may be like.
type TextForm struct {
	Longest int
	// Lines is true if it may have several.
	Lines bool
	// Proper is true of what usually reads the same in every language, such as an address.
	Proper bool
}

// Texts lists all that can be translated, in the order of the hotel file.
func (h *Hotel) Texts() (texts []Text) {
	line, proper := TextForm{Longest: MaxName}, TextForm{Longest: MaxName, Proper: true}
	prose := TextForm{Longest: MaxDescription, Lines: true}
	var section, entry, of string
	enter := func(name string, at int, id string) { section, entry, of = name, fmt.Sprint(name, ".", at), id }
	add := func(key, within string, value *string, form TextForm) {
		if *value != "" {
			texts = append(texts, Text{TextKey{Sort(section + "." + key), of, *value}, entry + "." + key + within, form, value})
		}
	}
	list := func(key string, items []string) {
		for i := range items {
			add(key, fmt.Sprint(".", i), &items[i], line)
		}
	}
	pictures := func(images []Image) {
		for i := range images {
			add("images", fmt.Sprint(".", i, ".alt"), &images[i].Alt, line)
		}
	}

	section, entry = "hotel", "hotel"
	add("name", "", &h.Name, proper)
	add("description", "", &h.Description, prose)
	add("address", "", &h.Address, proper)
	add("city", "", &h.City, proper)
	list("amenities", h.Amenities)
	add("bankDetails", "", &h.BankDetails, TextForm{Longest: MaxBankDetails, Lines: true})
	pictures(h.HouseImages)
	for i, document := range []*Document{&h.Legal.Terms, &h.Legal.Privacy, &h.Legal.Notice} {
		add(string(LegalPages[i])+"Url", "", &document.URL, TextForm{Longest: MaxURL, Proper: true})
		add(string(LegalPages[i])+"Text", "", &document.Text, TextForm{Longest: MaxLegalText, Lines: true})
	}
	for i := range h.Taxes {
		enter("taxes", i, "")
		add("name", "", &h.Taxes[i].Name, line)
	}
	for i := range h.Features {
		feature := &h.Features[i]
		enter("features", i, feature.Code)
		add("name", "", &feature.Name, line)
		add("description", "", &feature.Description, prose)
		pictures(feature.Images)
	}
	for i := range h.Kinds {
		kind := &h.Kinds[i]
		enter("rooms", i, kind.ID)
		add("name", "", &kind.Name, line)
		add("description", "", &kind.Description, prose)
		add("size", "", &kind.Size, TextForm{Longest: MaxRoomSize, Proper: true})
		pictures(kind.Images)
	}
	for i := range h.Packages {
		pkg := &h.Packages[i]
		enter("packages", i, pkg.ID)
		add("name", "", &pkg.Name, line)
		add("description", "", &pkg.Description, prose)
		list("includes", pkg.Includes)
	}
	for i := range h.Extras {
		enter("extras", i, h.Extras[i].Code)
		add("name", "", &h.Extras[i].Name, line)
	}
	for i := range h.Offers {
		enter("offers", i, "")
		add("name", "", &h.Offers[i].Name, line)
	}
	for i := range h.Guide {
		enter("guide", i, h.Guide[i].Name)
		add("name", "", &h.Guide[i].Name, proper)
		add("description", "", &h.Guide[i].Description, prose)
	}
	for i := range h.FAQ {
		enter("faq", i, "")
		add("question", "", &h.FAQ[i].Question, line)
		of = h.FAQ[i].Question
		add("answer", "", &h.FAQ[i].Answer, prose)
	}
	return texts
}

// withOwnTexts is a copy whose Texts can be changed. It shares all else.
func (h *Hotel) withOwnTexts() *Hotel {
	c := *h
	c.Amenities, c.HouseImages, c.Guide, c.FAQ = slices.Clone(c.Amenities), slices.Clone(c.HouseImages), slices.Clone(c.Guide), slices.Clone(c.FAQ)
	c.Taxes, c.Extras, c.Offers = slices.Clone(c.Taxes), slices.Clone(c.Extras), slices.Clone(c.Offers)
	c.Features, c.Kinds, c.Packages = slices.Clone(c.Features), slices.Clone(c.Kinds), slices.Clone(c.Packages)
	for i := range c.Features {
		c.Features[i].Images = slices.Clone(c.Features[i].Images)
	}
	for i := range c.Kinds {
		c.Kinds[i].Images = slices.Clone(c.Kinds[i].Images)
	}
	for i := range c.Packages {
		c.Packages[i].Includes = slices.Clone(c.Packages[i].Includes)
	}
	return &c
}
