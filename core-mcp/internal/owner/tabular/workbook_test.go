package tabular

import (
	"archive/zip"
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func zipped(t testing.TB, sheet string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"_rels/.rels": `<Relationships><Relationship Id="a" Type="x/officeDocument" Target="/book/Index.xml"/></Relationships>`,
		`book\_rels\index.xml.rels`: `<Relationships><Relationship Id="a" Type="x/worksheet" Target="../one.xml"/>
			<Relationship Id="b" Type="x/sharedStrings" Target="texts.xml"/><Relationship Id="c" Type="x/styles" Target="/looks.xml"/></Relationships>`,
		"book/index.xml": `<x:workbook><x:workbookPr date1904="1"/><x:sheets><x:sheet name="Old" state="hidden" r:id="a"/><x:sheet name="One" r:id="a"/></x:sheets>
			<extLst><x15:workbookPr chartTrackingRefBase="1"/></extLst></x:workbook>`,
		"book/texts.xml": `<sst><si><r><t>山</t></r> <r><rPr><b/></rPr><t>田</t></r><rPh><t>ヤマダ</t></rPh></si><si><t>a_x000D_&#10;b_x005F_x000D_</t></si></sst>`,
		"looks.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000;[Red]0"/><numFmt numFmtId="165" formatCode="0&quot;%&quot;"/></numFmts>
			<cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
			<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="10"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
		"one.xml": sheet,
	} {
		part, err := archive.Create(name)
		require.NoError(t, err)
		_, err = part.Write([]byte(content))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return file.Bytes()
}

const everyKindOfCell = `<worksheet><sheetData>
	<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c r="D1" t="inlineStr"><is><t><![CDATA[<in>]]></t></is></c><c t="str"><f>A1</f><v>1.5</v></c></row>
	<row r="5"><c s="1"><v>7</v></c><c s="2"><f>1/2</f><v>0.5</v></c><c s="3"><v>15</v></c></row><row><c r="B6" s="99"><v>1</v></c></row>
	</sheetData><mergeCells><mergeCell ref="A5:A6"/></mergeCells></worksheet>`

func TestAWorkbookAsProgramsWriteIt(t *testing.T) {
	sheets, err := readWorkbook(zipped(t, everyKindOfCell))
	require.NoError(t, err)
	require.Len(t, sheets, 1)
	sheet := sheets[0]
	require.NoError(t, sheet.FillMerged())
	assert.True(t, sheet.From1904)
	require.Len(t, sheet.Rows, 3)
	texts, numbers, merged := sheet.Rows[0], sheet.Rows[1], sheet.Rows[2]
	assert.Equal(t, []string{"山田", "a\r\nb_x000D_", "", "<in>", "1.5"}, texts.Cells)
	assert.False(t, texts.IsNumber(4))
	assert.Equal(t, []string{"7", "0.5", "15"}, numbers.Cells)
	assert.Equal(t, []bool{true, true, false}, []bool{numbers.IsNumber(1), numbers.IsPercent(1), numbers.IsPercent(2)})
	assert.Equal(t, []any{6, "007", "1"}, []any{merged.Number, merged.Padded(0), merged.Padded(1)})

	_, err = readWorkbook(zipped(t, `<worksheet><sheetData><row><c><v>1</v></c></row>`))
	assert.ErrorIs(t, err, errDamaged, "it is cut short")
}

func FuzzNoSheetMakesTheReaderPanic(f *testing.F) {
	f.Add(everyKindOfCell)
	f.Add(`<row r="-1"><c r="ZZZZZZZZZZZZZZZZ1" s="-1"/><c r="7" t="s"><v>-1</v></c></row></c><mergeCell ref="1:9"/>`)
	f.Fuzz(func(t *testing.T, sheet string) {
		if sheets, err := readWorkbook(zipped(t, sheet)); err == nil && sheets[0].FillMerged() == nil {
			for _, row := range sheets[0].Rows {
				require.LessOrEqual(t, len(row.Cells), MaxColumns)
			}
		}
	})
}
