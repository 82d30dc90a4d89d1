/**
 * Line cues are features, based on line lengths, that help the sentence boundary network tell a wrapped line from one
 * that was ended on purpose.
 */

/** The names of the cues. Models store a row of weights for each, in this order. */
export const LINE_CUES = [
  "full",
  "nearlyFull",
  "short",
  "othersFull",
  "othersShort",
  "onlyBreak",
  "narrow",
  "wide",
] as const;

/** The cues at one gap between words, as indices into `LINE_CUES`. Empty if no line ends there. */
export type LineCues = readonly number[];

export const NO_CUES: LineCues = [];

/** A line counts as short if, with the next word added, it fills less than this share of its paragraph's width. */
const FULL_LINE_SHARE = 0.7;
const USUAL_WIDTH = { least: 45, most: 100 };
const WIDEST_WRAP = 200;

/** The cues of the break after each line of a paragraph but the last. */
export function lineCues(lines: readonly string[]): LineCues[] {
  // A line without a space, such as a long URL, could not be wrapped, so it does not count towards the width.
  const width = lines.reduce((widest, line) => Math.max(widest, line.includes(" ") ? line.length : 0), 0);
  const fits = lines.slice(1).map((line, above) => {
    const withNextWord = lines[above].length + line.search(/\s|$/);
    if (width > WIDEST_WRAP || withNextWord < FULL_LINE_SHARE * width) return "short";
    return withNextWord < width ? "nearlyFull" : "full";
  });
  const shortLines = fits.filter((fit) => fit === "short").length;
  return fits.map((fit) => {
    const othersAreShort = 2 * (shortLines - Number(fit === "short")) >= fits.length - 1;
    const cues: (typeof LINE_CUES)[number][] = [fit];
    cues.push(fits.length === 1 ? "onlyBreak" : othersAreShort ? "othersShort" : "othersFull");
    if (width < USUAL_WIDTH.least) cues.push("narrow");
    if (width > USUAL_WIDTH.most) cues.push("wide");
    return cues.map((cue) => LINE_CUES.indexOf(cue));
  });
}
