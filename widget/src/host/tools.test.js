import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

// The core's own tests keep these snapshots equal to what it serves.
const toolsDir = pathOf("../../../core-mcp/internal/tools");
const snapshots = new Map(
  readdirSync(toolsDir, { recursive: true })
    .filter((path) => /testdata.tools.\w+\.json$/.test(path))
    .map((path) => [basename(path, ".json"), join(toolsDir, path)]),
);

const program = ts.createProgram([pathOf("tools.ts")], { strict: true, types: [], lib: ["lib.es5.d.ts"] });
const checker = program.getTypeChecker();
const exported = (path, wanted) =>
  checker.getDeclaredTypeOfSymbol(
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(pathOf(path))))
      .find(({ name }) => name === wanted),
  );

function shapeOfType(nullable) {
  const type = checker.getNonNullableType(nullable);
  if (checker.isArrayType(type)) return [shapeOfType(checker.getTypeArguments(type)[0])];
  if (!(type.flags & ts.TypeFlags.Object)) return checker.typeToString(checker.getBaseTypeOfLiteralType(type));
  return Object.fromEntries(
    type.getProperties().map((field) => [field.name, shapeOfType(checker.getTypeOfSymbol(field))]),
  );
}

function shapeOfSchema({ type, items, properties = {} }) {
  if (type === "array") return [shapeOfSchema(items)];
  if (type !== "object") return type === "integer" ? "number" : type;
  return Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, shapeOfSchema(field)]));
}

test.each(
  exported("tools.ts", "Tools")
    .getProperties()
    .map((tool) => [tool.name, tool]),
)("%s has the arguments and the result that the core describes", (name, tool) => {
  expect([...snapshots.keys()]).toContain(name);
  const { inputSchema, outputSchema } = JSON.parse(readFileSync(snapshots.get(name), "utf8"));
  const [input, data] = checker.getTypeArguments(checker.getTypeOfSymbol(tool));
  // A page says its locale beside the arguments, so its type need not have that one.
  expect({ locale: "string", ...shapeOfType(input) }).toEqual({ locale: "string", ...shapeOfSchema(inputSchema) });
  // An output schema also covers a failed call.
  expect({ ...shapeOfType(exported("../wire.gen.ts", "Fault")), ...shapeOfType(data) }).toEqual(
    shapeOfSchema(outputSchema),
  );
});
