import { useMemo } from "preact/hooks";
import type { Chart } from "../../../api.ts";
import { BarChart, LineChart } from "../../shared/charts.tsx";
import { count, sentence } from "../../shared/format.ts";
import type { ColumnFormat, Rows } from "./cells.ts";

interface ChartProps {
  chart: Chart;
  rows: Rows;
  columns: readonly string[];
  formats: readonly ColumnFormat[];
}

export function AnswerChart({ chart, rows, columns, formats }: ChartProps) {
  const { kind, figure, labels, times = [] } = chart;
  const title = sentence(`${columns[figure]} by ${labels.map((at) => columns[at]).join(" and ")}`);
  const marks = useMemo(
    () =>
      chart.rows.map((row, at) => {
        const names = labels.map((column) => formats[column].text(rows[row][column]));
        const value = rows[row][figure] as number;
        return { label: names.join(" · "), value, time: new Date(times[at]), series: names[1] };
      }),
    [chart],
  );
  return (
    <figure class="card stack">
      <figcaption class="row spread small muted">
        <bdi>{title}</bdi>
        {marks.length < rows.length && <span>{`${marks.length} of ${count(rows.length, "row")}`}</span>}
      </figcaption>
      {kind === "bar" ? (
        <BarChart title={`Bar chart: ${title}`} bars={marks} />
      ) : (
        <LineChart title={`Line chart: ${title}`} points={marks} />
      )}
    </figure>
  );
}
