import type { Numbers } from "./arrays.ts";
import type { Column } from "./kinds.ts";
import { Segment } from "./segment.ts";
import { noSteps } from "./steps.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Some trees of a stored segment, as a small segment of their own. It reads only their rows. */
export class Excerpt extends Segment {
  constructor(
    private readonly whole: Segment,
    /** For each of its trees, ascending, the number that it has in the whole. */
    readonly trees: Int32Array,
  ) {
    const starts = new Int32Array(trees.length + 1);
    for (const [at, tree] of trees.entries()) starts[at + 1] = starts[at] + whole.starts[tree + 1] - whole.starts[tree];
    const rows = starts[trees.length];
    const gather = <Values extends Numbers>(values: Values, stretchOf: (tree: number) => Values) => {
      for (let at = 0; at < trees.length; at++) values.set(stretchOf(trees[at]), starts[at]);
      return values;
    };
    const load = (name: string) => {
      const [folder, column] = name.split("/");
      if (folder === "column") return gather(new Uint16Array(rows), (tree) => whole.rowsOf(column as Column, tree));
      if (name === "steps/parent") return gather(noSteps(rows, whole.size.widest), (tree) => whole.stepsOf(tree));
      return name === "starts" ? starts : undefined;
    };
    super(whole.kind, { trees: trees.length, nodes: rows - trees.length, rows, widest: whole.size.widest }, { load });
  }

  override vocabulary(column: Column): Vocabulary {
    return this.whole.vocabulary(column);
  }

  override text(name: "comments" | "extras", tree: number): string {
    return this.whole.text(name, this.trees[tree]);
  }
}
