// Finds what can sensibly be asked of a database: what each column is for, its values, and the words that mean only it.
import { nameOf } from "@espalier/dialogue";
import { type Column, type Named, quoteIdentifier, type Source, type Table } from "@espalier/schema";
import { plural } from "./speaker.ts";
import * as english from "./thesaurus.ts";

/** A `category` has values that repeat. An `other` is only ever shown. */
export type Role = "name" | "category" | "text" | "quantity" | "year" | "date" | "flag" | "other";

export interface Field {
  readonly symbol: string;
  readonly role: Role;
  readonly label: string;
  /** The plainest first. No other column of its table is called so. */
  names: readonly string[];
  /** Those of a date are its years. */
  readonly values: readonly string[];
  readonly isBoolean?: boolean;
  readonly hasGaps?: boolean;
  readonly isAdditive?: boolean;
  /** "Rooms", for a number of rooms. */
  readonly counted?: string;
  /** "Hired", for a hire date. */
  participles: readonly string[];
  /** Each of these is set only where it fits no other column of the table. */
  scale?: english.Scale;
  unit?: string;
  /** The table's one date, place or sum of money, which a bare value means. */
  isImplied?: boolean;
}

export interface Link {
  readonly child: Entity;
  readonly parent: Entity;
  readonly column: string;
  /** What the parent is to the child, where the tables alone do not say which key is meant. */
  readonly role?: string;
  readonly hasGaps: boolean;
}

export interface Entity {
  readonly symbol: string;
  nouns: readonly string[];
  readonly fields: readonly Field[];
  /** What some rows are called, or else their numbers. */
  readonly rowNames: readonly string[];
  readonly rowNumbers: readonly string[];
  readonly isPerson: boolean;
  /** A table that only ties others together is not spoken of. */
  readonly isJunction: boolean;
  readonly parents: Link[];
  readonly children: Link[];
}

const SAMPLE = 300;
const DATE_WORDS = /\b(?:date|time|datetime|timestamp|year|at|on|of)\b/g;
/** These say too little to stand for a longer name. */
const VAGUE =
  /^(?:.{1,3}|name|date|time|number|code|count|total|first|last|other|detail|line|unit|full|with|from|year|average)$/;

