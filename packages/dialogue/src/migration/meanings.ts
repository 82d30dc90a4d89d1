// Chooses a table or column for each word of a release 0.1 request, by beam search for good matches and few joins.
import type { Schema, Table } from "@espalier/schema";
import { type Link, linksOf, type Ways, waysFrom } from "./joins.ts";
import { type Clause, COMPARISON, flattened, isNumber, ORDER, refuse, type SourceFacts, textOf } from "./request.ts";
import {
  BODY,
  columnsOf,
  hasWord,
  isJunction,
  isKey,
  isName,
  isPerson,
  isReference,
  type Meaning,
  meaningsOf,
  nounsOf,
  olderTypeOf,
  PARTIAL,
  wordsOf,
} from "./words.ts";

export interface Assignment {
  readonly meanings: ReadonlyMap<Clause, Meaning>;
  /** The foreign keys that join the tables of the chosen meanings. */
  readonly links: readonly Link[];
  readonly cost: number;
}

/**
 * Assignments whose cost is within this of the best count as ties. Release 0.1 broke ties by column order, so it may
 * have chosen any of them.
 */
const MARGIN = 0.015;
const BEAM = 40;

/** For each implied word, such as `(money)`, the words to look for in column names, likeliest first. */
const IMPLIED: Record<string, string> = {
  "(where)": "location venue city town headquarter address hometown place state region country",
  "(money)": "price total amount salary cost fee fare rent premium wage pay balance revenue budget",
  "(price)": "price cost charge fee fare rent premium total amount",
  "(length)": "length duration distance runtime minute second hour day",
  "(size)": "size area capacity population total amount",
  "(rating)": "rating score",
};
/** Matches date columns that are unlikely defaults: "the orders of 2020" were placed then, not shipped or closed. */
const LATER =
  /birth|closed|completed|death|delivery|due|end\b|expir|last|modified|paid|resolved|return|shipped|termin|updated/;

const withCost = (meaning: Meaning, cost: number) => ({ ...meaning, cost: meaning.cost + cost });
const ofType = (meanings: readonly Meaning[], sorts: RegExp) => meanings.filter((own) => sorts.test(olderTypeOf(own)));

function costAsAgent(table: Table): number {
  const isNamed = table.columns.some((member) => isName({ table, member, cost: 0 }));
  return isPerson(table) ? 0 : BODY.test(table.label) ? 1.5 : isNamed ? 3 : 4.5;
}

function times(schema: Schema, context: readonly string[]): Meaning[] {
  return ofType(columnsOf(schema), /date|year/).map((own) => {
    const isSaid = context.some((word) => hasWord(own.member, word) && !hasWord(own.table, word));
    const words = wordsOf(own.member?.label ?? "").filter((word) => !hasWord(own.table, word));
    return withCost(own, isSaid ? 0 : LATER.test(words.join()) ? 0.4 : words.length === 1 ? 0.2 : 0.3);
  });
}

function implied(clause: Clause, schema: Schema, context: readonly string[]): Meaning[] {
  const { word, label, operands } = clause;
  const called = (nouns: string, sort = /number/) =>
    ofType(columnsOf(schema), sort).flatMap((own) => {
      const rank = nouns.split(" ").findIndex((noun) => hasWord(own.member, noun));
      const isSaid = context.some((other) => hasWord(own.member, other) && !hasWord(own.table, other));
      return rank < 0 || hasWord(own.member, "email") ? [] : withCost(own, 0.03 * rank + (isSaid ? 0 : 0.2));
    });
  if (word === "(who)") return schema.tables.map((table) => ({ table, cost: costAsAgent(table) }));
  if (word === "(thing)") return schema.tables.map((table) => ({ table, cost: isJunction(table) ? 1.5 : 0 }));
  if (word === "(date)") return times(schema, context);
  if (word === "(amount)") {
    const money = called(IMPLIED["(money)"]);
    const mayBeAge = Number(operands[0]?.label) <= 120;
    return mayBeAge ? [...called("age"), ...money.filter(({ table }) => !isPerson(table))] : money;
  }
  // To rank by age, use a date of birth, or failing that any other date of the row.
  const beginnings = times(schema, [])
    .filter((own) => ORDER.test(label) || (olderTypeOf(own) === "date" && hasWord(own.member, "birth")))
    .map((own) => ({ ...own, cost: hasWord(own.member, "birth") ? 0.6 : 0.7 + own.cost }));
  if (word === "(age)") return [...called("age"), ...beginnings];
  return called(IMPLIED[word] ?? word.slice(1, -1), word === "(where)" ? /text/ : undefined);
}

