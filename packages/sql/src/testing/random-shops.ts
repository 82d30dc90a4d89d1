// Small random shops with the faults of real data, as arrays of rows and as SQL.
import fc from "fast-check";

export type Cell = string | number | boolean | null;
export type PlainRow = Readonly<Record<string, Cell>>;
export type Shop = Readonly<Record<string, readonly PlainRow[]>>;

export type ValueType = "number" | "text" | "code" | "date" | "boolean";

interface ShopColumn {
  readonly type: ValueType;
  readonly declared: string;
  /**
   * The values to draw from. They are few, so that rows repeat and tie. Fractions are exact in binary, so sums are too.
   */
  readonly values: readonly Cell[];
}

interface ShopTable {
  readonly key: readonly string[];
  readonly shownBy: readonly string[];
  readonly columns: Readonly<Record<string, ShopColumn>>;
}

export interface ShopKey {
  readonly table: string;
  readonly columns: readonly string[];
  readonly parent: string;
  /** Whether only `via` and `back` follow this key. The other keys form a tree, so two tables have one path. */
  readonly isRole?: true;
}

export const TODAY = "2024-05-31";

const column =
  (type: ValueType, declared: string) =>
  (...values: Cell[]): ShopColumn => ({ type, declared, values: [...values, null] });
const integer = column("number", "INTEGER");
const real = column("number", "DOUBLE PRECISION");
const text = column("text", "TEXT");
const ID = integer(1, 2, 3, 4, 5, 6, 7, 8);
const REFERENCE = integer(1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 99);
const ZONE = text("N", "N", "S", "S");
/** Dates on either side of the ends of weeks, months, quarters and years. */
const DAYS = [
  "2023-12-31",
  ..."01-01 03-31 04-30 05-01 05-26 05-27 05-31 05-31 06-01".split(" ").map((day) => `2024-${day}`),
];
const TIMES = ["00:00:00", "08:00:00", "18:00:00"];

export const TABLES: Readonly<Record<string, ShopTable>> = {
  regions: { key: ["id"], shownBy: ["name"], columns: { id: ID, name: text("East", "West"), tax: real(0, 0.5, 2) } },
  customers: {
    key: ["id"],
    shownBy: ["first_name", "last_name"],
    columns: {
      id: ID,
      first_name: text("Ann", "Ann", "Bo"),
      last_name: text("Berg", "Berg", "Ölz"),
      segment: text("retail", "retail", "trade", ""),
      credit: integer(-3, 0, 2, 5),
      joined: column("date", "DATE")(...DAYS),
      is_member: column("boolean", "BOOLEAN")(true, true, false),
      region_id: REFERENCE,
      referrer_id: REFERENCE,
    },
  },
  reviews: {
    key: ["id"],
    shownBy: ["id"],
    columns: { id: ID, customer_id: REFERENCE, stars: integer(1, 2, 5), remark: text("50% off", "a_c", "abc", "it's") },
  },
  stores: {
    key: ["zone", "store_no"],
    shownBy: ["name"],
    columns: { zone: ZONE, store_no: integer(1, 2), name: text("Dock", "Mall"), area: integer(1, 2, 5) },
  },
  cities: { key: ["id"], shownBy: ["name"], columns: { id: ID, name: text("Hull", "York"), area: integer(1, 3) } },
  orders: {
    key: ["id"],
    shownBy: ["id"],
    columns: {
      id: ID,
      customer_id: REFERENCE,
      zone: ZONE,
      store_no: integer(1, 1, 2, 2, 9),
      origin_id: REFERENCE,
      destination_id: REFERENCE,
      status: text("open", "open", "sent"),
      total: real(-2.5, 0, 2, 2, 2.5, 10),
      placed_at: column("date", "TIMESTAMP")(...DAYS.flatMap((day) => TIMES.map((time) => `${day} ${time}`))),
    },
  },
  products: {
    key: ["id"],
    shownBy: ["name"],
    columns: {
      id: ID,
      name: text("Lamp", "Lamp", "Sofa", "Öl"),
      price: real(0.5, 2, 5),
      version: column("code", "TEXT")("1.1", "1.10", "2"),
    },
  },
  items: {
    key: [],
    shownBy: ["quantity"],
    columns: { order_id: REFERENCE, product_id: REFERENCE, quantity: integer(0, 1, 1, 2, 3) },
  },
};

