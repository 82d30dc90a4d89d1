// Finds what a word of release 0.1 stood for: a table, a column, a measure, a key's role or a stored value.
// The word lists and costs are that release's, since they define its forms. A cost of 1 is as bad as one more join.

import {
  type ForeignKey,
  type Named,
  type Schema,
  singular,
  splitWords,
  type Table,
  type ValueIndex,
} from "@espalier/schema";
import { type IrregularVerb, NAME_PARTICLES, participleOf, wordSet } from "@espalier/text/word-classes";

import type { OlderColumn } from "./views.ts";

export interface Meaning {
  readonly table: Table;
  /** The column or measure. Undefined if the word means the table itself. */
  readonly member?: Named & Partial<OlderColumn>;
  /** The foreign key that leads to the table, if the word names that key's role, such as "manager". */
  readonly via?: { readonly table: Table; readonly column: string };
  /** Whether the word matched as a verb, as "wrote" matches an author. */
  readonly isVerb?: boolean;
  readonly cost: number;
}

/** The lowest cost of a match that covers only part of a name. */
export const PARTIAL = 0.5;

const LIGHT = wordSet("full number count million thousand billion km kg cm mm lb usd eur dollar percent");
const PEOPLE = wordSet(`
  actor agent applicant artist athlete attendee author borrower buyer candidate captain chef child citizen client coach
  conductor contact contestant customer dentist developer director doctor donor driver editor employee engineer faculty
  guest host instructor judge landlord lecturer manager mechanic member musician nurse officer owner parent participant
  passenger patient patron performer person physician pilot player professor reader resident reviewer rider runner
  salesperson scientist seller singer speaker staff student subscriber teacher technician tenant trainer tutor user vet
  visitor volunteer voter worker writer`);

/** Matches words for organisations, which "who" may ask for as well as people. */
export const BODY =
  /\b(?:agency|airline|band|brand|carrier|club|company|firm|maker|manufacturer|organization|publisher|shipper|sponsor|studio|supplier|team|vendor)\b/;
const IRREGULAR: IrregularVerb[] = [
  "buy",
  "build",
  "give",
  "hold",
  "know",
  "make",
  "pay",
  "see",
  "send",
  "sell",
  "spend",
  "take",
  "win",
  "write",
];
const PARTICIPLE = new RegExp(String.raw`^(?:\w{2,}[^e]ed|${IRREGULAR.map(participleOf).join("|")})$`);

/** Pairs of nouns and their related verbs, where stripping a suffix would not relate them. */
const VERBS =
  `actor actress: star; age: aged; arrival destination: arrive land bound incoming inbound; author writer: write wrote written;
  birth: born; booking reservation: book reserve; capacity seat: hold held; death: die died dead;
  departure source origin: depart originate leave outgoing outbound; description detail: describe; duration length: last;
  earning income: earn; end: finish; hire: join; language: speak spoken;
  leader head: lead led; loan: borrow lend lent; location place venue: located situated based; loser: lost;
  maker manufacturer producer: make made; manager supervisor boss: manage supervise report;
  order purchase: buy bought order purchase; payment: pay paid; price cost fee charge: cost charge priced;
  publication: publish; rating score star: rated; registration signup: register join; sale: sell sold;
  salary pay paid wage income: earn paid; start beginning: begin began begun; weight: weigh; winner: won`
    .split(";")
    .map((line) => line.split(":").map((words) => words.trim().split(" ")));

export const wordsOf = (name: string) => splitWords(name).map(singular);
const wordingsOf = ({ label, name, synonyms }: Named) => [label, ...synonyms, name].map(wordsOf);

export const isCalled = (named: Named, phrase: string) =>
  wordingsOf(named).some((own) => own.join() === wordsOf(phrase).join());
export const hasWord = (named: Named | undefined, word: string) =>
  named !== undefined && wordingsOf(named).some((own) => own.includes(word));

export const isPerson = (table: Table) =>
  wordingsOf(table).some((words) => PEOPLE.has(words[words.length - 1])) ||
  table.columns.some(({ label }) => /\b(?:(?:first|last|given|family|user) name|surname|nationality)$/.test(label));

export const isKey = ({ table, member }: Meaning) => table.key.join() === member?.name;
export const isName = ({ table, member }: Meaning) => member?.older?.isName ?? table.shownBy[0] === member?.name;
export const isReference = ({ table, member }: Meaning) =>
  table.foreignKeys.some(({ columns }) => columns.includes(member?.name ?? ""));

/** Whether a table is a junction table, whose rows only link other tables' rows, as the lines of an order do. */
export function isJunction(table: Table): boolean {
  const own = table.columns.map((member) => ({ table, member, cost: 0 })).filter((column) => !isReference(column));
  return table.foreignKeys.length > 1 && (own.every(isKey) || !own.some(isKey));
}

/** A meaning's type in release 0.1: "table", "text", "number", "id", "year", "date" or "flag". */
export function olderTypeOf(meaning: Meaning): string {
  if (!meaning.member) return "table";
  const { type = "number", label, stored, older } = meaning.member;
  if (older) return older.sort === "prose" ? "text" : older.sort;
  if (type === "date") return type;
  if (type === "boolean") return "flag";
  if (type !== "number") return type === "code" && stored !== "text" ? "id" : "text";
  if (/year|\b(?:season|born|built|since)\b|^\w{3,}ed$/.test(label)) return "year";
  return isKey(meaning) || isReference(meaning) || /\b(?:id|code)$/.test(label) ? "id" : "number";
}