/** The meanings of a clause's word whose type can be compared with the clause's value. */
function compared(clause: Clause, said: Meaning[], dates: Meaning[], { schema, valueMatches }: SourceFacts): Meaning[] {
  const { label, word, operands } = clause;
  const [operand] = operands;
  if (clause.aggregate || word === "(age)") return said;
  const isDate = operand.label === "date" || /^\d{4}-\d\d/.test(textOf(operand));
  if (operand.children.length > 0 && !isDate) return ofType(said, /number|id|year|date/);
  if (isDate || isNumber(operand)) {
    const isYear = /^(?:18[5-9]\d|19\d\d|20[0-4]\d)$/.test(operand.label);
    // A verb with a date, as in "ordered in 2020", refers to a date column of the verb's table.
    const isEvent = (said[0]?.isVerb || (isDate && !said[0]?.member)) && ofType(said, /date|year/).length === 0;
    const isWhen = isDate || (isYear && (label === "=" || ofType(said, /number/).length === 0));
    const near = dates.map((date) => withCost(date, !word || said.some(({ table }) => table === date.table) ? 0 : 0.6));
    if (isWhen && (!word || isEvent)) return ofType(near, isDate ? /date/ : /./);
    if (isDate) return ofType(said, /date/);
    return said.flatMap((own) => {
      if (!own.member && label === "=" && isYear) refuse(`"${operand.label}" may be a year or a key here.`);
      if (
        (olderTypeOf(own) === "date" && !isYear) ||
        (olderTypeOf(own) === "text" && said.some(({ member }) => !member))
      )
        return [];
      return withCost(own, olderTypeOf(own) === "text" || (olderTypeOf(own) === "year" && !isYear) ? 0.6 : 0);
    });
  }
  if (label !== "=") return said;
  const held = (valueMatches.get(textOf(operand)) ?? []).map(({ table: name, column }) => {
    const table = schema.tables.find((own) => own.name === name) as Table;
    const own = { table, member: table.columns.find((each) => each.name === column), cost: 0 };
    return withCost(own, !column || isName(own) || isKey(own) ? 0 : isReference(own) ? 0.08 : 0.04);
  });
  if (!word) return held;
  return said.flatMap((own) =>
    olderTypeOf(own) === "flag"
      ? own
      : held
          .filter(
            ({ table, member }) =>
              table === own.table && (member ? (own.member ?? member) === member : !own.member || isName(own)),
          )
          .map((place) => ({ ...place, via: own.via, cost: own.cost + place.cost })),
  );
}

