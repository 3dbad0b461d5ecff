package hotel

import (
	"maps"

	"gauvendi/core-mcp/internal/rules/refusal"
)

// Glossary has a guest's words for some of the hotel's names. The rules know a thing by the hotel's own name, and only what is shown is translated.
type Glossary map[Sort]map[string]string

// Say is the guest's word for a name, or else the name.
func (g Glossary) Say(sort Sort, name string) string {
	if said, ok := g[sort][name]; ok {
		return said
	}
	return name
}

// With also has the hotel's translation of a name, unless it has a word for that already. g stays as it is.
func (g Glossary) With(h *Hotel, tag string, key TextKey) Glossary {
	wording := h.Translations[key]
	said := wording[wording.TagFor(tag)]
	if _, known := g[key.Sort][key.Text]; known || said == "" || said == key.Text {
		return g
	}
	more := Glossary{}
	maps.Copy(more, g)
	more[key.Sort] = map[string]string{key.Text: said}
	maps.Copy(more[key.Sort], g[key.Sort])
	return more
}

// namesInRefusals are the values of a refusal that are the hotel's names.
var namesInRefusals = map[Sort]string{KindName: "room", PackageName: "package", ExtraName: "extra", FeatureName: "feature"}

// Reword gives a refusal that was made with the hotel's own names those of a language. Any other error stays as it is.
func (h *Hotel) Reword(err error, tag string) error {
	refused, ok := refusal.As(err)
	if !ok || h.In(tag) == h {
		return err
	}
	reworded := *refused
	reworded.Values = maps.Clone(refused.Values)
	for _, text := range h.Texts() {
		if value := namesInRefusals[text.Key.Sort]; value != "" && refused.Values[value] == text.Key.Text {
			reworded.Values[value] = Glossary{}.With(h, tag, text.Key).Say(text.Key.Sort, text.Key.Text)
		}
	}
	return &reworded
}
