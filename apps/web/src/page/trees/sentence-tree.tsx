import { stratify } from "d3-hierarchy";
import { useMemo } from "preact/hooks";
import type { ShownNode } from "../../api.ts";
import { Arcs, type DrawingProps } from "./arcs.tsx";
import { type Branch, Branches } from "./branches.tsx";
import { directionOf } from "./direction.ts";
import { Scroller } from "./scroller.tsx";

interface SentenceTreeProps {
  nodes: readonly ShownNode[];
  /** The IDs of the nodes to mark, each with a name to write under it, which may be empty. */
  marked?: readonly (readonly [name: string, id: number])[];
}

/** Draws a dependency or constituent tree. It is memoised, so that typing elsewhere on the page does not redraw it. */
export function SentenceTree({ nodes, marked = [] }: SentenceTreeProps) {
  return useMemo(() => draw(nodes, marked), [nodes, JSON.stringify(marked)]);
}

function draw(nodes: readonly ShownNode[], marked: NonNullable<SentenceTreeProps["marked"]>) {
  // A forest comes as words with no single root, and is not drawn.
  const Drawing = nodes[0]?.word ? Arcs : nodes.filter(({ head }) => head === 0).length === 1 && Constituents;
  if (!Drawing) return null;
  const marks = new Map<number, string>();
  for (const [name, id] of marked) marks.set(id, [marks.get(id), name].filter(Boolean).join(", "));
  const dir = directionOf(nodes.map(({ label, isWord }) => (isWord ? label : "")).join(""));
  return (
    <Scroller label="Tree" subject={marks} dir={dir}>
      <Drawing nodes={nodes} marks={marks} isMirrored={dir === "rtl"} />
    </Scroller>
  );
}

function Constituents({ nodes, marks, isMirrored }: DrawingProps) {
  const branches = nodes.map(({ label, isWord }, at): Branch => {
    const style = `${isWord ? "leaf" : "category"}${marks.has(at + 1) ? " marked" : ""}`;
    const name = marks.get(at + 1);
    return name && !isWord ? { label: `${name}: ${label}`, style } : { label, isWord, style, note: name };
  });
  const root = stratify<Branch>()
    .id((_, at) => String(at + 1))
    .parentId((_, at) => (nodes[at].head ? String(nodes[at].head) : undefined))(branches);
  return <Branches root={root} title="Constituent tree" keepsWordOrder isMirrored={isMirrored} />;
}
