import type { Span } from "@espalier/trees";
import { composed, SPACE, shapeOf } from "../characters.ts";
import { type Atom, atomsOf } from "./atoms.ts";
import { hashOf, mix } from "./hash.ts";
import { type MultiwordRules, MultiwordSplitter } from "./multiword.ts";

export interface Token extends Span {
  readonly form: string;
  /** The forms of its words: more than one for a multiword token. */
  readonly words: readonly string[];
}

export interface TokeniserData {
  /**
   * The hashed `boundaryFeatures` of a linear classifier, parallel to `weights`. A positive sum is a token boundary.
   */
  readonly features: Int32Array;
  readonly weights: Float32Array;
  readonly multiwords: MultiwordRules;
  /** Whether the treebank keeps an abbreviation and its full stop together. */
  readonly joinsInnerStops: boolean;
}

/** The longest run of non-space characters that is tokenised as a whole. The limit bounds the time of every regex. */
const MAX_RUN_LENGTH = 4096;
const RUN = new RegExp(`[^${SPACE}]{1,${MAX_RUN_LENGTH}}`, "gu");
const PLAIN_WORD = /^[a-zA-Z]+$/;
const OPENING_MARKUP = /^[(["]?[*_`]{1,3}(?=[^*_`])/;
const CLOSING_MARKUP = /(?<=[^*_`])[*_`]{1,3}[)\]".,;:!?]{0,3}$/;

/**
 * Splits text at spaces, then asks a classifier whether to split between each two atoms (see `Atom`). It follows the
 * conventions of the treebank that it was trained on.
 */
export class Tokeniser {
  readonly joinsInnerStops: boolean;
  readonly #weights = new Map<number, number>();
  readonly #multiwords: MultiwordSplitter;

  constructor({ features, weights, multiwords, joinsInnerStops }: TokeniserData) {
    this.joinsInnerStops = joinsInnerStops;
    for (let at = 0; at < features.length; at++) this.#weights.set(features[at], weights[at]);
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

/**
 * Finds the offsets just inside Markdown's opening and closing emphasis or code marks, or -1 for none. This is a rule
 * because treebanks have too few examples to learn from.
 */
function markupEdges(run: string): number[] {
  return [OPENING_MARKUP.exec(run)?.[0].length ?? -1, run.search(CLOSING_MARKUP)];
}

export function boundaryScore(
  weights: ReadonlyMap<number, number>,
  features: readonly number[],
  atoms: readonly Atom[],
  at: number,
): number {
  // By default, split, except between letters of a script without spaces, which the treebank may not have covered.
  let score = atoms[at - 1].unspaced && atoms[at].unspaced ? -1 : 1;
  for (const feature of features) score += weights.get(feature) ?? 0;
  return score;
}

const FULL_STOP = hashOf(".");
const HYPHEN = hashOf("-");
const LETTERS = hashOf("x");
const EDGE: Atom = { length: 0, folded: 0, lastLetter: 0, shape: 0, kind: 0, unspaced: false };

/**
 * Returns the hashed features of the gap before `atoms[at]`, which lies between c and d in the window of atoms a b c d
 * e f. Every feature involves both c and d, so that nothing learned about some characters spills over to others.
 */
export function boundaryFeatures(atoms: readonly Atom[], at: number, nextRun = ""): number[] {
  const atom = (index: number) => (index >= 0 && index < atoms.length ? atoms[index] : EDGE);
  const [a, b, c, d, e, f] = [atom(at - 3), atom(at - 2), atom(at - 1), atom(at), atom(at + 1), atom(at + 2)];
  const shapes = mix(c.shape, d.shape);
  const left = mix(c.folded, d.shape);
  const right = mix(c.shape, d.folded);
  const both = mix(c.folded, d.folded);
  const next = hashOf(shapeOf(nextRun.slice(0, 1)));
  // Only the word itself tells "Mrs." from "Bob.", so nothing is guessed from its shape.
  if (d.folded === FULL_STOP && c.kind === LETTERS && c.length > 1 && b.folded !== FULL_STOP && e.kind !== LETTERS) {
    return [mix(both, c.shape), mix(mix(both, c.shape), e === EDGE ? next : e.shape)];
  }
  const features = [
    mix(c.kind, d.kind),
    shapes,
    mix(shapes, b.shape),
    mix(shapes, e.shape),
    mix(mix(shapes, b.shape), e.shape),
    mix(mix(shapes, b.shape), a.shape),
    mix(mix(shapes, e.shape), f.shape),
    left,
    right,
    both,
    mix(left, b.folded),
    mix(right, e.folded),
    mix(both, b.folded),
    mix(both, e.folded),
    mix(left, e.shape),
    mix(right, b.shape),
    mix(mix(c.lastLetter, d.shape), e.shape),
    mix(mix(shapes, c.length), e.shape),
    mix(mix(mix(shapes, b.shape), d.length), atom(atoms.length - 1).shape),
  ];
  // Whether a final full stop belongs to an abbreviation depends on what follows.
  if (e === EDGE) features.push(mix(shapes, next), mix(left, next));
  // The next word also helps with a hyphen: a capital after "Jean-Paul" suggests one first name.
  else if (c.folded === HYPHEN || d.folded === HYPHEN) {
    const around = mix(mix(mix(shapes, b.shape), e.shape), atoms.length);
    features.push(mix(around, next));
  }
  return features.map((feature, template) => mix(feature, template));
}
