import { RE2JS, RE2JSException } from "re2js";
import { canonical } from "../store/vocabulary.ts";
import { RequestError } from "./parse.ts";
import type { RegexTest } from "./syntax.ts";
import { withUnicodeClasses } from "./unicode-regex.ts";

/**
 * An opening or a bar; or else a class, an escaped character or any other, with the marks that repeat it.
 * Inside a class, Str has no escapes.
 */
const STR_TOKEN = /\\[(|]|(\[\^?\]?[^\]]*\]|\\.|.)([*+?]*)/gs;

/** What differs between OCaml's Str and RE2, apart from classes and needless escapes. */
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
  // With nothing before them to repeat, these are characters.
  "*": "\\*",
  "+": "\\+",
  "?": "\\?",
};

function translateAtom(atom: string): string {
  if (Object.hasOwn(FROM_STR, atom)) return FROM_STR[atom];
  if (atom.length === 1 || /^\\[1-9]$/.test(atom)) return atom;
  return atom[0] === "\\" ? RE2JS.quote(atom[1]) : `[${atom.slice(1, -1).replace(/[\\[\]]/g, "\\$&")}]`;
}

/** In Str a mark repeats the marks before it too, so `a+?` is `a*`, and never a lazy `a+`. */
const translateStr = (source: string) =>
  source.replace(
    STR_TOKEN,
    (token, atom = token, marks = "") => translateAtom(atom) + (new Set(marks).size > 1 ? "*" : marks.slice(0, 1)),
  );

/** What Perl means by these, Str writes in another way or not at all. */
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

/** Characters, dots and plain classes, each perhaps repeated, which JavaScript and RE2 read alike. */
const SIMPLE = /^(?:(?:[^\\()[\]{}|^$*+?]|\\[.*+?()|$wWdDsS]|\[\^?[^\\[\]^]+\])[*+?]?)*$/;

/**
 * JavaScript's own engine is many times faster. With one loop and few options it has little to backtrack over,
 * so it takes linear time too.
 */
function compileSimple(source: string, widened: string, ignoreCase: boolean): RegExp | undefined {
  const isLinear = source.length <= 100 && source.split(/[*+]/).length <= 2 && source.split("?").length <= 4;
  try {
    return isLinear && SIMPLE.test(source) ? new RegExp(`^${widened}$`, ignoreCase ? "isu" : "su") : undefined;
  } catch {
    // RE2 will say what is wrong with it.
    return undefined;
  }
}

/** Tests whole `canonical` values, in time linear in their length. */
export function compileRegex(test: RegexTest, request: string): (value: string) => boolean {
  try {
    const written = test.syntax === "str" ? translateStr(canonical(test.source)) : canonical(test.source);
    const { source, prepare } = withUnicodeClasses(written);
    const simple = compileSimple(written, source, test.ignoreCase);
    if (simple) return (value) => simple.test(value);
    const regex = RE2JS.compile(source, test.ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
    if (prepare) return (value) => regex.testExact(prepare(value));
    // Only a search starts by looking for the expression's literals, which turns most values away at once.
    return (value) => regex.test(value) && regex.testExact(value);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const problem = `this regular expression cannot be used: ${error.message.replace("error parsing regexp: ", "")}.`;
    const remedy =
      "Correct it. Back-references and look-around are not supported, since they can take exponential time.";
    throw new RequestError(problem, remedy, request, test);
  }
}
