// Writes literals and operators as SQL. What depends on tables or groups is left to the caller.
//   (/ a (- b 1))  ->  1.0 * a / nullif(b - 1, 0)
import { InputError } from "@espalier/io";
import { literalType } from "@espalier/lf";
import { sql } from "kysely";
import type { Dialect, Pattern, Sql } from "./dialects/dialect.ts";
import type { Typed, TypedOf, TypedOperator } from "./typed.ts";

/** Gives the SQL of any value. */
export type Write = (value: Typed) => Sql;

const BINDING = { or: 1, and: 2, test: 3, sum: 4, product: 5, atom: 6 };

function bindingOf(value: Typed): number {
  if (value.kind === "has") return BINDING.and;
  // A boolean column beyond a to-many step is written as an IN or EXISTS test.
  if (value.kind === "column" && value.type === "boolean") return BINDING.test;
  if (value.kind !== "call") return BINDING.atom;
  const { operator, operands, type } = value;
  if (operator === "or" || operator === "and") return BINDING[operator];
  if (operator === "+" || (operator === "-" && operands[0].type !== "date")) return BINDING.sum;
  if (operator === "*" || operator === "/" || operator === "%") return BINDING.product;
  return type === "boolean" || (operator === "name" && operands.every(isTextColumn)) ? BINDING.test : BINDING.atom;
}

const within = (binding: number, value: Typed, write: Write) =>
  bindingOf(value) < binding ? sql`(${write(value)})` : write(value);

/** Writes a condition, in parentheses if it needs them as an operand of AND. */
export const conjunct = (condition: Typed, write: Write) => within(BINDING.and, condition, write);

/** Writes a value, in parentheses if it needs them as one side of a comparison. */
export const comparand = (value: Typed, write: Write) => within(BINDING.sum, value, write);

export const allOf = (conditions: readonly Sql[]) =>
  conditions.length > 0 ? sql.join(conditions, sql` and `) : sql`true`;

export function literalSql({ type, text }: TypedOf<"literal">, dialect: Dialect): Sql {
  if (type === "date") return dialect.date(text);
  if (type === "blob") return dialect.blob(text);
  if (type !== "text" && literalType(text) === type) return sql.raw(text);
  if (text.includes("\0")) throw new InputError("a text holds a NUL character.", { remedy: "Remove it." });
  return sql.lit(text);
}

function patternOf(operator: TypedOperator, text: string): Pattern {
  const any = { wildcard: "%" } as const;
  const characters = [...text];
  if (operator === "like") return characters.map((each) => (each === "%" || each === "_" ? { wildcard: each } : each));
  return [...(operator === "starts" ? [] : [any]), ...characters, ...(operator === "ends" ? [] : [any])];
}

const isTextColumn = (value: Typed) => value.kind === "column" && value.type === "text" && value.column.isRequired;

/** Whether a value has a non-integer type in every engine, as `100.0 * x` does. */
function isReal(value: Typed): boolean {
  if (value.kind === "literal") return value.text.includes(".");
  return value.kind === "call" && (value.operator === "/" || (value.operator === "*" && value.operands.some(isReal)));
}

export function callSql({ operator, operands }: TypedOf<"call">, write: Write, dialect: Dialect): Sql {
  const [first, second] = operands;
  const side = (value: Typed) => comparand(value, write);
  const all = () => sql.join(operands.map(write));
  switch (operator) {
    case "and":
      return allOf(operands.map((operand) => conjunct(operand, write)));
    case "or":
      return sql.join(
        operands.map((operand) => within(BINDING.test, operand, write)),
        sql` or `,
      );
    case "not":
      return sql`${side(first)} is not true`;
    case "holds":
      return sql`${side(first)} is true`;
    case "present":
      return sql`${side(first)} is not null`;
    case "missing":
      return first.type === "text" ? sql`coalesce(${write(first)}, '') = ''` : sql`${side(first)} is null`;
    case "=":
    case "!=":
    case "<":
    case "<=":
    case ">":
    case ">=": {
      const areInstants = operands.every(({ type, kind }) => type === "date" && kind !== "literal");
      const sides = operands.map((operand) => (areInstants ? dialect.instant(write(operand)) : side(operand)));
      return sql.join(sides, sql.raw(operator === "!=" ? " <> " : ` ${operator} `));
    }
    case "in":
      return sql`${side(first)} in (${sql.join(operands.slice(1).map(write))})`;
    case "contains":
    case "starts":
    case "ends":
    case "like":
      return dialect.matches(side(first), patternOf(operator, (second as TypedOf<"literal">).text));
    case "+":
    case "-":
      if (first.type === "date") return dialect.daysBetween(write(first), write(second));
      return sql`${side(first)} ${sql.raw(operator)} ${within(BINDING.product, second, write)}`;
    case "*":
    case "%": {
      const mayOverflow = dialect.hasNarrowIntegers && first.kind === "column" && first.column.stored === "integer";
      const left = mayOverflow ? sql`cast(${write(first)} as bigint)` : within(BINDING.product, first, write);
      return sql`${left} ${sql.raw(operator)} ${within(BINDING.atom, second, write)}`;
    }
    case "/": {
      const isSafe = second.kind === "literal" && Number(second.text) !== 0;
      const divisor = isSafe ? write(second) : sql`nullif(${write(second)}, 0)`;
      const dividend = within(BINDING.product, first, write);
      return sql`${isReal(first) ? dividend : dialect.real(dividend)} / ${divisor}`;
    }
    case "round":
      return dialect.round(write(first), second && write(second));
    case "abs":
    case "length":
      return sql`${sql.raw(operator)}(${all()})`;
    case "text":
      return sql`cast(${all()} as text)`;
    case "tuple":
      return sql`(${all()})`;
    case "name":
      if (operands.every(isTextColumn)) return sql.join(operands.map(write), sql` || ' ' || `);
      return sql`nullif(concat_ws(' ', ${all()}), '')`;
    default:
      return dialect.datePart(operator, write(first));
  }
}
