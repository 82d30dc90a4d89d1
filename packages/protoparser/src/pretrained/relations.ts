// The relation between each pair of tokens, as in RAT-SQL. Attention has a learned bias for each kind of relation.
import { type LinkedQuestion, NAME_LINK, rowFor, VALUE_LINK } from "./links.ts";
import type { Predicate } from "./predicates.ts";
import type { Situation, Token } from "./tokens.ts";

const REACH = 6;
const NAME_LEVELS = NAME_LINK.whole + 1;
const LINKS = NAME_LEVELS * (VALUE_LINK.exact + 1);

/** How two tables are related by foreign keys. Partners are both referred to by a third. */
const KINSHIP = { same: 0, parent: 1, child: 2, grandparent: 3, grandchild: 4, partner: 5, far: 6 } as const;
const KINSHIPS = KINSHIP.far + 1;

/** Relation kinds are numbered in blocks. This has each block's first number, and is filled in from `SIZES`. */
const FIRST = {} as Record<keyof typeof SIZES, number>;
const SIZES = {
  words: 2 * REACH + 1,
  wordToPredicate: LINKS,
  predicateToWord: LINKS,
  predicates: 4 * KINSHIPS,
  special: 3,
  partToPredicate: 6,
  predicateToPart: 6,
  partToWord: 8,
  wordToPart: 8,
  parts: 3,
};
export const RELATION_KINDS = Object.entries(SIZES).reduce((first, [block, size]) => {
  FIRST[block as keyof typeof SIZES] = first;
  return first + size;
}, 0);

/** For each level of a link, how much of the attention on a word is passed on to the predicate. */
const NAME_STRENGTHS = [0, 0.05, 0.15, 0.3, 0.5, 0.6, 0.7, 1];
const VALUE_STRENGTHS = [0, 0.4, 0.7, 1];

/** The relations between tokens. Each field is a square matrix, with a row and a column for each token. */
export interface TokenRelations {
  readonly kinds: Uint8Array;
  readonly byName: Float32Array;
  readonly byValue: Float32Array;
}

export interface Input extends TokenRelations {
  readonly tokens: readonly Token[];
}

function kinships(predicates: readonly Predicate[]): (a: number, b: number) => number {
  const parents = new Map<number, number[]>();
  for (const { table, refers } of predicates)
    if (refers !== undefined) parents.set(table, [...(parents.get(table) ?? []), refers]);
  const isParent = (child: number, parent: number) => parents.get(child)?.includes(parent);
  const isGrandparent = (child: number, end: number) => parents.get(child)?.some((parent) => isParent(parent, end));
  const kinshipOf = (a: number, b: number) => {
    if (a === b) return KINSHIP.same;
    if (isParent(a, b)) return KINSHIP.parent;
    if (isParent(b, a)) return KINSHIP.child;
    if (isGrandparent(a, b)) return KINSHIP.grandparent;
    if (isGrandparent(b, a)) return KINSHIP.grandchild;
    return [...parents.values()].some((both) => both.includes(a) && both.includes(b)) ? KINSHIP.partner : KINSHIP.far;
  };
  const known = new Map<number, number>();
  return (a, b) => {
    const key = a * predicates.length + b;
    const kinship = known.get(key) ?? kinshipOf(a, b);
    known.set(key, kinship);
    return kinship;
  };
}

/** The stems of a question's words that name no predicate and no value. A taught example may explain such words. */
export function unexplained(question: LinkedQuestion): Set<string> {
  const { words, names, values } = question;
  const isLinked = new Uint8Array(words.length);
  for (let at = 0; at < names.length; at++)
    if (names[at] >= NAME_LINK.spelling || values[at] > VALUE_LINK.meaning) isLinked[at % words.length] = 1;
  return new Set(words.flatMap(({ stem }, at) => (isLinked[at] ? [] : stem)));
}

export function relationsOf({ question, predicates, parts }: Situation, tokens: readonly Token[]): TokenRelations {
  const size = tokens.length;
  const kinds = new Uint8Array(size * size);
  const [byName, byValue] = [new Float32Array(kinds.length), new Float32Array(kinds.length)];
  const kinship = kinships(predicates);
  const words = question.words.length;
  const both = (i: number, j: number, forth: number, back: number, kind: number) => {
    kinds[i * size + j] = forth + kind;
    kinds[j * size + i] = back + kind;
  };
  for (const [i, { target, holds = [] }] of tokens.entries()) {
    const { kind, at } = target;
    if (kind === "word") {
      byValue[i * size + i] = 1;
      for (let j = 0; j < words; j++)
        kinds[i * size + j] = FIRST.words + REACH + Math.max(-REACH, Math.min(REACH, j - i));
    } else if (kind === "predicate") {
      const [names, values] = [question.names, question.values].map((levels) => rowFor(question, levels, at));
      for (let word = 0; word < words; word++) {
        both(word, i, FIRST.wordToPredicate, FIRST.predicateToWord, NAME_LEVELS * values[word] + names[word]);
        byName[word * size + i] = NAME_STRENGTHS[names[word]];
        byValue[word * size + i] = VALUE_STRENGTHS[values[word]];
      }
      const own = predicates[at];
      for (let j = words; tokens[j]?.target.kind === "predicate"; j++) {
        const otherAt = tokens[j].target.at;
        const other = predicates[otherAt];
        const special = [i === j, own.refers === otherAt, other.refers === at].indexOf(true);
        const pair = 2 * Number(own.table === at) + Number(other.table === otherAt);
        kinds[i * size + j] =
          special >= 0 ? FIRST.special + special : FIRST.predicates + pair * KINSHIPS + kinship(own.table, other.table);
      }
    } else {
      const { form, isLesson, source } = parts[at];
      const loose = unexplained(source.question);
      for (const [j, { target: other }] of tokens.entries()) {
        if (other.kind === "part") {
          kinds[i * size + j] = FIRST.parts + (i === j ? 0 : parts[other.at].isLesson === isLesson ? 1 : 2);
          byName[i * size + j] = Number(form.children.includes(parts[other.at].form));
        } else if (other.kind === "predicate") {
          const isHeld = holds.includes(other.at);
          const isBeside = holds.some((held) => predicates[held].table === predicates[other.at].table);
          both(
            i,
            j,
            FIRST.partToPredicate,
            FIRST.predicateToPart,
            3 * Number(isLesson) + (isHeld ? 2 : Number(isBeside)),
          );
          byName[i * size + j] = Number(isHeld);
        } else {
          const isValue = holds.some((held) => rowFor(question, question.values, held)[j] > 0);
          const isName = holds.some((held) => rowFor(question, question.names, held)[j] >= NAME_LINK.near);
          const kind = isValue ? 3 : isName ? 2 : Number(loose.has(question.words[j].stem));
          both(i, j, FIRST.partToWord, FIRST.wordToPart, 4 * Number(isLesson) + kind);
        }
      }
      byValue[i * size + i] = 1;
    }
  }
  return { kinds, byName, byValue };
}
