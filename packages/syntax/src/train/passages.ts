/** Running text for the boundary network, laid out in the ways that people lay it out. */
import type { Random } from "@espalier/tensor";
import { SHORT_WORD } from "../segment/abbreviations.ts";
import { type LineCues, lineCues, NO_CUES } from "../segment/line-cues.ts";
import { type Example, varied } from "./examples.ts";

export interface PassageWord {
  readonly form: string;
  readonly spaceAfter: boolean;
  readonly ends?: "sentence" | "paragraph";
}

export interface Passage {
  readonly words: readonly PassageWord[];
  /** Of the place after each word. */
  readonly cues: readonly LineCues[];
}

/** Without line breaks; wrapped to a width; or broken where the writer chose. Repeating one makes it likelier. */
const LAYOUTS = ["flat", "flat", "flat", "flat", "wrapped", "wrapped", "wrapped", "chosen", "chosen"] as const;
const MOST_SENTENCES = 6;
/** How often a passage runs on into the next paragraph, as in text that has lost its blank lines. */
const RUN_ON_SHARE = { flat: 0.3, wrapped: 0.4, chosen: 0.8 };
/** How often an abbreviation stands apart from its full stop, as one does that the tokeniser has never met. */
const UNKNOWN_ABBREVIATION_SHARE = 0.6;
/** How often a word is cut short and given a full stop, to teach abbreviations that only context reveals. */
const CLIPPED_SHARE = { beforeNumber: 0.12, other: 0.012 };
const WRAP = { least: 25, most: 110 };
/** In proportional type, a full line can have this much fewer characters than another. */
const RAGGEDNESS = [0, 0, 0.15, 0.3];

const isFinished = ({ forms }: Example) => /[.!?:"”)]$/.test(forms[forms.length - 1]);

export function passageFrom(examples: readonly Example[], start: number, random: Random): Passage {
  const layout = random.pick(LAYOUTS);
  const runsOn = random.next() < RUN_ON_SHARE[layout];
  const candidates = examples.slice(start, start + MOST_SENTENCES);
  const end = candidates.findIndex(({ opens }, at) => {
    if (at === 0 || opens === undefined) return false;
    // Nothing but a line break would show where a heading ends.
    return opens === "document" || !runsOn || (layout === "flat" && !isFinished(candidates[at - 1]));
  });
  const sentences = candidates.slice(0, end < 0 ? undefined : end);
  // `varied` may drop the final full stop, so only the last sentence is varied: elsewhere that would hide a boundary.
  sentences.push(varied(sentences.pop() as Example, random));

  const words = sentences.flatMap((sentence, at) => wordsOf(sentence, sentences[at + 1]?.opens !== undefined, random));
  if (layout === "flat") return { words, cues: words.map(() => NO_CUES) };
  return { words, cues: cuesOf(words, layout === "wrapped" ? wrappedEnds(words, random) : chosenEnds(words, random)) };
}

function wordsOf({ forms, spaceAfter }: Example, endsParagraph: boolean, random: Random): PassageWord[] {
  const stopped = (form: string, at: number) => [
    { form, spaceAfter: false },
    { form: ".", spaceAfter: spaceAfter[at] },
  ];
  return forms.flatMap((form, at): PassageWord[] => {
    const word = { form, spaceAfter: spaceAfter[at] };
    if (at === forms.length - 1) return [{ ...word, ends: endsParagraph ? "paragraph" : "sentence" }];
    if (form.endsWith(".") && SHORT_WORD.test(form.slice(0, -1))) {
      return random.next() < UNKNOWN_ABBREVIATION_SHARE ? stopped(form.slice(0, -1), at) : [word];
    }
    if (random.next() >= CLIPPED_SHARE[/^\d/.test(forms[at + 1]) ? "beforeNumber" : "other"]) return [word];
    const canClip = /^\p{L}{6,}$/u.test(form) && /^\p{Lu}/u.test(forms[0]) && /^[\p{Ll}\d,]/u.test(forms[at + 1]);
    const stem = form.slice(0, 2 + Math.floor(4 * random.next()));
    return canClip && /[^aeiouy]$/.test(stem) ? stopped(stem, at) : [word];
  });
}

/** For each word, whether its line ends after it. */
function wrappedEnds(words: readonly PassageWord[], random: Random): boolean[] {
  const width = WRAP.least + (WRAP.most - WRAP.least) * random.next();
  const raggedness = random.pick(RAGGEDNESS);
  const ends = words.map(({ ends }) => ends === "paragraph");
  let room = width;
  let lastSpace = -1;
  let run = 0;
  words.forEach(({ form, spaceAfter }, at) => {
    run += form.length;
    if (!spaceAfter) return;
    if (run > room && lastSpace >= 0) {
      ends[lastSpace] = true;
      room = width * (1 - raggedness * random.next());
    }
    room = ends[at] ? width : room - run - 1;
    [lastSpace, run] = [at, 0];
  });
  return ends;
}

/** After each paragraph and each sentence without a stop, after some other sentences, and now and then at a comma. */
function chosenEnds(words: readonly PassageWord[], random: Random): boolean[] {
  const share = random.next();
  return words.map(({ form, ends }) => {
    if (ends === undefined) return form === "," && random.next() < 0.02;
    return ends === "paragraph" || !/[.!?"”)]$/.test(form) || random.next() < share;
  });
}

function cuesOf(words: readonly PassageWord[], lineEnds: readonly boolean[]): LineCues[] {
  const breaks = words.map(({ spaceAfter }, at) => lineEnds[at] && spaceAfter && at + 1 < words.length);
  const text = words.map(({ form, spaceAfter }, at) => form + (breaks[at] ? "\n" : spaceAfter ? " " : "")).join("");
  const cues = lineCues(text.trimEnd().split("\n"));
  return breaks.map((endsLine) => (endsLine && cues.shift()) || NO_CUES);
}
