// Reads dates of known layouts in SQL.
//   "31/05/2019"  ->  substr(signed, 7, 4) || '-' || substr(signed, 4, 2) || '-' || substr(signed, 1, 2)
import { MONTHS } from "@espalier/text/word-classes";
import type { DateFormat } from "../schema.ts";
import { FIELDS, SERIALS, tokensOf } from "./date-layouts.ts";
import { numberSql } from "./numbers.ts";
import { anyOf, caseOf, isNumeric, matches, type Operand, textOf } from "./sql-text.ts";
import { isInstant } from "./time-zones.ts";

/** One branch of the CASE: `test` matches the values of some layouts, and `result` converts them. */
interface Branch {
  readonly test: string;
  readonly result: string;
  /** A SQL condition that the date exists in the calendar. Set if `result` would accept one such as 31 February. */
  readonly check?: string;
  /** A quicker condition than `check`. It is true for most valid dates, and never for an invalid one. */
  readonly shortcut?: string;
}

/**
 * Maps each fixed-width field to its variable-width form. Layouts that are equal after this mapping form a "family",
 * which one branch of the CASE converts.
 */
const LOOSE: Readonly<Record<string, string>> = { "%d": "%e", "%m": "%n", "%H": "%k", "%I": "%l", "%b": "%B" };
const ZONED = /%[zZh]/;
/** The longest month's name has this many letters beyond its first three. */
const LONGER_MONTH = 6;

export function dateSql(value: Operand, format: DateFormat): string {
  const { engine } = value;
  const { layouts, isChecked } = format;
  if (layouts.length === 0) return engine === "sqlite" ? "date(NULL)" : "CAST(NULL AS DATE)";
  const branches = branchesOf(value, format);
  // PostgreSQL and DuckDB throw on a Unix time that is out of range, so they always need the range test.
  const mayFail = engine !== "sqlite" && layouts.some((layout) => layout in SERIALS);
  const isUniform = branches.every(({ result }) => result === branches[0].result);
  if (isUniform && !isChecked && !mayFail) return branches[0].result;
  return caseOf(
    branches.map(({ test, check, result }) => [isChecked && check ? `${test} AND ${check}` : test, result]),
  );
}

/** A SQL condition that is true for a value that is not a valid date in this format. */
export function misfitSql(value: Operand, format: DateFormat): string {
  const doubts = branchesOf(value, format).flatMap(({ test, shortcut }) =>
    shortcut ? `NOT (${test} AND ${shortcut})` : [],
  );
  return [...doubts, `${dateSql(value, { ...format, isChecked: true })} IS NULL`].join(" AND ");
}

function branchesOf(value: Operand, format: DateFormat): Branch[] {
  const { layouts, padding, clock } = format;
  const { engine } = value;
  const text = textOf(value, padding);
  const families = new Map<string, string[]>();
  for (const layout of layouts) {
    const family = layout
      .replace(/%./g, (token) => LOOSE[token] ?? token)
      .replace(/(?:%f)+/, engine === "sqlite" ? "$&" : "%f");
    families.set(family, [...(families.get(family) ?? []), layout]);
  }
  const write = sqliteWriter(layouts);
  return [...families].map(([family, members]): Branch => {
    const isLocal = clock === "local" && isInstant(family);
    const written = (date: string) => write(isLocal ? `${date}, 'localtime'` : date);
    let branch: Branch;
    if (family in SERIALS) branch = serialBranch(value, padding, family, written);
    else if (engine === "sqlite") branch = sqliteBranch(text, members, written, format);
    else branch = parsingBranch(text, family, members, value, format);
    if (!isLocal || engine === "sqlite") return branch;
    // The cast gives the time in the session's zone, which is the local one.
    return { ...branch, result: `CAST(${branch.result} AT TIME ZONE 'UTC' AS TIMESTAMP)` };
  });
}

/**
 * Returns a function that wraps a date's SQL to give one text form for the column, since SQLite compares dates as text.
 */
function sqliteWriter(layouts: readonly string[]): (date: string) => string {
  const has = (pattern: RegExp) => layouts.some((layout) => pattern.test(layout));
  if (has(/%[fQ]/)) return (date) => `replace(strftime('%Y-%m-%d %H:%M:%f', ${date}), '.000', '')`;
  return has(/%[MsJ]/) ? (date) => `datetime(${date})` : (date) => date;
}

