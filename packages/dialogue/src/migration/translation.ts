// Writes a request, once its words have meanings, as a query tree.
//   (and (show book) (is "mystery":value) (highest page))
//   ->  (query (show books) (where (= books.genre "Mystery")) (most books.pages))

import type { Tree } from "@espalier/lf";
import type { Table } from "@espalier/schema";
import { printValue } from "@espalier/sql";
import { MONTHS } from "@espalier/text/word-classes";
import { nameOf } from "../shipped/shorthand.ts";
import { type Link, waysFrom } from "./joins.ts";
import type { Assignment } from "./meanings.ts";
import {
  AGGREGATE,
  type Clause,
  COMPARISON,
  flattened,
  isNumber,
  ORDER,
  refuse,
  type SourceFacts,
  textOf,
} from "./request.ts";
import { isKey, isName, type Meaning, olderTypeOf } from "./words.ts";

/** Something that a query shows or tests: a table's rows, a column, or an aggregate of either. */
interface Value extends Meaning {
  readonly aggregate?: string;
  readonly period?: string;
}

export interface Translated {
  readonly tree: string;
  /** What the request is about. `members` gives the query for those things, for an outer `among` to pick from. */
  readonly subject: Meaning;
  readonly members: () => string;
  readonly links: readonly Link[];
}

const quoted = (text: string) => printValue({ kind: "literal", type: "text", text });
const all = (operator: string, parts: readonly string[]) =>
  parts.length === 1 ? parts[0] : `(${operator} ${parts.join(" ")})`;
const rowsOf = ({ table, via }: Meaning): Value => ({ table, via, cost: 0 });
const identifies = (value: Value) => !value.member || isName(value) || isKey(value);
const isSameRow = (a: Meaning, b: Meaning) => a.table === b.table && a.via?.column === b.via?.column;
const isDenial = (clause: Clause) => flattened(clause).some(({ label }) => label === "not");
const unsure = () => refuse("this request has no query tree that is sure to mean the same.");

function formOf({ table, member, via, period, aggregate }: Value): string {
  const name = nameOf(table.name, member?.name);
  const reached = via ? `(via ${nameOf(via.table.name, via.column)} ${name})` : name;
  return [period, aggregate].reduce<string>((form, part) => (part ? `(${part} ${form})` : form), reached);
}
const formsOf = (values: readonly Value[]) => [...new Set(values.map(formOf))].join(" ");

