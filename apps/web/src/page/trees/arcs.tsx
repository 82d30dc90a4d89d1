import { useMemo, useState } from "preact/hooks";
import type { ShownNode } from "../../api.ts";
import { layOutArcs } from "./arc-layout.ts";
import { typeface } from "./measure.ts";

const [WORD, SMALL] = [typeface(17, "serif"), typeface(11, "sans")];
const [GAP, LEVEL, CORNER, TOP] = [14, 23, 9, 10];
/** Arcs leave a word this far to the side of the one that arrives. */
const STEM = 7;

export interface DrawingProps {
  nodes: readonly ShownNode[];
  /** What to write under each marked node, by its ID. */
  marks: ReadonlyMap<number, string>;
  isMirrored: boolean;
}

/** A dependency tree: its words in a row, under arcs from head to dependent. */
export function Arcs({ nodes, marks, isMirrored }: DrawingProps) {
  const [pointedAt, pointAt] = useState<number>();
  const { centres, levels, width } = useMemo(() => {
    const measured = nodes.map(({ head, label, word }, at) => ({
      head,
      width: Math.max(WORD.width(label), SMALL.width(word?.upos ?? ""), SMALL.width(marks.get(at + 1) ?? "")),
      reach: SMALL.width(word?.deprel ?? "") + STEM + 2 * CORNER + 2,
    }));
    return layOutArcs(measured, GAP);
  }, [nodes, marks]);
  const xOf = (id: number) => (isMirrored ? width - centres[id - 1] : centres[id - 1]);
  const base = TOP + LEVEL * levels.reduce((a, b) => Math.max(a, b));
  const height = base + ([...marks.values()].some(Boolean) ? 62 : 46);

  const arcs = nodes.map(({ head, word }, at) => {
    const id = at + 1;
    const [x, y] = [xOf(id), base - LEVEL * levels[at]];
    const side = head === 0 ? 0 : Math.sign(x - xOf(head));
    const from = head === 0 ? x : xOf(head) + side * STEM;
    const turn = side * CORNER;
    const rise = `M${from} ${base}V${y + CORNER}q0 ${-CORNER} ${turn} ${-CORNER}H${x - turn}q${turn} 0 ${turn} ${CORNER}`;
    const isMarked = marks.has(id) && marks.has(head);
    const isPointedAt = pointedAt === id || pointedAt === head;
    const shape = (
      <g key={id} class={`arc${isMarked ? " marked" : ""}${isPointedAt ? " pointed" : ""}`}>
        <path d={`${head === 0 ? `M${x} ${y}` : rise}V${base - 5}`} />
        <polygon points={`${x - 3.5},${base - 7} ${x + 3.5},${base - 7} ${x},${base}`} />
        <text x={(from + x) / 2} y={y + 3.5}>
          {word?.deprel}
        </text>
      </g>
    );
    return { shape, layer: Number(isMarked) + 2 * Number(isPointedAt) };
  });

  return (
    <svg width={width} height={height} role="img" aria-label="Dependency tree" style={SMALL.style}>
      {/* Arcs share their stems, so those that stand out are drawn last. */}
      {arcs.sort((a, b) => a.layer - b.layer).map(({ shape }) => shape)}
      {nodes.map(({ label, word }, at) => {
        const [id, mark] = [at + 1, marks.get(at + 1)];
        const half = WORD.width(label) / 2 + 5;
        return (
          <g
            key={id}
            class={mark === undefined ? "word" : "word marked"}
            transform={`translate(${xOf(id)} ${base})`}
            onPointerEnter={() => pointAt(id)}
            onPointerLeave={() => pointAt(undefined)}
          >
            <title>{[word?.lemma, word?.xpos, word?.feats].filter((value) => value !== "_").join(" · ")}</title>
            <rect x={-half} y={3} width={2 * half} height={25} rx={5} />
            <text y={21} style={WORD.style}>
              {label}
            </text>
            <text y={41} class="tag">
              {word?.upos}
            </text>
            {mark && (
              <text y={57} class="name">
                {mark}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
