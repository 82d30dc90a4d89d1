/**
 * Word alignment in the manner of IBM Model 1, made for small corpora. Each symbol of a pair gives rise to each word at
 * some rate, and so does the pair as a whole. A pair is aligned by the rates of the other pairs alone, so a rare symbol
 * takes just the words that nothing else explains, or that the prior gives it.
 */
export interface AlignmentPair {
  readonly words: readonly string[];
  /** The symbols or foreign words that `words` are aligned to, without duplicates. */
  readonly symbols: readonly string[];
}

export interface AlignmentOptions {
  /** The prior rate at which a symbol gives rise to a word. Raise it where the two are spelled alike. */
  readonly prior?: (word: string, symbol: string) => number;
}

export interface Alignment {
  /** For each pair, a row for each word: the probability that it came from each symbol, and last from none. */
  readonly posteriors: readonly Float32Array[];
}

const NO_SYMBOL = "";
const ITERATIONS = 8;
export const BASE_RATE = 0.003;

interface Source {
  pairs: number;
  /** For each word seen with this symbol, its index in the `counts` and `priors` arrays. */
  readonly cells: Map<string, number>;
}

export function alignWords(pairs: readonly AlignmentPair[], options: AlignmentOptions = {}): Alignment {
  const { prior = () => BASE_RATE } = options;
  const sources = new Map<string, Source>();
  const priors: number[] = [];
  const grids = pairs.map(({ words, symbols }) => {
    const width = symbols.length + 1;
    const cells = new Int32Array(words.length * width);
    const columns = [...symbols, NO_SYMBOL].map((symbol, column) => {
      const source = sources.get(symbol) ?? { pairs: 0, cells: new Map() };
      sources.set(symbol, source);
      source.pairs++;
      for (let row = 0; row < words.length; row++) {
        let cell = source.cells.get(words[row]);
        if (cell === undefined) {
          cell = priors.push(symbol === NO_SYMBOL ? BASE_RATE : prior(words[row], symbol)) - 1;
          source.cells.set(words[row], cell);
        }
        cells[row * width + column] = cell;
      }
      return source;
    });
    return { cells, columns, posterior: new Float32Array(cells.length) };
  });

  const counts = new Float64Array(priors.length);
  const count = ({ cells, posterior }: (typeof grids)[number], sign: number) => {
    for (let at = 0; at < cells.length; at++) counts[cells[at]] += sign * posterior[at];
  };
  const estimate = ({ cells, columns, posterior }: (typeof grids)[number], isFirst: boolean) => {
    for (let start = 0; start < cells.length; start += columns.length) {
      let total = 0;
      for (let column = 0, at = start; column < columns.length; column++, at++) {
        const evidence = Math.max(counts[cells[at]], 0) / columns[column].pairs;
        posterior[at] = isFirst ? Math.sqrt(priors[cells[at]]) : evidence + priors[cells[at]] / columns[column].pairs;
        total += posterior[at];
      }
      for (let at = start; at < start + columns.length; at++) posterior[at] /= total;
    }
  };
  for (let iteration = 0; iteration <= ITERATIONS; iteration++) {
    for (const grid of grids) {
      count(grid, -1);
      estimate(grid, iteration === 0);
      count(grid, 1);
    }
  }
  return { posteriors: grids.map(({ posterior }) => posterior) };
}
