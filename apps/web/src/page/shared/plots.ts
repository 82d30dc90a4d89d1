// The only module that imports the chart library, so that the page fetches it when it first needs a chart.
import { axisY, barX, dot, gridY, lineY, plot, pointer, ruleX, ruleY, text, tip } from "@observablehq/plot";
import { typeface } from "../trees/measure.ts";
import { figure } from "./format.ts";

export interface Bar {
  readonly label: string;
  readonly value: number;
}

export interface Point {
  readonly time: Date;
  /** The point's value. Null leaves a gap in the line. */
  readonly value: number | null;
  /** The point's name in its tooltip. */
  readonly label: string;
  /** Which line it is on, where there are several. */
  readonly series?: string;
}

const FONT_PX = 13;
const FACE = typeface(FONT_PX, "sans");
const BAR_PX = 26;
const GAP_PX = 10;
/** The least width for each point at which dots are drawn. Closer dots would hide the line. */
const DOT_ROOM_PX = 12;

const widest = (texts: readonly string[]) => Math.max(0, ...texts.map((each) => FACE.width(each)));

export function barPlot(bars: readonly Bar[], width: number): Element {
  const marginLeft = Math.min(widest(bars.map(({ label }) => label)) + 2 * GAP_PX, 0.4 * width);
  // Two bars may share a label, so each is placed by its index.
  const y = (_: Bar, at: number) => at;
  const isAllZero = bars.every(({ value }) => value === 0);
  return plot({
    width,
    height: BAR_PX * bars.length,
    style: FACE.style,
    margin: 0,
    marginLeft,
    marginRight: widest(bars.map(({ value }) => figure(value))) + GAP_PX,
    x: { axis: null, zero: true, domain: isAllZero ? [0, 1] : undefined },
    y: { type: "band", padding: 0.28 },
    marks: [
      axisY({
        label: null,
        tickSize: 0,
        tickPadding: GAP_PX,
        tickFormat: (at: number) => bars[at].label.replace(/\s+/g, " "),
        textOverflow: "ellipsis",
        lineWidth: marginLeft / FONT_PX - 1,
      }),
      barX(bars, { x: "value", y, rx: 2, className: "bars", title: ({ label }) => label }),
      text(bars, {
        x: ({ value }) => Math.max(value, 0),
        y,
        text: ({ value }) => figure(value),
        textAnchor: "start",
        dx: GAP_PX / 2,
        className: "figures",
      }),
      ruleX([0], { className: "zero" }),
    ],
  });
}

export function linePlot(points: readonly Point[], width: number): Element {
  const names = [...new Set(points.map(({ series }) => series))];
  const colour = ({ series }: Point) =>
    series === undefined ? "currentColor" : `var(--series-${names.indexOf(series)})`;
  const channels = { x: "time", y: "value" };
  const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
  const times = points.length / names.length;
  const ticks = Math.min(times - 1, width / 110);
  return plot({
    width,
    height: Math.min(260, 0.7 * width),
    style: FACE.style,
    marginTop: 12,
    marginLeft: 40,
    marginRight: 20,
    marginBottom: 38,
    color: { type: "identity" },
    x: { type: "utc", label: null, ticks },
    y: { label: null, zero: true, nice: true, ticks: 4, tickSize: 0, tickFormat: compact.format },
    marks: [
      gridY({ ticks: 4 }),
      ruleY([0], { className: "zero" }),
      lineY(points, { ...channels, z: "series", stroke: colour, strokeWidth: 2, className: "line" }),
      times * DOT_ROOM_PX <= width ? dot(points, { ...channels, r: 3, fill: colour, className: "line" }) : null,
      tip(points, pointer({ ...channels, title: ({ label, value }) => `${label}: ${figure(value ?? 0)}` })),
    ],
  });
}
