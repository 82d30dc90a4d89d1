import { InputError } from "@espalier/io";

export const COLUMNS = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

/** A column's name in upper case, with CoNLL-U version 1's UPOSTAG and XPOSTAG changed to UPOS and XPOS. */
const standardName = (name: string) => name.toUpperCase().replace(/(?<=^[UX]POS)TAG$/, "");

/**
 * Converts lines of CoNLL-U Plus, whose columns are named by `# global.columns`, to plain CoNLL-U. A missing column
 * becomes "_", and a non-standard column becomes a pair in MISC, such as `PARSEME:MWE=1:VID`.
 */
export class ColumnLayout {
  /** For each of the ten standard columns, its position in this file's lines, or -1 if it is missing. */
  readonly #places: number[];
  readonly #extras: { name: string; place: number }[];
  readonly #startsAsPlain: boolean;

  /** The layout that a header describes, or undefined if it names just the ten standard columns in their order. */
  static of(header: string, needsHeads: boolean): ColumnLayout | undefined {
    const names = header.split(/\s+/);
    const standard = names.map(standardName);
    if (standard.join() === COLUMNS.join()) return undefined;
    if (new Set(standard).size < names.length)
      throw new InputError("a column is named twice.", { remedy: "Give each column a name of its own." });
    if (needsHeads && !standard.includes("HEAD")) {
      const remedy = "Name the columns with spaces between. If there are no heads, `espalier syntax parse` finds them.";
      throw new InputError("these columns have no HEAD, so the file has no trees.", { remedy });
    }
    return new ColumnLayout(names);
  }

  private constructor(private readonly names: readonly string[]) {
    const standard = names.map(standardName);
    this.#places = COLUMNS.map((column) => standard.indexOf(column));
    this.#extras = names.flatMap((name, place) => (this.#places.includes(place) ? [] : { name, place }));
    this.#startsAsPlain = this.#places.every((place, at) => place === at);
  }

  /** Converts one line to plain CoNLL-U. `nextId` is used as the word's ID if the file has no ID column. */
  rearrange(line: string, nextId: number): string {
    const cells = line.trimEnd().split("\t");
    // Accept the output of `cut -f 1-10`, which drops the extra columns but leaves their names in the header.
    if (this.#startsAsPlain && cells.length === COLUMNS.length) return line;
    if (cells.length !== this.names.length) {
      const problem = `"# global.columns" names ${this.names.length} columns, and this line has ${cells.length}.`;
      throw new InputError(problem, { remedy: 'Separate the columns with single tabs, and write "_" for no value.' });
    }
    const plain = this.#places.map((place, at) => cells[place] ?? (at === 0 ? String(nextId) : "_"));
    // CoNLL-U Plus writes "_" for an unknown value and "*" for an empty one. Neither is copied to MISC.
    const pairs = this.#extras
      .filter(({ place }) => !["_", "*", ""].includes(cells[place]))
      .map(({ name, place }) => `${name}=${cells[place].replaceAll("|", "\\p")}`);
    const misc = plain.pop() as string;
    return [...plain, (misc === "_" && pairs.length > 0 ? pairs : [misc, ...pairs]).join("|")].join("\t");
  }
}
