package hotelfile

import (
	"net/url"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"gauvendi/core-mcp/internal/rules/hotel"
)

const maxRetentionMonths = 30 * 12

func (r *reader) site(o object) hotel.Site {
	site := hotel.Site{Website: o.get("website").link(), Colour: o.get("colour").colour(), HouseImages: each(o.get("images"), maxImages, r.image)}
	if logo := o.get("logo"); logo.present() {
		site.Logo = r.picture(logo, r.pictures.AddLogo).URL
	}
	return site
}

func (o object) legal() hotel.Legal {
	return hotel.Legal{
		Terms: o.document(hotel.TermsPage), Privacy: o.document(hotel.PrivacyPage), Notice: o.document(hotel.NoticePage),
		EraseAfterMonths: o.get("eraseGuestsAfterMonths").integer(0, 1, maxRetentionMonths),
	}
}

// What an owner writes who takes the key for the name of a page or a file.
var onlyAName = regexp.MustCompile(`(?i)^(https?://\S+|\S+\.(txt|md|html?|pdf|docx?))$`)

func (o object) document(page hotel.LegalPage) hotel.Document {
	address, text := o.get(string(page)+"Url"), o.get(string(page)+"Text")
	ownText := func(v value, longest int) string {
		written := v.paragraphs(longest)
		if onlyAName.MatchString(written) && !address.present() {
			v.fault("onlyAName", "page", page)
		}
		return written
	}
	document := hotel.Document{
		URL: address.worded(func(v value, _ int) string { return v.link() }, maxURL, false), Text: text.worded(ownText, hotel.MaxLegalText, false),
	}
	if document.URL != "" && document.Text != "" {
		text.fault("onlyOneDocument", "page", page)
	}
	return document
}

// link reads an address that guests are shown.
func (v value) link() string {
	text := v.webAddress("https", "http")
	if address, err := url.Parse(text); err == nil && address.User != nil {
		v.fault("passwordInLink")
		return ""
	}
	return text
}

var colourPattern = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)

func (v value) colour() string {
	if v.node != nil && isNull(v.node) && v.node.Value == "" {
		v.miswritten(`the colour is missing: a "#" starts a comment. Put quotes around it, as in colour: "#1a6b54"`)
	}
	text := strings.ToLower(v.text(hotel.MaxID))
	match := colourPattern.FindStringSubmatch(text)
	if match == nil {
		if text != "" {
			v.fault("notAColour", "given", text)
		}
		return ""
	}
	if hex := match[1]; len(hex) == 3 {
		return string([]byte{'#', hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	return "#" + match[1]
}

// prose is a long text, written line by line so that it can be edited.
func prose(s string) *yaml.Node {
	return when(s != "", &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s, Style: yaml.LiteralStyle})
}
