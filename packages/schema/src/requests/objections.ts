// Words that shape a question, and what a request must have to do them justice. The network can overlook any of them.
import { nodesOf, type Tree } from "@espalier/lf";
import { isParticiple } from "../english/verbs.ts";
import { wordSet } from "../english/words.ts";
import { matchesOutsideNames, type Question } from "./question.ts";
import { clausesOf, isLikeYear, NOTATION } from "./request.ts";

/** What requests have no clause for. */
const INEXPRESSIBLE =
  /\b(?:percentage|proportion|fraction|ratio|difference|median|today|yesterday|tomorrow|ago|(?:this|last|next|past) (?:\d+ )?(?:year|quarter|month|week|day)s?|(?:second|third|\d+(?:nd|rd|th))[ -](?:\w+est|most|least|last)|than (?:their|its|his|her)|(?:twice|half) (?:as|the))\b/gi;

const ORDERS = "highest lowest ascending descending";
const COMPARISONS = "< <= > >= between";
const ASKS_WHETHER = /^\W*(?:is|are|was|were|does|did|has|have|do(?! you know))\b/gi;

const ASKS_NUMBER = /\b(?:many|much|numbers?|\w*counts?|total|sum|frequency|often|per|by)\b|#/i;

/** Each pattern needs one of these symbols. */
const NEEDS: readonly (readonly [pattern: RegExp, symbols: ReadonlySet<string>])[] = (
  [
    [
      /\b(?:(?<!\bat )(?:most|least)|(?:high|low|larg|small|bigg|great|few|old|young|new|earli|lat)est|top|maximum|minimum)\b/gi,
      `${ORDERS} min max`,
    ],
    [/\b(?:(?<!other )than|above|below|before|after|since|at most)\b/gi, `${COMPARISONS} not`],
    [/\b(?:over|under|between) \d/gi, `${COMPARISONS} not`],
    [/\b(?:average|mean)\b/gi, "avg"],
    [/\bhow many\b/gi, "count sum avg"],
    [/\b(?:per|grouped by)\b/gi, "each"],
    [
      /(?<!\b(?:\w+e[dn]|made|sold|paid|built|bought|taught|held|led|run)) by (?=\p{L}+(?: \p{L}+)?\W*$)/giu,
      `each is = ${ORDERS}`,
    ],
    [/(?<!\bhis )\bor\b/gi, "or <= >="],
    [/\b(?:out of|missing|null|empty)\b(?! (?:the|all|those|these)\b)/gi, "missing not source origin departure"],
    [/\b(?:older|younger)\b/gi, "age"],
    [ASKS_WHETHER, "whether"],
  ] as const
).map(([pattern, symbols]) => [pattern, wordSet(symbols)]);

/** Each symbol needs one of these words. */
const GROUNDS: readonly (readonly [symbol: string, pattern: RegExp])[] = [
  ["whether", new RegExp(ASKS_WHETHER, "i")],
  ["avg", /\b(?:averag|mean|avg|typical)/i],
  ["date", /\d{4}|\b(?:when|recent|latest|newest|last|earliest|first|date|year|time)/i],
  ["who", /\bwho/i],
];

/** "Are listed" adds nothing to a question, where "were returned" does. */
const IDLE = wordSet(`
  built created given held included involved issued known listed made mentioned offered placed produced provided
  published recorded registered released represented stored taken taught used written`);
const BARE_PASSIVE = /(?<=\b(?:are|were|been|got|is|was|not|never) )\p{L}+(?=(?: in total| so far| yet)?\W*$)/giu;
/** These say something wherever they stand. */
const OUTCOME = /\b(?:returned|won|lost|sold out)\b(?! (?:an?|the|any|more|at|\d))/gi;

/** Why a request cannot be what the question asks, if it cannot. */
export function objectionTo(form: Tree, question: Question): string | undefined {
  const find = (pattern: RegExp) => matchesOutsideNames(pattern, question).map(([words]) => words.trim());
  const { utterance } = question;
  const [unsayable] = find(INEXPRESSIBLE);
  if (unsayable) return `a request has no way to say "${unsayable}". Give a date or a value, or add a view for it.`;

  // What an earlier question said is no part of this one.
  const own = clausesOf(form).filter(({ label }) => label !== "among");
  const symbols = own.flatMap((clause) => nodesOf(clause)).map(({ label }) => label);
  const [groundless] = GROUNDS.find(([symbol, pattern]) => symbols.includes(symbol) && !pattern.test(utterance)) ?? [];
  const isCounted = own.some((clause) => NOTATION.print(clause).startsWith("(show (count"));
  if (isCounted && !ASKS_NUMBER.test(utterance)) return "the best form is a count, which no word asks for";
  if (groundless) return `the best form has "${groundless}", which no word asks for`;
  const [dropped] = [
    ...NEEDS.flatMap(([pattern, needed]) => (symbols.some((symbol) => needed.has(symbol)) ? [] : find(pattern))),
    ...find(BARE_PASSIVE).filter((word) => isParticiple(word) && !IDLE.has(word)),
    ...find(OUTCOME),
    ...misplacedIn(form, question),
    ...find(/\b(?:before|after|since) \d{4}\b/gi).filter((words) => isTakenForAmount(words.slice(-4), form)),
  ];
  return dropped && `the best form makes no use of "${dropped}"`;
}

/** The names that the request does not use as their place in the question demands. */
function misplacedIn(form: Tree, { utterance, mentions }: Question): string[] {
  const shown = clausesOf(form).flatMap((clause) => (clause.label === "show" ? nodesOf(clause) : []));
  return mentions.flatMap(({ start, end, constant }, at) => {
    const [before, words, after] = [utterance.slice(0, start), utterance.slice(start, end), utterance.slice(end)];
    // The parser may pass over a column that is called "amount" or "total", since these mostly shape a question.
    if (constant === null)
      return /^\W*$/.test(after) && !/(?:\d|\bin|\band|\bthe) $/i.test(before) && !/^(?:first|one)$/i.test(words)
        ? words
        : [];
    // "Which model" asks for models, unless another name or sentence says what of them.
    const isAsked = /(?:^|, )which $/i.test(before) && mentions[at + 1]?.start !== end + 1 && !/[.?]\s+\S/.test(after);
    return isAsked && /^\p{L}/u.test(constant) && !shown.some(({ label }) => label === constant)
      ? `which ${words}`
      : [];
  });
}

/** Whether a year is compared with a mere amount, or with a column that the request compares with other numbers too. */
function isTakenForAmount(year: string, form: Tree): boolean {
  const comparisons = nodesOf(form).flatMap(({ label, children: [term, value] }) =>
    /^[<=>]/.test(label) && value ? { term: NOTATION.print(term), value: value.label } : [],
  );
  const term = comparisons.find(({ value }) => value === year)?.term;
  const isAmount = (value: string) => /^[\d.]+$/.test(value) && !isLikeYear(Number(value)) && value !== year;
  return term === "(amount)" || comparisons.some((other) => other.term === term && isAmount(other.value));
}
