import type { Span } from "@espalier/trees";
import { composed, SPACE, shapeOf } from "../characters.ts";
import { type Atom, atomsOf } from "./atoms.ts";
import { type MultiwordRules, MultiwordSplitter } from "./multiword.ts";

export interface Token extends Span {
  readonly form: string;
  /** The forms of its words: more than one for a multiword token. */
  readonly words: readonly string[];
}

export interface TokeniserData {
  /** A linear classifier over `boundaryFeatures`. A positive sum is a token boundary. */
  readonly weights: readonly (readonly [feature: string, weight: number])[];
  readonly multiwords: MultiwordRules;
}

/** A longer run without a space is cut, which bounds the work of every pattern. */
const MAX_RUN_LENGTH = 4096;
const RUN = new RegExp(`[^${SPACE}]{1,${MAX_RUN_LENGTH}}`, "gu");
const PLAIN_WORD = /^[a-zA-Z]+$/;
const OPENING_MARKUP = /^[(["]?[*_`]{1,3}(?=[^*_`])/;
const CLOSING_MARKUP = /(?<=[^*_`])[*_`]{1,3}[)\]".,;:!?]{0,3}$/;

/** Splits at spaces, then decides each place where two atoms meet. Its conventions are those of its treebank. */
export class Tokeniser {
  readonly #weights: ReadonlyMap<string, number>;
  readonly #multiwords: MultiwordSplitter;

  constructor({ weights, multiwords }: TokeniserData) {
    this.#weights = new Map(weights);
    this.#multiwords = new MultiwordSplitter(multiwords);
  }

  tokenise(text: string): Token[] {
    const tokens: Token[] = [];
    const add = (start: number, end: number) => {
      const form = composed(text.slice(start, end));
      tokens.push({ start, end, form, words: this.#multiwords.split(form) });
    };
    const runs = [...text.matchAll(RUN)];
    runs.forEach(({ 0: run, index }, position) => {
      let start = index;
      if (!PLAIN_WORD.test(run)) {
        const atoms = atomsOf(run);
        const markup = markupEdges(run);
        let end = start;
        for (let at = 1; at < atoms.length; at++) {
          end += atoms[at - 1].length;
          const features = boundaryFeatures(atoms, at, runs[position + 1]?.[0]);
          if (!markup.includes(end - index) && boundaryScore(this.#weights, features, atoms, at) <= 0) continue;
          add(start, end);
          start = end;
        }
      }
      add(start, index + run.length);
    });
    return tokens;
  }
}

/** Where Markdown's emphasis and code marks meet the text inside them. Treebanks have too few to learn from. */
function markupEdges(run: string): number[] {
  return [OPENING_MARKUP.exec(run)?.[0].length ?? -1, run.search(CLOSING_MARKUP)];
}

export function boundaryScore(
  weights: ReadonlyMap<string, number>,
  features: readonly string[],
  atoms: readonly Atom[],
  at: number,
): number {
  // Without evidence, symbols stand alone, and letters of a script that the treebank lacks stay together.
  let score = atoms[at - 1].unspaced && atoms[at].unspaced ? -1 : 1;
  for (const feature of features) score += weights.get(feature) ?? 0;
  return score;
}

const EDGE = { folded: "", shape: "" };

/**
 * Describes the place before `atoms[at]`. Every feature names both atoms beside it, so that nothing learned about
 * some characters spills over to others.
 */
export function boundaryFeatures(atoms: readonly Atom[], at: number, nextRun = ""): string[] {
  const [a, b, c, d, e, f] = [-3, -2, -1, 0, 1, 2].map((offset) => atoms[at + offset] ?? EDGE);
  const shapes = `${c.shape} ${d.shape}`;
  const left = `${c.folded} ${d.shape}`;
  const right = `${c.shape} ${d.folded}`;
  const both = `${c.folded} ${d.folded}`;
  const features = [
    `a${shapes.toLowerCase().replace(/(.)\1/g, "$1")}`,
    `b${shapes}`,
    `c${b.shape} ${shapes}`,
    `d${shapes} ${e.shape}`,
    `e${b.shape} ${shapes} ${e.shape}`,
    `f${a.shape} ${b.shape} ${shapes}`,
    `g${shapes} ${e.shape} ${f.shape}`,
    `h${left}`,
    `i${right}`,
    `j${both}`,
    `k${b.folded} ${left}`,
    `l${right} ${e.folded}`,
    `m${b.folded} ${both}`,
    `n${both} ${e.folded}`,
    `o${left} ${e.shape}`,
    `p${b.shape} ${right}`,
    `q${c.folded.slice(-1)} ${d.shape} ${e.shape}`,
    `r${c.length} ${shapes} ${e.shape}`,
    `s${b.shape} ${shapes} ${d.length} ${atoms.at(-1)?.shape}`,
  ];
  // Whether a final full stop belongs to an abbreviation depends on what follows.
  if (e === EDGE) {
    const next = shapeOf(nextRun.slice(0, 1));
    features.push(`t${shapes} ${next}`, `u${left} ${next}`);
  }
  return features;
}