function candidatesOf(clause: Clause, context: readonly string[], facts: SourceFacts): Meaning[] {
  const { label, word, aggregate } = clause;
  const { schema } = facts;
  const dates = times(schema, context);
  const named = /^$|^\(/.test(word) ? undefined : meaningsOf(word, schema, context);
  const periods = ofType(dates, word === "year" ? /date|year/ : word === "month" ? /date/ : /^$/)
    .filter(({ member }) => !hasWord(member, word))
    .map((own) => withCost(own, 0.5));
  // If the word names a table, drop partial matches. Also drop columns where the clause mentions or counts rows.
  const namesTable = named?.[0] && named[0].cost < PARTIAL && !named[0].member;
  const isCounted = aggregate === "count" || /est$|^[<>b]/.test(label);
  const isRival = (own: Meaning) =>
    own.cost >= PARTIAL || (own.member && (label === "of" || (isCounted && olderTypeOf(own) !== "number")));
  const said = (named ? [...named, ...periods] : word ? implied(clause, schema, context) : [])
    .filter((own) => !namesTable || !isRival(own))
    // A role such as "manager" means the row that the foreign key refers to, so drop the ID column unless it is
    // compared.
    .filter(
      (own) =>
        olderTypeOf(own) !== "id" ||
        COMPARISON.test(label) ||
        !named?.some(({ via, cost }) => via?.table === own.table && via.column === own.member?.name && cost < own.cost),
    )
    .map((own) =>
      withCost(own, isReference(own) && olderTypeOf(own) === "id" && !/(?:id|code|number|key)$/.test(word) ? 1.4 : 0),
    );
  if (COMPARISON.test(label)) return compared(clause, said, dates, facts);
  if (aggregate === "avg" || aggregate === "sum")
    return ofType(said, aggregate === "avg" ? /number|year/ : /number|table/);
  const isExtreme = aggregate === "min" || aggregate === "max";
  return said
    .filter(({ member }) => member || !(isExtreme || label === "has" || label === "missing"))
    .map((own) =>
      withCost(own, (isExtreme || (label.endsWith("est") && !aggregate)) && olderTypeOf(own) === "text" ? 0.6 : 0),
    );
}

/** The cheapest assignments of meanings to a request's words. `subjects` gives what each `among` clause picks from. */
export function assignmentsOf(
  request: readonly Clause[],
  subjects: Assignment["meanings"],
  facts: SourceFacts,
): Assignment[] {
  const { schema } = facts;
  const all = request.flatMap(flattened);
  const denied = all.flatMap((own) => (own.label === "not" ? flattened(own) : []));
  const uses = all.filter(
    ({ label, word, parts }) =>
      parts.length === 0 && label !== "first" && !/^\((?:count|all|shown|whether)\)$/.test(word),
  );
  const context = uses
    .flatMap(({ label, word }) =>
      /^(?:of|about|has)$/.test(label) ? [...wordsOf(word), ...nounsOf(word, schema)] : [],
    )
    .filter((word) => word !== "date" && word !== "year");
  const bestOf = (own: Clause) =>
    subjects.get(own) ?? (/^$|^\(/.test(own.word) ? undefined : meaningsOf(own.word, schema)[0]);
  const things = uses.filter((own) => own.label !== "about" && bestOf(own) && !bestOf(own)?.member);

  /** The `of` or `each` clause that a shown column belongs to: "of the singers" in "the names of the singers". */
  const ownerOf = (own: Clause) => {
    const next = uses
      .slice(uses.indexOf(own))
      .find(({ label, aggregate }) => label !== "about" && (label !== "show" || (aggregate && !own.aggregate)));
    return own.label === "show" && next && !denied.includes(next) && /^(?:of|each)$/.test(next.label)
      ? next
      : undefined;
  };
  // Finds the clause whose table a clause attaches to. A condition attaches to the table before it. A shown column
  // attaches to its owner, or else to the request's main table.
  const anchorOf = (own: Clause) => {
    const at = uses.indexOf(own);
    const near = things.filter((thing) => denied.includes(own) || !denied.includes(thing));
    const [before, next] = [near.findLast((thing) => uses.indexOf(thing) < at), uses[at + 1]];
    if (things.includes(own)) return undefined;
    if (own.word === "(thing)") return uses.find(({ label }) => label === "among") ?? next;
    if (ORDER.test(own.label) && own.word.startsWith("(") && near.includes(next) && !COMPARISON.test(next.label))
      return next;
    if (own.label !== "show") return before ?? near[0];
    const owner = ownerOf(own);
    if (owner && things.includes(owner)) return owner;
    if (before === uses[at - 1] && before?.label === "of") return before;
    return near.find(({ label }) => label === "each") ?? near.find(({ label }) => label === "of") ?? near[0];
  };
  /** Whether a role such as "manager" means different rows from the rest of the request, as in "the manager of Ann". */
  const isApart = (role: Clause) =>
    (/^(?:show|=)$/.test(role.label) && !role.aggregate) ||
    uses.some((own) => own.label === "show" && own.aggregate !== "count" && anchorOf(own) === role);
  const isHint = (own: Clause) => own.label === "about" || (own.label === "of" && !things.includes(own));
  const stageOf = (own: Clause) =>
    isHint(own)
      ? 4
      : /^\((?:who|thing|where)\)$/.test(own.word)
        ? 3
        : things.includes(own)
          ? Number(bestOf(own)?.via !== undefined)
          : 2;

  const candidates = new Map(
    uses.map((own) => {
      const subject = subjects.get(own);
      const found = subject ? [{ ...subject, cost: 0 }] : candidatesOf(own, context, facts);
      const owner = ownerOf(own);
      if (!owner || things.includes(owner) || things.includes(own)) return [own, found];
      // In "the names of the cities", if `city` is a column and not a table, "names" means that column.
      const columns = own.word === "name" ? ofType(meaningsOf(owner.word, schema), /text/) : [];
      const isOwners = ({ member }: Meaning) => wordsOf(owner.word).some((word) => hasWord(member, word));
      return [
        own,
        [
          ...found.map((each) => withCost(each, isOwners(each) ? 0 : 0.6)),
          ...columns.map((each) => withCost(each, 0.2)),
        ],
      ];
    }),
  );
  const isRole = ({ child, key }: Link, { via }: Meaning) => via?.table === child && via.column === key.columns[0];
  // A key whose role the request names is the cheapest join, unless the request asks for the row in that role.
  const allLinks = linksOf(schema).map((link) => {
    const named = uses.find((own) => candidates.get(own)?.some((meaning) => isRole(link, meaning)));
    return named ? { ...link, cost: isApart(named) || !bestOf(named)?.via ? 1.3 : 0.5 } : link;
  });

  const waysOf = ({ meanings, links }: Assignment) =>
    waysFrom(
      [...[...meanings.values()].map(({ table }) => table), ...links.flatMap(({ child, parent }) => [child, parent])],
      allLinks,
    );

  const extended = (
    { meanings, links, cost }: Assignment,
    ways: Ways,
    own: Clause,
    meaning: Meaning,
  ): Assignment | [] => {
    const placed = [...meanings].filter(([other]) => !isHint(other));
    const [anchor, start] = [anchorOf(own), meaning.via?.table ?? meaning.table];
    const way = ways.size > 0 ? ways.get(start) : { links: [], cost: 0 };
    if (!way || (isHint(own) && (way.cost > 0 || meaning.via))) return [];
    const role = allLinks.filter((link) => isRole(link, meaning) && !links.includes(link));
    const grown = [...links, ...way.links, ...role];
    const owner = anchor && !isHint(own) && meanings.get(anchor);
    const steps = (owner ? (waysFrom([owner.table], grown).get(start)?.links.length ?? 0) : 0) + role.length;
    if (own.word === "(size)" && steps > 0) return [];

    // In "orders of the sponsor from Hull", the town is the sponsor's: a later word for the same table inherits the
    // role.
    const roles = placed.filter(([, { table, via }]) => via && table === meaning.table && !meaning.via);
    const isOnly = placed.every(([, { table, via }]) => (via?.table ?? table) !== start);
    const inRole = roles.find(([other]) =>
      other === anchor ? own.word || !isApart(other) : isOnly && !isApart(other),
    );
    const isNamed = placed.some(
      ([other, place]) =>
        other.label === "=" &&
        other.operands.length === 1 &&
        !denied.includes(other) &&
        !place.via &&
        place.table === meaning.table &&
        (!place.member || isName(place) || isKey(place)),
    );
    const mayEcho =
      own.word === "(who)" || (own.word === "(thing)" && (own.aggregate || meaning.table.columns.length <= 3));
    const isAbsent = placed.some(
      ([other, { table, via }]) => other.label === "of" && denied.includes(other) && !via && table === meaning.table,
    );
    const isListed = ({ label, aggregate }: Clause) => label === "show" && !aggregate;
    const isRepeat =
      isListed(own) && placed.some(([other, { member }]) => isListed(other) && member && member === meaning.member);
    const penalties = [
      0.35 * Math.min(steps, 2) + role.length,
      // Penalise taking "who" for the table of a row that the request already names.
      isNamed && mayEcho && 3.5,
      isRepeat && 0.5,
      isAbsent && !denied.includes(own) && 3,
      roles.length > 0 && isOnly && !inRole && 2.2,
    ];
    return {
      meanings: new Map(meanings).set(own, { ...meaning, via: meaning.via ?? inRole?.[1].via }),
      links: grown,
      cost: penalties.reduce<number>((sum, each) => sum + (each || 0), cost + meaning.cost + way.cost),
    };
  };

  let beam: Assignment[] = [{ meanings: new Map(), links: [], cost: 0 }];
  for (const [own, meanings] of [...candidates].sort(([a], [b]) => stageOf(a) - stageOf(b))) {
    const value = own.label === "=" && !isNumber(own.operands[0]) && textOf(own.operands[0]);
    if (meanings.length === 0 && value) refuse(`"${value}" is not in the database, or not in that column.`);
    if (meanings.length === 0) refuse(`no table or column is called "${own.word}", or none that can be used so.`);
    beam = beam
      .flatMap((assignment) => {
        const ways = waysOf(assignment);
        const ignored = isHint(own) ? [{ ...assignment, cost: assignment.cost + (own.label === "of" ? 1.3 : 1) }] : [];
        return [...meanings.flatMap((meaning) => extended(assignment, ways, own, meaning)), ...ignored];
      })
      .sort((a, b) => a.cost - b.cost)
      .slice(0, BEAM);
    if (beam.length === 0) refuse(`no foreign key leads to "${own.word || value}".`);
  }
  return beam.filter(({ cost }) => cost < beam[0].cost + MARGIN);
}
