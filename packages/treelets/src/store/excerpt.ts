import type { Numbers } from "./arrays.ts";
import type { AnyColumn, Column } from "./kinds.ts";
import { type Part, Segment } from "./segment.ts";
import { noSteps } from "./steps.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A segment made of selected trees of another. It shares that segment's vocabularies, and reads only those trees. */
export class Excerpt extends Segment {
  constructor(
    readonly whole: Segment,
    /** The numbers that the selected trees have in `whole`, ascending. */
    readonly trees: Int32Array,
  ) {
    const starts = new Int32Array(trees.length + 1);
    for (let at = 0; at < trees.length; at++)
      starts[at + 1] = starts[at] + whole.starts[trees[at] + 1] - whole.starts[trees[at]];
    const rows = starts[trees.length];
    const load = (name: string) => loadPart(whole, trees, starts, name);
    const nodes = whole.targets ? (load("targets") as Int32Array).filter((node, row) => node === row).length : rows;
    super(whole.kind, { trees: trees.length, nodes: nodes - trees.length, rows, widest: whole.size.widest }, { load });
  }

  override vocabulary(column: AnyColumn): Vocabulary {
    return this.whole.vocabulary(column);
  }

  override text(name: "comments" | "extras", tree: number): string {
    return this.whole.text(name, this.trees[tree]);
  }
}

function loadPart(whole: Segment, trees: Int32Array, starts: Int32Array, name: string): Part | undefined {
  const rows = starts[trees.length];
  // Neighbouring trees are copied in one piece.
  const gather = <Values extends Numbers>(values: Values, stretchOf: (first: number, last: number) => Values) => {
    for (let first = 0, last = 0; first < trees.length; first = ++last) {
      while (last + 1 < trees.length && trees[last + 1] === trees[last] + 1) last++;
      values.set(stretchOf(trees[first], trees[last]), starts[first]);
    }
    return values;
  };
  const [folder, column] = name.split("/");
  if (folder === "column")
    return gather(new Uint16Array(rows), (first, last) => whole.rowsOf(column as Column, first, last));
  switch (name) {
    case "steps/parent":
      return gather(noSteps(rows, whole.size.widest), (first, last) => whole.stepsOf(first, last));
    case "starts":
      return starts;
    case "files":
    case "lines":
      return trees.map((tree) => whole[name][tree]);
    case "targets":
    case "hyperedges": {
      const pointers = whole[name];
      if (!pointers) return undefined;
      const steps = gather<Int32Array>(new Int32Array(rows), (first, last) =>
        pointers.slice(whole.starts[first], whole.starts[last + 1]).map((row, at) => row - whole.starts[first] - at),
      );
      return steps.map((step, row) => row + step);
    }
  }
  return undefined;
}
