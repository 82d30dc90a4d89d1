// Recognizes rows of totals, which would double every sum: `Total | 30`, below rows of 10 and 20.
import { amountOf, kindOf } from "./figures.ts";
import { filledCells, type Row, rowFault } from "./sheet.ts";

const TOTAL = /^(?:grand |sub[- ]?)?totals?:?$/i;
const MENTIONS_TOTAL = /^(?:grand |sub[- ]?)?totals?\b|\btotals?:?$/i;

/** Small whole numbers add up by chance: 1, 2, 3. */
const LEAST_TELLING_SUM = 100;

class Sums {
  rows = 0;
  readonly ofColumn: number[] = [];

  /** The row's figures that are the sums of their columns, as far as they are written out. */
  matches(row: Row): number[] {
    return row.cells.flatMap((cell, column) => {
      const amount = amountOf(cell);
      const decimals = /[.,](\d+)\D*$/.exec(cell)?.[1].length;
      const slack = (decimals ? 0.5 * 10 ** -decimals : 0) + Math.abs(amount) * 1e-9;
      return amount !== 0 && Math.abs(amount - this.ofColumn[column]) <= slack ? [amount] : [];
    });
  }
}

export class Totals {
  readonly #all = new Sums();
  /** Of the rows since the last subtotal. */
  #group = new Sums();

  /** Counts a row of data. */
  add({ cells }: Row): void {
    this.#all.rows++;
    this.#group.rows++;
    const [all, group] = [this.#all.ofColumn, this.#group.ofColumn];
    for (let column = 0; column < cells.length; column++) {
      const amount = amountOf(cells[column]) || 0;
      all[column] = (all[column] ?? 0) + amount;
      group[column] = (group[column] ?? 0) + amount;
    }
  }

  /** Whether a row is certainly a total of those above. One that may be is refused. */
  isTotal(row: Row, isLast: boolean): boolean {
    if (!isLast && !row.cells.some((cell) => MENTIONS_TOTAL.test(cell))) return false;
    const filled = filledCells(row);
    const labels = filled.filter((cell) => kindOf(cell) === "words" && /\p{L}/u.test(cell));
    const figures = filled.filter((cell) => amountOf(cell)).length;
    const isCalledTotal = labels.some((label) => TOTAL.test(label));
    const mentionsTotal = labels.some((label) => MENTIONS_TOTAL.test(label));

    const addsUp = [this.#all, this.#group].some((sums) => {
      const matches = sums.matches(row);
      if (isCalledTotal && labels.length === 1) return matches.length > 0;
      const isTelling = matches.some((sum) => Math.abs(sum) >= LEAST_TELLING_SUM || !Number.isInteger(sum));
      const isNoChance = sums.rows > 2 && (isTelling || matches.length > 1);
      const isMarked = mentionsTotal || (labels.length === 0 && !row.cells[0]);
      return matches.length >= figures / 2 && matches.length > 0 && (isNoChance || (isMarked && sums.rows > 1));
    });
    if (addsUp && (isCalledTotal || (labels.length === 0 && !row.cells[0]))) {
      this.#group = new Sums();
      return true;
    }
    const isInDoubt = addsUp
      ? labels.length <= 1 || mentionsTotal
      : isCalledTotal && labels.length === 1 && figures > 0;
    if (!isInDoubt) return false;
    const remedy = `Delete the row if it is a total. If it is data, ${isCalledTotal ? "rename it" : "move it to the top"}.`;
    throw rowFault(row, "this row looks like a total of other rows, which sums would count twice.", remedy);
  }
}
