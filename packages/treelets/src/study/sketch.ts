import { type KeywordInContext, splitAtMatch } from "../marked-text.ts";
import { edgeLabel, wordTest } from "../retrieval/request-for.ts";
import type { Warning } from "../search/context.ts";
import { Search } from "../search/search.ts";
import { seek } from "../store/arrays.ts";
import { restoreSentence } from "../store/restore.ts";
import { type Origin, perMillion, type Treebank } from "../store/treebank.ts";
import { requireDependencyTrees } from "./errors.ts";
import { type Partner, PartnerCounts } from "./partners.ts";
import { rank } from "./ranking.ts";
import { logDice } from "./scores.ts";
import { unknownRelations, warning } from "./warnings.ts";

/** Subtracted from the score of a partner seen once, to rank it last. Rare words get a high logDice by chance. */
const SINGLE_PENALTY = 100;

/** A part of speech counts towards the warning about mixed tags only if it has this share of the lemma's uses. */
const MIN_TAG_SHARE = 0.05;

export interface SketchOptions {
  /** Counts only the lemma's uses with this part of speech. */
  readonly upos?: string;
  /** The most partners in each relation. The default is 5. */
  readonly limit?: number;
  /** Leaves out partners that occur with the lemma, in a relation, fewer times than this. */
  readonly minCount?: number;
  /** Relations to leave out. The default is `punct`. */
  readonly skip?: readonly string[];
}

export interface SketchPartner {
  readonly lemma: string;
  readonly matches: number;
  readonly perMillion: number;
  /** The association score, computed from `matches`, the relation's matches and the partner's own frequency. */
  readonly logDice: number;
  /**
   * The first sentence in which the two words are closest. `left`, `keyword` and `right` keep their spaces, and `tree`
   * is the sentence's number in the whole index.
   */
  readonly example: KeywordInContext & Origin & { readonly tree: number };
  /** A request that finds all the examples. In it, W is the sketched word and P the partner. */
  readonly request: string;
}

export interface SketchRelation {
  /** The relation's heading: "obj" lists the word's objects, and "obj of" the words whose object it is. */
  readonly name: string;
  readonly relation: string;
  readonly partnerIs: "dependent" | "head";
  /** How often the word occurs in this relation, with any partner. */
  readonly matches: number;
  readonly perMillion: number;
  readonly request: string;
  readonly partners: readonly SketchPartner[];
}

export interface Sketch {
  readonly lemma: string;
  readonly matches: number;
  readonly perMillion: number;
  readonly words: number;
  /** The relations that the word occurs in, commonest first. */
  readonly relations: readonly SketchRelation[];
  readonly warnings: readonly Warning[];
}

/** A lemma's most typical partners in each relation, as Kilgarriff's word sketches list them. */
export function sketchWord(bank: Treebank, lemma: string, options: SketchOptions = {}): Sketch {
  requireDependencyTrees(bank, "a word sketch", "Group the matches of a request instead.");
  const { upos, limit = 5, minCount = 1, skip = ["punct"] } = options;
  const lemmaTest = (label: string) => wordTest({ column: "lemma", label });
  const word = `W [${lemmaTest(lemma)}${upos === undefined ? "" : `, ${wordTest({ column: "upos", label: upos })}`}]`;
  // Compiling a request gives the warnings for a lemma or a tag that the index lacks.
  const unknownWords = new Search(bank, `pattern { ${word} }`).counts.warnings;
  const counts = new PartnerCounts(bank, lemma, upos);
  const warnings = [...unknownWords, ...unknownRelations([bank], options.skip ?? []), ...mixedTags(counts)];
  const frequency = (matches: number) => ({ matches, perMillion: perMillion(matches, bank.words) });

  const relations = counts.relations().flatMap(({ relation, partnerIs, matches, partners }) => {
    const listed = partners.filter((partner) => partner.matches >= minCount);
    if (skip.includes(relation) || listed.length === 0) return [];
    const edge = partnerIs === "head" ? `P -[${edgeLabel(relation)}]-> W` : `W -[${edgeLabel(relation)}]-> P`;
    const requestWith = (test: string) => `pattern { ${word}; P [${test}]; ${edge} }`;
    const scoreOf = (partner: Partner) =>
      logDice({ observed: partner.matches, row: matches, column: partner.frequency });
    const rankOf = (partner: Partner) => scoreOf(partner) - (partner.matches === 1 ? SINGLE_PENALTY : 0);
    return {
      name: partnerIs === "head" ? `${relation} of` : relation,
      relation,
      partnerIs,
      ...frequency(matches),
      request: requestWith("lemma"),
      partners: rank(listed, rankOf, { limit }).map((partner) => ({
        lemma: partner.lemma,
        ...frequency(partner.matches),
        logDice: scoreOf(partner),
        example: exampleAt(bank, partner.closest),
        request: requestWith(lemmaTest(partner.lemma)),
      })),
    };
  });
  return { lemma, ...frequency(counts.matches), words: bank.words, relations, warnings };
}

function mixedTags({ tags, matches }: PartnerCounts): Warning[] {
  const common = [...tags].filter(([, count]) => count >= MIN_TAG_SHARE * matches).sort(([, a], [, b]) => b - a);
  if (common.length < 2) return [];
  const list = common.map(([tag, count]) => `${tag} ${count}`).join(", ");
  return [warning(`this sketch mixes parts of speech (${list}). Give a UPOS to keep to one.`)];
}

/** The example for the arc whose dependent is at `row`: its sentence, split around the arc's two words. */
function exampleAt(bank: Treebank, row: number): SketchPartner["example"] {
  const at = seek(bank.firstRows, row + 1) - 1;
  const [segment, localRow] = [bank.segments[at], row - bank.firstRows[at]];
  const localTree = seek(segment.starts, localRow) - 1;
  const [tree, id] = [bank.firstTrees[at] + localTree, localRow - segment.starts[localTree]];
  // Examples lie all over the index, and reading their other columns would take most of a sketch's time.
  const sentence = restoreSentence(segment, localTree, ["form", "misc"]);
  const [left, match, right] = splitAtMatch(sentence, [id, sentence.words[id - 1].head]).map((part) => part.join(""));
  const keyword = match.trimEnd();
  return {
    tree: bank.numberInIndex(tree),
    ...bank.origin(tree),
    left,
    keyword,
    right: match.slice(keyword.length) + right,
  };
}
