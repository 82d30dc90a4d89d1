/** Makes training passages for the sentence boundary network, with line breaks like those of real text. */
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
  /** The line cues of the gap after each word. */
  readonly cues: readonly LineCues[];
}

/**
 * The layouts to draw from, repeated to weight them: `flat` has no line breaks, `wrapped` is wrapped to a width, and
 * `chosen` has breaks where a writer might put them.
 */
const LAYOUTS = ["flat", "flat", "flat", "flat", "wrapped", "wrapped", "wrapped", "chosen", "chosen"] as const;
const MOST_SENTENCES = 6;
/** How often a passage runs on into the next paragraph, as in text that has lost its blank lines. */
const RUN_ON_SHARE = { flat: 0.3, wrapped: 0.4, chosen: 0.8 };
/** How often an abbreviation is split from its full stop, to imitate one that the tokeniser does not know. */
const UNKNOWN_ABBREVIATION_SHARE = 0.6;
/** How often a word is cut short and given a full stop, to teach abbreviations that only context reveals. */
const CLIPPED_SHARE = { beforeNumber: 0.12, other: 0.012 };
const WRAP = { least: 25, most: 110 };
/** The shares by which a full line may fall short of the width, as in proportional type. Each passage draws one. */
const RAGGEDNESS = [0, 0, 0.15, 0.3];

const isFinished = ({ forms }: Example) => /[.!?:"”)]$/.test(forms[forms.length - 1]);

export function passageFrom(examples: readonly Example[], start: number, random: Random): Passage {
  const layout = random.pick(LAYOUTS);
  const runsOn = random.next() < RUN_ON_SHARE[layout];
  const candidates = examples.slice(start, start + MOST_SENTENCES);
  const end = candidates.findIndex(({ opens }, at) => {
    if (at === 0 || opens === undefined) return false;
    // In the flat layout, stop after a heading or other unpunctuated paragraph: only a line break would show its end.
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

/** Wraps the words to a random width. Returns, for each word, whether a line ends after it. */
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

/**
 * Marks the words after which a writer might break the line: the end of each paragraph and of each unpunctuated
 * sentence, the ends of some other sentences, and now and then a comma.
 */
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