export const KEYS: readonly ShopKey[] = [
  { table: "customers", columns: ["region_id"], parent: "regions" },
  { table: "customers", columns: ["referrer_id"], parent: "customers", isRole: true },
  { table: "reviews", columns: ["customer_id"], parent: "customers" },
  { table: "orders", columns: ["customer_id"], parent: "customers" },
  { table: "orders", columns: ["zone", "store_no"], parent: "stores" },
  { table: "orders", columns: ["origin_id"], parent: "cities", isRole: true },
  { table: "orders", columns: ["destination_id"], parent: "cities", isRole: true },
  { table: "items", columns: ["order_id"], parent: "orders" },
  { table: "items", columns: ["product_id"], parent: "products" },
];

/** The measures of orders, each as a SQL formula and as the equivalent query-tree value. */
export const MEASURES = {
  net: { formula: "total / 2 - 1", value: "(- (/ orders.total 2) 1)" },
  mean: { formula: "sum(total) / count(total)", value: "(/ (sum orders.total) (count orders.total))" },
};

const mapValues = <From, To>(object: Readonly<Record<string, From>>, change: (value: From, name: string) => To) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));

/** The shop's description file, as JSON, which is valid YAML. A few random rows are too few to infer it from. */
export const DESCRIPTION = JSON.stringify({
  tables: mapValues(TABLES, ({ shownBy, columns }, table) => ({
    shown_by: shownBy,
    columns: mapValues(columns, ({ type }) => ({ type })),
    foreign_keys: KEYS.filter((key) => key.table === table).map((key) => ({ column: key.columns, table: key.parent })),
    measures: table === "orders" ? mapValues(MEASURES, ({ formula }) => formula) : {},
  })),
});

function tableRows({ key, columns }: ShopTable): fc.Arbitrary<PlainRow[]> {
  const row = fc.record(mapValues(columns, ({ values }) => fc.constantFrom(...values)));
  const keyAt = (at: number): PlainRow =>
    key.length === 1 ? { id: at + 1 } : { zone: "NS"[at % 2], store_no: 1 + (at >> 1) };
  const rows = fc.array(row, { minLength: 3, maxLength: [14, 8, 4][key.length], size: "max" });
  return fc
    .oneof({ arbitrary: fc.constant([]), weight: 1 }, { arbitrary: rows, weight: 19 })
    .map((rows) => rows.map((row, at) => (key.length > 0 ? { ...row, ...keyAt(at) } : { ...row })));
}

export const randomShops: fc.Arbitrary<Shop> = fc.noBias(fc.record(mapValues(TABLES, tableRows)));

/** Creates the tables and their rows. Foreign keys are left to the description, since some refer to nothing. */
export function shopSql(shop: Shop): string {
  const literal = (cell: Cell) => (typeof cell === "string" ? `'${cell.replaceAll("'", "''")}'` : String(cell));
  const statements = Object.entries(TABLES).flatMap(([table, { key, columns }]) => {
    const names = Object.keys(columns);
    const isFull = (name: string) => shop[table].every((row) => row[name] !== null);
    const parts = names.map((name) => `${name} ${columns[name].declared}${isFull(name) ? " NOT NULL" : ""}`);
    if (key.length > 0) parts.push(`PRIMARY KEY (${key})`);
    const rows = shop[table].map((row) => `(${names.map((name) => literal(row[name]))})`);
    return [`CREATE TABLE ${table} (${parts});`, rows.length > 0 ? `INSERT INTO ${table} VALUES ${rows};` : ""];
  });
  return statements.join("\n");
}
