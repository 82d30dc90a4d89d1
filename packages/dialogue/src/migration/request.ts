// Translates a request of release 0.1 into a query tree. A request has only words, so each reading of them is tried.
//   (and (show book) (is "mystery":value) (highest page))
//   ->  (query (show books) (where (= books.genre "Mystery")) (most books.pages))
import { InputError } from "@espalier/io";
import { notationFrom, type Tree } from "@espalier/lf";
import type { Column, Schema, Table, ValueMatch } from "@espalier/schema";
import { printValue } from "@espalier/sql";
import { nameOf } from "../shorthand.ts";
import { type Meaning, meaningsOf } from "./words.ts";

export const LAMBDA = notationFrom({ name: "lambda" });

const COMPARISON = /^(?:[<>]=?|=|between|contains|starts_with|ends_with)$/;
const TOTAL = /^(?:count|sum|avg|min|max)$/;
const MONTHS = "january february march april may june july august september october november december".split(" ");
const MONEY = /price|total|amount|salary|cost|fee|fare|rent|wage|pay|balance|revenue|budget/;
const MAX_READINGS = 2000;
/** Against a word that is only a part of a name, which costs 2. */
const COST_OF_TABLE = 3;

const clausesOf = (form: Tree): readonly Tree[] => (form.label === "and" ? form.children.flatMap(clausesOf) : [form]);

export const isRequest = (form: Tree) =>
  clausesOf(form).some(({ label, children }) => label === "show" && children.length === 1);

const wordOf = ({ label, children }: Tree): string =>
  label === "()" && children.length > 0 ? wordOf(children[0]) : LAMBDA.symbol(label).name;
const isNumber = ({ label }: Tree) => /^-?\d+(?:\.\d+)?$/.test(label);
const quoted = (text: string) => printValue({ kind: "literal", type: "text", text });
const all = (operator: string, parts: readonly string[]) =>
  parts.length === 1 ? parts[0] : `(${operator} ${parts.join(" ")})`;

export function refuse(problem: string): never {
  throw new InputError(problem, { remedy: "Write its SQL in place of the form." });
}

/** Something that a request shows, compares or sorts by. */
interface Value extends Partial<Meaning> {
  readonly form: string;
  readonly isTotal?: boolean;
}

/** One reading. `choices` says which meaning each word takes, in the order in which they are met. */
class Reading {
  cost = 0;
  readonly tables = new Set<Table>();
  /** A word that is only implied, such as `(age)`, brings in no table of its own. */
  readonly named = new Set<Table>();
  /** How many meanings each word had. */
  readonly widths: number[] = [];

  constructor(
    private readonly schema: Schema,
    private readonly holders: ReadonlyMap<string, readonly ValueMatch[]>,
    readonly choices: number[],
  ) {}

