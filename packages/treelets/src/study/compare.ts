import { InputError } from "@espalier/io";
import type { Warning } from "../search/context.ts";
import { requestNarrower } from "../search/group-request.ts";
import { groupMatches } from "../search/search.ts";
import { perMillion, type Treebank } from "../store/treebank.ts";
import { Catalogue, type TreeletOptions } from "./catalogue.ts";
import { countTreelets } from "./count-treelets.ts";
import { overBudget, requireDependencyTrees } from "./errors.ts";
import { type RankOptions, rank } from "./ranking.ts";
import { type Frequencies, keyness, logRatio } from "./scores.ts";
import { requestForTreelet, textOfTreelet } from "./treelet-text.ts";
import { overlap, unknownRelations } from "./warnings.ts";

const signOf = ({ matches, referenceMatches, words, referenceWords }: Frequencies) =>
  Math.sign(matches * referenceWords - referenceMatches * words);

const RANKINGS = {
  logLikelihood: (frequencies: Frequencies) => signOf(frequencies) * keyness(frequencies),
  logRatio,
};

/** Options for ranking a comparison's rows. `minCount` applies to the sum of a row's counts in both corpora. */
export type ComparisonOptions = RankOptions<keyof typeof RANKINGS>;

export interface ComparedRow {
  /** A group's value for each key, or a treelet's text. */
  readonly values: readonly string[];
  readonly matches: number;
  readonly perMillion: number;
  readonly referenceMatches: number;
  readonly referencePerMillion: number;
  /** Whether this row's relative frequency is higher or lower in the target corpus than in the reference. */
  readonly direction: "more" | "less" | "neither";
  /** The keyness, G². It is never negative. */
  readonly logLikelihood: number;
  /** The Bayesian information criterion, G² − ln(words of both corpora). Above 2, it is evidence of a difference. */
  readonly bic: number;
  /** The effect size: log₂ of the ratio of the two relative frequencies, target over reference. */
  readonly logRatio: number;
  /** A request that finds the row's matches in either corpus. It is absent if `narrowRequest` cannot write one. */
  readonly request?: string;
}

export interface Comparison {
  readonly words: number;
  readonly referenceWords: number;
  /** The number of rows before `offset` and `limit` are applied. */
  readonly total: number;
  readonly rows: readonly ComparedRow[];
  readonly warnings: readonly Warning[];
}

/** Ranks treelets by how they set a corpus apart from a reference. It counts every treelet of the given sizes. */
export function compareTreelets(
  target: Treebank,
  reference: Treebank,
  options: TreeletOptions & ComparisonOptions = {},
): Comparison {
  const banks = [target, reference];
  for (const bank of banks)
    requireDependencyTrees(bank, "a comparison of treelets", "Compare the groups of a request instead.");
  const catalogue = new Catalogue(options);
  const count = (bank: Treebank) => countTreelets(bank, catalogue, options.budget);
  const describe = (id: number) => {
    const treelet = catalogue.treelet(id);
    return { values: [textOfTreelet(treelet)], request: requestForTreelet(treelet, catalogue.settings) };
  };
  const { skip, subtypes } = catalogue.settings;
  const warnings = [...overlap(target, reference), ...unknownRelations(banks, skip, subtypes)];
  return { ...compare(banks, count, describe, options), warnings };
}

/** Ranks a request's groups by how they set a corpus apart from a reference. With no keys, there is one group. */
export function compareGroups(
  target: Treebank,
  reference: Treebank,
  request: string,
  keys: readonly string[],
  options: ComparisonOptions = {},
): Comparison {
  const ids = new Map<string, number>();
  const valuesOf: (readonly string[])[] = [];
  const warnings = new Map<string, Warning>();
  const count = (bank: Treebank) => {
    const found = groupMatches(bank, request, keys, options);
    if (found.truncated) throw overBudget();
    for (const warning of found.warnings) warnings.set(warning.message, warning);
    const counts: number[] = new Array(ids.size).fill(0);
    for (const { values, matches } of found.groups) {
      const name = values.join("\n");
      if (!ids.has(name)) ids.set(name, valuesOf.push(values) - 1);
      counts[ids.get(name) as number] = matches;
    }
    return counts;
  };
  const narrow = requestNarrower(request, keys);
  const describe = (id: number) => ({ values: valuesOf[id], request: narrow(valuesOf[id]) });
  const compared = compare([target, reference], count, describe, options);
  return { ...compared, warnings: [...overlap(target, reference), ...warnings.values()] };
}

/** Scores and ranks items by keyness. `count` gives a corpus's counts by item ID, with the same IDs in both corpora. */
function compare(
  [target, reference]: readonly Treebank[],
  count: (bank: Treebank) => readonly number[],
  describe: (id: number) => Pick<ComparedRow, "values" | "request">,
  options: ComparisonOptions,
): Omit<Comparison, "warnings"> {
  const { rankBy = "logLikelihood", minCount = 1 } = options;
  const [words, referenceWords] = [target.words, reference.words];
  if (words === 0 || referenceWords === 0) {
    throw new InputError(`the ${words === 0 ? "corpus to study" : "reference corpus"} is empty.`, {
      remedy: "Check its condition.",
    });
  }
  const [counts, referenceCounts] = [count(target), count(reference)];
  const frequenciesOf = (id: number): Frequencies => ({
    matches: counts[id] ?? 0,
    referenceMatches: referenceCounts[id] ?? 0,
    words,
    referenceWords,
  });
  const listed: number[] = [];
  for (let id = 0; id < Math.max(counts.length, referenceCounts.length); id++) {
    const { matches, referenceMatches } = frequenciesOf(id);
    if (matches + referenceMatches >= Math.max(minCount, 1)) listed.push(id);
  }
  const rows = rank(listed, (id) => RANKINGS[rankBy](frequenciesOf(id)), options).map((id): ComparedRow => {
    const frequencies = frequenciesOf(id);
    const { matches, referenceMatches } = frequencies;
    const [sign, logLikelihood] = [signOf(frequencies), keyness(frequencies)];
    const { values, request } = describe(id);
    return {
      values,
      matches,
      perMillion: perMillion(matches, words),
      referenceMatches,
      referencePerMillion: perMillion(referenceMatches, referenceWords),
      direction: sign > 0 ? "more" : sign < 0 ? "less" : "neither",
      logLikelihood,
      bic: logLikelihood - Math.log(words + referenceWords),
      logRatio: logRatio(frequencies),
      request,
    };
  });
  return { words, referenceWords, total: listed.length, rows };
}
