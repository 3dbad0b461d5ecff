// A text that guests read is a string in the hotel's language, or a map by language.
import { isEntry, listOf, valueAt, type Key } from "./json";

const TEXT_KEY =
  /^(name|description|address|city|size|bankDetails|question|answer|alt|amenities|includes|(terms|privacy|legal)(Text|Url))$/;

export const isTextKey = (key: Key | undefined): boolean => TEXT_KEY.test(String(key));

/** Whether the hotel file has such a text there, or a list of them. Only staff read a calendar's name. */
export const isWorded = (path: Key[]): boolean =>
  path[0] !== "feeds" && isTextKey(path.filter((key) => typeof key === "string").at(-1));

/** "de" for "de-CH" */
export const baseOf = (tag: string): string => tag.split("-")[0]!;

export const tagsOf = (value: unknown): string[] => (isEntry(value) ? Object.keys(value) : []);

/** As the server chooses: the tag itself, else its language without a region, else that of another region. */
const nearest = (tags: string[], tag: string): string | undefined =>
  tags.includes(tag) ? tag : tags.filter((other) => baseOf(other) === baseOf(tag)).sort()[0];

const plain = (value: unknown): string => (typeof value === "string" || typeof value === "number" ? String(value) : "");

/** Reads and writes the texts of a hotel whose language is `own`. Without a `tag`, it is that language. */
export class Wording {
  constructor(readonly own: string) {}

  private keyOf(value: unknown, tag?: string): string {
    return tag ?? nearest(tagsOf(value), this.own) ?? baseOf(this.own);
  }

  private spelledOut(value: unknown): Record<string, unknown> {
    return isEntry(value) ? value : plain(value) ? { [baseOf(this.own)]: value } : {};
  }

  /** Just what is written in that language. */
  written(value: unknown, tag?: string): string {
    const texts = this.spelledOut(value);
    return plain(texts[this.keyOf(texts, tag)]);
  }

  /** What stands for the text: the hotel's language, else English, else any. */
  shown(value: unknown): string {
    const tags = tagsOf(value).sort();
    return this.written(value) || this.written(value, nearest(tags, "en") ?? tags[0]);
  }

  /** Changes one language and keeps the others. A text that has only the hotel's is a string again. */
  with(value: unknown, text: string, tag?: string): unknown {
    const texts = { ...this.spelledOut(value) };
    const key = this.keyOf(texts, tag);
    if (text) texts[key] = text;
    else delete texts[key];
    const [first, ...others] = Object.keys(texts);
    return others.length === 0 && (!first || first === this.keyOf(texts)) ? texts[first!] : texts;
  }

  /** The other languages that a text has. */
  others(value: unknown): string[] {
    return tagsOf(value).filter((tag) => tag !== this.keyOf(value));
  }

  /** Those that any text in there has. */
  languagesIn(value: unknown, key?: Key): string[] {
    const found = isTextKey(key)
      ? listOf(value).flatMap((text) => this.others(text))
      : typeof value === "object" && value
        ? Object.entries(value).flatMap(([inner, part]) => this.languagesIn(part, inner))
        : [];
    return [...new Set(found)].sort();
  }

  /**
   * The list whose items read as `lines`. An item keeps its translations when it moves or is edited in its place,
   * and gets them back from `saved` when it is cut and pasted.
   */
  relisted(items: unknown[], saved: unknown[], lines: string[]): unknown[] {
    const left = [...items];
    const kept = lines.map((line) => {
      const at = left.findIndex((item) => this.shown(item) === line);
      if (at >= 0) return left.splice(at, 1)[0];
      const once = lines.indexOf(line) === lines.lastIndexOf(line);
      return saved.find((item) => once && isEntry(item) && this.shown(item) === line);
    });
    const fresh = kept.filter((item) => item === undefined).length;
    // Where more than one line has gone, or one has come and gone with others, nothing says which became which.
    const edited = left.length === 1 && (fresh === 1 || lines.length > items.length) ? left : [];
    return lines.map((line, at) => kept[at] ?? this.with(edited.shift(), line));
  }
}

export const wordingOf = (sections: unknown): Wording =>
  new Wording(plain(valueAt(sections, ["hotel", "language"])) || "en");
