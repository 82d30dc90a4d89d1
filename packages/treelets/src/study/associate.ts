import { InputError } from "@espalier/io";
import { declaredNodes } from "../search/compile.ts";
import type { Warning } from "../search/context.ts";
import { requestNarrower } from "../search/group-request.ts";
import { parseKey, RequestError } from "../search/parse.ts";
import { Search } from "../search/search.ts";
import { perMillion, type Treebank } from "../store/treebank.ts";
import { overBudget } from "./errors.ts";
import { type RankOptions, rank } from "./ranking.ts";
import { type Contingency, expectedOf, log10Fisher, logDice, logLikelihood, pmi } from "./scores.ts";
import { warning } from "./warnings.ts";

/** Matches a name, feature or value in a request. */
const WORD = /[\p{L}_](?:-?[\p{L}\d_'])*\$?/gu;

const signOf = (table: Contingency) => Math.sign(table.observed - expectedOf(table));

/** The scores that groups can be ranked by. G² and Fisher's test have no sign, so repelled groups' are negated. */
const RANKINGS = {
  logLikelihood: (table: Contingency) => signOf(table) * logLikelihood(table),
  fisher: (table: Contingency) => signOf(table) * -log10Fisher(table),
  pmi,
  logDice,
};

export type AssociationOptions = RankOptions<keyof typeof RANKINGS>;

export interface AssociatedGroup {
  /** The group's value for each key, in the order of the keys. */
  readonly values: readonly string[];
  /** The request's matches in this group. */
  readonly matches: number;
  readonly perMillion: number;
  /** How many of the group's matches also satisfy the clauses. */
  readonly observed: number;
  readonly observedPerMillion: number;
  /** The value that `observed` would have if the clauses were independent of the group. */
  readonly expected: number;
  readonly direction: "attracted" | "repelled" | "neither";
  /** G² of the 2×2 table. It is never negative. */
  readonly logLikelihood: number;
  /** Pointwise mutual information, in bits. Both it and `logDice` are minus infinity if `observed` is 0. */
  readonly pmi: number;
  readonly logDice: number;
  /** The two-sided p-value of Fisher's exact test. If it underflows to 0, `log10Fisher` still tells groups apart. */
  readonly fisher: number;
  readonly log10Fisher: number;
  /** A request that finds the observed matches. It is absent if `narrowRequest` cannot write one for the keys. */
  readonly request?: string;
}

export interface Association {
  /** The total of `matches` over all groups. `observed` is likewise a total. */
  readonly matches: number;
  readonly observed: number;
  readonly words: number;
  /** The number of groups before `offset` and `limit` are applied. */
  readonly total: number;
  readonly groups: readonly AssociatedGroup[];
  readonly warnings: readonly Warning[];
}

/**
 * Groups a request's matches by `keys`, and scores how strongly each group is associated with `clauses`.
 * `associate(bank, "pattern { V [upos=VERB] }", ["V.lemma"], "V -[iobj]-> I; V -[obj]-> O")` ranks "give" first.
 */
export function associate(
  bank: Treebank,
  request: string,
  keys: readonly string[],
  clauses: string,
  options: AssociationOptions = {},
): Association {
  if (keys.length === 0)
    throw new InputError("association needs groups to score.", { remedy: "Group by a key, such as V.lemma." });
  const { rankBy = "logLikelihood", minCount = 0 } = options;
  const search = new Search(bank, request, options);
  // If the clauses have a `%` comment, put the closing brace on a new line, so that it is not commented out.
  const whether = `whether { ${clauses}${clauses.includes("%") ? "\n" : " "}}`;
  const isDetached = areDetached(whether, search.names);
  const allKeys = [...keys, whether];
  const cells = search.groups(allKeys);
  const { matches, truncated } = search.counts;
  if (truncated) throw overBudget();

  const groups = new Map<string, { values: string[]; words: number; observed: number; row: number }>();
  let column = 0;
  for (const cell of cells) {
    const values = cell.values.slice(0, -1);
    const name = values.join("\n");
    const group = groups.get(name) ?? { values, words: cell.words, observed: 0, row: 0 };
    groups.set(name, group);
    group.row += cell.matches;
    if (cell.values[keys.length] !== "Yes") continue;
    group.observed = cell.matches;
    column += cell.matches;
  }

  const warnings = [...search.counts.warnings];
  if (isDetached) {
    const names = search.names.join(", ");
    const message = `the clauses name no node of the request (${names}), so they may hold anywhere in the sentence.`;
    warnings.push(warning(message, whether));
  }
  if (matches > 0 && (column === 0 || column === matches))
    warnings.push(
      warning(`the clauses hold for ${column ? "every" : "no"} match, so no group can stand out.`, whether),
    );

  const tableOf = ({ observed, row }: Pick<Contingency, "observed" | "row">) => ({
    observed,
    row,
    column,
    total: matches,
  });
  const listed = [...groups.values()].filter(({ row }) => row >= minCount);
  const narrow = requestNarrower(request, allKeys);
  const page = rank(listed, (group) => RANKINGS[rankBy](tableOf(group)), options).map((group): AssociatedGroup => {
    const { values, words, observed, row } = group;
    const table = tableOf(group);
    const [sign, logP] = [signOf(table), log10Fisher(table)];
    return {
      values,
      matches: row,
      perMillion: perMillion(row, words),
      observed,
      observedPerMillion: perMillion(observed, words),
      expected: expectedOf(table),
      direction: sign > 0 ? "attracted" : sign < 0 ? "repelled" : "neither",
      logLikelihood: logLikelihood(table),
      pmi: pmi(table),
      logDice: logDice(table),
      fisher: 10 ** logP,
      log10Fisher: logP,
      request: narrow([...values, "Yes"]),
    };
  });
  return { matches, observed: column, words: bank.words, total: listed.length, groups: page, warnings };
}

/** Says whether the clauses of a `whether` key have nodes, and use none of the pattern's names. */
function areDetached(whether: string, names: readonly string[]): boolean {
  try {
    const key = parseKey(whether);
    const hasNodes = key.kind === "whether" && key.clauses.flatMap(declaredNodes).length > 0;
    return hasNodes && !whether.match(WORD)?.some((word) => names.includes(word));
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const remedy = "Clauses to associate go without a block, and look like: V -[iobj]-> I; V -[obj]-> O";
    throw new RequestError(error.problem, remedy, error.source, error.span);
  }
}
