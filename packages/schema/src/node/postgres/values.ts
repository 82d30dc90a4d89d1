// Turns the text in which PostgreSQL sends a cell into a value.
import type { CustomTypesConfig } from "pg";
import { fromDecimal } from "../../engines/cells.ts";
import type { Value } from "../../relations/database.ts";

type Parser = (text: string) => Value | null;

/** The parsers for PostgreSQL's types. `moneyDecimals` is the number of decimals of `money` in the server's locale. */
export function valueParsers(moneyDecimals: number): CustomTypesConfig {
  const money: Parser = (text) => Number(`${/[-(]/.test(text) ? "-" : ""}${text.replace(/\D/g, "")}e-${moneyDecimals}`);
  const float: Parser = (text) => (Number.isFinite(Number(text)) ? Number(text) : text);
  // The keys are type OIDs. A domain is sent as its base type.
  const parsers: Readonly<Record<number, Parser>> = {
    16: (boolean) => Number(boolean === "t"),
    17: (bytea) => bytea.slice("\\x".length),
    20: fromDecimal,
    21: Number,
    23: Number,
    26: Number,
    700: float,
    701: float,
    790: money,
    // Strip the spaces that pad a CHAR(n), which SQL ignores.
    1042: (padded) => padded.replace(/(?<! ) +$/, ""),
    1184: (timestamp) => timestamp.replace(/(?<=:[\d.]+)[-+][\d:]+/, ""),
    1700: fromDecimal,
  };
  return { getTypeParser: (type: number) => parsers[type] ?? String } as CustomTypesConfig;
}
