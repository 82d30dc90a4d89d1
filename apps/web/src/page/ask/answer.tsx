import { useState } from "preact/hooks";
import type { DrawnTurn } from "../../api.ts";
import { count, number } from "../shared/format.ts";
import { Scroller } from "../trees/scroller.tsx";

type Rows = NonNullable<DrawnTurn["answer"]>;

const FIRST_ROWS = 12;

/** Numbers keep their digits ungrouped, because a year or a key is a number too. */
export function cellText(cell: Rows[number][number]): string {
  return typeof cell === "boolean" ? (cell ? "Yes" : "No") : String(cell ?? "—");
}

export function AnswerTable({ rows, columns = [] }: { rows: Rows; columns: DrawnTurn["columns"] }) {
  const [shown, setShown] = useState(FIRST_ROWS);
  if (rows.length === 0) return <p class="muted">No rows match. If you expected some, check the reading above.</p>;
  const isSingle = rows.length === 1 && rows[0].length === 1;
  const alignmentOf = (column: number) =>
    columns.length > 1 && rows.some((row) => typeof row[column] === "number") ? "figure" : undefined;
  const alignments = columns.map((_, column) => alignmentOf(column));
  return (
    <>
      <Scroller label="Answer">
        <table class={isSingle ? "answer single" : "answer"}>
          {!isSingle && (
            <thead>
              <tr>
                {columns.map((heading, column) => (
                  <th key={column} scope="col" dir="auto" class={alignments[column]}>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.slice(0, shown).map((row, at) => (
              <tr key={at}>
                {row.map((cell, column) => (
                  <td key={column} dir="auto" class={alignments[column]}>
                    {cellText(cell)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {!isSingle && (
        <p class="row muted small">
          {rows.length > shown ? `${number(shown)} of ${count(rows.length, "row")}` : count(rows.length, "row")}
          {rows.length > shown && (
            <button type="button" class="plain" onClick={() => setShown(8 * shown)}>
              Show more
            </button>
          )}
        </p>
      )}
    </>
  );
}