function serialBranch(value: Operand, padding: string, layout: string, written: (date: string) => string): Branch {
  const { reading, least, most, isWhole, seconds } = SERIALS[layout];
  const text = textOf(value, padding);
  const asText = { ...value, sql: text, stored: "text" } as const;
  const parsed = numberSql(asText, { native: "none", replacements: [], isWhole: false, isChecked: true, rejects: [] });
  const number = isNumeric(value.stored) ? value.sql : parsed;
  const ranges = [`${least} AND ${most}`, ...(reading === "day number" ? [] : [`-${most} AND -${least}`])];
  const test = anyOf(ranges.map((range) => `${number} BETWEEN ${range}`));
  const unixTime = `${seconds(text)}, 'unixepoch'`;
  const asDay = (moment: string) => (isWhole ? `CAST(${moment} AS DATE)` : moment);
  const results = {
    sqlite: written(isWhole ? `date(${unixTime})` : unixTime),
    postgres: asDay(`(to_timestamp(${seconds(number)}) AT TIME ZONE 'UTC')`),
    duckdb: asDay(`epoch_ms(CAST(${seconds(number)} * 1000.0 AS BIGINT))`),
  };
  return { test: isWhole ? `${test} AND ${number} = round(${number})` : test, result: results[value.engine] };
}

const patternOf = (layout: string, own: Readonly<Record<string, string>>) =>
  layout.replace(/%.|\./g, (token) => own[token] ?? FIELDS[token]?.pattern ?? "[.]");

/**
 * Builds a branch for PostgreSQL or DuckDB. Their parsers give NULL for a bad date but accept any field width, so a
 * regular expression tests the layout.
 */
function parsingBranch(
  stored: string,
  storedFamily: string,
  members: readonly string[],
  { engine }: Operand,
  { clock, latestYear }: DateFormat,
): Branch {
  // PostgreSQL would read a day or a month of 00 as 01.
  const exact = { "%B": `[A-Za-z]{3,9}`, "%Y": "[0-9]{4}", "%m": "(0[1-9]|1[0-2])", "%d": "(0[1-9]|[1-3][0-9])" };
  const test = matches(stored, `(${members.map((layout) => patternOf(layout, exact)).join("|")})`, engine);
  const dropsOffset = clock === "written" && ZONED.test(storedFamily);
  const text = dropsOffset ? `regexp_replace(${stored}, ' ?[-+][0-9:]+$', '')` : stored;
  const family = dropsOffset ? storedFamily.replace(/ ?%[zZh]/, "") : storedFamily;
  // Neither parser takes "Sept", "1st" or a seventh decimal.
  const isUntidy = members.some((layout) => /%[Bo]|(?:%f){7}/.test(layout));
  const tidy = isUntidy
    ? `regexp_replace(${text}, '([A-Za-z]{3})[A-Za-z]+|([0-9])[snrt][tdh]|([.][0-9]{6})[0-9]+', '\\1\\2\\3', 'g')`
    : text;
  let result: string;
  const type = ZONED.test(family) ? "TIMESTAMPTZ" : family.includes("%M") ? "TIMESTAMP" : "DATE";
  if (engine === "duckdb") {
    result = `CAST(try_strptime(${tidy}, '${family.replace(/%./g, (token) => FIELDS[token].duckdb)}') AS ${type})`;
  } else {
    // Parse with a JSON path, the only parser that can suppress errors. `to_date` would throw on 31 February.
    const template = family.replace(/%.|[A-Z]+/g, (token) => FIELDS[token]?.postgres ?? `\\"${token}\\"`);
    result = `CAST(jsonb_path_query_first(to_jsonb(${tidy}), '$.datetime("${template}")', '{}', TRUE) #>> '{}' AS ${type})`;
  }
  if (latestYear && family.includes("%y")) {
    const centuries = `CAST(extract(year FROM ${result}) > ${latestYear} AS INTEGER)`;
    result = `CAST(${result} - ${centuries} * INTERVAL '100 years' AS ${type})`;
  }
  return { test, result: type === "TIMESTAMPTZ" ? `(${result} AT TIME ZONE 'UTC')` : result };
}

