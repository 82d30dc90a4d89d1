// Recognizes rows of totals, which would double every sum: `Total | 30`, below rows of 10 and 20.
import { amountOf, kindOf } from "./figures.ts";
import { type Row, rowFault } from "./sheet.ts";

const TOTAL = /^(?:grand |sub[- ]?)?totals?:?$/i;
const MENTIONS_TOTAL = /^(?:grand |sub[- ]?)?totals?\b|\btotals?:?$/i;

/** Small whole numbers add up by chance: 1, 2, 3. */
const LEAST_TELLING_SUM = 100;

interface Sum {
  value: number;
  /** How many of the cells were not zero. */
  terms: number;
}

/** The sums that a row repeats, to the decimals that it shows. */
function repeatedSums({ cells }: Row, sums: readonly Sum[]): Sum[] {
  return sums.filter(({ value }, column) => {
    const cell = cells[column] ?? "";
    const decimals = /[.,](\d+)\D*$/.exec(cell)?.[1].length;
    const slack = (decimals ? 0.5 * 10 ** -decimals : 0) + Math.abs(value) * 1e-9;
    return value !== 0 && Math.abs(amountOf(cell) - value) <= slack;
  });
}

function addTo(sums: Sum[], column: number, amount: number): void {
  sums[column] ??= { value: 0, terms: 0 };
  sums[column].value += amount;
  sums[column].terms++;
}

export class Totals {
  readonly #all: Sum[] = [];
  #sinceSubtotal: Sum[] = [];

  /** Counts a row of data. */
  add({ cells }: Row): void {
    for (let column = 0; column < cells.length; column++) {
      const amount = amountOf(cells[column]);
      if (!amount) continue;
      addTo(this.#all, column, amount);
      addTo(this.#sinceSubtotal, column, amount);
    }
  }

  /** Whether a row is certainly a total of those above. One that may be is refused. */
  isTotal(row: Row, isLast: boolean): boolean {
    const mentionsTotal = row.cells.some((cell) => MENTIONS_TOTAL.test(cell));
    if (!mentionsTotal && !isLast) return false;
    const labels = row.cells.filter((cell) => kindOf(cell) === "words" && /\p{L}/u.test(cell));
    const figures = row.cells.filter((cell) => amountOf(cell)).length;
    const [ofAll, ofGroup] = [this.#all, this.#sinceSubtotal].map((sums) => repeatedSums(row, sums));
    const repeated = ofAll.length >= ofGroup.length ? ofAll : ofGroup;

    const sums = repeated.filter(({ terms }) => terms > 1);
    const addsUp = sums.length > 0 && sums.length >= figures / 2;
    const isTelling = ({ value, terms }: Sum) => terms > 2 && (Math.abs(value) >= LEAST_TELLING_SUM || value % 1 !== 0);
    const isNoChance = addsUp && (sums.length > 1 || sums.some(isTelling));
    const isCalledTotal = labels.some((label) => TOTAL.test(label));
    const isOnlyCalledTotal = isCalledTotal && labels.length === 1 && figures > 0;
    const isUnlabelled = labels.length === 0 && !row.cells[0];

    if ((isOnlyCalledTotal && repeated.length > 0) || (isNoChance && (isCalledTotal || isUnlabelled))) {
      this.#sinceSubtotal = [];
      return true;
    }
    const isInDoubt = isOnlyCalledTotal || (mentionsTotal || isUnlabelled ? addsUp : isNoChance && labels.length <= 1);
    if (!isInDoubt) return false;
    const remedy = `Delete the row if it is a total. If it is data, ${isCalledTotal ? "rename it" : "move it to the top"}.`;
    throw rowFault(row, "this row looks like a total of other rows, which sums would count twice.", remedy);
  }
}