  query(clauses: readonly Tree[]): string {
    const both = clauses.find(({ label, children }) => label === "both" && children.length === 2);
    const sides = both?.children.map((side) =>
      this.query([...clauses.filter((own) => own !== both), ...clausesOf(side)]),
    );
    if (sides?.[0].match(/^\(query \(show [^()]*\(/)) refuse('a total over "both" cannot be translated.');
    if (sides) return `(intersect ${sides.join(" ")})`;
    const empty = clauses.find(({ label, children }) => children.length === 0 || label === "()");
    if (empty) refuse(`"${wordOf(empty)}" is no clause of a request.`);
    const having = (...labels: string[]) => clauses.filter(({ label }) => labels.includes(label));
    const hints = new Map(having("of", "about").map((clause) => [clause, this.#word(clause.children[0])]));
    const topics = [...hints.values()].flatMap(({ table, member }) => (member ? [] : table));
    const asked = having("show").map(({ children }) => children[0]);
    const isDistinct = asked.some(({ label }) => label === "distinct");
    const groups = having("each").map(({ children }) => this.#value(children[0], topics));
    const shown = asked.map((tree) => this.#value(tree.label === "distinct" ? tree.children[0] : tree, topics));
    const keys = having("highest", "lowest", "ascending", "descending").map(({ label, children: [key] }) => ({
      ...(wordOf(key) === "shown" ? shown[0] : this.#counted(this.#value(key, topics), /est$/.test(label))),
      label,
    }));
    const limit = having("first")[0]?.children[0].label;

    const [where, tests]: string[][] = [[], []];
    const mentioned = [...shown, ...groups, ...keys].map(({ table }) => table);
    const others = clauses.filter(
      ({ label }) => !/^(?:show|each|first|of|about|(?:high|low)est|(?:a|de)scending)$/.test(label),
    );
    for (const clause of others) {
      const form = this.#condition(clause, topics);
      (/^\(\S+ \((?:count|sum|avg|min|max) /.test(form) ? tests : where).push(form);
    }
    for (const [{ label }, meaning] of hints) {
      const isSaid = [...where, ...tests].some((form) => form.includes(` ${nameOf(meaning.table.name)}`));
      const isHint = meaning.member
        ? meaning.member.type !== "boolean" && label === "about"
        : label === "about" || isSaid || mentioned.includes(meaning.table);
      if (!isHint) where.push(this.#present(meaning, label));
    }

    const plain = [...groups, ...shown].filter(
      ({ isTotal, form }, at, list) => !isTotal && list.findIndex((other) => other.form === form) === at,
    );
    const totals = shown.filter(({ isTotal }) => isTotal);
    const extremes = keys.filter(({ label }) => label.endsWith("est"));
    const isOfRows =
      plain.some(({ table, member }) => table && (!member || table.shownBy.includes(member.name))) ||
      (totals.length === 0 &&
        topics.includes(plain[0]?.table as Table) &&
        [...keys.map(({ form }) => form), ...tests].every(
          (form) => !form.includes(` ${nameOf(plain[0].table?.name ?? "")}`),
        ));
    const hasTotals = totals.length + tests.length > 0 || keys.some(({ isTotal }) => isTotal);
    const isGrouped = plain.length > 0 && hasTotals && (groups.length > 0 || !isOfRows);
    const isNested =
      (groups.length > 0 && (totals.length === 0 || extremes.length > 0)) ||
      (totals.length > 0 && extremes.some(({ isTotal }) => !isTotal || plain.length === 0));
    if (extremes.length > 1 || isNested || (extremes.length === 1 && keys.length > 1))
      refuse("this request has no query tree that is sure to mean the same.");
    const conditions = this.#merged(isGrouped ? where : [...where, ...tests]);
    const isDescending = (label: string) => /^(?:high|desc)/.test(label);
    return `(query ${[
      `(show ${[...new Set((groups.length > 0 ? [...plain, ...totals] : shown).map(({ form }) => form))].join(" ")})`,
      conditions.length > 0 && `(where ${all("and", conditions)})`,
      isGrouped && `(by ${plain.map(({ form }) => form).join(" ")})`,
      isGrouped && tests.length > 0 && `(having ${all("and", tests)})`,
      isDistinct && "(distinct)",
      extremes.length > 0 && !limit
        ? `(${isDescending(extremes[0].label) ? "most" : "least"} ${extremes[0].form})`
        : keys.length > 0 &&
          `(order ${keys.map(({ label, form }) => `(${isDescending(label) ? "desc" : "asc"} ${form})`).join(" ")})`,
      limit && `(limit ${limit})`,
    ]
      .filter(Boolean)
      .join(" ")})`;
  }

  #choose<T extends { table: Table; cost: number }>(meanings: readonly T[], problem: string, isImplied = false): T {
    if (meanings.length === 0) refuse(problem);
    const chosen = meanings[this.choices[this.widths.push(meanings.length) - 1] ?? 0];
    this.cost += chosen.cost + (this.tables.has(chosen.table) ? 0 : COST_OF_TABLE);
    this.tables.add(chosen.table);
    if (!isImplied) this.named.add(chosen.table);
    return chosen;
  }

  #word(tree: Tree): Meaning {
    const word = wordOf(tree);
    if (tree.children.length > (tree.label === "()" ? 1 : 0)) refuse(`"${word}" cannot be translated here.`);
    const fits = ({ type, label }: Column) =>
      /^(?:date|year|month)$/.test(word)
        ? type === "date" || (type === "number" && word !== "month" && /year|ed$/.test(label))
        : type === "number" && (word === "amount" || (word === "money" && MONEY.test(label)));
    const named = meaningsOf(word, this.schema);
    const typed = this.schema.tables.flatMap((table) =>
      table.columns
        .filter((member) => fits(member) && !named.some((own) => own.member === member))
        .map((member) => ({ table, member, cost: 2 })),
    );
    return this.#choose([...named, ...typed], `no table or column is called "${word}".`, tree.label === "()");
  }

  #value(tree: Tree, topics: readonly Table[]): Value {
    const { label, children } = tree;
    const word = wordOf(tree);
    if (label === "()" && (word === "count" || word === "all")) {
      const tables = (topics.length > 0 ? topics : this.schema.tables).map((table) => ({ table, cost: 0 }));
      const { table } = this.#choose(tables, "the database has no table.");
      return word === "all"
        ? { table, form: `${nameOf(table.name)}.*` }
        : { table, form: `(count ${nameOf(table.name)})`, isTotal: true };
    }
    if (TOTAL.test(label) && children.length === 1) {
      const isDistinct = children[0].label === "distinct";
      const { table, member, form } = this.#value(isDistinct ? children[0].children[0] : children[0], topics);
      if (isDistinct && label !== "count") refuse("a total of distinct values cannot be translated.");
      // "How many staff" was the sum of a column of numbers.
      const total = isDistinct
        ? "count-distinct"
        : label === "count" &&
            /\b(?:number|num|count|quantity)\b/.test(member?.label ?? "") &&
            member?.type === "number"
          ? "sum"
          : label;
      return { table, form: `(${total} ${form})`, isTotal: true };
    }
    const meaning = this.#word(tree);
    const form = nameOf(meaning.table.name, meaning.member?.name);
    const isPeriod = meaning.member?.type === "date" && (word === "year" || word === "month");
    return { ...meaning, form: isPeriod ? `(${word} ${form})` : form };
  }

  /** A table that is more or less than something is counted. */
  #counted(value: Value, isCompared: boolean): Value {
    return value.member || value.isTotal || !isCompared
      ? value
      : { ...value, form: `(count ${value.form})`, isTotal: true };
  }

  #present({ table, member }: Meaning, clause: string): string {
    const form = nameOf(table.name, member?.name);
    if (!member) return `(has ${form})`;
    // Beside any other column, "of" gave it a role in a join.
    if (clause !== "has" && member.type !== "boolean" && member.type !== "date")
      refuse(`"${member.label}" cannot be translated as a role.`);
    return member.type === "boolean"
      ? `(= ${form} true)`
      : member.type === "number"
        ? `(!= ${form} 0)`
        : `(not (missing ${form}))`;
  }

  #condition(tree: Tree, topics: readonly Table[]): string {
    const { label, children } = tree;
    const [first, ...operands] = children;
    const parts = () => children.map((child) => this.#condition(child, topics));
    if (!first) return refuse(`"${label}" is no clause of a request.`);
    if (label === "and" || label === "or") return all(label, parts());
    if (label === "not") return `(not ${all("and", parts())})`;
    if (label === "of" || label === "has" || label === "about") return this.#present(this.#word(first), label);
    if (label === "missing") return `(missing ${this.#value(first, topics).form})`;
    if (label === "is") return this.#holding(first);
    if (label === "among") {
      const inner = this.query(clausesOf(first));
      return `(in ${/^\(query \(show ([^()]+)\)/.exec(inner)?.[1] ?? refuse('"among" needs a table.')} ${inner})`;
    }
    if (!COMPARISON.test(label) || operands.length === 0) return refuse(`"${label}" cannot be translated.`);

    const value = this.#counted(this.#value(first, topics), label !== "=");
    const choices = operands.flatMap((operand) => (operand.label === "or" ? operand.children : [operand]));
    const isText = choices.every((choice) => choice.children.length === 0 && !isNumber(choice));
    if (label === "=" && isText && value.member?.type !== "date") return this.#holding(operands[0], value);
    if (label === "=" && !value.member && !value.isTotal) refuse(`"${wordOf(first)}" may be a count or a key here.`);
    const forms = choices.map((choice) => this.#operand(choice, first, value));
    if (label === "between")
      return `(between ${value.form} ${forms.sort((a, b) => Number(a) - Number(b) || 0).join(" ")})`;
    return all(
      "or",
      forms.map((form) => `(${label.replace("_with", "")} ${value.form} ${form})`),
    );
  }

  #operand(tree: Tree, compared: Tree, value: Value): string {
    const { label, children } = tree;
    if (children.length === 0) return isNumber(tree) ? label : quoted(wordOf(tree));
    if (label === "that") return this.query([{ label: "show", children: [compared] }, ...children]);
    if (TOTAL.test(wordOf(tree))) return `(query (show (${wordOf(tree)} ${value.form})))`;
    if (label !== "date") refuse(`"${label}" cannot be translated as a value.`);
    const labels = children.map((child) => child.label);
    const [year, month] = [labels.find((own) => /^\d{4}$/.test(own)), labels.find((own) => MONTHS.includes(own))];
    const rest = labels.filter((own) => own !== year && own !== month);
    if (!year || (!month && labels[0] !== year)) refuse("this date is unclear.");
    return quoted(
      [year, ...(month ? [MONTHS.indexOf(month) + 1] : []), ...rest]
        .map((part) => String(part).padStart(2, "0"))
        .join("-"),
    );
  }

  /** That a column holds one of some texts. `within` is the column or table that the request names. */
  #holding(operand: Tree, within?: Value): string {
    const texts = (operand.label === "or" ? operand.children : [operand]).map(wordOf);
    const places = (this.holders.get(texts[0]) ?? []).flatMap(({ table: name, column, namesRow }) => {
      const table = this.schema.tables.find((own) => own.name === name) as Table;
      const isNamed = !within || (within.table === table && (!within.member || within.member.name === column));
      return isNamed ? { table, column, form: nameOf(name, namesRow ? undefined : column), cost: 0 } : [];
    });
    const { table, column, form } = this.#choose(
      places,
      `"${texts[0]}" is not in the database, or not in that column.`,
    );
    const spellings = texts.flatMap(
      (text) =>
        this.holders.get(text)?.find((own) => own.table === table.name && own.column === column)?.values ??
        refuse(`"${text}" is not in the same column.`),
    );
    const literals = [...new Set(spellings.map((text) => quoted(text.trim())))];
    return `(${literals.length > 1 ? "in" : "="} ${form} ${literals.join(" ")})`;
  }

  /** Two values of one column were alternatives. */
  #merged(conditions: readonly string[]): string[] {
    const columnOf = (form: string) => /^\(= (\S+) "/.exec(form)?.[1];
    return conditions.flatMap((form) => {
      const column = columnOf(form);
      const alike = conditions.filter((other) => column && columnOf(other) === column);
      return alike.length < 2 ? form : form === alike[0] ? all("or", alike) : [];
    });
  }
}

/** The readings whose words fit best, with the fewest tables. `check` throws for a tree that has no meaning. */
export function treesOfRequest(
  request: Tree,
  schema: Schema,
  holders: ReadonlyMap<string, readonly ValueMatch[]>,
  check: (form: string) => void,
): string[] {
  let best = { cost: Infinity, forms: new Set<string>() };
  let fault: unknown;
  for (let choices: number[] | undefined = [], count = 0; choices; count++) {
    if (count > MAX_READINGS) refuse("this request can be read in too many ways.");
    const reading: Reading = new Reading(schema, holders, choices);
    try {
      const form = reading.query(clausesOf(request));
      if (reading.tables.size > reading.named.size) refuse("it implies a column that its tables lack.");
      if (reading.cost <= best.cost) check(form);
      if (reading.cost < best.cost) best = { cost: reading.cost, forms: new Set() };
      if (reading.cost === best.cost) best.forms.add(form);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
    }
    const taken = reading.widths.map((_, at) => reading.choices[at] ?? 0);
    const last = taken.findLastIndex((choice, at) => choice + 1 < reading.widths[at]);
    choices = last < 0 ? undefined : [...taken.slice(0, last), taken[last] + 1];
  }
  return best.forms.size > 0 ? [...best.forms] : refuse((fault as InputError).problem);
}
