package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
)

var builtins = map[string]string{
	"string": "string", "bool": "boolean", "any": "unknown",
	"int": "number", "int32": "number", "int64": "number", "uint": "number", "uint32": "number", "uint64": "number", "float64": "number",
	"[]byte": "string", "time.Time": "string", "json.RawMessage": "unknown", "json.Number": "number",
	"fault.Error": "Fault", "fault.Code": "FaultCode",
}

type translator struct {
	renamed map[string]string
	// constants has the literal values declared for each named type.
	constants map[string][]string
	out       strings.Builder
	err       error
}

// translatePackage renders every exported type of the Go package in dir as encoding/json sends it.
func translatePackage(dir string, renamed map[string]string) (string, error) {
	declarations, err := parseDeclarations(dir)
	if err != nil {
		return "", err
	}
	t := translator{renamed: renamed, constants: typedConstants(declarations)}
	for _, declaration := range declarations {
		for _, spec := range declaration.Specs {
			if named, ok := spec.(*ast.TypeSpec); ok && named.Name.IsExported() {
				t.out.WriteString("\n")
				t.comment("", cmp.Or(named.Doc, declaration.Doc))
				t.declare(named)
			}
		}
	}
	return t.out.String(), t.err
}

func parseDeclarations(dir string) ([]*ast.GenDecl, error) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
	if len(paths) == 0 {
		return nil, fmt.Errorf("no Go files in %s; run this from the repository's root", dir)
	}
	var declarations []*ast.GenDecl
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, declaration := range file.Decls {
			if general, ok := declaration.(*ast.GenDecl); ok {
				declarations = append(declarations, general)
			}
		}
	}
	return declarations, nil
}

func typedConstants(declarations []*ast.GenDecl) map[string][]string {
	constants := map[string][]string{}
	for _, declaration := range declarations {
		for _, spec := range declaration.Specs {
			value, ok := spec.(*ast.ValueSpec)
			if !ok || declaration.Tok != token.CONST || value.Type == nil {
				continue
			}
			name := types.ExprString(value.Type)
			for _, expression := range value.Values {
				if literal, ok := expression.(*ast.BasicLit); ok {
					constants[name] = append(constants[name], literal.Value)
				}
			}
		}
	}
	return constants
}

func (t *translator) declare(spec *ast.TypeSpec) {
	name := t.typeOf(spec.Name)
	if structure, ok := spec.Type.(*ast.StructType); ok {
		t.declareInterface(name, structure)
	} else if values := t.constants[spec.Name.Name]; len(values) > 0 {
		fmt.Fprintf(&t.out, "export type %s =\n  | %s;\n", name, strings.Join(values, "\n  | "))
	} else {
		fmt.Fprintf(&t.out, "export type %s = %s;\n", name, t.typeOf(spec.Type))
	}
}

func (t *translator) declareInterface(name string, structure *ast.StructType) {
	var parents []string
	var fields []*ast.Field
	for _, field := range structure.Fields.List {
		if key, _ := jsonTag(field); len(field.Names) > 0 || key != "" {
			fields = append(fields, field)
		} else if _, optional := field.Type.(*ast.StarExpr); optional {
			parents = append(parents, "Partial<"+t.typeOf(field.Type)+">")
		} else {
			parents = append(parents, t.typeOf(field.Type))
		}
	}
	if len(parents) > 0 {
		name += " extends " + strings.Join(parents, ", ")
	}
	fmt.Fprintf(&t.out, "export interface %s {\n", name)
	for _, field := range fields {
		t.property(field)
	}
	t.out.WriteString("}\n")
}

func (t *translator) property(field *ast.Field) {
	key, options := jsonTag(field)
	if key == "-" {
		return
	}
	keys := []string{key}
	if key == "" {
		keys = nil
		for _, name := range field.Names {
			if name.IsExported() {
				keys = append(keys, name.Name)
			}
		}
	}
	for _, key := range keys {
		if !token.IsIdentifier(key) && !token.IsKeyword(key) {
			key = fmt.Sprintf("%q", key)
		}
		typ := t.typeOf(field.Type)
		if slices.Contains(options, "omitempty") || slices.Contains(options, "omitzero") {
			key += "?"
		} else if _, nullable := field.Type.(*ast.StarExpr); nullable {
			typ += " | null"
		}
		t.comment("  ", field.Doc)
		fmt.Fprintf(&t.out, "  %s: %s;\n", key, typ)
	}
}

func jsonTag(field *ast.Field) (key string, options []string) {
	if field.Tag == nil {
		return "", nil
	}
	parts := strings.Split(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ",")
	return parts[0], parts[1:]
}

func (t *translator) typeOf(expression ast.Expr) string {
	goType := types.ExprString(expression)
	if builtin, ok := builtins[goType]; ok {
		return builtin
	}
	switch typ := expression.(type) {
	case *ast.StarExpr:
		return t.typeOf(typ.X)
	case *ast.ArrayType:
		return t.typeOf(typ.Elt) + "[]"
	case *ast.MapType:
		return "Record<string, " + t.typeOf(typ.Value) + ">"
	case *ast.Ident:
		if typ.IsExported() {
			return cmp.Or(t.renamed[typ.Name], typ.Name)
		}
	}
	t.err = cmp.Or(t.err, fmt.Errorf("the Go type %s has no TypeScript twin; give it an exported name in package wire", goType))
	return "never"
}

func (t *translator) comment(indent string, doc *ast.CommentGroup) {
	if text := strings.Join(strings.Fields(doc.Text()), " "); text != "" {
		fmt.Fprintf(&t.out, "%s/** %s */\n", indent, strings.ReplaceAll(text, "*/", "* /"))
	}
}
