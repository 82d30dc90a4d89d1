// What each term of a request may mean, given the clause that it stands in and its neighbours.
import { InputError } from "@espalier/io";
import { hasWord, isQuantity, isText, isYear, keyOf, SUFFIX, type World } from "../predicates/world.ts";
import { compared } from "./compared.ts";
import type { Holders } from "./holders.ts";
import { impliedMeanings, times } from "./implied.ts";
import { columnOf, dearer, type Meaning, meaningsOf, nounsOf, PARTIAL } from "./matching.ts";
import { type Clause, isImplied, type Request, type Term, termOf } from "./request.ts";
import { type Use, usesOf } from "./uses.ts";

export interface Slot extends Use {
  /** The likeliest first. */
  readonly meanings: readonly Meaning[];
}

export interface Knowledge {
  readonly world: World;
  readonly holders: Holders;
  /** What the `among` clauses pick from. */
  readonly subjects: ReadonlyMap<Request, Meaning>;
}

const COST = {
  /** Of taking a link table for the role that it is called after. */
  ownRole: 2.5,
  /** Of showing a bare foreign key for a word that names the thing. */
  bareKey: 1.4,
  unlikely: 0.6,
  /** Of "year" or "month" for part of a date. */
  period: 0.5,
};

export function slotsOf(request: Request, knowledge: Knowledge): Slot[] {
  const { world, subjects } = knowledge;
  const uses = usesOf(request, (clause, term) => {
    const [best] = clause.kind === "among" ? [subjects.get(clause.request)] : meaningsOf(world, term.words);
    return best !== undefined && !best.attribute && (clause.kind === "among" || !term.isImplied);
  });
  const context = uses.flatMap(({ clause, term }) =>
    ["of", "about", "has"].includes(clause.kind) ? [...term.words, ...nounsOf(world, term.words)] : [],
  );
  const slots = uses.map((use) => {
    const { clause, term, qualifier, isApart } = use;
    const found = withoutEcho(meaningsFor(clause, term, context, knowledge), use, uses, knowledge.holders);
    const meanings = (qualifier ? qualify(found, term, qualifier, world) : found).map((meaning) => {
      const isOwnRole = !meaning.attribute && !meaning.via && found.some(({ via }) => via?.from === meaning.kind);
      return isApart && isOwnRole ? dearer(meaning, COST.ownRole) : meaning;
    });
    if (meanings.length === 0) throw nothingFits(clause, term, knowledge);
    return { ...use, meanings: meanings.sort((a, b) => a.cost - b.cost) };
  });
  return [...slots, ...countedChildren(request, slots)];
}

/** In "which languages are spoken in Peru", the second word for the column says nothing of the value. */
function withoutEcho(meanings: Meaning[], { clause, term }: Use, uses: readonly Use[], holders: Holders): Meaning[] {
  const isEcho = uses.some((other) => other.clause.kind === "show" && other.term.words.join() === term.words.join());
  const [operand] = isEcho && clause.kind === "compare" ? clause.operands : [];
  const held = operand?.kind === "text" ? holders.get(operand.value) : undefined;
  const fitting = meanings.filter(({ attribute }) => attribute && held?.has(attribute));
  return fitting.length > 0 ? fitting : meanings;
}

/** "The most common author" is the one that most rows of another table refer to. */
function countedChildren(request: Request, slots: readonly Slot[]): Slot[] {
  const clause = request.find((each) => "measure" in each && isImplied(each.measure.term, "count"));
  const [{ kind, attribute }] = slots[0]?.meanings ?? [{}];
  if (!clause || !kind || attribute || slots.length > 1 || !["show", "each"].includes(slots[0].clause.kind)) return [];
  const meanings = kind.links.flatMap(({ from }) => (from === kind ? [] : { kind: from, cost: 0 }));
  const use = { clause, term: termOf(clause) as Term, isThing: true, isDenied: false, isApart: false };
  return meanings.length > 0 ? [{ ...use, meanings }] : [];
}

