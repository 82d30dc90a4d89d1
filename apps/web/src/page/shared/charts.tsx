import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Bar, Point } from "./plots.ts";

type Plots = typeof import("./plots.ts");

let plots: Plots | undefined;

/** Fetches the chart library. Call it early, so that a chart can paint together with the rest of its view. */
export async function loadCharts(): Promise<void> {
  plots = await import("./plots.ts");
}

interface ChartProps {
  /** What a screen reader says in place of the chart, which should stand beside a table of the same figures. */
  title: string;
}

/** Horizontal bars in the order given, each with its label and its figure. */
export function BarChart({ title, bars }: ChartProps & { bars: readonly Bar[] }) {
  return <Chart title={title} data={bars} draw={({ barPlot }, width) => barPlot(bars, width)} />;
}

/** Up to six lines over time. */
export function LineChart({ title, points }: ChartProps & { points: readonly Point[] }) {
  const names = [...new Set(points.flatMap(({ series }) => series ?? []))];
  return (
    <div>
      <Chart title={title} data={points} draw={({ linePlot }, width) => linePlot(points, width)} />
      <p class="row small legend">
        {names.map((name, at) => (
          <bdi key={name} style={{ "--colour": `var(--series-${at})` }}>
            {name}
          </bdi>
        ))}
      </p>
    </div>
  );
}

/** Shows the chart that `draw` returns, and redraws it when `data` or the available width changes. */
function Chart({ title, data, draw }: ChartProps & { data: unknown; draw: (plots: Plots, width: number) => Element }) {
  const frame = useRef<HTMLDivElement>(null);
  const [isLoaded, setLoaded] = useState(plots !== undefined);
  useLayoutEffect(() => {
    // If the library cannot be fetched, the table still has every figure.
    if (!isLoaded) return void loadCharts().then(() => setLoaded(true), console.error);
    const element = frame.current as HTMLDivElement;
    let drawnWidth = 0;
    const redraw = () => {
      if (!plots || element.clientWidth === 0 || element.clientWidth === drawnWidth) return;
      drawnWidth = element.clientWidth;
      const chart = draw(plots, drawnWidth);
      // The page's content policy refuses inline style sheets, so charts.css stands in for the library's.
      chart.querySelector("style")?.remove();
      chart.setAttribute("aria-hidden", "true");
      element.replaceChildren(chart);
    };
    redraw();
    // Redraw in the next frame: a redraw may change the height, which a ResizeObserver callback must not do.
    const observer = new ResizeObserver(() => requestAnimationFrame(redraw));
    observer.observe(element);
    return () => observer.disconnect();
  }, [data, isLoaded]);
  return <div ref={frame} class="chart" role="img" aria-label={title} />;
}
