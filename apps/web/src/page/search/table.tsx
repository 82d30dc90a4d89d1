import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { addressOf, Link } from "../shared/address.tsx";
import { BarChart } from "../shared/charts.tsx";
import { Meter } from "../shared/forms.tsx";
import { Pager } from "../shared/pager.tsx";
import { Scroller } from "../trees/scroller.tsx";
import { Setting } from "./fields.tsx";
import { amended, pagingOf } from "./query.ts";

export const ROWS_PER_PAGE = 25;
const MOST_BARS = 12;
const LONGEST_LABEL = 16;

const SPECIAL_VALUES = new Map([
  ["__undefined__", "(no value)"],
  ["__none__", "(no relation)"],
]);
const nameOf = (value: string) => SPECIAL_VALUES.get(value) ?? value;

const ONE_PLACE = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const ONE_DIGIT = new Intl.NumberFormat("en", { maximumSignificantDigits: 1 });

/** Formats a number to one decimal place, or to one significant digit if that would show a nonzero value as 0.0. */
export const decimal = (value: number | null) =>
  value === null ? "–" : (value !== 0 && Math.abs(value) < 0.05 ? ONE_DIGIT : ONE_PLACE).format(value);

export const hitsAddress = ({ searchParams }: URL, request: string, within = searchParams.get("within") ?? "") =>
  addressOf("/search", { request, within });

interface Row {
  readonly values: readonly string[];
  readonly request?: string;
}

export interface Column<Of> {
  readonly name: string;
  /** The tooltip that explains the column's heading. */
  readonly title?: string;
  readonly cell: (row: Of) => ComponentChildren;
  /** The `rankBy` URL parameter that sorts the rows by this column. `bar` gives a row's value for the chart. */
  readonly rankBy?: string;
  readonly bar?: (row: Of) => number | null;
  readonly class?: string;
}

interface TableProps<Of> {
  address: URL;
  /** The column headings for each row's `values`. */
  keys: readonly string[];
  rows: readonly Of[];
  /** The number of rows on all pages. */
  total: number;
  columns: readonly Column<Of>[];
  /**
   * The column to chart, for all rows. By default the column that ranks the rows, if any, is charted for the first few.
   */
  charted?: Column<Of>;
}

/** One page of rows, each a link to its hits, beside a chart. */
export function Table<Of extends Row>({ address, keys, rows, total, columns, charted }: TableProps<Of>) {
  const scores = columns.filter(({ rankBy }) => rankBy);
  const ranking = scores.find(({ rankBy }) => rankBy === address.searchParams.get("rankBy")) ?? scores.at(0);
  const order = address.searchParams.has("reverse") ? "ascending" : "descending";
  const drawn = charted ?? ranking;
  const bars = useMemo(() => {
    const all = rows.flatMap((row) => {
      const value = drawn?.bar?.(row) ?? null;
      return value === null ? [] : { label: row.values.map(nameOf).join(", "), value: Number(value.toFixed(1)) };
    });
    return charted ? all.sort((a, b) => b.value - a.value) : all.slice(0, MOST_BARS);
  }, [rows]);
  // A chart would truncate long labels, so in that case draw the bars inside the table.
  const hasMeters = drawn && bars.some(({ label }) => label.length > LONGEST_LABEL);
  const hasChart = drawn && !hasMeters && bars.length > 1;
  const lengthOf = (row: Of) => Math.abs(drawn?.bar?.(row) ?? 0);
  const longest = Math.max(...rows.map(lengthOf)) || 1;
  return (
    <>
      <div class={hasChart ? "charted" : undefined}>
        {hasChart && (
          <figure>
            <figcaption>{drawn.title ?? drawn.name}</figcaption>
            <BarChart title={`Chart: ${drawn.title ?? drawn.name}`} bars={bars} />
          </figure>
        )}
        <Scroller label="Groups">
          <table class="groups">
            <thead>
              <tr>
                {keys.map((key) => (
                  <th key={key}>
                    <code>{key}</code>
                  </th>
                ))}
                {columns.map((column) => (
                  <th
                    key={column.name}
                    class={column.class ?? "figure"}
                    title={column.title}
                    aria-sort={column === ranking ? order : undefined}
                  >
                    {column.rankBy ? (
                      <Link href={amended(address, { rankBy: column.rankBy })}>{column.name}</Link>
                    ) : (
                      column.name
                    )}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={JSON.stringify(row.values)}>
                  {keys.map((key, at) => {
                    const label = <bdi>{nameOf(row.values[at] ?? "All matches")}</bdi>;
                    const href = at === 0 && row.request && hitsAddress(address, row.request);
                    return <td key={key}>{href ? <Link href={href}>{label}</Link> : label}</td>;
                  })}
                  {columns.map((column) => (
                    <td key={column.name} class={column.class ?? "figure"}>
                      {column.cell(row)}
                      {hasMeters && column === drawn && <Meter share={lengthOf(row) / longest} />}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      </div>
      <Pager {...pagingOf(address, ROWS_PER_PAGE)} total={total} />
    </>
  );
}

const MIN_COUNTS = [
  ["", "1"],
  ["2", "2"],
  ["5", "5"],
  ["20", "20"],
  ["100", "100"],
] as const;

/**
 * Controls for a ranked list: which end to start from, and a minimum count, since some scores favour the rarest rows.
 */
export function Ranking({ address, ends }: { address: URL; ends: readonly [string, string] }) {
  const isReversed = address.searchParams.has("reverse");
  return (
    <div class="row settings">
      <nav class="switch" aria-label="Order">
        {ends.map((name, at) => (
          <Link
            key={name}
            href={amended(address, { reverse: at ? "true" : "" })}
            aria-current={isReversed === at > 0 && "page"}
          >
            {name}
          </Link>
        ))}
      </nav>
      <Setting address={address} name="minCount" label="Fewest matches" options={MIN_COUNTS} />
    </div>
  );
}
