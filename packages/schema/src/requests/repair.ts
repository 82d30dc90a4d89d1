// The network sees only that a word is a verb or a column. What a clause does may depend on which one it is.
import { BODIES } from "../english/thesaurus.ts";
import { isPerson, isQuantity, isText, isTime, type World } from "../predicates/world.ts";
import type { Holders } from "./holders.ts";
import { type Meaning, meaningsOf, nounsOf } from "./matching.ts";
import {
  type Clause,
  type Comparison,
  type Condition,
  isCondition,
  isImplied,
  type Request,
  unnamed,
} from "./request.ts";

export function repaired(request: Request, world: World, holders: Holders): Request {
  const condition = (part: Condition, isDenied: boolean): Condition[] => {
    if (part.kind === "compare")
      return valueApart(part, world, holders).flatMap((each) =>
        each.kind === "compare" ? each : condition(each, isDenied),
      );
    if ("parts" in part) {
      const parts = part.parts.map((each) => condition(each, isDenied || part.kind === "not"));
      return [{ ...part, parts: parts.map((each) => (each.length === 1 ? each[0] : { kind: "and", parts: each })) }];
    }
    if (part.kind === "among") return [part];
    const [prefix, ...words] = part.term.words;
    if (prefix === "non" && meaningsOf(world, part.term.words).length === 0) {
      return [{ kind: "not", parts: condition({ kind: "of", term: { words, isImplied: false } }, true) }];
    }
    const [best] = meaningsOf(world, part.term.words);
    if (best?.attribute?.sort === "flag" && part.kind !== "missing") return [{ ...part, kind: "has" }];
    if (part.kind === "about") return [part];
    // A table that one has takes part, and a column that is denied is had by none.
    if (best && !best.attribute) {
      const present: Condition = { kind: "of", term: part.term };
      return [part.kind === "missing" ? { kind: "not", parts: [present] } : present];
    }
    const isHad = part.kind === "of" && (isDenied || nounsOf(world, part.term.words).length > 0);
    return [isHad ? { ...part, kind: "has" } : part];
  };
  const clauses = request.flatMap((clause) => (isCondition(clause) ? condition(clause, false) : bySize(clause, world)));
  return withoutTotalsOfGroups(withGroupsForOrders(withAgentShown(withMeasuresOfVerbs(clauses, world), world)));
}

/** "The biggest order" is no maximum of orders. */
function bySize(clause: Clause, world: World): Clause[] {
  if (clause.kind !== "show") return [clause];
  const { term, total } = clause.measure;
  const [best] = total === "max" || total === "min" ? meaningsOf(world, term.words) : [];
  if (!best || best.attribute) return [clause];
  const size = { term: { words: ["size"], isImplied: true } };
  return [
    { kind: "order", measure: size, isDescending: total === "max", isExtreme: true },
    { kind: "show", measure: { term } },
  ];
}

/** In "employees in Sales" and "acted in Starfall", the value is not that of the word before it. */
function valueApart(clause: Comparison, world: World, holders: Holders): Condition[] {
  const { operator, measure, operands } = clause;
  const meanings = operator === "=" && !measure.term.isImplied ? meaningsOf(world, measure.term.words) : [];
  const held = operands.flatMap((operand) =>
    operand.kind === "text" ? [...(holders.get(operand.value)?.keys() ?? [])] : [],
  );
  const hasValue = ({ kind, attribute }: Meaning) =>
    held.some((holder) => (attribute ? holder === attribute : holder.kind === kind));
  // A word such as "open" is a verb here, if its column holds no text.
  const { words } = measure.term;
  const isVerb =
    nounsOf(world, words).length > 0 ||
    (world.nounsOf.has(words.join()) && meanings.every(({ attribute }) => !attribute || !isText(attribute)));
  if (
    held.length === 0 ||
    meanings.length === 0 ||
    meanings.some(hasValue) ||
    (meanings[0].attribute && meanings[0].attribute.sort !== "flag" && !isVerb)
  )
    return [clause];
  return [
    { kind: "of", term: measure.term },
    { ...clause, measure: { term: unnamed() } },
  ];
}

/** In "earns over 50" and "weighs the most", the verb is what is compared. */
function withMeasuresOfVerbs(request: Request, world: World): Request {
  return request.flatMap((clause, at) => {
    const verbBefore = (index: number) => {
      const [verb, next] = [request[index - 1], request[index]];
      if (verb?.kind !== "has" || (next?.kind !== "compare" && next?.kind !== "order")) return undefined;
      const attribute = meaningsOf(world, verb.term.words)[0]?.attribute;
      const fits = isImplied(next.measure.term, "date") ? isTime : isQuantity;
      return attribute && fits(attribute) && isImplied(next.measure.term, "date", "amount", "money", "count")
        ? verb.term
        : undefined;
    };
    const term = verbBefore(at);
    if (term) return { ...clause, measure: { term } } as Clause;
    return verbBefore(at + 1) ? [] : clause;
  });
}

/** "Who directed it" asks for its director, and so does "which people directed it". */
function withAgentShown(request: Request, world: World): Request {
  const [subject, second] = request;
  // In "who does Ann report to", the verb comes last.
  const verb = second?.kind === "compare" ? request.at(-1) : second;
  if (subject.kind !== "show" || subject.measure.total || (verb?.kind !== "of" && verb?.kind !== "has")) return request;
  const nouns = nounsOf(world, verb.term.words);
  const [{ kind, attribute, via } = {} as Partial<Meaning>] = meaningsOf(world, verb.term.words);
  if (!kind || (nouns.length === 0 && !via && verb.kind === "of")) return request;
  const isAgent = attribute
    ? isText(attribute) && attribute.wordings[0].words.some((word) => /(?:[eo]r|^by)$/.test(word))
    : via !== undefined || isPerson(kind) || nouns.some((noun) => BODIES.has(noun));
  const [shown] = meaningsOf(world, subject.measure.term.words);
  const isOwnRole = nouns.length > 0 && via?.from === kind && shown?.kind === kind && !shown.attribute;
  const isAsked = isImplied(subject.measure.term, "who")
    ? isAgent && (nouns.length > 0 || via?.from !== kind)
    : isOwnRole;
  return isAsked
    ? [{ kind: "show", measure: { term: verb.term } }, ...request.slice(1).filter((clause) => clause !== verb)]
    : request;
}

/** One total has no order, so "by status" asks for a total for each. */
function withGroupsForOrders(request: Request): Request {
  const isOneRow = request.every(
    (clause) => clause.kind !== "each" && (clause.kind !== "show" || clause.measure.total),
  );
  return request.flatMap((clause): Clause | Clause[] => {
    const isGroup = isOneRow && clause.kind === "order" && !clause.isExtreme && !clause.measure.total;
    if (!isGroup || clause.measure.term.isImplied || request.some(({ kind }) => kind === "first")) return clause;
    return [{ kind: "each", measure: { term: { ...clause.measure.term } } }, clause];
  });
}

/** "The average weight and year for each year" has no average of years. */
function withoutTotalsOfGroups(request: Request): Request {
  const groups = request.flatMap((clause) => (clause.kind === "each" ? clause.measure.term.words.join() : []));
  return request.map((clause) => {
    const isIdle =
      clause.kind === "show" && clause.measure.total !== "count" && groups.includes(clause.measure.term.words.join());
    return isIdle ? { ...clause, measure: { ...clause.measure, total: undefined } } : clause;
  });
}