const distinct = <T>(items: readonly T[]) => [...new Set(items)];
const holds = (phrase: string, part: string) => ` ${phrase} `.includes(` ${part} `);
const isSayable = (value: string) => /^[\p{L}\d][\p{L}\d .&'_/@+-]{0,34}$/u.test(value) && !/ {2}|^null$/i.test(value);

function roleOf(column: Column, table: Table, cells: readonly string[]): Role {
  const { name, label, type } = column;
  const kinds = new Set(cells);
  if (table.shownBy.includes(name) && type === "text") return "name";
  if (type === "boolean") return "flag";
  if (column.ambiguity || cells.length === 0 || table.key.join() === name) return "other";
  if (type === "date") return "date";
  if (type === "text") {
    if (cells.every((cell) => /^[\d\W]+$/.test(cell))) return "other";
    const isProse = /name|description|detail|note|comment|address|email|phone/.test(label);
    return kinds.size <= cells.length * 0.8 && !isProse && cells.every((cell) => cell.split(" ").length < 5)
      ? "category"
      : "text";
  }
  if (type !== "number") return "other";
  if (cells.every((cell) => /^[01]$/.test(cell))) return kinds.size > 1 ? "flag" : "other";
  if (cells.every((cell) => /^(?:1[6-9]|20)\d\d$/.test(cell)) && !english.MONEY.test(label)) return "year";
  const isLabel = english.LABELS.test(
    label.replace(/^(?:number|num|no) (?:of )?|^order /, "").replace(english.UNITS, ""),
  );
  return isLabel || /year$|date/.test(label) || table.key.includes(name) ? "other" : "quantity";
}

/** Its label, parts of that, and synonyms. */
function namesFor({ label, synonyms }: Named, owner = ""): string[] {
  const short = label.replace(`${owner} `, "").replace(english.UNITS, "");
  const words = short.split(" ");
  const swapped = words.flatMap((word, at) =>
    english.synonymsOf(word, at < words.length - 1).map((other) => words.with(at, other).join(" ")),
  );
  const parts = words.length > 1 && !/ (?:of|per|to|in|by|at|on)\b/.test(short) ? words.slice(-1) : [];
  const others = [
    ...parts.filter((word) => !VAGUE.test(word)),
    ...english.synonymsOf(short),
    ...(words.length < 3 ? swapped : []),
  ];
  return distinct([/^(?:name|id|code)$/.test(short) ? short : label, short, ...synonyms, ...others]).filter(
    (name) => !/\b(\w+) \1\b/.test(name),
  );
}

function fieldOf(column: Column, table: Table, stored: readonly unknown[]): Field {
  const cells = stored.map((cell) => String(cell ?? "").trim()).filter(Boolean);
  const role = roleOf(column, table, cells);
  const { label } = column;
  const isTime = role === "date" || role === "year";
  const values = isTime
    ? cells.flatMap((cell) => /\b(?:1[6-9]|20)\d\d/.exec(cell) ?? [])
    : cells.filter((cell) => (role === "quantity" ? /^\d+(?:\.\d+)?$/.test(cell) : isSayable(cell)));
  const [, before, after] = /^(?:number|num|no) (?:of )?(.+)|(.+) count$/.exec(label) ?? [];
  const participles = isTime ? english.participlesOf(label.replace(DATE_WORDS, "").trim()) : [];
  const isDeed = participles.length > 0 && /(?:ed|paid|sold|sent|due|born|built)(?: at| on)?$/.test(label);
  return {
    symbol: nameOf(table.name, column.name),
    role,
    label,
    names: isDeed
      ? [`${label.replace(/ (?:at|on)$/, "")} ${role}`.replace(/^(\w+) (.*) \1$/, "$1 $2")]
      : namesFor(column, table.label),
    values: distinct(values),
    isBoolean: column.type === "boolean",
    hasGaps: cells.length < stored.length,
    isAdditive:
      role === "quantity" && !english.LEVELS.test(label) && !/^(?:start|end|lead|reorder|m..imum) /.test(label),
    counted: role === "quantity" && (before ?? after) ? plural(before ?? after) : undefined,
    participles,
  };
}

/** Takes from each field the words that would fit another too, and gives it those that fit it alone. */
function tellApart(fields: readonly Field[], { label: noun }: Table, tables: readonly Table[]): void {
  const only = (test: (field: Field) => unknown) => fields.filter(test).filter((_, __, all) => all.length === 1);
  const before = new Map(fields.map((field) => [field, { ...field }]));
  for (const field of fields) {
    const others = [...before].flatMap(([other, copy]) => (other === field ? [] : copy));
    const isTaken = (name: string) =>
      others.some((other) => other.names.includes(name) || holds(other.label, name)) ||
      tables.some(
        ({ label, columns }) =>
          label === name ||
          plural(label) === name ||
          (!holds(field.label, name) && columns.some((column) => column.label === name)),
      );
    field.names = field.names.filter((name, at) => at === 0 || !isTaken(name));
    field.participles = field.participles.filter((word) => !others.some((other) => other.participles.includes(word)));
  }
  const bare = ({ label }: Field) => label.replace(english.UNITS, "");
  const unitOf = (field: Field) => (field.role === "quantity" ? english.UNITS.exec(field.label)?.[1] : undefined);
  for (const scale of english.SCALES) {
    const alike = english.SCALES.filter(({ plain }) => plain === scale.plain);
    for (const field of only((own) => own.role === "quantity" && alike.some(({ nouns }) => nouns.test(bare(own)))))
      if (scale.nouns.test(bare(field)) && !/\w (?:amount|value)$/.test(field.label)) field.scale = scale;
  }
  for (const field of fields) {
    const unit = unitOf(field);
    if (unit && only((other) => unitOf(other) === unit).length > 0) field.unit = unit.length > 3 ? plural(unit) : unit;
  }
  const times = fields.filter(
    ({ role, label }) => (role === "date" || role === "year") && !/birth|dob|born/.test(label),
  );
  const isOwnDate = (field: Field) =>
    times.includes(field) &&
    (times.length === 1 || ["", noun, "created", "placed"].includes(field.label.replace(DATE_WORDS, "").trim()));
  const isMoney = ({ role, label }: Field) => role === "quantity" && english.MONEY.test(label.split(" ").at(-1) ?? "");
  const implied = [
    ...only(isOwnDate),
    ...only(isMoney).filter((field) => !/cent|million|thousand|billion/.test(field.label) && !field.counted),
  ];
  for (const field of implied) field.isImplied = true;
}

async function entityOf(table: Table, tables: readonly Table[], source: Source) {
  const names = table.columns.map(({ name }) => name);
  const rows = await source.rows(
    `SELECT ${names.map(quoteIdentifier)} FROM ${quoteIdentifier(table.name)} LIMIT ${SAMPLE}`,
  );
  const cellsOf = (name: string) => rows.map((row) => row[names.indexOf(name)]);
  const own = table.columns.filter(
    ({ name, type }) => type !== "blob" && !table.foreignKeys.some(({ columns }) => columns.includes(name)),
  );
  const measures = table.measures
    .filter(({ formula }) => !/\w\(/.test(formula))
    .map(
      (measure): Field => ({
        symbol: nameOf(table.name, measure.name),
        role: "quantity",
        label: measure.label,
        names: namesFor(measure),
        values: [],
        isAdditive: true,
        participles: [],
      }),
    );
  const fields = [...own.map((column) => fieldOf(column, table, cellsOf(column.name))), ...measures];
  tellApart(fields, table, tables);
  const isNamed = table.shownBy.every((name) => own.some((column) => column.name === name && column.type === "text"));
  const called = rows.map((row) =>
    table.shownBy.map((name) => String(row[names.indexOf(name)] ?? "").trim()).join(" "),
  );
  const entity: Entity = {
    symbol: nameOf(table.name),
    nouns: namesFor(table),
    fields,
    rowNames: isNamed ? distinct(called).filter((name) => isSayable(name) && /\p{L}.*\S$/u.test(name)) : [],
    rowNumbers: !isNamed && table.key.length === 1 ? cellsOf(table.key[0]).filter(Number.isInteger).map(String) : [],
    isPerson:
      english.PEOPLE.test(table.label.split(" ").at(-1) ?? "") ||
      fields.some(({ label }) => /(?:first|last) name/.test(label)),
    isJunction: table.foreignKeys.length > 1 && fields.every(({ role }) => role === "other"),
    parents: [],
    children: [],
  };
  return { table, entity, cellsOf };
}

export async function survey(source: Source): Promise<Entity[]> {
  const { tables } = await source.schema();
  const all = await Promise.all(tables.map((table) => entityOf(table, tables, source)));
  const nouns = all.flatMap(({ entity }) => entity.nouns);
  const labels = tables.flatMap(({ columns }) => columns.map(({ label }) => label));
  for (const { table, entity: child, cellsOf } of all) {
    child.nouns = child.nouns.filter(
      (noun, at) => at === 0 || (nouns.indexOf(noun) === nouns.lastIndexOf(noun) && !labels.includes(noun)),
    );
    for (const key of table.foreignKeys) {
      const parent = all.find((other) => other.table.name === key.parent)?.entity;
      const column = table.columns.find(({ name }) => name === key.columns[0]);
      if (!parent || !column) continue;
      const needsRole =
        parent === child || table.foreignKeys.some((other) => other !== key && other.parent === key.parent);
      const role = needsRole ? column.label.replace(/ (?:id|code|number|no)$/, "") : undefined;
      if (role !== undefined && (/(?:^| )(?:by|to|id|\d|.)$/.test(role) || role === parent.nouns[0])) continue;
      const link = {
        child,
        parent,
        role,
        column: nameOf(table.name, column.name),
        hasGaps: cellsOf(column.name).includes(null),
      };
      child.parents.push(link);
      parent.children.push(link);
    }
  }
  return all.map(({ entity }) => entity);
}