/** Builds a branch for SQLite, which parses only ISO dates, by cutting out the fields and joining them in ISO order. */
function sqliteBranch(
  text: string,
  members: readonly string[],
  written: (date: string) => string,
  { clock, latestYear = 2069 }: DateFormat,
): Branch {
  const [first] = members;
  if (members.length === 1 && /^%Y-%m-%d(?:[ T]%H:%M(?::%S)?)?$/.test(first)) {
    const quick = { "%Y-%m-%d": `date(${text})`, "%Y-%m-%d %H:%M:%S": `datetime(${text})` }[first];
    return { test: `${quick ?? `strftime('${first}', ${text})`} = ${text}`, result: written(text) };
  }
  const tests = members.map((layout) => {
    const width = tokensOf(layout).reduce((sum, token) => sum + (FIELDS[token]?.width ?? 1), LONGER_MONTH);
    const glob = patternOf(layout, { "%B": `${FIELDS["%B"].pattern}*` });
    return `${text} GLOB '${glob}'${layout.includes("%B") ? ` AND length(${text}) <= ${width}` : ""}`;
  });
  const cut = cutterOf(text, members);
  const year = first.includes("%Y") ? cut(/%Y/) : `((${cut(/%y/)} + ${2099 - latestYear}) % 100 + ${latestYear - 99})`;
  const names = `'   ${MONTHS.map((name) => name.slice(0, 3)).join(" ")}'`;
  const twoDigits = (field: RegExp, loose: string) =>
    members.some((layout) => layout.includes(loose)) ? `printf('%02d', ${cut(field)})` : cut(field);
  const month = /%[bB]/.test(first)
    ? `printf('%02d', instr(${names}, lower(${cut(/%[bB]/, 3)})) / 4)`
    : twoDigits(/%[mn]/, "%n");
  const date = `${year} || '-' || ${month} || '-' || ${twoDigits(/%[de]/, "%e")}`;

  const parts = [date];
  const minutes = /%M(?::%S(?:\.(?:%f)+)?)?/.exec(first)?.[0];
  if (minutes) {
    const hour = first.includes("%p")
      ? `printf('%02d', ${cut(/%[Il]/)} % 12 + 12 * (${text} LIKE '%pm%'))`
      : twoDigits(/%[Hk]/, "%k");
    parts.push("' '", hour, "':'", cut(/%M/, minutes.replaceAll("%f", "f").length));
  }
  const zone = clock === "written" ? "" : first.slice(-2);
  if (zone === "%z") parts.push(`substr(${text}, -6)`);
  if (zone === "%Z") parts.push(`substr(${text}, -5, 3)`, "':'", `substr(${text}, -2)`);
  if (zone === "%h") parts.push(`substr(${text}, -3)`, "':00'");
  const isIso = clock !== "written" && members.every((layout) => /^%Y-%m-%d[ T]%H:%M[:.%Sf]* ?(?:Z|%z)?$/.test(layout));
  const day = isIso ? `substr(${text}, 1, 10)` : date;
  const result = written(isIso ? text : parts.join(" || "));
  const ranges = [
    `${cut(/%[de]/)} + 0 BETWEEN 1 AND 28`,
    `${/%[bB]/.test(first) ? month : cut(/%[mn]/)} + 0 BETWEEN 1 AND 12`,
    ...(/%[Hk]/.test(first) ? [`${cut(/%[Hk]/)} + 0 < 24`] : []),
  ];
  return { test: anyOf(tests), result, check: `date(${day}, '+0 days') = ${day}`, shortcut: ranges.join(" AND ") };
}

/**
 * Returns a function that writes the SQL to extract a field from a date in any of the layouts `members`. A field of
 * varying width may include some of the text after it, which SQLite ignores when it reads a number.
 */
function cutterOf(text: string, members: readonly string[]): (field: RegExp, width?: number) => string {
  const [tokens, ...others] = members.map(tokensOf);
  const starts: { token: string; rest: string; offset: number; width: number }[] = [];
  let [rest, offset, isLost] = [text, 0, false];
  tokens.forEach((token, at) => {
    if (isLost && !FIELDS[token]) {
      // After a field of varying width, offsets are counted from the next separator.
      const isFirst = !tokens.slice(0, at).includes(token);
      const from = isFirst ? text : `substr(${rest}, ${offset})`;
      [rest, offset, isLost] = [`substr(${from}, instr(${from}, '${token}'))`, 0, false];
    }
    const varies = token === "%B" || others.some((other) => other[at] !== token);
    starts.push({ token, rest, offset, width: varies ? 2 : (FIELDS[token]?.width ?? 1) });
    if (!isLost) offset += varies ? 1 : (FIELDS[token]?.width ?? 1);
    isLost ||= varies;
  });
  return (field, width) => {
    const start = starts.find(({ token }) => field.test(token)) as (typeof starts)[number];
    return `substr(${start.rest}, ${start.offset + 1}, ${width ?? start.width})`;
  };
}
