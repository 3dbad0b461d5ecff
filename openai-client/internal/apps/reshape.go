package apps

import (
	"cmp"
	"maps"
	"strings"

	"gauvendi/openai-client/internal/coreproc"
	"gauvendi/openai-client/internal/manifest"
	"gauvendi/shared/fault"
	"gauvendi/shared/rawjson"
)

// reshape finds a successful reply's data, wherever its server puts it, and presents it as the manifest says.
func (a *App) reshape(result *Result, reply *coreproc.Reply, policy manifest.Tool) *Result {
	rules := cmp.Or(policy.Result, &manifest.Reshape{})
	data, dataIsText := findData(result, reply)
	if data == nil {
		if result.Content == nil {
			result.Content = rawjson.Value("[]")
		}
		return result
	}
	if message := errorIn(data, rules.ErrorField); message != "" {
		failure := Failure(fault.New(fault.ServerError, "%s", message))
		failure.uncoded = true
		return failure
	}
	if rules.CopyToMeta != "" {
		result.Meta[rules.CopyToMeta] = rawjson.Encode(data)
	}
	if inner := asObject(data[rules.Unwrap]); inner != nil && rules.Unwrap != "" {
		data = inner
	}

	summary := a.summarise(rules, data)
	for _, field := range rules.ToMeta {
		if value, ok := data[field]; ok {
			result.Meta[field] = value
			delete(data, field)
		}
	}
	result.StructuredContent = rawjson.Encode(data)
	switch {
	case summary != "":
		result.Content = withText(result.Content, summary)
	case dataIsText && !wrapsText(data, result.texts()) || result.Content == nil:
		// The old text would show the model the fields that were just moved out of its sight.
		result.Content = withText(result.Content, string(result.StructuredContent))
	}
	maps.Copy(result.Meta, a.invocationMeta(policy))
	return result
}

// wrapsText reports whether the data holds the reply's text as a string, which writing the data out would escape once more.
func wrapsText(data rawjson.Object, texts []string) bool {
	for _, value := range data {
		var text string
		if len(texts) == 1 && rawjson.Decode(value, &text) == nil && text == texts[0] {
			return true
		}
	}
	return false
}

// findData tries structuredContent, then JSON in a text block, then the result's own fields.
func findData(result *Result, reply *coreproc.Reply) (data rawjson.Object, inText bool) {
	for _, text := range result.texts() {
		if data = objectInText([]byte(text)); data != nil {
			inText = true
			break
		}
	}
	if structured := asObject(result.StructuredContent); structured != nil {
		return structured, inText
	}
	if inText {
		return data, true
	}
	_ = reply.Decode(&data) // it parsed as an object once already
	for _, standard := range []string{"content", "structuredContent", "isError", "_meta", "resultType"} {
		delete(data, standard)
	}
	if len(data) == 0 {
		return nil, false
	}
	return data, false
}

// objectInText wraps a list, since structuredContent must be an object.
func objectInText(text []byte) rawjson.Object {
	const maxDepth = 200
	if rawjson.DeeperThan(text, maxDepth) {
		return nil
	}
	var list []rawjson.Value
	if rawjson.Decode(text, &list) == nil && list != nil {
		return rawjson.Object{"items": rawjson.Encode(list)}
	}
	return asObject(text)
}

func asObject(value rawjson.Value) rawjson.Object {
	var object rawjson.Object
	if !rawjson.IsObject(value) || rawjson.Decode(value, &object) != nil {
		return nil
	}
	return object
}

// errorIn reads a field that holds a message, or an object with one.
func errorIn(data rawjson.Object, field string) string {
	if field == "" {
		return ""
	}
	value := data[field]
	if object := asObject(value); object != nil {
		value = object["message"]
	}
	var message string
	_ = rawjson.Decode(value, &message) // null, false and absence all mean no error
	return message
}

func (a *App) summarise(rules *manifest.Reshape, data rawjson.Object) string {
	if rules.Template == nil {
		return ""
	}
	var fields map[string]any
	var summary strings.Builder
	if rawjson.Decode(rawjson.Encode(data), &fields) != nil || rules.Template.Execute(&summary, fields) != nil {
		a.Log.Warn("a summary in the manifest does not fit the reply", "child", a.name)
		return ""
	}
	// text/template has no option that prints nothing for a missing field of a map[string]any.
	return strings.TrimSpace(strings.ReplaceAll(summary.String(), "<no value>", ""))
}

// withText replaces the text blocks of content and keeps the others, such as pictures.
func withText(content rawjson.Value, text string) rawjson.Value {
	var blocks []rawjson.Value
	_ = rawjson.Decode(content, &blocks) // there may be no content
	kept := []rawjson.Value{rawjson.Encode(contentBlock{"text", text})}
	for _, block := range blocks {
		if string(asObject(block)["type"]) != `"text"` {
			kept = append(kept, block)
		}
	}
	return rawjson.Encode(kept)
}
