package apps

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gauvendi/shared/fault"
)

func TestAResultPassesUnchangedButForItsMeta(t *testing.T) {
	const parts = `"content":[{"type":"text","text":"Hi","later":1}],"structuredContent":{"z":1.50,"a":12345678901234567890}`
	const meta = `"_meta":{"own":1,"gauvendi/spent":[],"io.modelcontextprotocol/serverInfo":{},"gauvendi/details":{"cards":[2],"gauvendi/caller":3}}`
	assert.Equal(t, `{"_meta":{"cards":[2],"own":1},`+parts+`}`, startApp(t, nil).answering("read", `{`+parts+`,`+meta+`}`))
}

func TestAnyServersErrorGetsOneOfOurCodes(t *testing.T) {
	a := startApp(t, nil)
	for parts, want := range map[string]*fault.Error{
		`"structuredContent":{"error":"Costs more.","code":"ERR_PRICE_CHANGED","field":"total"}`: fault.New(fault.PriceChanged, "Costs more.").In("total"),
		`"structuredContent":{"error":"Odd.","code":"E42"}`:                                      fault.New(fault.ServerError, "Odd."),
		`"content":[{"type":"text","text":"One"},{"type":"text","text":"Two"}]`:                  fault.New(fault.ServerError, "One\nTwo"),
		`"content":"no list"`: fault.New(fault.ServerError, "The tool failed."),
	} {
		result := a.call(Visitor{}, "read", `{"result":{"isError":true,`+parts+`}}`)
		assert.Equal(t, want, result.Fault, parts)
		assert.NotEmpty(t, result.texts(), parts)
	}
}

func TestDataIsReshapedWhereverItsServerPutsIt(t *testing.T) {
	a := startApp(t, nil)
	const data = `{"status":"done","rows":[1,2]}`
	const want = `{"content":[{"type":"text","text":"2 found"}],"structuredContent":{"status":"done"},
		"_meta":{"rows":[1,2],"openai/widgetAccessible":true}}`
	for _, result := range []string{
		`{"content":[{"type":"text","text":"Prose."}],"structuredContent":` + data + `}`,
		`{"content":[{"type":"text","text":` + text(`{"data":`+data+`}`) + `}]}`,
		data,
	} {
		assert.JSONEq(t, want, a.answering("reshaped", result), result)
	}
	assert.Contains(t, a.answering("reshaped", `{"content":[{"type":"image","data":"AA=="}],"rows":[]}`), `"0 found"},{"type":"image"`)
	assert.Contains(t, a.answering("reshaped", `{"content":[{"type":"text","text":"[1]"}]}`), `"structuredContent":{"items":[1]}`)
	for _, failure := range []string{`"No seats."`, `{"message":"No seats."}`} {
		assert.Equal(t, fault.New(fault.ServerError, "No seats."), a.call(Visitor{}, "reshaped", `{"result":{"error":`+failure+`}}`).Fault)
	}
}
