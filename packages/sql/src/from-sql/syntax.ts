// Parses SQL into a syntax tree, within limits on its length and nesting.
import { InputError } from "@espalier/io";
import { type Engine, findNamed, type Schema } from "@espalier/schema";
import { FormattedSyntaxError, type Keyword, type Node, type Program, parse, type SubSelect } from "sql-parser-cst";

const MAX_LENGTH = 20_000;
const MAX_DEPTH = 400;
/**
 * The limit on parser steps. The parser backtracks, and each unclosed bracket doubles its work. Valid SQL takes under
 * 200 steps a character.
 */
const stepsFor = (sql: string) => 500_000 + 200 * sql.length;
/** The limit on parsing time. A limit on steps is not enough, since a step over a long text or comment is slow. */
const MAX_MS = 5000;
const STEPS_PER_LOOK = 64;
const MAX_COMMENT_DEPTH = 4;

interface Work {
  steps: number;
  readonly deadline: number;
}

export interface Statement {
  readonly sql: string;
  readonly program: Program;
  readonly select: SubSelect;
}

/**
 * Caches the last parse. Parsing is slow, and raw SQL is needed three times in a row: to guard it, and for headings and
 * notes.
 */
const lastParsed = new WeakMap<Schema, { readonly text: string; readonly statement: Statement }>();

/** Parses text that must be one SELECT. DuckDB's SQL is read as PostgreSQL's. */
export function parseSelect(text: string, schema: Schema): Statement {
  const last = lastParsed.get(schema);
  if (last?.text === text) return last.statement;
  if (text.length > MAX_LENGTH) {
    throw new InputError(`this SQL is longer than ${MAX_LENGTH} characters.`, { remedy: "Move part of it to a view." });
  }
  const { sql, program } = parseWithNames(text, schema, { steps: 0, deadline: Date.now() + MAX_MS });
  const [select, second] = program.statements.filter(({ type }) => type !== "empty");
  if (!select || second || !isSelect(select)) {
    throw errorAt(sql, second ?? select, "this is not one SELECT.", "Give a single query that only reads.");
  }
  const statement = { sql, program, select };
  lastParsed.set(schema, { text, statement });
  return statement;
}

/**
 * Parses SQL, retrying with quotes around a table or column name that SQLite accepts but the parser takes as a keyword,
 * such as `match`.
 */
function parseWithNames(sql: string, schema: Schema, work: Work): Omit<Statement, "select"> {
  try {
    return { sql, program: parseProgram(sql, schema.engine, work) };
  } catch (error) {
    const { line = 0, column = 0 } = error instanceof InputError && schema.engine === "sqlite" ? error.details : {};
    const lines = sql.split("\n");
    const [before, after] = [lines[line - 1]?.slice(0, column - 1), lines[line - 1]?.slice(column - 1)];
    const [word] = /^\w+/.exec(after ?? "") ?? [];
    if (!word || !schema.tables.some((table) => findNamed([table, ...table.columns], word))) throw error;
    try {
      return parseWithNames(
        lines.with(line - 1, `${before}"${word}"${after.slice(word.length)}`).join("\n"),
        schema,
        work,
      );
    } catch {
      throw error;
    }
  }
}

function parseProgram(sql: string, engine: Engine, work: Work): Program {
  const tooDeep = () =>
    new InputError("this SQL is nested too deeply.", {
      remedy: "Check that its brackets and comments are closed, or move part of it to a view.",
    });
  // Limit nested comments here: each unclosed one doubles the parser's work, and its step limit does not count them.
  let depth = 0;
  for (const [mark] of engine === "sqlite" ? [] : sql.matchAll(/\/(?=\*)|(?<!\/)\*(?=\/)/g)) {
    depth = Math.max(0, depth + (mark === "/" ? 1 : -1));
    if (depth > MAX_COMMENT_DEPTH) throw tooDeep();
  }
  try {
    const program = parse(sql, {
      includeRange: true,
      includeComments: true,
      // The parser has no work limit, but it reads `dialect` at every step, so this getter enforces one.
      get dialect() {
        if (++work.steps > stepsFor(sql) || (work.steps % STEPS_PER_LOOK === 0 && Date.now() > work.deadline))
          throw tooDeep();
        return engine === "sqlite" ? "sqlite" : "postgresql";
      },
    });
    if (depthOf(program) > MAX_DEPTH) throw tooDeep();
    return program;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (error instanceof InputError || !(error instanceof Error)) throw error;
    const [, found, line = 1, column = 1] =
      (error instanceof FormattedSyntaxError && /Unexpected (.*)\n.*\n--> \w+:(\d+):(\d+)/.exec(error.message)) || [];
    throw new InputError(found ? `unexpected ${found} in this SQL.` : "this SQL cannot be read.", {
      line: Number(line),
      column: Number(column),
      excerpt: sql.split("\n")[Number(line) - 1],
      remedy: "Correct the SQL there, and put a name that is also a keyword in double quotes.",
    });
  }
}

const depthOf = (node: Node): number => 1 + Math.max(0, ...childrenOf(node).map(depthOf));

/** A syntax node's children, including its comments. */
export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const field of Object.values(node)) {
    for (const child of Array.isArray(field) ? field : [field])
      if (typeof child?.type === "string") children.push(child);
  }
  return children;
}

/** A node and all its descendants, parents first. They are appended to `found`, which is returned. */
export function descendantsOf(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of childrenOf(node)) descendantsOf(child, found);
  return found;
}

export const unbracketed = (node: Node): Node => (node.type === "paren_expr" ? unbracketed(node.expr) : node);

export const isSelect = (node: Node): node is SubSelect =>
  ["select_stmt", "compound_select_stmt"].includes(unbracketed(node).type);

/** The text of an operator or a run of keywords, in capitals: `<=`, `NOT IN`, `LEFT OUTER JOIN`. */
export function spellingOf(operator: string | Node | readonly Keyword[]): string {
  if (typeof operator === "string") return operator;
  return [operator]
    .flat()
    .map((word) => (word.type === "keyword" ? word.name : word.type))
    .join(" ");
}

export function errorAt(sql: string, node: Node | undefined, problem: string, remedy: string): InputError {
  const before = sql.slice(0, node?.range?.[0] ?? 0).split("\n");
  const [line, column] = [before.length, before[before.length - 1].length + 1];
  return new InputError(problem, { line, column, excerpt: sql.split("\n")[line - 1], remedy });
}
