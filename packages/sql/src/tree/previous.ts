// Reads an aggregate's value in the period before, with a window over the groups.
//   the sum, by month and shop  ->  max(sum) over (partition by shop order by 12 * year + month range 1 preceding)
import { InputError } from "@espalier/io";
import { sql } from "kysely";
import type { Sql } from "./dialects/dialect.ts";
import type { Write } from "./operators.ts";
import { UNITS } from "./query.ts";
import { call, literal, signatureOf, type Typed, type TypedOf } from "./typed.ts";

export interface Timeline {
  /** A number that grows by `stride` from each period to the next. */
  readonly position: Typed;
  readonly stride: number;
  /** The grouping keys other than time. Each combination of them is a separate time series. */
  readonly series: readonly Typed[];
}

const number = (value: number) => literal("number", String(value));
const rankOf = (key: TypedOf<"call">) => (UNITS as readonly string[]).indexOf(key.operator);

const isPeriod = (key: Typed): key is TypedOf<"call"> => key.kind === "call" && rankOf(key) >= 0;

export function timelineOf(by: readonly Typed[], keys: readonly Typed[]): Timeline {
  const periods = keys.filter(isPeriod).sort((a, b) => rankOf(a) - rankOf(b));
  const numbers = by.filter((key) => key.type === "number");
  const dates = new Set(periods.map(({ operands }) => signatureOf(operands[0])));
  const others = (time: readonly Typed[]) =>
    keys.filter((key) => time.every((own) => signatureOf(own) !== signatureOf(key)));
  // If no group key is a date, a single numeric key is taken as the time, such as a column of years.
  if (dates.size === 0 && numbers.length === 1) return { position: numbers[0], stride: 1, series: others(numbers) };
  if (dates.size !== 1 || by.length === 0) {
    throw new InputError("a change needs groups by one period.", { remedy: "Add a clause such as (by (month ...))." });
  }

  const [finest] = periods;
  const series = others(periods);
  const { operator: unit, operands } = finest;
  if (unit === "year") return { position: finest, stride: 1, series };
  if (unit === "day" || unit === "week") {
    return {
      position: call("number", "-", finest, literal("date", "1970-01-01")),
      stride: unit === "day" ? 1 : 7,
      series,
    };
  }
  const month = call("number", "month-of-year", ...operands);
  const months = call("number", "+", call("number", "*", call("number", "year", ...operands), number(12)), month);
  if (unit === "month") return { position: months, stride: 1, series };
  const intoQuarter = call("number", "%", call("number", "-", month, number(1)), number(3));
  return { position: call("number", "-", months, intoQuarter), stride: 3, series };
}

/** Writes a value for the previous period. It uses a RANGE window, since `lag` would skip a period with no rows. */
export function previousSql(value: Typed, { position, stride, series }: Timeline, write: Write): Sql {
  const partition = series.length > 0 ? sql`partition by ${sql.join(series.map(write))} ` : sql``;
  const range = sql`range between ${sql.lit(stride)} preceding and ${sql.lit(stride)} preceding`;
  const window = sql`max(${write(value)}) over (${partition}order by ${write(position)} ${range})`;
  return sql`case when ${write(position)} is not null then ${window} end`;
}
