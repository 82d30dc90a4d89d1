import { useMemo, useState } from "preact/hooks";
import type { Cell, ColumnFormat, Rows } from "./cells.ts";

/** The most rows drawn at once. A longer table has rows of fixed height, and draws only those near the viewport. */
const MOST_WHOLE = 300;
const ROW_PX = 34;
const WINDOW = 48;
const ABOVE = 16;
/** The cap on a table's height. Browsers cannot lay out an element of much more than twice this. */
const TALLEST_PX = 8e6;

interface TableProps {
  rows: Rows;
  columns: readonly string[];
  formats: readonly ColumnFormat[];
}

/** Which rows to draw at a scroll position, and the room to leave above and below them. */
function windowAt(scrollTop: number, count: number) {
  const height = Math.min(count * ROW_PX, TALLEST_PX);
  const [lastFirst, room] = [count - WINDOW, height - WINDOW * ROW_PX];
  const first = Math.round(Math.min(Math.max((scrollTop - ABOVE * ROW_PX) / room, 0), 1) * lastFirst);
  const above = (first / lastFirst) * room;
  return { first, end: first + WINDOW, above, below: room - above };
}

function longestCells(rows: Rows): Cell[] {
  const size = (cell: Cell) => (typeof cell === "string" ? cell.length : Math.abs(Number(cell)));
  return rows[0].map((_, at) => rows.reduce((best, row) => (size(row[at]) > size(best[at]) ? row : best))[at]);
}

export function AnswerTable({ rows, columns, formats }: TableProps) {
  const [scrollTop, setScrollTop] = useState(0);
  const isLong = rows.length > MOST_WHOLE;
  const longest = useMemo(() => (isLong ? longestCells(rows) : []), [rows]);
  const { first, end, above, below } = isLong
    ? windowAt(scrollTop, rows.length)
    : { first: 0, end: rows.length, above: 0, below: 0 };
  const alignment = (column: number) => (formats[column].isFigure && columns.length > 1 ? "figure" : undefined);
  const cellsOf = (row: Rows[number]) =>
    row.map((cell, column) => {
      const text = formats[column].text(cell);
      const isAbridged = cell !== null && (isLong || text !== String(cell));
      return (
        <td key={column} dir="auto" class={alignment(column)} title={isAbridged ? String(cell) : undefined}>
          {text}
        </td>
      );
    });
  // A spacer row stands for undrawn rows. It holds each column's longest cell, invisibly, to keep the widths steady.
  const spacer = (height: number) =>
    isLong && (
      <tr class="spacer" style={{ height: `${height}px` }}>
        {cellsOf(longest)}
      </tr>
    );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a landmark would need a name that no other turn has
    <div
      role="group"
      class="rows"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: only a region with the focus scrolls by keyboard
      tabIndex={0}
      aria-label="Rows"
      onScroll={isLong ? (event) => setScrollTop(event.currentTarget.scrollTop) : undefined}
    >
      <table
        class={isLong ? "answer long" : "answer"}
        style={{ "--row": `${ROW_PX}px` }}
        aria-rowcount={rows.length + 1}
      >
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((heading, column) => (
              <th key={column} scope="col" dir="auto" class={alignment(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {spacer(above)}
          {rows.slice(first, end).map((row, at) => (
            <tr key={first + at} aria-rowindex={first + at + 2}>
              {cellsOf(row)}
            </tr>
          ))}
          {spacer(below)}
        </tbody>
      </table>
    </div>
  );
}
