// Notices a column that is read as text, though people would order it as amounts, times or dates.
//   "9 kg", "12 kg"  ->  as texts, the first is the greater
import { MONTHS } from "@espalier/text/word-classes";
import { type Cell, type Judgement, quoted, shareOf, type TypeSetting, trimmed } from "./judgement.ts";

const AMOUNT = /^(?:\p{L}{1,3}\.? |[^\p{L}\d]{0,3})\d[\d.,'’ ]*([^\d\s]{0,10})$/u;
/** Matches dates that sort wrongly as text: those that do not start with the year, or whose month has one digit. */
const DATE = /^(?!\d{4})[^@]{1,25}\b(?:19|20)\d\d\b(?:\W+\d\d?:.*)?$|^\d{4}(?:[-/.]\d(?!\d)|年)/;
const MONTH = new RegExp(`^(?:${MONTHS.flatMap((name) => [name, name.slice(0, 3)]).join("|")})(?:\\W\\d\\d)?$`, "i");
const TIME = /^\d+:\d\d/;
const LOOSE_TIME = /^\d:|[ap]m$/i;

/** Returns a doubt if a text column looks like amounts, times or dates. `cells` excludes blanks and placeholders. */
export function doubtAboutOrder(cells: readonly Cell[]): Judgement["unsortable"] {
  const texts = cells.map(({ text }) => trimmed(text));
  const hasLooseTimes = texts.some((text) => TIME.test(text) && LOOSE_TIME.test(text));
  const patterns = [AMOUNT, DATE, MONTH, ...(hasLooseTimes ? [TIME] : [])];
  const isFigure = ({ text }: Cell) => patterns.some((pattern) => pattern.test(trimmed(text)));
  const example = cells.find((cell) => isFigure(cell) && !/^\d+$/.test(trimmed(cell.text)));
  const other = example ?? cells.find((cell) => !isFigure(cell));
  if (!other || shareOf(cells, isFigure) < 0.5) return undefined;

  const [unit, ...others] = new Set(texts.flatMap((text) => AMOUNT.exec(text)?.[1] || []));
  const reading: TypeSetting[] = !example ? [{ type: "number" }] : unit && others.length === 0 ? [{ unit }] : [];
  return {
    problem: `holds ${quoted(other)}, so it is read as text, whose order is not that of amounts or dates.`,
    settings: [...reading, { type: "text" }],
  };
}
