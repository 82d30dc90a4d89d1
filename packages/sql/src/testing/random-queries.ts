// Well-typed random query trees over the random shop, with every form of docs/queries.md but raw SQL.
import fc from "fast-check";
import { printValue } from "../tree/form.ts";
import { COMPARISONS, type Reference, type Role, SET_OPERATORS, TEXT_TESTS, UNITS } from "../tree/query.ts";
import { KEYS, TABLES, type ValueType } from "./random-shops.ts";
import { homeOf, isToOne, type Path, pathAt, pathBeyond, pathTo, tableAt } from "./shop-paths.ts";

const rowOf = (table: string, ...roles: Role[]): Reference => ({
  kind: "reference",
  table,
  roles: roles.length > 0 ? roles : undefined,
});

const REFERRER = { table: "customers", column: "referrer_id" };
const ORIGIN = { table: "orders", column: "origin_id" };
const STARS = { table: "reviews", column: "stars" };

const SUBJECTS = ["customers", "customers", "orders", ...Object.keys(TABLES)];

/** The row references that a random tree may use. */
const ROWS = [
  ...[...SUBJECTS, "orders", "items"].map((table) => rowOf(table)),
  rowOf("customers", REFERRER),
  rowOf("regions", REFERRER, REFERRER),
  rowOf("orders", REFERRER),
  rowOf("customers", { ...REFERRER, isBack: true }),
  rowOf("cities", ORIGIN),
  rowOf("cities", { table: "orders", column: "destination_id" }),
  rowOf("orders", { ...ORIGIN, isBack: true }),
  rowOf("products", { ...ORIGIN, isBack: true }),
  rowOf("stores", { table: "orders", column: "store_no" }),
  rowOf("products", { ...STARS, equals: { table: "products", column: "id" } }),
  rowOf("items", { ...STARS, equals: { table: "items", column: "quantity" } }),
];

const NUMBERS = ["2", "1", "0", "3", "2.50", "-1", "5"];
const PATTERNS = ["a", "ÖL", "%", "_", "a_c", "%e%", "E", "'", "o%"];
const PERIODS = ["2024", '"2024-Q2"', '"2024-05"', '"2024-05-31"', '"2024-05-27"', '"2024-05-31 08:00"', "2023"];
const PERIOD_NAMES = {
  day: '"2024-05-31"',
  week: '"2024-05-27"',
  month: '"2024-05"',
  quarter: '"2024-Q2"',
  year: 2024,
};

/** A row that can be reached from the subject. */
interface Target {
  readonly row: Reference;
  readonly path: Path;
}

function targetsFrom(here: Path): Target[] {
  return ROWS.flatMap((row) => {
    const path = pathTo(row, here);
    // Skip ambiguous references: a role that is also an ordinary foreign key, or a path out of a role and back.
    const isUnclear = row.roles && (here.steps.length > 0 || (row.table === "stores" && here.root !== "orders"));
    return path && !isUnclear ? [{ row, path }] : [];
  });
}

const nearTargets = (here: Path) => targetsFrom(here).filter(({ path }) => isToOne(here, path));

const manyTargets = (here: Path) => targetsFrom(here).filter(({ path }) => !isToOne(here, path));

const isOrder = ({ row }: Target) => printValue(row) === "orders";

const isForeignKey = (table: string, name: string) =>
  KEYS.some((key) => key.table === table && key.columns.includes(name));

function columnsOf(targets: readonly Target[], ...types: ValueType[]) {
  return targets.flatMap(({ row }) =>
    Object.entries(TABLES[row.table].columns)
      .filter(([name, { type }]) => types.includes(type) && name !== "id" && !isForeignKey(row.table, name))
      .filter(([name]) => !TABLES[row.table].key.includes(name))
      .map(([column, { values }]) => ({ form: printValue({ ...row, column }), values })),
  );
}

const form = (...parts: (string | number | false | undefined)[]) =>
  `(${parts.filter((part) => part !== false && part !== undefined).join(" ")})`;

/** Makes one option, or nothing if the tables in reach have no column for it. */
type Option = () => string | false | undefined;

/** Turns a list of numbers into a tree. Zero always makes the simplest choice, so that failures shrink well. */
class TreeWriter {
  readonly #choices: number[];

