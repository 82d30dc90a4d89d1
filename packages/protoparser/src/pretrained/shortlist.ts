// Chooses the predicates that the network sees, since its time grows with the square of their number.
import { type LinkedQuestion, rowFor, VALUE_LINK } from "./links.ts";
import type { Predicate } from "./predicates.ts";

/** A bonus for each type of column. Amounts and dates are often implied and not named, as in "spend last year". */
const PRIORS: Readonly<Record<Predicate["type"], number>> = {
  row: 0,
  measure: 0.55,
  total: 0.5,
  date: 0.4,
  number: 0.35,
  boolean: 0.15,
  text: 0.12,
  code: 0,
  blob: -1,
};

/**
 * Picks the indices of the predicates most relevant to a question: those in `needed`, the best `size` columns, up to a
 * third as many tables, and the table of each chosen column.
 */
export function shortlist(
  question: LinkedQuestion,
  predicates: readonly Predicate[],
  needed: readonly number[],
  size: number,
): number[] {
  const own = predicates.map((_, at) => {
    const value = Math.max(0, ...rowFor(question, question.values, at)) / VALUE_LINK.exact;
    const name = Math.max(0, ...rowFor(question, question.names, at)) / 7;
    return needed.includes(at) ? 10 : Math.max(value, (question.coverage[at] + name) / 2);
  });
  const direct = new Float32Array(predicates.length);
  for (const [at, { table }] of predicates.entries()) {
    direct[table] = Math.max(direct[table], Math.min(1, own[at]) * (at === table ? 1 : 0.7));
  }
  const ofTable = direct.slice();
  for (const { table, refers } of predicates) {
    if (refers === undefined) continue;
    ofTable[table] = Math.max(ofTable[table], 0.75 * direct[refers]);
    ofTable[refers] = Math.max(ofTable[refers], 0.6 * direct[table]);
  }
  const scoreOf = (at: number) => {
    const { type, table, isKey, refers } = predicates[at];
    return own[at] + 0.6 * ofTable[table] + (isKey || refers !== undefined ? -0.2 : PRIORS[type]);
  };
  const ranked = predicates
    .map((_, at) => ({ at, score: scoreOf(at) }))
    .sort((a, b) => b.score - a.score)
    .map(({ at }) => at);
  const columns = ranked.filter((at) => predicates[at].table !== at).slice(0, size);
  const tables = ranked.filter((at) => predicates[at].table === at).slice(0, Math.ceil(size / 3));
  const chosen = [...needed, ...columns, ...tables];
  return [...new Set([...chosen, ...chosen.map((at) => predicates[at].table)])].sort((a, b) => a - b);
}
