export type Value = string | number | boolean;

/** Feature values by name. A function that returns these must always return the same names, in the same order. */
export type Features = Readonly<Record<string, Value>>;

/** A feature's name and one of its values. Its index in `FeatureRows.list` is the number of its row of weights. */
export type FeatureValue = readonly [feature: string, value: Value];

/** Truth values, and whole numbers from -8 to 53, are looked up in an array, which is faster than a map. */
const SMALL_VALUES = 64;
const SMALL_OFFSET = 10;

interface Column {
  readonly feature: string;
  readonly rows: Map<Value, number>;
  readonly small: Int32Array;
}

/** Maps each feature value to a row of weights. An unknown value gets a new row if `grows`, or else is skipped. */
export class FeatureRows {
  readonly list: FeatureValue[] = [];
  readonly #columns = new Map<string, Column>();

  constructor(
    known: readonly FeatureValue[],
    readonly grows = false,
  ) {
    for (const [feature, value] of known) this.#add(this.#column(feature), value);
  }

  /** Gives a function from one set of features to their rows. */
  reader(prefix: string): (features: Features) => number[] {
    const columns: Column[] = [];
    const rows: number[] = [];
    return (features) => {
      let at = 0;
      let found = 0;
      for (const name in features) {
        if (at === columns.length) columns.push(this.#column(`${prefix}.${name}`));
        const row = this.#rowOf(columns[at++], features[name]);
        if (row >= 0) rows[found++] = row;
      }
      return rows.slice(0, found);
    };
  }

  #rowOf(column: Column, value: Value): number {
    const place = smallPlace(value);
    const row = place >= 0 ? column.small[place] : (column.rows.get(value) ?? -1);
    return row < 0 && this.grows ? this.#add(column, value) : row;
  }

  #add(column: Column, value: Value): number {
    const row = this.list.push([column.feature, value]) - 1;
    const place = smallPlace(value);
    if (place >= 0) column.small[place] = row;
    else column.rows.set(value, row);
    return row;
  }

  #column(feature: string): Column {
    const column = this.#columns.get(feature) ?? {
      feature,
      rows: new Map(),
      small: new Int32Array(SMALL_VALUES).fill(-1),
    };
    this.#columns.set(feature, column);
    return column;
  }
}

function smallPlace(value: Value): number {
  if (typeof value !== "number") return value === false ? 0 : value === true ? 1 : -1;
  return value < SMALL_VALUES - SMALL_OFFSET ? (value + SMALL_OFFSET) | 0 : -1;
}
