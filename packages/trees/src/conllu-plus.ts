import { InputError } from "@espalier/io";

export const COLUMNS = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];

/** Version 1 of CoNLL-U said UPOSTAG and XPOSTAG. */
const standardName = (name: string) => name.toUpperCase().replace(/(?<=^[UX]POS)TAG$/, "");

/**
 * The columns that `# global.columns` names in CoNLL-U Plus. It turns a line into plain CoNLL-U: a column that is
 * left out becomes "_", and one of a project's own becomes a pair in MISC, such as `PARSEME:MWE=1:VID`.
 */
export class ColumnLayout {
  /** Where each of the ten columns stands, or -1. */
  readonly #places: number[];
  readonly #extras: { name: string; place: number }[];
  readonly #startsAsPlain: boolean;

  /** Gives nothing for the ten standard columns in their usual order, which need no rearranging. */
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

  /** `nextId` numbers the word of a file that has no ID column. */
  rearrange(line: string, nextId: number): string {
    const cells = line.trimEnd().split("\t");
    // `cut -f 1-10` drops a project's columns, and leaves their names.
    if (this.#startsAsPlain && cells.length === COLUMNS.length) return line;
    if (cells.length !== this.names.length) {
      const problem = `"# global.columns" names ${this.names.length} columns, and this line has ${cells.length}.`;
      throw new InputError(problem, { remedy: 'Separate the columns with single tabs, and write "_" for no value.' });
    }
    const plain = this.#places.map((place, at) => cells[place] ?? (at === 0 ? String(nextId) : "_"));
    // The format has "_" for an unknown value, and "*" for an empty one.
    const pairs = this.#extras
      .filter(({ place }) => !["_", "*", ""].includes(cells[place]))
      .map(({ name, place }) => `${name}=${cells[place].replaceAll("|", "\\p")}`);
    const misc = plain.pop() as string;
    return [...plain, (misc === "_" && pairs.length > 0 ? pairs : [misc, ...pairs]).join("|")].join("\t");
  }
}
