import ts from "typescript";
import { expect, test } from "vitest";
import { entriesOf, languages, load, tablesOf } from "../../languages.mjs";
import { withEnglish } from "../i18n/fallback";

/** The values that a wording uses: each by its position, and by its name if it is a part of one. */
function placeholdersOf(wording) {
  const source = ts.createSourceFile("wording.js", String(wording), ts.ScriptTarget.Latest);
  const { parameters, body } = source.statements[0].expression;
  const used = new Set();
  (function visit(node) {
    if (ts.isIdentifier(node)) used.add(node.text);
    else if (ts.isPropertyAccessExpression(node)) visit(node.expression);
    else ts.forEachChild(node, visit);
  })(body);
  return parameters
    .flatMap(({ name }, position) =>
      ts.isIdentifier(name)
        ? [{ position, name: name.text }]
        : name.elements.map((one) => ({ position, name: one.name.text, part: (one.propertyName ?? one.name).text })),
    )
    .filter(({ name }) => used.has(name));
}

function faultsOf(englishTable, ownTable) {
  const [english, own] = [englishTable, ownTable].map((table) => new Map(entriesOf(table)));
  const faults = [...own.keys()].filter((path) => !english.has(path)).map((path) => `${path} is surplus`);
  for (const [path, original] of english) {
    const translation = own.get(path);
    if (translation === undefined || (original && !translation)) faults.push(`${path} is missing`);
    else if (typeof translation !== typeof original) faults.push(`${path} must be a ${typeof original}`);
    else if (typeof original === "string") {
      if (/\{\w+\}/.test(translation)) faults.push(`${path} has a placeholder, and takes none`);
    } else {
      const kept = placeholdersOf(translation);
      for (const { position, name, part } of placeholdersOf(original)) {
        if (!kept.some((one) => one.position === position && (!one.part || !part || one.part === part)))
          faults.push(`${path} leaves out ${name}`);
      }
    }
  }
  return faults;
}

test.each(languages.filter((language) => language !== "en"))("%s has what English has", async (language) => {
  const [english, own] = await Promise.all([load("en"), load(language)]);
  const faults = [...new Set([...tablesOf("en"), ...tablesOf(language)])].flatMap((table) =>
    english[table] && own[table]
      ? faultsOf(english[table], own[table]).map((fault) => `${table}.ts: ${fault}`)
      : `${table}.ts is ${own[table] ? "surplus" : "missing"}`,
  );
  expect(faults).toEqual([]);
});

test("each kind of fault is listed", () => {
  const english = {
    group: { gone: "Gone" },
    plain: "Plain",
    fee: (fee) => `Pay ${fee}`,
    stay: (from, to) => `${from} to ${to}`,
    room: ({ name, number }) => `${name} ${number}`,
    renamed: (nights) => `${nights} nights`,
  };
  const own = {
    group: { more: "Mehr" },
    plain: "Für {name}",
    fee: "Zahlen",
    stay: (from) => `ab ${from}`,
    room: ({ name }) => name.number,
    renamed: (n) => `${n} Nächte`,
  };
  expect(faultsOf(english, own)).toEqual([
    "group.more is surplus",
    "group.gone is missing",
    "plain has a placeholder, and takes none",
    "fee must be a function",
    "stay leaves out to",
    "room leaves out number",
  ]);
});

test("an unfinished table has English where it has nothing", () => {
  const english = { yes: "Yes", group: { one: "One", two: "Two" }, list: ["A", "B"] };
  expect(withEnglish(english, { group: { one: "Eins" }, list: ["Ä"] })).toEqual({
    yes: "Yes",
    group: { one: "Eins", two: "Two" },
    list: ["Ä"],
  });
});
