export interface Underline {
  readonly start: number;
  readonly end: number;
  readonly style: "error" | "warning";
}

const TOKEN =
  /(?<comment>%.*)|(?<string>"(?:\\.|[^"\\])*")|(?<keyword>\b(?:pattern|without|with|global)\b(?=\s*\{))|(?<edge>-\[[^\]\n]*\]->|->>?)/g;

/** Splits a request into spans of text, each with the CSS classes that colour and underline it. */
export function highlight(request: string, underlines: readonly Underline[]): { text: string; style: string }[] {
  // The extra space gives a fault at the very end something to underline.
  const text = `${request} `;
  const tokens = [...text.matchAll(TOKEN)].map(({ 0: token, index, groups = {} }) => ({
    start: index,
    end: index + token.length,
    style: Object.keys(groups).find((name) => groups[name]),
  }));
  const ranges = [...tokens, ...underlines.map((line) => ({ ...line, end: Math.max(line.end, line.start + 1) }))];
  const cuts = [...new Set([0, text.length, ...ranges.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(1).map((to, at) => ({
    text: text.slice(cuts[at], to),
    style: ranges.flatMap(({ start, end, style }) => (start <= cuts[at] && to <= end ? style : [])).join(" "),
  }));
}
