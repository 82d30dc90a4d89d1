import { RE2JS, RE2JSException } from "re2js";
import { canonical } from "../store/vocabulary.ts";
import { RequestError } from "./parse.ts";
import type { RegexTest } from "./syntax.ts";
import { withUnicodeClasses } from "./unicode-regex.ts";

/**
 * Matches one token of a regular expression in OCaml's Str syntax: `\(` or `\|`, or else a class, an escape or a
 * character together with any `*`, `+` and `?` after it. Str has no escapes inside a class.
 */
const STR_TOKEN = /\\[(|]|(\[\^?\]?[^\]]*\]|\\.|.)([*+?]*)/gs;

/** RE2's spelling of the tokens of OCaml's Str that need translating. Classes and other escapes are handled apart. */
const FROM_STR: Readonly<Record<string, string>> = {
  "\\(": "(",
  "\\)": ")",
  "\\|": "|",
  "\\b": "\\b",
  "(": "\\(",
  ")": "\\)",
  "|": "\\|",
  "{": "\\{",
  "}": "\\}",
  // These are literal characters when nothing comes before them to repeat.
  "*": "\\*",
  "+": "\\+",
  "?": "\\?",
};

function translateAtom(atom: string): string {
  if (Object.hasOwn(FROM_STR, atom)) return FROM_STR[atom];
  if (atom.length === 1 || /^\\[1-9]$/.test(atom)) return atom;
  return atom[0] === "\\" ? RE2JS.quote(atom[1]) : `[${atom.slice(1, -1).replace(/[\\[\]]/g, "\\$&")}]`;
}

/** Translates Str syntax to RE2's. Str's repetition operators stack, so `a+?` means `a*`, not a lazy `a+`. */
const translateStr = (source: string) =>
  source.replace(
    STR_TOKEN,
    (token, atom = token, marks = "") => translateAtom(atom) + (new Set(marks).size > 1 ? "*" : marks.slice(0, 1)),
  );

/** Advice for Perl syntax that Str takes literally, such as `|` and `\d`. */
const PERL_HABITS = new Map([
  ["|", "Write \\| between alternatives, or use /.../."],
  ...["\\w", "\\W", "\\d", "\\D", "\\s", "\\S"].map((atom) => [atom, "For the class, use /.../."] as const),
]);

/** A warning, if an expression in Str's syntax seems to have been written in Perl's. */
export function perlSyntaxWarning({ syntax, source }: RegexTest): string | undefined {
  if (syntax !== "str") return undefined;
  const atom = Array.from(source.matchAll(STR_TOKEN), ([, atom]) => atom).find((atom) => PERL_HABITS.has(atom));
  return atom && `in re"...", ${atom} is the character "${atom.at(-1)}". ${PERL_HABITS.get(atom)}`;
}

/** Matches expressions that JavaScript and RE2 read alike: characters, dots and plain classes, perhaps repeated. */
const SIMPLE = /^(?:(?:[^\\()[\]{}|^$*+?]|\\[.*+?()|$wWdDsS]|\[\^?[^\\[\]^]+\])[*+?]?)*$/;

/**
 * Compiles a simple expression with JavaScript's engine, which is many times faster than RE2; otherwise returns
 * undefined. With at most one `*` or `+` and three `?`, there is little backtracking, so matching takes linear time.
 */
function compileSimple(source: string, widened: string, ignoreCase: boolean): RegExp | undefined {
  const isLinear = source.length <= 100 && source.split(/[*+]/).length <= 2 && source.split("?").length <= 4;
  try {
    return isLinear && SIMPLE.test(source) ? new RegExp(`^${widened}$`, ignoreCase ? "isu" : "su") : undefined;
  } catch {
    // Fall back to RE2, which reports what is wrong with the expression.
    return undefined;
  }
}

/** Compiles a regular expression to a linear-time test. It must match the whole value, which must be in NFC. */
export function compileRegex(test: RegexTest, request: string): (value: string) => boolean {
  try {
    const written = test.syntax === "str" ? translateStr(canonical(test.source)) : canonical(test.source);
    const { source, prepare } = withUnicodeClasses(written);
    const simple = compileSimple(written, source, test.ignoreCase);
    if (simple) return (value) => simple.test(value);
    const regex = RE2JS.compile(source, test.ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
    if (prepare) return (value) => regex.testExact(prepare(value));
    // Call `test` first: unlike `testExact`, it looks for the expression's literals, and so rejects most values fast.
    return (value) => regex.test(value) && regex.testExact(value);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const problem = `this regular expression cannot be used: ${error.message.replace("error parsing regexp: ", "")}.`;
    const remedy =
      "Correct it. Back-references and look-around are not supported, since they can take exponential time.";
    throw new RequestError(problem, remedy, request, test);
  }
}
