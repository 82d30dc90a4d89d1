// The only module that imports the chart library, so that the page fetches it when it first needs a chart.
import { axisY, barX, dot, gridY, lineY, plot, pointerX, ruleX, ruleY, text, tip } from "@observablehq/plot";
import { typeface } from "../trees/measure.ts";
import { figure } from "./format.ts";

export interface Bar {
  readonly label: string;
  readonly value: number;
}

export interface Point {
  readonly x: Date | number;
  /** A gap in the line where it is null. */
  readonly y: number | null;
  /** `x`, for reading. */
  readonly label: string;
}

const FONT_PX = 13;
const FACE = typeface(FONT_PX, "sans");
const BAR_PX = 26;
const GAP_PX = 10;
/** With more points than this, dots would hide the line. */
const MOST_DOTS = 60;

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
  const channels = { x: "x", y: "y" };
  const title = ({ label, y }: Point) => `${label}: ${figure(y ?? 0)}`;
  const ticks = Math.min(points.length, Math.floor(width / 90));
  const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
  return plot({
    width,
    height: Math.min(260, 0.6 * width),
    style: FACE.style,
    marginLeft: 46,
    marginRight: 24,
    marginBottom: 38,
    // Numbers on this axis are years and the like: whole, and with no commas.
    x: { label: null, ticks, tickFormat: points[0].x instanceof Date ? undefined : (x) => (x % 1 ? "" : String(x)) },
    y: { label: null, zero: true, nice: true, ticks: 5, tickSize: 0, tickFormat: compact.format },
    marks: [
      gridY({ ticks: 5 }),
      ruleY([0], { className: "zero" }),
      lineY(points, { ...channels, strokeWidth: 2, className: "line" }),
      points.length <= MOST_DOTS ? dot(points, { ...channels, r: 3, fill: "currentColor", className: "line" }) : null,
      tip(points, pointerX({ ...channels, title })),
    ],
  });
}