function dateOf({ children }: Tree): string {
  const labels = children.map(({ label }) => label);
  const [year, month] = [labels.find((own) => /^\d{4}$/.test(own)), labels.find((own) => MONTHS.includes(own))];
  const rest = labels.filter((own) => own !== year && own !== month);
  if (!year || (!month && labels[0] !== year)) refuse("this date is unclear.");
  const parts = [year, ...(month ? [MONTHS.indexOf(month) + 1] : []), ...rest];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export class Translation {
  readonly #clauses: readonly Clause[];
  readonly #groups: readonly Value[];

  constructor(
    private readonly request: readonly Clause[],
    private readonly assignment: Assignment,
    private readonly facts: SourceFacts,
    /** The translations of the requests that are nested in this one. */
    private readonly inner: ReadonlyMap<Tree, Translated>,
  ) {
    this.#clauses = request.flatMap(flattened);
    this.#groups = this.#having(/^each$/).map((clause) => this.#value(clause));
  }

  translated(): Translated {
    // Refuse a table that is used both through a role and directly, since it may have been joined once or twice.
    const places = this.#clauses.flatMap((own) => (own.label !== "about" && this.assignment.meanings.get(own)) || []);
    if (
      places.some(
        ({ table, via }) => via && via.table !== table && places.some((own) => !own.via && own.table === table),
      )
    )
      unsure();
    const asked = this.#having(/^show$/);
    const listed = asked.flatMap((clause) => this.#shown(clause));
    // In "each author and the number of authors", every row would count 1, so the rows are grouped by name.
    const counts = [
      ...listed,
      ...this.#tested(),
      ...this.#having(/est$/)
        .filter(({ word }) => word !== "(shown)")
        .map((own) => this.#measured(own, true)),
    ].filter(({ aggregate }) => aggregate === "count");
    const shown = listed.flatMap((own): Value | Value[] =>
      !own.member && !own.aggregate && this.#groups.length === 0 && counts.some((count) => isSameRow(count, own))
        ? own.table.columns.filter(({ name }) => own.table.shownBy.includes(name)).map((member) => ({ ...own, member }))
        : own,
    );
    const plain = shown.filter(({ aggregate }) => !aggregate);
    const [first] = shown;
    const links = [this.assignment, ...this.inner.values()].flatMap((own) => own.links);
    if (plain.length > 0 || this.#groups.length > 0) {
      const unshown = this.#groups.filter(({ member }) => member || plain.length === 0);
      const [one = this.#groups[0]] = plain;
      const isValue = plain.length === 1 && !identifies(one) && !this.#named().some((own) => isSameRow(own, one));
      const subject = isValue ? one : rowsOf(one);
      const isDistinct =
        asked.some((clause) => clause.isDistinct && !clause.aggregate) ||
        (this.#having(/^both$/).length > 0 && !plain.some(identifies));
      return {
        tree: this.#query([...unshown, ...shown], isDistinct),
        subject,
        links,
        members: () => this.#query([subject]),
      };
    }

    // Only aggregates are shown, so a superlative or a test of an aggregate selects the rows to aggregate over.
    const [picker] = [...this.#tested(), ...this.#having(/est$/).map((clause) => this.#measured(clause, true))];
    if (this.#having(ORDER).length > this.#having(/est$/).length) unsure();
    const place = picker?.aggregate
      ? ([
          ...shown,
          ...this.#ownersOf(picker),
          ...this.#having(/^of$/).flatMap((clause) => this.assignment.meanings.get(clause) ?? []),
        ].find(
          (own) => !this.#determines(own, picker) || (olderTypeOf(own) === "text" && own.member !== picker.member),
        ) ?? unsure())
      : (picker ?? first);
    const subject =
      picker?.aggregate && olderTypeOf(place) === "text" ? { ...place, aggregate: undefined } : rowsOf(place);
    const members = () => this.#query([subject]);
    const conditions = [...this.#where(shown), ...(picker ? [`(in ${formOf(subject)} ${members()})`] : [])];
    const isWhether = asked.some(({ word }) => word === "(whether)");
    if (isWhether && shown.length > 1) unsure();
    const where = conditions.length > 0 ? ` (where ${all("and", conditions)})` : "";
    return {
      tree: `(query (show ${isWhether ? `(> ${formOf(first)} 0)` : formsOf(shown)})${where})`,
      subject,
      links,
      members,
    };
  }

  #query(shown: readonly Value[], isDistinct = false): string {
    const limit = this.#having(/^first$/)[0]?.operands[0].label;
    const keys = this.#having(ORDER).map((clause) => {
      const value =
        clause.word === "(shown)"
          ? (shown.find(({ aggregate }) => aggregate) ?? shown[0])
          : this.#measured(clause, clause.label.endsWith("est"));
      const isReversed = clause.word === "(age)" && /date|year/.test(olderTypeOf(value));
      if (/^total/.test(clause.word) && !value.aggregate && !shown.some((own) => this.#determines(own, value)))
        unsure();
      return { value, isDescending: /^(?:high|desc)/.test(clause.label) !== isReversed };
    });
    const [key] = keys;
    const isExtreme = this.#having(/est$/).length > 0;
    const values = [...this.#groups, ...shown, ...keys.map(({ value }) => value), ...this.#tested()];
    const [aggregate] = values.filter((value) => value.aggregate);
    const plain = [...this.#groups, ...shown].filter((value) => !value.aggregate);
    const isOwn = (group: Value) =>
      shown.every(
        (own) => own.aggregate || (identifies(group) ? isSameRow(own, group) : formOf(own) === formOf(group)),
      );
    if (
      keys.length > 1 ||
      (limit && !key) ||
      ((isExtreme || limit) &&
        (key.value.aggregate ? !this.#groups.every(isOwn) : aggregate || this.#groups.length > 0))
    )
      unsure();

    // Aggregates are grouped by the rows of a table that the request names, or else by the values that it shows.
    const isByValue =
      aggregate && this.#groups.some((own) => !identifies(own) || (own.member && this.#determines(own, aggregate)));
    const owner =
      aggregate && !isByValue
        ? (this.#groups[0] ??
          [...this.#ownersOf(aggregate), ...plain.filter(identifies)].find((own) => !this.#determines(own, aggregate)))
        : undefined;
    const by = owner && plain.every((own) => this.#determines(owner, own)) ? [rowsOf(owner)] : plain;
    if (owner && by === plain && this.#groups.length === 0) unsure();
    if (
      aggregate &&
      key &&
      !key.value.aggregate &&
      ![...by, ...plain].some((own) =>
        own.member ? formOf(own) === formOf(key.value) : this.#determines(own, key.value),
      )
    )
      unsure();
    if (key?.value.aggregate === "count-distinct" && !owner && plain.every(identifies)) unsure();
    // Release 0.1 left missing values out of a ranking of groups.
    const ranked =
      key?.value.aggregate && (isExtreme || limit)
        ? by.filter((own) => !identifies(own) && !own.member?.isRequired)
        : [];
    const where = [...this.#where(values), ...ranked.map((own) => `(not (missing ${formOf(own)}))`)];
    const tests = this.#conditions().filter((clause) => this.#tested([clause]).length > 0);
    if (tests.some((clause) => this.#placesIn(clause).length > this.#tested([clause]).length)) unsure();
    // Ranking rows needs no `by`, which would add a group for the rows whose key is missing.
    const isOfRows =
      owner &&
      !owner.via &&
      key?.value.aggregate &&
      tests.length === 0 &&
      values.every((own) => (own.aggregate ? !this.#determines(owner, own) : isSameRow(own, owner)));
    const clauses = [
      `(show ${formsOf(shown)})`,
      where.length > 0 && `(where ${all("and", where)})`,
      aggregate && !isOfRows && `(by ${formsOf(by)})`,
      tests.length > 0 &&
        `(having ${all(
          "and",
          tests.map((clause) => this.#condition(clause)),
        )})`,
      isDistinct && shown.every(({ member }) => member) && "(distinct)",
      key &&
        ((isExtreme && !limit) || limit === "1"
          ? `(${key.isDescending ? "most" : "least"} ${formOf(key.value)})`
          : `(order (${key.isDescending ? "desc" : "asc"} ${formOf(key.value)}))`),
      limit && limit !== "1" && `(limit ${limit})`,
    ];
    return `(query ${clauses.filter(Boolean).join(" ")})`;
  }

  #having(labels: RegExp): Clause[] {
    return this.request.filter(({ label }) => labels.test(label));
  }

  #conditions(): Clause[] {
    return this.request.filter(({ label }) => !ORDER.test(label) && !/^(?:show|each|first)$/.test(label));
  }

  /** The aggregates that the conditions compare with a value. */
  #tested(conditions = this.#conditions()): Value[] {
    const comparisons = conditions.flatMap(flattened).filter(({ label }) => COMPARISON.test(label));
    return comparisons.map((clause) => this.#compared(clause)).filter(({ aggregate }) => aggregate);
  }

  /** The tables that the request names directly, as opposed to through their columns. */
  #named(): Meaning[] {
    const clauses = this.#having(/^(?:of|among|show)$/).filter(({ aggregate }) => !aggregate);
    return clauses.flatMap((clause) => this.assignment.meanings.get(clause) ?? []).filter(({ member }) => !member);
  }

  /**
   * The tables that an aggregate may be grouped by. The nearest one before it in the request comes first, such as
   * "singer" in "the singer with the most songs".
   */
  #ownersOf(aggregate: Value): Meaning[] {
    const places = this.#clauses.map((clause) => this.assignment.meanings.get(clause));
    const at = places.findIndex(
      (place, index) => place && this.#clauses[index].label !== "of" && isSameRow(place, aggregate),
    );
    return [
      ...this.#named()
        .filter((own) => places.indexOf(own) < at)
        .reverse(),
      ...this.#named(),
    ];
  }

  #determines(from: Meaning, to: Meaning): boolean {
    if (from.via && from.via.table === to.table && !to.via) return false;
    return waysFrom([from.table], this.assignment.links, true).has(
      to.via && !isSameRow(from, to) ? to.via.table : to.table,
    );
  }

  #value(clause: Clause): Value {
    const meaning = this.assignment.meanings.get(clause) ?? refuse(`"${clause.word}" cannot be translated here.`);
    if (
      olderTypeOf(meaning) === "number" &&
      (meaning.member?.type ?? "number") !== "number" &&
      !/^(?:show|each|=)$/.test(clause.label)
    )
      refuse(`${formOf(meaning)} is no longer taken for a quantity.`);
    const isPeriod =
      olderTypeOf(meaning) === "date" && /^(?:year|month)$/.test(clause.word) && clause.operands.length === 0;
    return { ...meaning, period: isPeriod ? clause.word : undefined };
  }

  /** The value that a clause measures. With `countsRows`, a table or a text column stands for its count. */
  #measured(clause: Clause, countsRows: boolean): Value {
    if (clause.word === "(count)") return this.#countedRows();
    const value = this.#value(clause);
    const isCountable = /table|text/.test(olderTypeOf(value)) || clause.isDistinct;
    const isCount = clause.aggregate ? clause.aggregate === "count" || !value.member : countsRows && isCountable;
    if (!isCount) return { ...value, aggregate: clause.aggregate };
    if (olderTypeOf(value) === "number" && !clause.isDistinct) return value;
    if (value.via && !value.member) return { ...value, aggregate: "count-distinct" };
    return value.member && !isKey(value)
      ? { ...value, aggregate: "count-distinct" }
      : { ...rowsOf(value), aggregate: "count" };
  }

  #compared(clause: Clause): Value {
    return this.#measured(clause, /^[<>b]/.test(clause.label) && isNumber(clause.operands[0]));
  }

  /**
   * What a bare `(count)` counts: whatever the request counts elsewhere, or else the rows of its finest-grained table.
   */
  #countedRows(): Value {
    const others = this.#clauses
      .filter(({ label, word }) => /^[^(]/.test(word) && !/^(?:each|of|about|has|missing)$/.test(label))
      .map((own) =>
        COMPARISON.test(own.label) ? this.#compared(own) : this.#measured(own, own.label.endsWith("est")),
      );
    const places = [...this.assignment.meanings.values()];
    const finest = places.find((own) => places.every((other) => this.#determines(own, other)));
    const counted = others.find(({ aggregate }) => aggregate?.startsWith("count"));
    if (counted) return counted;
    // "The most common author" is the one that most rows of another table refer to.
    const children = this.facts.schema.tables.filter(
      (table) => table !== finest?.table && table.foreignKeys.some(({ parent }) => parent === finest?.table.name),
    );
    const isBare =
      places.length === 1 &&
      !places[0].member &&
      this.#having(/^(?:show|each)$/).some((own) => this.assignment.meanings.has(own));
    const table: Table | undefined = isBare
      ? (places[0].via?.table ?? (children.length === 1 ? children[0] : undefined))
      : (finest?.via?.table ?? finest?.table);
    return { table: table ?? refuse("nothing says what this request counts."), aggregate: "count", cost: 0 };
  }

  #shown(clause: Clause): Value[] {
    if (clause.word === "(whether)" || clause.word === "(all)") {
      const places = this.#clauses.flatMap((own) => this.assignment.meanings.get(own) ?? []);
      const rows = rowsOf((clause.word === "(all)" && this.#named()[0]) || (places[0] ?? unsure()));
      return clause.word === "(all)"
        ? rows.table.columns.map((member) => ({ ...rows, member }))
        : [{ ...rows, aggregate: "count" }];
    }
    const value = this.#measured(clause, false);
    if (value.member && clause.word === "name" && !value.aggregate && value.table.shownBy.includes(value.member.name))
      return [rowsOf(value)];
    if (value.aggregate || olderTypeOf(value) !== "number") return [value];
    // "How many seats" and "the hours per project" are sums, unless they are asked of one row.
    const others = this.#having(/^show$/).filter((own) => own !== clause);
    const isOwnRow = (own?: Meaning) => own !== undefined && identifies(own) && this.#determines(own, value);
    const isSummed =
      this.#groups.length > 0
        ? others.length === 0 && !this.#groups.some(isOwnRow)
        : /^total/.test(clause.word) &&
          !clause.word.endsWith("s") &&
          others.every((own) => !own.aggregate && !this.#determines(this.#value(own), value));
    const picksOne = this.#clauses.some((own) => {
      const place = this.assignment.meanings.get(own);
      if (/^(?:among|=)$/.test(own.label)) return isOwnRow(place);
      return (
        this.#groups.length === 0 &&
        (own.label.endsWith("est") || (others.includes(own) && !own.aggregate && place && isSameRow(place, value)))
      );
    });
    return [(clause.aggregate === "count" || isSummed) && !picksOne ? { ...value, aggregate: "sum" } : value];
  }

  #placesIn(clause: Clause): Meaning[] {
    return flattened(clause).flatMap((own) => this.assignment.meanings.get(own) ?? []);
  }

  /** Keeps `(of table)` as a test that a related row exists, unless a shown value or another condition implies that. */
  #needed(conditions: readonly Clause[], values: readonly Value[]): Clause[] {
    const stated = conditions.filter(({ label, parts }) => !/^(?:of|about)$/.test(label) && parts.length === 0);
    const said = [...values, ...stated.flatMap((clause) => this.#placesIn(clause))];
    return conditions.filter((clause) => {
      const [place] = this.#placesIn(clause);
      if (clause.label === "about") return false;
      return clause.label !== "of" || (place && !place.member && !said.some((own) => isSameRow(own, place)));
    });
  }

  /** The `where` conditions for a query that uses these values. */
  #where(values: readonly Value[]): string[] {
    const given = this.#conditions().filter((clause) => this.#tested([clause]).length === 0);
    const conditions = this.#needed(given, values);
    // In release 0.1, a negation applied to the same related row as the other clauses. A query tree's `not` applies to
    // all related rows, so such clauses are wrapped in one `has`.
    const isMany = (place: Meaning) => !values.some((value) => this.#determines(value, place));
    const many = conditions.filter((clause) => this.#placesIn(clause).some(isMany));
    if (many.some(isDenial) && !many.every(isDenial)) {
      const [place, ...others] = many.flatMap((clause) => this.#placesIn(clause));
      if (
        !others.every((other) => isSameRow(other, place)) ||
        many.some((own) => flattened(own).some((part) => part !== own && part.label === "of"))
      )
        unsure();
      const within = this.#merged(
        many.filter(({ label }) => label !== "of"),
        values,
      );
      return [
        ...this.#merged(
          conditions.filter((own) => !many.includes(own)),
          values,
        ),
        `(has ${formOf(rowsOf(place))} ${all("and", within)})`,
      ];
    }
    return this.#merged(conditions, values);
  }

  /** Writes conditions as query-tree text. Two values for one column are joined by `or`, as in release 0.1. */
  #merged(conditions: readonly Clause[], values: readonly Value[]): string[] {
    const formIn = (clause: Clause) => COMPARISON.test(clause.label) && formOf(this.#compared(clause));
    return conditions.flatMap((clause) => {
      if (clause.label === "both") {
        const [first] = this.#having(/^show$/).flatMap((own) => this.#shown(own));
        const isValue =
          this.#having(/^show$/).length === 1 && !identifies(first) && /^$|^count/.test(first.aggregate ?? "");
        const form = formOf(isValue ? { ...first, aggregate: undefined } : rowsOf(first));
        return clause.parts.map((part) => `(in ${form} (query (show ${form}) (where ${this.#condition(part)})))`);
      }
      const rivals = conditions.filter((other) => formIn(clause) && formIn(other) === formIn(clause));
      const [below, above] = ["<", ">"].map((sign) =>
        Number(rivals.find(({ label }) => label[0] === sign)?.operands[0].label),
      );
      const isOfOneRow = () =>
        values.some((own) => (identifies(own) || own.aggregate) && this.#determines(own, this.#compared(clause)));
      if (below < above && (rivals.length > 2 || !isOfOneRow())) unsure();
      const alike =
        below < above ? rivals : clause.label === "=" ? rivals.filter(({ label }) => label === "=") : [clause];
      return clause === alike[0]
        ? all(
            "or",
            alike.map((own) => this.#condition(own)),
          )
        : [];
    });
  }

  #condition(clause: Clause): string {
    const { label, operands } = clause;
    if (clause.parts.length > 0) {
      const parts = (label === "or" ? clause.parts : this.#needed(clause.parts, [])).map((part) =>
        this.#condition(part),
      );
      if (label === "both" || parts.length === 0) unsure();
      return label === "not" ? `(not ${all("and", parts)})` : all(label, parts);
    }
    const value = COMPARISON.test(label) ? this.#compared(clause) : this.#value(clause);
    const [form, sort] = [formOf(value), olderTypeOf(value)];
    if (label === "missing") return `(missing ${form})`;
    if (label === "has" && /flag|number/.test(sort)) return sort === "flag" ? `(= ${form} true)` : `(!= ${form} 0)`;
    if (label === "has" || label === "of") return this.#present(value);
    if (label === "among") return `(in ${form} ${this.inner.get(operands[0])?.members()})`;
    if (!COMPARISON.test(label)) refuse(`"${label}" cannot stand inside a condition.`);
    if (clause.word === "(age)" && sort === "date") refuse("an age cannot be told from a date of birth.");
    const forms = operands.flatMap((operand) => this.#operand(operand, value, label === "="));
    if (label === "between")
      return `(between ${form} ${forms.sort((a, b) => Number(a) - Number(b) || a.localeCompare(b)).join(" ")})`;
    if (label === "=" && forms.length > 1) return `(in ${form} ${forms.join(" ")})`;
    return all(
      "or",
      forms.map((other) => `(${label.replace("_with", "")} ${form} ${other})`),
    );
  }

  /**
   * The condition that a value is present. For one of many related rows it is `(= x x)`, which tests the same row as
   * the other conditions, whereas `not` and `has` would range over all related rows.
   */
  #present(value: Value): string {
    const { table, member, via } = value;
    const shown = this.#having(/^show$/).flatMap((own) => this.#shown(own));
    const isOne = (place: Meaning) => shown.every((own) => this.#determines(own, place));
    const isAlone = [...this.assignment.meanings.values()].every((place) => isOne(place) || isSameRow(place, value));
    if (!member && !via && isAlone) return `(has ${formOf(value)})`;
    const column =
      via && !member
        ? nameOf(via.table.name, via.column)
        : formOf({ ...value, member: member ?? table.columns.find(({ name }) => name === table.key[0]) ?? unsure() });
    return isOne(value) ? `(not (missing ${column}))` : `(= ${column} ${column})`;
  }

  #operand(tree: Tree, value: Value, isEqual: boolean): string[] {
    const aggregate = tree.label === "()" ? tree.children[0].label : tree.label;
    if (tree.label === "date" && tree.children.length > 0) return [quoted(dateOf(tree))];
    if (tree.children.length > 0 && AGGREGATE.test(aggregate))
      return [`(query (show ${formOf({ ...value, via: undefined, aggregate })}))`];
    if (tree.children.length > 0)
      return [this.inner.get(tree)?.tree ?? refuse(`"${aggregate}" stands where a value should.`)];
    const text = textOf(tree);
    if (olderTypeOf(value) === "flag") return [String(/^(?:1|t|y|true|yes)$/i.test(text))];
    // A row that is compared with a number stands for its key, which may be a different column than in release 0.1.
    const key = value.table.columns.find(({ name }) => name === value.table.key.join());
    if (isNumber(tree) && !value.member && !value.aggregate && olderTypeOf({ ...value, member: key }) !== "id")
      unsure();
    if (isNumber(tree)) return [tree.label];
    if (!isEqual || olderTypeOf(value) === "date") return [quoted(text)];
    const held = this.facts.valueMatches
      .get(text)
      ?.find(({ table, column }) => table === value.table.name && column === value.member?.name);
    return [
      ...new Set((held ?? refuse(`"${text}" is not in the same column.`)).values.map((own) => quoted(own.trim()))),
    ];
  }
}
