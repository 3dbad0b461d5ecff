package service

import (
	"context"
	"slices"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/legal"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

const maxVersion, maxLanguages = 40, 200

func GetLegalPage(pages *legal.Service) tools.Tool {
	names := present.Each(hotel.LegalPages, func(page hotel.LegalPage) string { return string(page) })
	return tools.Tool{
		Name:        "get_legal_page",
		Title:       "Get Legal Page",
		Description: "Gives the terms, the privacy notice or the legal notice as plain text, or the hotel's own address for it.",
		Input: tools.Object([]string{"page"}, tools.Properties{
			"page":      tools.OneOf("", names...),
			"version":   tools.Text(maxVersion, "Of the terms, as a booking accepted them. Default: today's."),
			"languages": tools.Text(maxLanguages, "The reader's, as in Accept-Language. Default: the hotel's."),
		}),
		Output:  wire.LegalPage{},
		Effect:  tools.Reads,
		Failure: "This page cannot be shown just now. Please try again in a few minutes.",
		Handle: tools.Typed(func(ctx context.Context, _ tools.Call, in wire.LegalPageInput) (tools.Reply, error) {
			if !slices.Contains(names, in.Page) {
				return tools.Reply{}, refusal.Invalid("page", "oneOf", "choices", names)
			}
			name := hotel.LegalPage(in.Page)
			page, err := pages.Page(ctx, name, in.Version[:min(len(in.Version), maxVersion)], in.Languages[:min(len(in.Languages), maxLanguages)])
			if err != nil {
				return tools.Reply{}, err
			}
			shown := showLegalPage(name, page)
			return tools.Reply{Text: shown.Title, Data: shown}, nil
		}),
	}
}

func showLegalPage(name hotel.LegalPage, page legal.Page) wire.LegalPage {
	h, l := page.Hotel, page.Language
	shown := wire.LegalPage{
		Elsewhere: page.Elsewhere, Language: l.Code, TextLanguage: page.TextLanguage, Title: l.LegalTitle(name),
		Hotel: h.Name, Website: h.Website, Logo: h.Logo, Colour: h.Colour,
		Blocks: present.Each(page.Blocks, func(block legal.Block) wire.TextBlock { return wire.TextBlock(block) }),
		Links:  []wire.Link{{Label: l.Say("legal.bookingPage"), URL: "/?lang=" + l.Code}},

		Languages: map[string]string{}, LanguagesLabel: l.Say("language.label"),
	}
	for _, other := range locale.Languages {
		shown.Languages[other.Code] = other.Say("language.name")
	}
	if page.Superseded {
		shown.Note = l.Say("legal.superseded")
	}
	for _, other := range hotel.LegalPages {
		if other != name || page.Superseded {
			shown.Links = append(shown.Links, wire.Link{Label: l.LegalTitle(other), URL: "/" + string(other) + "?lang=" + l.Code})
		}
	}
	return shown
}
