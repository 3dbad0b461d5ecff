package staff

import (
	"context"
	"slices"
	"strings"

	"gauvendi/core-mcp/internal/locale"
	"gauvendi/core-mcp/internal/owner/hotelfile"
	"gauvendi/core-mcp/internal/owner/hotelimport"
	"gauvendi/core-mcp/internal/rules/hotel"
	"gauvendi/core-mcp/internal/rules/refusal"
	"gauvendi/core-mcp/internal/tools"
	"gauvendi/core-mcp/internal/tools/present"
	"gauvendi/shared/wire"
)

// maxToTranslate, in bytes, is how much a model is given at a time. What it has sent drops out of the next answer.
const maxToTranslate = 40_000

func getTranslations(store hotelimport.Store) tools.Tool {
	return reporting(tools.Tool{
		Name: "get_translations", Title: "Find Untranslated Texts", For: tools.OwnerOnly,
		Description: "The hotel's texts that lack a language, and how to fill them in.",
		Input: tools.Object(nil, tools.Properties{
			"languages": tools.List(tools.Schema{"type": "string"}, hotel.MaxLanguages, "Such as de."), "all": tools.Flag("Translated ones too."),
		}),
	}, func(ctx context.Context, in wire.GetTranslationsInput, text *report) (wire.Translations, error) {
		h, err := store.Hotel(ctx)
		found := wire.Translations{Version: hotelfile.Version(h), Languages: []wire.TranslatedLanguage{}, Texts: []wire.HotelText{}}
		if h == nil || err != nil {
			text.add("There is no hotel yet.")
			return found, err
		}
		tags, err := languagesAsked(h, in.Languages)
		if err != nil {
			return found, err
		}
		found.Language, found.Languages = h.Language, present.Each(tags, func(tag string) wire.TranslatedLanguage { return wire.TranslatedLanguage{Code: tag} })
		for _, t := range h.Texts() {
			shown := showText(h, t, tags)
			for _, tag := range shown.Missing {
				found.Languages[slices.Index(tags, tag)].Missing++
			}
			if !t.Proper {
				found.Total++
			}
			if in.All || len(shown.Missing) > 0 {
				found.Texts = append(found.Texts, shown)
			}
		}
		text.translations(found)
		return found, nil
	})
}

func languagesAsked(h *hotel.Hotel, codes []string) (tags []string, err error) {
	if len(codes) > hotel.MaxLanguages {
		return nil, refusal.Invalid("languages", "tooManyLanguages", "max", hotel.MaxLanguages)
	}
	if len(codes) == 0 {
		ours := present.Each(locale.Languages, func(l *locale.Language) string { return l.Code })
		return slices.Compact(slices.Sorted(slices.Values(slices.Concat(ours, h.Translations.Languages(), []string{hotel.BaseLanguage(h.Language)})))), nil
	}
	for _, code := range codes {
		tag, known := hotelfile.LanguageTag(code)
		if !known {
			return nil, refusal.Invalid("languages", "unknownLanguage", "given", code)
		}
		if !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	return tags, nil
}

func showText(h *hotel.Hotel, t hotel.Text, tags []string) wire.HotelText {
	shown := wire.HotelText{
		Field: t.Field, Path: hotelfile.PathOf(t), Text: t.Key.Text, Translations: map[string]string{}, Missing: []string{}, MaxLength: t.Longest, Lines: t.Lines,
	}
	wording := h.Wording(t.Key)
	for _, tag := range tags {
		if has := wording.TagFor(tag); has == "" && !t.Proper {
			shown.Missing = append(shown.Missing, tag)
		} else if has != "" && has != wording.TagFor(h.Language) {
			shown.Translations[tag] = wording[has]
		}
	}
	return shown
}

func (r *report) translations(found wire.Translations) {
	r.add("Version: %s. The hotel's language is %s, and guests read %d texts of its own.", found.Version, found.Language, found.Total)
	for _, language := range found.Languages {
		r.add("%s: %d missing", language.Code, language.Missing)
	}
	if len(found.Texts) == 0 {
		return
	}
	r.add(`Send update_hotel translations: {"LANGUAGE": {"FIELD": "…"}}, without sections. Keep every figure, time and condition, and address guests politely.`)
	size := 0
	for i, text := range found.Texts {
		if size > maxToTranslate {
			r.add("%d more are listed once these are stored.", len(found.Texts)-i)
			return
		}
		line := locale.Joined(" ", text.Field, present.When(len(text.Missing) > 0, "(lacks %s)", strings.Join(text.Missing, ", ")))
		r.add("%s: %q%s", line, text.Text, present.When(len(text.Missing) == 0 && len(text.Translations) > 0, " %q", text.Translations))
		size += len((*r)[len(*r)-1])
	}
}