function meaningsFor(clause: Clause, term: Term, context: readonly string[], knowledge: Knowledge): Meaning[] {
  if (clause.kind === "among") return [knowledge.subjects.get(clause.request) as Meaning];
  const { world } = knowledge;
  const implied = impliedMeanings(term, clause, world, context);
  if (implied && clause.kind !== "compare" && !isImplied(term, "date")) return implied;
  const said = implied ?? [...meaningsOf(world, term.words, context), ...periods(term, clause, world, context)];
  // A table's own name is not a loose word for something else, and what is mentioned or counted is the table.
  const namesTable = said[0]?.cost < PARTIAL && !said[0].attribute;
  const isCounted =
    "measure" in clause &&
    (clause.measure.total === "count" ||
      (clause.kind === "order" && clause.isExtreme) ||
      (clause.kind === "compare" && /^[<>b]/.test(clause.operator)));
  const isRival = ({ attribute, cost }: Meaning) =>
    cost >= PARTIAL || (attribute && (clause.kind === "of" || (isCounted && !isQuantity(attribute))));
  const meanings = said
    .filter((meaning) => !namesTable || !isRival(meaning))
    .map((meaning) => {
      const { attribute } = meaning;
      const isBareKey =
        attribute?.isReference && attribute.sort === "id" && !/id|code|number|key/.test(term.words.at(-1) ?? "");
      return isBareKey ? dearer(meaning, COST.bareKey) : meaning;
    });
  if (clause.kind === "compare") return compared(clause, meanings, times(world, context), knowledge);
  if (clause.kind === "has" || clause.kind === "missing") return meanings.filter(({ attribute }) => attribute);
  if (!("measure" in clause)) return meanings;

  const { total } = clause.measure;
  if (clause.kind === "show" && !total) return [...meanings, ...meanings.flatMap(referredKey)];
  if (total === "avg")
    return meanings.filter(({ attribute }) => attribute?.sort === "number" || attribute?.sort === "year");
  if (total === "sum") return meanings.filter(({ attribute }) => !attribute || attribute.sort === "number");
  const preferNumbers = (meaning: Meaning) =>
    meaning.attribute && isText(meaning.attribute) ? dearer(meaning, COST.unlikely) : meaning;
  if (total === "min" || total === "max") return meanings.filter(({ attribute }) => attribute).map(preferNumbers);
  return clause.kind === "order" && clause.isExtreme && !total ? meanings.map(preferNumbers) : meanings;
}

/** "Each year" is that of a date. "The year 2020" is compared with the date itself. */
function periods({ words }: Term, clause: Clause, world: World, context: readonly string[]): Meaning[] {
  return times(world, context).flatMap((date) => {
    const { attribute } = date as Required<Meaning>;
    const isItself = isYear(attribute) && words.join() === "year" && !hasWord(attribute, "year");
    const period = isItself ? attribute : attribute.periods.find((each) => hasWord(each, words.join(" ")));
    return period ? dearer(clause.kind === "compare" ? date : { ...date, attribute: period }, COST.period) : [];
  });
}

/** The "author id" of a book is also the id of an author, who may have no book. */
function referredKey({ attribute, cost }: Meaning): Meaning[] {
  const link = attribute?.kind.links.find(({ view }) => view === attribute.view + SUFFIX.link);
  const key = link && keyOf(link.to);
  return key && key.sort === attribute?.sort ? [columnOf(key, cost + COST.unlikely)] : [];
}

/** "The names of the cities", where a city is a column, are that column. */
function qualify(meanings: readonly Meaning[], term: Term, owner: Term, world: World): Meaning[] {
  const isOwners = ({ attribute }: Meaning) => attribute && owner.words.some((word) => hasWord(attribute, word));
  const columns = term.words.join() === "name" ? meaningsOf(world, owner.words) : [];
  return [
    ...meanings.map((meaning) => (isOwners(meaning) ? meaning : dearer(meaning, COST.unlikely))),
    ...columns.filter(({ attribute }) => attribute && isText(attribute)).map((meaning) => dearer(meaning, 0.2)),
  ];
}

function nothingFits(clause: Clause, { words, isImplied }: Term, { world, holders }: Knowledge): InputError {
  const operands = clause.kind === "compare" && clause.operator === "=" ? clause.operands : [];
  const values = operands.flatMap((operand) => (operand.kind === "text" ? operand.value : []));
  const absent = values.find((value) => !holders.get(value)?.size);
  if (absent !== undefined)
    return new InputError(`"${absent}" is not in the database.`, { remedy: "Check its spelling." });
  if (values.length > 0 && !isImplied)
    return new InputError(`no ${words.join(" ")} is "${values[0]}".`, { remedy: "Name the column that it is in." });
  if (isImplied) return new InputError("nothing says which column is meant.", { remedy: "Name it." });
  const isKnown = meaningsOf(world, words).length > 0;
  const problem = isKnown
    ? `no "${words.join(" ")}" can be used in this way.`
    : `no table or column is called "${words.join(" ")}".`;
  return new InputError(problem, { remedy: "Use the name of a column." });
}
