package tabular

import (
	"cmp"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// What a workbook is charged besides letters: for a cell, for a shared text, and for a sheet, relation or format, of which real ones have few.
const cellBytes, entryBytes, listedBytes = 4, 32, 512

// workbook is what its sheets share.
type workbook struct {
	*archive
	texts []string
	// forms has the form of each style.
	forms []form
}

func readWorkbook(data []byte) (sheets []*Sheet, err error) {
	book := &workbook{}
	if book.archive, err = openArchive(data); err != nil {
		return nil, err
	}
	outer, err := book.relations("")
	if err != nil {
		return nil, err
	}
	index := cmp.Or(outer["/officeDocument"], "xl/workbook.xml")
	parts, err := book.relations(index)
	if err == nil {
		err = book.readTexts(cmp.Or(parts["/sharedStrings"], "xl/sharedStrings.xml"))
	}
	if err == nil {
		err = book.readStyles(cmp.Or(parts["/styles"], "xl/styles.xml"))
	}
	if err != nil {
		return nil, err
	}
	cells, from1904 := 0, false
	err = book.walk(index, func(e element) error {
		if e.name == "workbookPr" && e.attribute("date1904") != "" {
			from1904, _ = strconv.ParseBool(e.attribute("date1904"))
		}
		if e.name != "sheet" || cmp.Or(e.attribute("state"), "visible") != "visible" {
			return nil
		}
		sheet := &Sheet{Name: e.attribute("name"), From1904: from1904, book: book, cells: cells}
		err := cmp.Or(book.kept.spend(listedBytes), sheet.readRows(parts[e.attribute("id")]))
		sheets, cells = append(sheets, sheet), sheet.cells
		return err
	})
	if err == nil && len(sheets) == 0 {
		err = errDamaged
	}
	return sheets, err
}

// relations gives the parts that a part refers to, both by id and by the end of their type, such as "/styles".
func (b *workbook) relations(part string) (map[string]string, error) {
	folder, name := path.Split(part)
	targets := map[string]string{}
	return targets, b.walk(folder+"_rels/"+name+".rels", func(e element) error {
		if e.name != "Relationship" {
			return nil
		}
		target := strings.ReplaceAll(e.attribute("Target"), `\`, "/")
		if !path.IsAbs(target) {
			target = path.Join(folder, target)
		}
		targets[e.attribute("Id")], targets["/"+path.Base(e.attribute("Type"))] = target, target
		return b.kept.spend(listedBytes + len(target))
	})
}

func (b *workbook) readTexts(part string) error {
	return b.walk(part, func(e element) error {
		if e.name != "/si" {
			return nil
		}
		b.texts = append(b.texts, unescape(e.text))
		return b.kept.spend(entryBytes + len(e.text))
	})
}

var escapes = regexp.MustCompile(`(_x[[:xdigit:]]{4}_)+`)

// unescape reads the _x000D_ by which a workbook writes what XML cannot hold.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapes.ReplaceAllStringFunc(text, func(run string) string {
		var units []uint16
		for ; run != ""; run = run[len("_x000D_"):] {
			unit, _ := strconv.ParseUint(run[2:6], 16, 16)
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}

// form is what a cell's type and format add to its value. The zero form is text.
type form struct {
	number, percent bool
	// digits is the width to which a whole number is filled with zeros.
	digits uint8
}

// literals are the parts of a number format that are shown as they stand, or only set a colour or a gap.
var literals = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)

func formOf(format string) form {
	positive, _, _ := strings.Cut(literals.ReplaceAllString(format, ""), ";")
	f := form{number: true, percent: strings.Contains(positive, "%")}
	if strings.Trim(positive, "#0") == "" {
		f.digits = uint8(min(strings.Count(positive, "0"), 30))
	}
	return f
}

func (b *workbook) readStyles(part string) error {
	// A workbook does not list the formats that are built in, of which these two are percents.
	formats := map[string]form{"9": formOf("0%"), "10": formOf("0.00%")}
	list := ""
	return b.walk(part, func(e element) error {
		switch {
		case e.name == "numFmts", e.name == "cellXfs", e.name == "/numFmts", e.name == "/cellXfs":
			list = e.name
		case e.name == "numFmt" && list == "numFmts":
			formats[e.attribute("numFmtId")] = formOf(e.attribute("formatCode"))
			return b.kept.spend(listedBytes)
		case e.name == "xf" && list == "cellXfs":
			b.forms = append(b.forms, cmp.Or(formats[e.attribute("numFmtId")], form{number: true}))
		}
		return nil
	})
}