export const columnsOf = ({ tables }: Schema): Meaning[] =>
  tables.flatMap((table) => [...table.columns, ...table.measures].map((member) => ({ table, member, cost: 0 })));

/** The words for a foreign key's role: "manager" for `manager_id`. None if the key is just named after its parent. */
export function rolesOf(column: Named, key: ForeignKey, parent: Table): string[][] {
  const known = [parent, ...parent.columns.filter(({ name }) => key.parentColumns.includes(name))];
  const roles = wordingsOf(column).map((words) => words.filter((word) => !/^(?:id|code|key|number|no)$/.test(word)));
  return roles[0].some((word) => !known.some((own) => hasWord(own, word))) ? roles : [];
}

/**
 * The cost of matching the words `said` to a name: 0 if exact, and Infinity if they do not match. Words of the owning
 * table, and words used elsewhere in the request, may be left out at little or no cost.
 */
function fit(said: string[], name: string[], owner: string[], context: readonly string[]): number {
  if (said.join("") === name.join("")) return 0;
  const content = name.filter((word) => !NAME_PARTICLES.has(word));
  const unowned = content.filter((word) => !owner.includes(word));
  const own = unowned.length > 0 ? unowned : content;
  if (!said.every((word) => [...name, ...owner].includes(word)) || !own.some((word) => said.includes(word)))
    return Infinity;
  const missing = own.filter((word) => !said.includes(word) && !LIGHT.has(word) && !context.includes(word));
  if (missing.length === 0) return 0.05 * own.filter((word) => !said.includes(word)).length;
  return PARTIAL + 0.1 * missing.length + (missing.includes(name[name.length - 1]) ? 0.3 : 0);
}

function meaningsOfNoun(phrase: string, schema: Schema, context: readonly string[]): Meaning[] {
  const said = wordsOf(phrase).filter((word) => !NAME_PARTICLES.has(word));
  const best = (wordings: string[][], owner?: Table) =>
    Math.min(...wordings.map((own) => fit(said, own, wordsOf(owner?.label ?? ""), context)));
  const tables = schema.tables.flatMap((table) => {
    // Skip a junction table if another table has this name: "genres" does not mean the table of movie genres.
    if (isJunction(table) && schema.tables.some((other) => other !== table && isCalled(other, phrase))) return [];
    const cost = said.join() === "person" && isPerson(table) ? 0.2 : best(wordingsOf(table));
    return { table, cost };
  });
  const columns = columnsOf(schema).map((column) => {
    const { table, member } = column as Required<Meaning>;
    const purposes = isKey(column) ? [["id"]] : isName(column) ? [["name"]] : [];
    const cost = Math.min(best(wordingsOf(member), table), best(purposes, table) + 0.15);
    return { table, member, cost: cost + (isReference(column) ? 0.12 : 0.02) };
  });
  const roles = columns.flatMap(({ table, member }) => {
    const key = table.foreignKeys.find((own) => own.columns[0] === member.name);
    const parent = schema.tables.find(({ name }) => name === key?.parent);
    const via = { table, column: member.name };
    return key && parent ? { table: parent, via, cost: best(rolesOf(member, key, parent), parent) + 0.1 } : [];
  });
  return [...tables, ...columns, ...roles].filter(({ cost }) => cost < Infinity);
}

/** A crude stem, which is the same for related words such as "supplier", "supply" and "supplied". */
const rootOf = (word: string) =>
  word
    .replace(/(?<=...)(?:ing|ed|[eo]r|ee|ant|ance|al|ment|(?:at)?ion)$/, "")
    .replace(/(?<=..)[eiy]$/, "")
    .replace(/(.)\1$/, "$1");

/** The nouns in the schema that are related to a verb, such as "author" for "wrote". */
export function nounsOf(phrase: string, { tables }: Schema): string[] {
  const root = rootOf(singular(phrase));
  const listed = VERBS.flatMap(([nouns, verbs]) => (verbs.some((verb) => rootOf(verb) === root) ? nouns : []));
  const known = tables.flatMap((table) => [table, ...table.columns]).flatMap(({ label }) => wordsOf(label));
  return [...new Set(known)].filter(
    (noun) => listed.includes(noun) || (noun !== "last" && (noun === root || rootOf(noun) === root)),
  );
}

/** The tables, columns, measures and roles that a phrase may mean, likeliest first. */
export function meaningsOf(phrase: string, schema: Schema, context: readonly string[] = []): Meaning[] {
  const own = meaningsOfNoun(phrase, schema, context);
  const isVerb = own.length === 0 || PARTICIPLE.test(phrase);
  const all = own.length > 0 ? own : nounsOf(phrase, schema).flatMap((noun) => meaningsOfNoun(noun, schema, context));
  return all.map((meaning) => ({ ...meaning, isVerb })).sort((a, b) => a.cost - b.cost);
}

/** The columns that hold a text, in any letter case, and how each spells it. */
export async function columnsHolding(text: string, index: ValueIndex) {
  const matches = await index.lookUp(text);
  const isWhole = (start: number, end: number) => !/[\p{L}\d]/u.test(text.slice(0, start) + text.slice(end));
  return matches.filter(({ kind, start, end }) => kind === "exact" && isWhole(start, end));
}