  constructor(choices: readonly number[]) {
    this.#choices = [...choices];
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[(this.#choices.shift() ?? 0) % items.length];
  }

  oneIn(count: number): boolean {
    return (this.#choices.shift() ?? 0) % count === count - 1;
  }

  /** Makes a randomly chosen option. If that is impossible it makes the first, which must always be possible. */
  oneOf(...options: Option[]): string {
    return this.pick(options)() || String(options[0]());
  }

  some(make: () => string): string {
    return this.oneIn(3) ? `${make()} ${make()}` : make();
  }

  column(targets: readonly Target[], ...types: ValueType[]): string | undefined {
    return this.pick(columnsOf(targets, ...types))?.form;
  }

  /** Picks a row reference whose table has a key, and so a name. */
  row(targets: readonly Target[]): string | undefined {
    const target = this.pick(targets.filter(({ row }) => TABLES[row.table].key.length > 0));
    return target && printValue(target.row);
  }

  /** A random numeric value of the first target. It may also use the other targets' columns. */
  number(targets: readonly Target[]): string {
    const own = String(this.column([targets[0]], "number"));
    const [date, text] = [this.column([targets[0]], "date"), this.column([targets[0]], "text")];
    const other = () => (this.oneIn(2) ? this.column(targets, "number") : this.pick(NUMBERS));
    return this.oneOf(
      ...new Array<Option>(6).fill(() => own),
      () => form(this.pick(["+", "-", "*", "/"]), own, other()),
      () => form(this.pick(["+", "-", "*", "/"]), own, other()),
      () => form(this.pick(["abs", "round"]), own),
      () => form("round", form("/", own, 4), 1),
      () => text && form("length", text),
      () => isOrder(targets[0]) && "orders.net",
      () => date && form(this.pick(["month-of-year", "day-of-month", "weekday", "hour"]), date),
      () => date && form("-", date, this.column(targets, "date")),
    );
  }

  period(): string {
    const unit = this.pick(UNITS);
    return this.oneOf(
      () => this.pick(PERIODS),
      () => this.pick(PERIODS),
      () => form("calendar", this.pick([0, -1, 1]), unit),
      () => form(this.pick(["past", "coming"]), this.pick([1, 2, 5]), unit),
    );
  }

  /** One test of the first target's row. */
  comparison(targets: readonly Target[], depth: number): string {
    const own = [targets[0]];
    const [date, row, operator] = [this.column(own, "date"), this.row(own), this.pick(COMPARISONS)];
    const text = this.pick(columnsOf(own, "text", "code"));
    const word = () => JSON.stringify(this.pick(text.values.filter(Boolean)));
    const unit = this.pick(UNITS);
    const isNamed = !TABLES[targets[0].row.table].shownBy.includes("id");
    return this.oneOf(
      () => form(operator, this.number(targets), this.pick(NUMBERS)),
      () => form(operator, this.pick(NUMBERS), this.number(targets)),
      () => form(operator, this.number(targets), this.column(targets, "number")),
      () => form("between", this.number(targets), this.pick(["0", "1"]), this.pick(["2", "5"])),
      () => form("in", this.number(targets), "1", "2", this.pick(NUMBERS)),
      () => text && form(this.pick(["=", "=", "!=", ">="]), text.form, word()),
      () => text && form("in", text.form, word(), word()),
      () => this.column(own, "code") && form("=", this.column(own, "code"), this.pick(["1.10", "1.1"])),
      () =>
        this.column(own, "text") && form(this.pick(TEXT_TESTS), this.column(own, "text"), `"${this.pick(PATTERNS)}"`),
      () => date && form(operator, date, this.period()),
      () => date && form("between", date, this.pick(PERIODS), this.period()),
      () => date && form("in", date, this.period(), this.period()),
      () => date && form(operator, date, this.column(targets, "date")),
      () => date && form(operator, form(unit, date), PERIOD_NAMES[unit]),
      () => this.column(own, "boolean"),
      () => this.column(own, "boolean") && form("=", this.column(own, "boolean"), this.pick(["true", "false"])),
      () => form("missing", this.column(own, "number", "text", "date", "boolean")),
      () => row && form("missing", row),
      () =>
        row && isNamed && form(this.pick(["=", "!="]), row, this.pick(['"Ann Berg"', '"Lamp"', '"Dock"', '"East"'])),
      () => row && targets[0].row.table !== "stores" && form(this.pick(["=", "!="]), row, this.pick([1, 2])),
      () => depth > 0 && form(operator, this.number(targets), this.oneValue(depth - 1)),
      () => depth > 0 && form("in", this.number(targets), this.listOf(undefined, depth - 1)),
      () => depth > 0 && row && form("in", row, this.listOf(targets[0].row.table, depth - 1)),
    );
  }

  /** A target, followed by the targets that are to-one from it, and so can be compared with it. */
  withParents(target: Target, here: Path): Target[] {
    return [target, ...targetsFrom(here).filter(({ path }) => isToOne(target.path, path))];
  }

  /** A random condition. Without `mayAggregate`, it has no `has` and no aggregate, which depend on the subject. */
  condition(here: Path, depth: number, mayAggregate = true, favourite?: Target): string {
    const targets = targetsFrom(here);
    const target = favourite && this.oneIn(2) ? favourite : this.pick(this.oneIn(2) ? nearTargets(here) : targets);
    const subject = pathAt(tableAt(here));
    const beyond = this.pick(targetsFrom(subject).filter(({ path }) => path.steps.length > 0));
    const part = () => this.condition(here, depth - 1, mayAggregate, target);
    const simple = () => this.comparison(this.withParents(target, here), depth);
    if (depth <= 0) return simple();
    const related = mayAggregate && beyond;
    const many = mayAggregate && this.pick(manyTargets(subject));
    return this.oneOf(
      simple,
      simple,
      simple,
      () => form("and", part(), part()),
      () => form("or", part(), part()),
      () => form("not", part()),
      () => related && form("has", printValue(related.row), this.oneIn(2) && this.conditionOn(related, depth - 1)),
      () => many && form(this.pick(COMPARISONS), this.aggregate(many, subject, depth - 1), this.pick(NUMBERS)),
    );
  }

  /**
   * A random condition on a target. After a join that is no foreign key it uses no other table, since two paths lead to
   * each.
   */
  conditionOn(target: Target, depth: number): string {
    if (!target.row.roles?.[0].equals) return this.condition(target.path, depth);
    return this.comparison([{ ...target, row: rowOf(target.row.table) }], depth);
  }

  /** An aggregate that gives a number. */
  aggregate(target: Target, here: Path, depth: number): string {
    const parents = this.withParents(target, here).filter(({ row }) => !row.roles && !target.row.roles);
    const number = () => this.number([target, ...parents.filter(({ path }) => isHome(target.path, path))]);
    const where = depth >= 0 && this.oneIn(4) && form("where", this.conditionOn(target, depth));
    const column = () => this.column([target], "number", "text", "code", "date");
    return this.oneOf(
      () => form("count", printValue(target.row), where),
      () => form("sum", number(), where),
      () => form(this.pick(["count", "count-distinct"]), column(), where),
      () => form(this.pick(["sum", "avg", "min", "max", "median"]), number(), where),
    );
  }

  /** A random numeric value for each group, made of aggregates. */
  figure(targets: readonly Target[], here: Path, trends: readonly string[]): string {
    const aggregate = () => this.aggregate(this.pick(targets), here, 0);
    return this.oneOf(
      ...new Array<Option>(5).fill(aggregate),
      () => form(this.pick(["+", "-", "*", "/"]), aggregate(), aggregate()),
      () => {
        // Skip most roles, because the total for a share is ambiguous for a table that is reached through one.
        const target = this.pick(
          targets.filter(({ row, path }) => !row.roles || (row.roles[0].isBack && path.steps.length === 1)),
        );
        if (!target) return undefined;
        const sum = this.oneIn(2) ? `sum ${this.number([target])}` : `count ${printValue(target.row)}`;
        return form("share", form(sum, this.oneIn(2) && form("where", this.conditionOn(target, 0))));
      },
      () => targets.some(isOrder) && "orders.mean",
      ...trends.map((trend) => () => form(trend, aggregate())),
    );
  }

  /** An aggregate of aggregates, for each row or period of the table at `here`. */
  per(here: Path): string {
    const date = this.column(
      nearTargets(here).filter(({ path }) => path.steps.length === 0),
      "date",
    );
    const each = date && this.oneIn(2) ? form(this.pick(UNITS), date) : here.root;
    const below = targetsFrom(here).filter(({ row, path }) => !row.roles && path.steps.every((step) => step.isToMany));
    const aggregate = () => this.aggregate(this.pick(below), here, 0);
    const parent = this.pick(nearTargets(here).filter(({ row }) => !row.roles));
    const inner = this.oneOf(
      aggregate,
      aggregate,
      () => form("/", aggregate(), aggregate()),
      () => each === here.root && this.number([parent]),
    );
    return form(this.pick(["avg", "max", "min", "sum", "median"]), inner, form("per", each));
  }

  plainValue(targets: readonly Target[]): string {
    const target = this.pick(targets);
    const date = this.column(targets, "date");
    return this.oneOf(
      () => this.column([target], "text", "number", "code", "date", "boolean"),
      () => this.column([target], "text"),
      () => this.row([target]),
      () => this.row([target]),
      () => this.number([target]),
      () => date && form(this.pick(UNITS), date),
    );
  }

  where(here: Path, depth: number, mayAggregate = true): string | false {
    const part = () => this.condition(here, depth, mayAggregate);
    return this.oneIn(2) && form("where", this.oneIn(4) ? form("and", part(), part()) : part());
  }

  ranking(value: () => string): string {
    const limit = () => form("limit", this.pick([2, 1, 3]));
    const order = () =>
      form(
        "order",
        this.some(() => form(this.pick(["asc", "desc"]), value())),
      );
    const best = () => form(this.pick(["most", "least"]), value());
    const clauses = [
      ...new Array<Option>(5).fill(() => ""),
      order,
      best,
      () => `${order()} ${limit()}`,
      () => `${order()} ${limit()} (offset 1)`,
      () => `${best()} ${order()}`,
      () => this.pick(["(distinct)", limit(), `(distinct) ${order()}`, `${order()} (offset 2)`]),
    ];
    return String(this.pick(clauses)());
  }

  /** A random query with a result row for each row, or each group, of the subject. */
  rowsQuery(depth: number): string {
    const here = pathAt(this.pick(SUBJECTS));
    const [targets, near] = [targetsFrom(here), nearTargets(here)];
    const own = near.filter(({ path }) => path.steps.length === 0);
    const [isGrouped, date] = [this.oneIn(2), this.column(own, "date")];
    const isTrend = isGrouped && date !== undefined && this.oneIn(3);
    const pair = !isTrend && this.oneIn(2) && this.pair(near);
    const first = isTrend ? form(this.pick(UNITS), date) : pair || this.plainValue(own);
    const second = !isTrend && this.oneIn(3) && this.plainValue(near);
    // Without groups, an aggregate must be of related rows.
    const counted = isGrouped ? targets : manyTargets(here);
    const figure = () => this.figure(counted, here, isTrend ? ["change", "growth", "change", "growth"] : []);
    const test = () => form(this.pick(COMPARISONS), figure(), this.pick(NUMBERS));
    const hasFigures = isGrouped || this.oneIn(2);
    const extra =
      this.oneIn(5) &&
      this.oneOf(
        () => form(this.pick(["min", "max"]), this.column([this.pick(counted)], "text", "date", "number")),
        () => hasFigures && test(),
        () => hasFigures && form("round", figure()),
        () => !isGrouped && this.comparison(this.withParents(this.pick(near), here), 0),
        () => !isGrouped && !pair && form("has", printValue(this.pick(counted).row)),
        () => this.oneValue(0),
      );
    const sortable = () => (hasFigures && (isTrend || this.oneIn(2)) ? figure() : this.plainValue(near));
    return form(
      "query",
      form("show", first, second, hasFigures && this.some(figure), extra),
      this.where(here, depth),
      isGrouped && form("by", first, this.oneIn(2) && second),
      hasFigures &&
        this.oneIn(5) &&
        form(
          "having",
          this.oneOf(
            test,
            test,
            () => form("not", test()),
            () => form("or", test(), test()),
          ),
        ),
      this.ranking(sortable),
    );
  }

  /** Two values from different parents of a table, which make it the subject although neither is its own. */
  pair(near: readonly Target[]): string | undefined {
    const parents = near.filter(({ row, path }) => path.steps.length === 1 && (!row.roles || row.table === "cities"));
    const [one, other] = [this.pick(parents), this.pick(parents)];
    if (one?.path.steps[0].columns[0] === other?.path.steps[0].columns[0]) return undefined;
    return `${this.plainValue([one])} ${this.plainValue([other])}`;
  }

  /**
   * A query that shows operators' results for each row, since a filter or an aggregate would hide most of their bugs.
   */
  valuesQuery(): string {
    const here = pathAt(this.pick(["orders", "customers"]));
    const near = nearTargets(here);
    const own = this.withParents({ row: rowOf(here.root), path: here }, here);
    const during = form(this.pick(COMPARISONS), this.column([own[0]], "date"), this.period());
    const test = this.comparison(this.withParents(this.pick(near), here), 0);
    return form("query", form("show", during, test, this.comparison(own, 0), this.number(own), this.plainValue(near)));
  }

  totalsQuery(depth: number): string {
    const here = pathAt(this.pick(SUBJECTS));
    const targets = targetsFrom(here).filter(({ row }) => !row.roles);
    const own = targets.filter(({ path }) => path.steps.length === 0);

    const other = this.oneIn(2) && this.figure(this.oneIn(2) ? targets : own, here, []);
    const where = this.where(here, depth);
    return form("query", form("show", this.figure(own, here, []), other), where);
  }

  /** A random query whose subject is reached through a role, such as orders per city of origin. */
  roleQuery(): string {
    const role = this.pick([ORIGIN, REFERRER]);
    const here = pathBeyond(role);
    const own = targetsFrom(here).filter(({ path }) => path.steps.length === 0);
    const others = targetsFrom(here).filter(({ row }) => !row.roles && row.table !== "cities");
    const key = this.plainValue(own);
    const figure = this.oneIn(4) ? undefined : this.aggregate(this.pick(others), here, -1);
    const where = this.oneIn(2) && form("where", this.comparison([this.pick([...own, ...others])], 0));
    return form("query", form("show", key, figure), where, figure && this.oneIn(2) && form("by", key));
  }

  perQuery(depth: number): string {
    const here = pathAt(this.pick(["customers", "orders", "products", "stores"]));
    const own = nearTargets(here).filter(({ path }) => path.steps.length === 0);
    const key =
      this.oneIn(2) && this.plainValue(this.oneIn(2) ? own : nearTargets(here).filter(({ row }) => !row.roles));
    return form("query", form("show", key, this.per(here)), this.where(here, depth, !key), key && form("by", key));
  }

  /** A random query that lists a table's rows, or numbers if no table is given. `isWide` adds a numeric column. */
  listOf(table: string | undefined, depth: number, isWide = false): string {
    const here = pathAt(table ?? this.pick(SUBJECTS));
    const targets = targetsFrom(here);
    const own = targets.filter(({ path }) => path.steps.length === 0);
    const figure = () => (this.oneIn(2) ? this.number(own) : this.aggregate(this.pick(manyTargets(here)), here, -1));
    const best =
      this.oneIn(3) &&
      this.oneOf(
        () => form(this.pick(["most", "least"]), figure()),
        () => `(order (desc ${figure()})) (limit 3)`,
      );
    return form("query", form("show", table ?? this.number(own), isWide && figure()), this.where(here, depth), best);
  }

  /** A number that does not depend on the query around it. */
  oneValue(depth: number): string {
    const here = pathAt(this.pick(SUBJECTS));
    const own = targetsFrom(here).filter(({ path }) => path.steps.length === 0);
    const number = this.number(own);
    return this.oneOf(
      () => form("query", form("show", this.aggregate(own[0], here, -1)), this.where(here, depth)),
      () => form("query", form("show", number), form("order", form(this.pick(["asc", "desc"]), number))),
      () => form(this.pick(["count", "avg", "sum", "max", "median"]), this.listOf(undefined, depth)),
      () => form("count", this.setOperation(depth)),
    );
  }

  setOperation(depth: number, isWide = false): string {
    const table = this.pick([undefined, "customers", "products", "stores", "orders"]);
    const side = () => this.listOf(table, depth, isWide);
    const left = this.oneIn(5) ? form(this.pick(SET_OPERATORS), side(), side()) : side();
    return form(this.pick(SET_OPERATORS), left, side());
  }

  query(): string {
    return this.oneOf(
      ...new Array<Option>(7).fill(() => this.rowsQuery(2)),
      () => this.totalsQuery(2),
      () => this.totalsQuery(2),
      () => this.perQuery(1),
      () => this.roleQuery(),
      () => this.valuesQuery(),
      () => this.valuesQuery(),
      () => this.setOperation(1, this.oneIn(3)),
      () => form("query", form("show", this.oneIn(2) ? this.oneValue(1) : form("count", this.rowsQuery(1)))),
    );
  }
}

/** Whether a value that uses both tables has one value for each row of `home`. */
const isHome = (home: Path, other: Path) => tableAt(homeOf([home, other]) ?? other) === tableAt(home);

export const randomQueries: fc.Arbitrary<string> = fc
  .noBias(fc.array(fc.nat(9999), { minLength: 150, maxLength: 300, size: "max" }))
  .map((choices) => new TreeWriter(choices).query());
