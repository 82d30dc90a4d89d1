// The things that a database has, as its views describe them.

import { NAME_PARTS, PEOPLE } from "../english/thesaurus.ts";
import { verbsFor } from "../english/verbs.ts";
import { singular, splitWords } from "../english/words.ts";
import type { Catalog, Relation } from "../relations/catalog.ts";
import { SORTS, type Sort } from "./schema.ts";

/** What ends the names of a table's special views. */
export const SUFFIX = {
  name: "_name",
  key: "_id",
  link: "_link",
  stored: "_stored",
  whole: "_whole_name",
  year: "_by_year",
  month: "_by_month",
} as const;

export const PERIODS = ["year", "month"] as const;

/** The type of every constant that is a text from the database. */
export const VALUE_TYPE = "value";

/** One way to call something, as written and with each word in the singular. */
export interface Wording {
  readonly written: readonly string[];
  readonly words: readonly string[];
}

/** The rows of a table. */
export interface Kind {
  readonly view: string;
  readonly wordings: readonly Wording[];
  readonly attributes: Attribute[];
  /** Those that start or end here. */
  readonly links: Link[];
}

export interface Attribute {
  readonly view: string;
  readonly kind: Kind;
  readonly sort: Sort;
  readonly wordings: readonly Wording[];
  /** The view that answers show, which gives values as they are stored. */
  readonly shown: string;
  /** A `whole` name joins a first and a last. It only finds things, so it is not among its kind's attributes. */
  readonly purpose?: "name" | "key" | "whole";
  /** The year and the month of a date. */
  readonly periods: readonly Attribute[];
  /** Whether it is a foreign key. */
  readonly isReference: boolean;
}

/** A foreign key: many things of one kind have one of the other. */
export interface Link {
  readonly view: string;
  readonly from: Kind;
  readonly to: Kind;
  /** What the other thing is to the one, such as its manager. Most links have none. */
  readonly wordings: readonly Wording[];
}

export interface World {
  readonly kinds: readonly Kind[];
  readonly attributes: readonly Attribute[];
  readonly links: readonly Link[];
  /** The words of its names that each verb speaks of: "salary", for "earned". A verb is keyed as a noun would be. */
  readonly nounsOf: ReadonlyMap<string, readonly string[]>;
}

const worlds = new WeakMap<Catalog, World>();

/** Only views with a `-- reads:` comment count. Their columns' names say what they relate. */
export function worldOf(catalog: Catalog): World {
  const world = worlds.get(catalog) ?? build(catalog);
  worlds.set(catalog, world);
  return world;
}

function build(catalog: Catalog): World {
  const views = catalog.relations.filter(({ wording }) => wording !== undefined);
  const kinds = new Map<string, Kind>();
  for (const view of views.filter(({ columns }) => columns.length === 1)) {
    kinds.set(view.name, { view: view.name, wordings: wordingsOf(view), attributes: [], links: [] });
  }
  const links: Link[] = [];
  const attributes: Attribute[] = [];
  for (const relation of views.filter(({ columns }) => columns.length === 2)) {
    const { name: view, columns } = relation;
    const kind = kinds.get(columns[0]);
    if (!kind) continue;
    const wordings = wordingsOf(relation);
    const to = columns[1] === "same" ? kind : kinds.get(columns[1]);
    const sort = SORTS.find((each) => each === columns[1]);
    if (to) {
      links.push({ view, from: kind, to, wordings });
      for (const end of new Set([kind, to])) end.links.push(links[links.length - 1]);
    } else if (sort && wordings.length > 0) {
      const purpose = (["name", "key", "whole"] as const).find((each) => view === kind.view + SUFFIX[each]);
      const shown = catalog.find(view + SUFFIX.stored, 2)?.name ?? view;
      const isReference = catalog.find(view + SUFFIX.link, 2) !== undefined;
      const periods = PERIODS.flatMap((unit): Attribute | [] => {
        const part = sort === "date" && catalog.find(view + SUFFIX[unit], 2)?.name;
        const plain = { kind, wordings: [{ written: [unit], words: [unit] }], isReference: false, periods: [] };
        return part ? { ...plain, view: part, shown: part, sort: unit === "year" ? unit : sort } : [];
      });
      attributes.push({ view, kind, sort, wordings, shown, purpose, isReference, periods });
      if (purpose !== "whole") kind.attributes.push(attributes[attributes.length - 1]);
    }
  }
  const all = [...kinds.values()].filter(({ wordings }) => wordings.length > 0);
  const worded = attributes.filter(({ kind }) => kind.wordings.length > 0);
  return { kinds: all, attributes: worded, links, nounsOf: nounsOfVerbs([...all, ...worded, ...links]) };
}

function nounsOfVerbs(named: readonly Pick<Kind, "wordings">[]): Map<string, string[]> {
  const nouns = new Set(named.flatMap(({ wordings }) => wordings[0]?.words ?? []));
  const nounsOf = new Map<string, string[]>();
  for (const noun of nouns) {
    for (const verb of new Set(verbsFor(noun).map(({ text }) => singular(text))))
      nounsOf.set(verb, [...(nounsOf.get(verb) ?? []), noun]);
  }
  return nounsOf;
}

/** "miles per gallon (mpg)" is two wordings, and a sentence with gaps is none. */
function wordingsOf({ wording = "" }: Relation): Wording[] {
  const parts = wording.includes("{") ? [] : wording.split(/[(),]/).map(splitWords);
  return parts.flatMap((written) => (written.length > 0 ? { written, words: written.map(singular) } : []));
}

export const nameOf = ({ attributes }: Kind) => attributes.find(({ purpose }) => purpose === "name");
export const keyOf = ({ attributes }: Kind) => attributes.find(({ purpose }) => purpose === "key");

export const hasWord = ({ wordings }: Pick<Kind, "wordings">, word: string) =>
  wordings.some(({ words }) => words.includes(word));

export const isBirth = (attribute: Attribute) => isTime(attribute) && hasWord(attribute, "birth");

export const isPerson = (kind: Kind) =>
  kind.wordings.some(({ words }) => PEOPLE.has(words[words.length - 1])) ||
  kind.attributes.some((each) =>
    [...NAME_PARTS, /^(?:user name|nationality)$/].some((name) => name.test(describe(each))),
  );

/** A first name and a last, or else the naming column alone. */
export function namesOf(kind: Kind): Attribute[] {
  const name = nameOf(kind);
  const parts = NAME_PARTS.flatMap((part) => kind.attributes.find((each) => part.test(describe(each))) ?? []);
  return !name ? [] : parts.includes(name) ? parts : [name];
}

/** Whether its rows only tie other things together, as the lines of an order do. */
export function isJunction(kind: Kind): boolean {
  const isBare = kind.attributes.every(({ isReference, purpose }) => isReference || purpose === "key");
  const hasOwnKey = keyOf(kind)?.isReference === false;
  return kind.links.filter(({ from }) => from === kind).length > 1 && (isBare || !hasOwnKey);
}

export const isYear = ({ sort }: Attribute) => sort === "year";
export const isTime = ({ sort }: Attribute) => sort === "date" || sort === "year";
export const isQuantity = ({ sort }: Attribute) => sort === "number";
export const isText = ({ sort }: Attribute) => sort === "text" || sort === "prose";

export const describe = ({ wordings }: Pick<Kind, "wordings">) => wordings[0].written.join(" ");
