export interface MeasuredWord {
  /** The ID of its head, or 0. */
  readonly head: number;
  readonly width: number;
  /** The least distance from its head that leaves room for the label of the arc. */
  readonly reach: number;
}

export interface ArcLayout {
  readonly centres: readonly number[];
  /** The height of the arc to each word, in levels counted from 1. */
  readonly levels: readonly number[];
  readonly width: number;
}

/**
 * Lays out a dependency tree: words as close as their labels allow, and each arc just above the shorter ones it spans.
 */
export function layOutArcs(words: readonly MeasuredWord[], gap: number): ArcLayout {
  const arcs = words.flatMap(({ head, reach }, at) =>
    head === 0 ? [] : { at, reach, left: Math.min(at, head - 1), right: Math.max(at, head - 1) },
  );
  const endingAt = words.map((): typeof arcs => []);
  for (const arc of arcs) endingAt[arc.right].push(arc);

  const centres: number[] = [];
  let width = 0;
  for (const [at, word] of words.entries()) {
    const clear = width + gap + word.width / 2;
    centres.push(Math.max(clear, ...endingAt[at].map(({ left, reach }) => centres[left] + reach)));
    width = centres[at] + word.width / 2;
  }

  // The highest arc so far over the space after each word.
  const heights = new Int32Array(words.length);
  const levels = words.map(() => 0);
  for (const { at, left, right } of arcs.sort((a, b) => a.right - a.left - (b.right - b.left))) {
    levels[at] = 1 + heights.subarray(left, right).reduce((a, b) => Math.max(a, b));
    heights.fill(levels[at], left, right);
  }
  const rootLevel = 1 + heights.reduce((a, b) => Math.max(a, b), 0);
  return { centres, levels: levels.map((level) => level || rootLevel), width: Math.ceil(width + gap) };
}
