// Holds a sheet's rows as text in a scratch database, since column types are known only after the last row.
import type Sqlite from "better-sqlite3";
import { quoteIdentifier } from "../../quoting.ts";
import { ColumnProfile } from "./column-type.ts";
import { kindOf } from "./figures.ts";
import { columnNames } from "./names.ts";
import { MAX_COLUMNS, type Merge, type Row, rowFault } from "./sheet.ts";

/** Rows are inserted in batches of about this many cells, which is far quicker than one INSERT for each row. */
const CELLS_AN_INSERT = 1000;

const repeated = (text: string, count: number) => Array(count).fill(text).join();

/** Collects a sheet's rows in the table `staging.cells`, with columns `c0`, `c1`... and the line number as rowid. */
export class Staging {
  readonly #profiles: ColumnProfile[] = [];
  #values: (string | number | null)[] = [];
  #insert?: Sqlite.Statement;

  constructor(
    private readonly sqlite: Sqlite.Database,
    private readonly header: Row,
  ) {
    this.#widen(header);
  }

  add(row: Row): void {
    const { cells, isNumber } = row;
    if (cells.length > this.#profiles.length) this.#widen(row);
    this.#values.push(row.line);
    for (let at = 0; at < this.#profiles.length; at++) {
      // Text pasted from a web page has no-break spaces, which would make two spellings of one name.
      const cell = cells[at]?.includes("\u00a0") ? cells[at].replaceAll("\u00a0", " ") : cells[at];
      if (cell) this.#profiles[at].add(cell, isNumber?.[at]);
      this.#values.push(cell || null);
    }
    if (this.#values.length < CELLS_AN_INSERT) return;
    this.#insert ??= this.#prepareInsert();
    this.#insert.run(...this.#values.splice(0));
  }

  /** Copies a merged cell's value to every row that it spans. An amount is not copied, since sums would repeat it. */
  fillDown({ column, firstLine, lastLine }: Merge): void {
    this.#flush();
    if (column >= this.#profiles.length) return;
    const cell = this.sqlite.prepare(`SELECT c${column} FROM staging.cells WHERE rowid = ?`).pluck().get(firstLine);
    const isAmount = kindOf(cell as string) === "number" && column > this.header.cells.findIndex(Boolean);
    if (!cell || isAmount) return;
    const update = `UPDATE staging.cells SET c${column} = ? WHERE rowid BETWEEN ? AND ?`;
    this.sqlite.prepare(update).run(cell, firstLine, lastLine);
  }

  /** Moves the rows to a new table, without the columns that have neither a name nor a value. */
  store(table: string, separator?: string): void {
    this.#flush();
    const profiles = this.#profiles;
    const mayGroupByPoint = separator !== "," || profiles.some((profile) => profile.hasDecimalComma);
    const kept = [...profiles.keys()].filter((at) => this.header.cells[at] || !profiles[at].isEmpty);
    const names = columnNames(kept.map((at) => this.header.cells[at] ?? ""));
    const columns = kept.map((at, index) => `${quoteIdentifier(names[index])} ${profiles[at].type(mayGroupByPoint)}`);
    // SQLite's column affinity converts the staged text to numbers.
    this.sqlite.exec(`
      CREATE TABLE main.${quoteIdentifier(table)} (${columns.join(", ")});
      INSERT INTO main.${quoteIdentifier(table)} SELECT ${kept.map((at) => `c${at}`)} FROM staging.cells ORDER BY rowid;
      DROP TABLE staging.cells`);
  }

  #widen(row: Row): void {
    const width = row.cells.findLastIndex(Boolean) + 1;
    if (width <= this.#profiles.length) return;
    if (width > MAX_COLUMNS) {
      throw rowFault(row, `this row has more than ${MAX_COLUMNS} columns.`, "Keep the columns that you need.");
    }
    this.#flush();
    this.#insert = undefined;
    const isNew = this.#profiles.length === 0;
    const added: string[] = [];
    while (this.#profiles.length < width) added.push(`c${this.#profiles.push(new ColumnProfile()) - 1}`);
    if (isNew) this.sqlite.exec(`CREATE TABLE staging.cells (${added})`);
    else for (const column of added) this.sqlite.exec(`ALTER TABLE staging.cells ADD ${column}`);
  }

  #flush(): void {
    if (this.#values.length > 0) this.#prepareInsert().run(this.#values.splice(0));
  }

  #prepareInsert(): Sqlite.Statement {
    const columns = ["rowid", ...this.#profiles.map((_, at) => `c${at}`)];
    const rows = repeated(`(${repeated("?", columns.length)})`, this.#values.length / columns.length);
    // With `OR FAIL`, SQLite keeps no statement journal to undo a partial insert.
    return this.sqlite.prepare(`INSERT OR FAIL INTO staging.cells (${columns}) VALUES ${rows}`);
  }
}
