import { useMemo, useState } from "preact/hooks";
import type { ShownNode } from "../../api.ts";
import { layOutArcs } from "./arc-layout.ts";
import { typeface } from "./measure.ts";

const [WORD, SMALL] = [typeface(17, "serif"), typeface(11, "sans")];
const [GAP, LEVEL, CORNER, TOP] = [14, 23, 9, 10];
/** The sideways offset, in pixels, of a word's outgoing arcs from its incoming arc. */
const STEM = 7;

export interface DrawingProps {
  nodes: readonly ShownNode[];
  /** What to write under each marked node, by its ID. */
  marks: ReadonlyMap<number, string>;
  isMirrored: boolean;
}

interface Arc {
  readonly id: number;
  readonly head: number;
  readonly label: string;
  /** Where the label stands. */
  readonly x: number;
  readonly y: number;
  readonly line: string;
  readonly tip: string;
}

function geometryOf({ nodes, marks, isMirrored }: DrawingProps) {
  const measured = nodes.map(({ head, label, word }, at) => {
    const labelWidth = SMALL.width(word?.deprel ?? "");
    const width = Math.max(WORD.width(label), SMALL.width(word?.upos ?? ""), SMALL.width(marks.get(at + 1) ?? ""));
    return { head, width, labelWidth, reach: labelWidth + STEM + 2 * CORNER + 6 };
  });
  const { centres, levels, width } = layOutArcs(measured, GAP);
  const xs = centres.map((centre) => Math.round(isMirrored ? width - centre : centre));
  const base = TOP + LEVEL * levels.reduce((a, b) => Math.max(a, b));

  const arcs = measured.map(({ head, labelWidth }, at): Arc => {
    const [to, y] = [xs[at], base - LEVEL * levels[at]];
    const arc = { id: at + 1, head, label: nodes[at].word?.deprel ?? "", y, tip: `M${to} ${base}l-3.5 -7h7z` };
    if (head === 0) return { ...arc, x: to, line: `M${to} ${y + 8}V${base - 5}` };
    const side = Math.sign(to - xs[head - 1]);
    const [from, turn, opening] = [xs[head - 1] + side * STEM, side * CORNER, side * (labelWidth / 2 + 3)];
    const x = (from + to) / 2;
    const rise = `M${from} ${base}V${y + CORNER}q0 ${-CORNER} ${turn} ${-CORNER}H${x - opening}`;
    return { ...arc, x, line: `${rise}M${x + opening} ${y}H${to - turn}q${turn} 0 ${turn} ${CORNER}V${base - 5}` };
  });
  return { xs, arcs, base, width, height: base + ([...marks.values()].some(Boolean) ? 62 : 46) };
}

/** Draws many arcs with just two SVG paths, since the number of elements is what makes a long tree slow to show. */
function Layer({ arcs, style }: { arcs: readonly Arc[]; style: string }) {
  return (
    <g class={`arc ${style}`}>
      <path d={arcs.map(({ line }) => line).join("")} class="lines" />
      <path d={arcs.map(({ tip }) => tip).join("")} class="tips" />
      {arcs.map(({ id, x, y, label }) => (
        <text key={id} x={x} y={y + 3.5}>
          {label}
        </text>
      ))}
    </g>
  );
}

/** A dependency tree: its words in a row, under arcs from head to dependent. */
export function Arcs(props: DrawingProps) {
  const { nodes, marks } = props;
  const [pointedAt, pointAt] = useState<number>();
  const { xs, arcs, base, width, height } = useMemo(() => geometryOf(props), [nodes, marks]);
  const styleOf = ({ id, head }: Arc) =>
    pointedAt === id || pointedAt === head ? "pointed" : marks.has(id) && marks.has(head) ? "marked" : "ordinary";
  const fonts = { ...SMALL.style, "--word-font": WORD.style.font };

  return (
    <svg width={width} height={height} role="img" aria-label="Dependency tree" style={fonts}>
      {/* Arcs from one head overlap, so the highlighted ones are drawn last, on top. */}
      {["ordinary", "marked", "pointed"].map((style) => (
        <Layer key={style} style={style} arcs={arcs.filter((arc) => styleOf(arc) === style)} />
      ))}
      {nodes.map(({ label, word }, at) => {
        const [id, x, mark] = [at + 1, xs[at], marks.get(at + 1)];
        const box = (mark !== undefined || pointedAt === id) && WORD.width(label) + 10;
        return (
          <g
            key={id}
            class={mark === undefined ? "word" : "word marked"}
            onPointerEnter={() => pointAt(id)}
            onPointerLeave={() => pointAt(undefined)}
          >
            {pointedAt === id && (
              <title>{[word?.lemma, word?.xpos, word?.feats].filter((value) => value !== "_").join(" · ")}</title>
            )}
            {box && <rect x={x - box / 2} y={base + 3} width={box} height={25} rx={5} />}
            <text x={x} y={base + 21} class="spelling">
              {label}
            </text>
            <text x={x} y={base + 41} class="tag">
              {word?.upos}
            </text>
            {mark && (
              <text x={x} y={base + 57} class="name">
                {mark}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
