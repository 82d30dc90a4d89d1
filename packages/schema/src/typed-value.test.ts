import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { sourceOver } from "./source-over.ts";
import { holding, inserting, readBack, type Stored, sqlOf, tableOf } from "./testing/columns.ts";
import { createInMemory, ENGINES, type TestConnection } from "./testing/engines.ts";

const RUNS = { seed: 1, numRuns: Number(process.env.ESPALIER_TEST_RUNS ?? 25) };
const JUNK = [null, "", " ", "n/a", "-", "ask Bo"];

/** A date as the engines give it, to the millisecond. */
const instant = (text: unknown) =>
  text === null ? null : Date.parse(`${String(text).replace(" ", "T")}${String(text).length > 10 ? "Z" : ""}`);

const pad = (number: number) => String(number).padStart(2, "0");
const monthOf = (date: Date, month: "short" | "long") => date.toLocaleString("en-GB", { month, timeZone: "UTC" });
const ordinal = (day: number) =>
  `${day}${["th", "st", "nd", "rd"][day % 10 < 4 && (day < 11 || day > 13) ? day % 10 : 0]}`;

const DAYS: ((y: number, m: number, d: number, date: Date) => string)[] = [
  (y, m, d) => `${y}-${pad(m)}-${pad(d)}`,
  (y, m, d) => `${y}/${m}/${d}`,
  (y, m, d) => `${pad(d)}/${pad(m)}/${y}`,
  (y, m, d) => `${d}.${m}.${y}`,
  (y, m, d) => `${d}. ${m}. ${y}`,
  (y, m, d) => `${m}/${d}/${y}`,
  (y, m, d) => `${pad(m)}-${pad(d)}-${pad(y % 100)}`,
  (y, _, d, date) => `${pad(d)}-${monthOf(date, "short").toUpperCase()}-${pad(y % 100)}`,
  (y, _, d, date) => `${monthOf(date, "long")} ${d}, ${y}`,
  (y, _, d, date) => `${ordinal(d)} ${monthOf(date, "long")} ${y}`,
];
/** Each with the milliseconds that it rounds to. One offset throughout is read as written. */
const TIMES: [(h: number, rest: string) => string, number][] = [
  [() => "", 86_400_000],
  [(h, rest) => ` ${pad(h)}:${rest.slice(0, 2)}`, 60_000],
  [(h, rest) => ` ${h}:${rest.slice(0, 5)}`, 1000],
  [(h, rest) => `T${pad(h)}:${rest.slice(0, 5)}`, 1000],
  [(h, rest) => `T${pad(h)}:${rest}Z`, 1],
  [(h, rest) => `T${pad(h)}:${rest}0000+05:30`, 1],
  [(h, rest) => ` ${pad(h)}:${rest.slice(0, 5)} -0330`, 1000],
  [(h, rest) => ` ${pad(h)}:${rest.replace(/\.?0+$/, (zeros) => (zeros.includes(".") ? "" : zeros.slice(3)))}+02`, 1],
  [(h, rest) => ` ${pad(h)}:${rest.slice(0, 5)} UTC`, 1000],
  [(h, rest) => `, ${h % 12 || 12}:${rest.slice(0, 2)} ${h < 12 ? "AM" : "PM"}`, 60_000],
  [(h, rest) => ` ${h % 12 || 12}:${rest.slice(0, 5)}${h < 12 ? "am" : "pm"}`, 1000],
];

describe.each(ENGINES)("typed values on %s", (engine) => {
  let connection: Omit<TestConnection, "location">;
  beforeAll(async () => {
    connection = await createInMemory(engine, holding("v TEXT", [null]));
  });

  async function read(declaration: string, values: readonly Stored[], settings?: string) {
    await connection.write(holding(declaration, values));
    const [name] = declaration.split(" ");
    const description = settings ? { text: `tables: { t: { columns: { ${settings} } } }` } : undefined;
    return readBack(sourceOver(connection, { description }), "t", name);
  }

  it("reads back amounts as any country writes them", async () => {
    const style = fc.record({
      locale: fc.constantFrom("en-US", "en-IN", "de-DE", "de-CH", "fr-FR", "sv-SE", "nl-NL", "pt-BR"),
      style: fc.constantFrom("decimal", "currency"),
      currency: fc.constantFrom("USD", "EUR", "GBP", "INR", "SEK", "BRL"),
      currencyDisplay: fc.constantFrom("code", "narrowSymbol"),
      currencySign: fc.constantFrom("standard", "accounting"),
      useGrouping: fc.boolean(),
    });
    const cents = fc.array(fc.oneof(fc.integer(), fc.integer({ min: -999, max: 200_000 })), { minLength: 2 });
    await fc.assert(
      fc.asyncProperty(style, cents, fc.subarray(JUNK), async ({ locale, ...options }, all, junk) => {
        const { format } = new Intl.NumberFormat(locale, { ...options, minimumFractionDigits: 2 });
        const amounts = all.map((each) => each / 100);
        const column = await read("v TEXT", [...amounts.map(format), ...junk]);
        expect(column.values).toEqual([...amounts, ...junk.map(() => null)]);
        expect(column.ambiguity).toBeUndefined();
        expect(column.misfits?.count ?? 0).toBe(junk.filter((each) => each?.trim()).length);
      }),
      RUNS,
    );
  }, 60_000);

  it("reads back dates in any layout, also beside ISO ones", async () => {
    const moments = fc.array(fc.integer({ min: 1e8, max: 2e9 }).map((seconds) => seconds * 1001));
    const layout = fc.tuple(fc.constantFrom(...DAYS), fc.constantFrom(...TIMES));
    await fc.assert(
      fc.asyncProperty(
        layout,
        moments,
        fc.subarray(JUNK),
        fc.boolean(),
        async ([day, [time, step]], all, junk, hasIso) => {
          // The first tells the day from the month and the year.
          const times = [Date.UTC(1999, 11, 31), Date.UTC(2024, 1, 29, 12), ...all].map((each) => each - (each % step));
          const written = times.map((each) => {
            const date = new Date(each);
            const [y, m, d] = date.toISOString().split(/\D/).map(Number);
            return day(y, m, d, date) + time(date.getUTCHours(), date.toISOString().slice(14, 23));
          });
          const column = await read("v TEXT", [...written, ...junk, ...(hasIso ? ["2020-02-03"] : [])]);
          expect(column.values.map(instant)).toEqual([
            ...times,
            ...junk.map(() => null),
            ...(hasIso ? [Date.UTC(2020, 1, 3)] : []),
          ]);
          expect(column.ambiguity).toBeUndefined();
          expect(column.misfits?.count ?? 0).toBe(junk.filter((each) => each?.trim()).length);
        },
      ),
      RUNS,
    );
  }, 60_000);

  it("reads back a spreadsheet's day numbers, in a column that is named like a date", async () => {
    const moments = fc.array(fc.integer({ min: -1e9, max: 2e9 }), { minLength: 1 });
    const stored = fc.constantFrom("TEXT", "DOUBLE PRECISION");
    await fc.assert(
      fc.asyncProperty(moments, fc.constantFrom(1, 86_400), stored, async (all, step, type) => {
        const times = all.map((seconds) => 1000 * (seconds - (seconds % step)));
        const days = times.map((time) => (time - Date.UTC(1899, 11, 30)) / 86_400_000);
        const column = await read(`due_date ${type}`, type === "TEXT" ? days.map(String) : days);
        expect(column.values.map(instant)).toEqual(times);
      }),
      RUNS,
    );
  }, 60_000);

  it("gives NULL for just the values that it reports, whatever they hold", async () => {
    const junk = fc.array(fc.string({ unit: fc.constantFrom(..."00112399.,,-//:( )£e'\\"), maxLength: 11 }), {
      maxLength: 30,
    });
    const told = fc.constantFrom(
      "format: decimal point",
      "format: decimal comma",
      "format: day first",
      "type: boolean",
    );
    await fc.assert(
      fc.asyncProperty(told, junk, async (setting, texts) => {
        const stored = ["1,250.50", "7,5", "1/2/2024", "31/02/2024", "00/00/0000", "1/2/2024 25:00", "yes", ...texts];
        const { values, misfits } = await read("v TEXT", stored, `v: { ${setting} }`);
        expect(misfits?.count).toBe(stored.filter((text, at) => text.trim() && values[at] === null).length);
      }),
      RUNS,
    );
  }, 60_000);

  it.each<[string, Stored[], string, Stored[]?]>([
    ["v TEXT", ["5%", "12.5 %", "−2%"], "number", [5, 12.5, -2]],
    ["v TEXT", ["1,250", "999", "(12,000)"], "number", [1250, 999, -12_000]],
    ["v TEXT", ["1.250", "12,50"], "number", [1250, 12.5]],
    ["v TEXT", ["$5", "7 USD", "1e-02"], "number", [5, 7, 0.01]],
    ["price TEXT", ["9.5", "9.50"], "number", [9.5, 9.5]],
    ["v INTEGER", [0, 1, 1], "number"],
    ["year INTEGER", [1999, 2024], "number"],
    ["sales_to_date BIGINT", [1_646_092_800], "number"],
    ["run_time INTEGER", [45_443], "number"],
    ["advertised_at INTEGER", [9309, 45_443], "number"],
    ["date_gap INTEGER", [90, 365], "number"],
    ["v TEXT", ["007", "12"], "code"],
    ["v TEXT", ["89441000301234567891", "89441000301234567892"], "code"],
    ["v TEXT", ["1.1", "1.10", "2.0"], "code"],
    ["v TEXT", ["536365", "536366", "C536379"], "code"],
    ["zip TEXT", ["12345"], "code"],
    ["account_id BIGINT", ["9007199254740993"], "code"],
    ["title TEXT", ["1984", "2001", "Emma"], "text"],
    ["sex TEXT", ["F", "F"], "text"],
    ["v TEXT", ["yes", "no", "maybe"], "text"],
    ["v TEXT", [" Oslo", "Rome\t", "", "Bern", "n/a"], "text", ["Oslo", "Rome", null, "Bern", "n/a"]],
    ["v TEXT", ["Y", "n ", ""], "boolean", [1, 0, null]],
    ["v TEXT", ["TRUE", "False"], "boolean", [1, 0]],
    ["v BOOLEAN", ["true", "false"], "boolean", [1, 0]],
    ["created_at BIGINT", [1_646_092_800, 0], "date", ["2022-03-01 00:00:00", null]],
    ["created_at TEXT", ["1646092800000", "1646092801"], "date", ["2022-03-01 00:00:00", "2022-03-01 00:00:01"]],
    ["order_date INTEGER", [20_240_531, 20_240_101, 20_240_231], "date", ["2024-05-31", "2024-01-01", null]],
    ["v DATE", ["2024-05-31"], "date"],
  ])("reads %s holding %j as %s", async (declaration, stored, type, values = stored) => {
    expect(await read(declaration, stored)).toMatchObject({ type, values });
  });

  it.each<[Stored[], string, Stored[]]>([
    [["03/04/2024", "05/06/2024"], "v: { format: month first }", ["2024-03-04", "2024-05-06"]],
    [["31/05/2024", "05/31/2024"], "v: { format: day first }", ["2024-05-31", null]],
    [["24-05-31", "24-06-02"], "v: { format: year first }", ["2024-05-31", "2024-06-02"]],
    [["1,250", "1,25"], "v: { format: decimal comma }", [1.25, 1.25]],
    [["1,250", "1,25"], "v: { format: decimal point }", [1250, null]],
    [["1.250", "2.500"], "v: { format: decimal comma }", [1250, 2500]],
    [["£5", "$7", "3"], 'v: { unit: "£" }', [5, null, 3]],
    [["12%", "0.12"], "v: { type: text }", ["12%", "0.12"]],
  ])("finds %j ambiguous, and offers the line %s", async (stored, line, values) => {
    expect((await read("v TEXT", stored)).ambiguity?.remedy).toContain(line);
    const settled = await read("v TEXT", stored, line);
    expect([settled.values, settled.ambiguity]).toEqual([values, undefined]);
  });

  /** The rows that are added come in the middle, where no sample looks. */
  async function afterAdding(usual: readonly Stored[], added: readonly Stored[], declaration = "v TEXT") {
    const many = Array.from({ length: 500 }, (_, at) => usual[at % usual.length]);
    await connection.write(holding(declaration, many) + inserting(many, 10_000));
    const source = sourceOver(connection);
    await readBack(source, "t", "v");
    await connection.write(inserting(added, 501));
    const column = await readBack(source, "t", "v");
    return { ...column, values: column.values.slice(500, -500) };
  }

  it.each<[Stored[], Stored[], object]>([
    [
      ["9.50"],
      ["", "£1,800.00", "(3)", "free"],
      { values: [null, 1800, -3, null], misfits: { count: 1, examples: ["free"] } },
    ],
    [["1,250.00"], ["12,5"], { values: [null], misfits: { count: 1 } }],
    [["12"], ["007"], { type: "code", values: ["007"] }],
    [["£5"], ["$5"], { ambiguity: { problem: expect.stringContaining("mixes $ and £") } }],
    [["2024-05-31"], ["2024-02-30", "1 May 2024"], { values: [null, "2024-05-01"], misfits: { count: 1 } }],
    [["03/04/2024"], ["04/13/2024", "01/02/2024"], { values: ["2024-04-13", "2024-01-02"] }],
    [["01/01/2024"], ["01/02/2024"], { ambiguity: { problem: expect.stringContaining("01/02/2024") } }],
    [["a", "b", "c", "d"], [" e", ""], { values: ["e", null] }],
    [[null], ["£5"], { type: "number", values: [5] }],
    [["yes", "no"], ["Y", "?"], { values: [1, null], misfits: { count: 1 } }],
  ])("judges a column of %j again when %j are added", async (usual, added, expected) => {
    expect(await afterAdding(usual, added)).toMatchObject(expected);
  });

  it("counts misfits that are too many to fetch", async () => {
    const dates = Array.from({ length: 3000 }, () => "2024-05-31");
    const { misfits } = await read("v TEXT", [...dates, ...dates.map((_, at) => `order ${at}`), ...dates]);
    expect(misfits?.count).toBe(3000);
  });

  it("leaves a column that needs no conversion untouched", async () => {
    for (const [declaration, value] of [
      ["v TEXT", "Oslo"],
      ["v REAL", 1.5],
      ["v DATE", "2024-05-31"],
    ] as const) {
      expect(sqlOf(await read(declaration, [value]), connection)).toBe('"v"');
    }
  });

  it.runIf(engine === "sqlite")("reads the text that SQLite lets into other columns", async () => {
    const misfits = { count: 1, examples: ["n/a"] };
    expect(await afterAdding([9.5], ["", "n/a", "£7"], "v REAL")).toMatchObject({ values: [null, null, 7], misfits });
    const dates = await afterAdding(["2024-05-31 08:00:00"], [1_646_092_800], "v DATETIME");
    expect(dates.values).toEqual(["2022-03-01 00:00:00"]);
    expect((await afterAdding([0, 1], ["true", 2], "v BOOLEAN")).values).toEqual([1, null]);
  });

  it.runIf(engine === "sqlite")("keeps a trimmed column's collation", async () => {
    const column = await read("v TEXT COLLATE NOCASE", ["Oslo "]);
    expect(await connection.rows(`SELECT id FROM t WHERE ${sqlOf(column, connection)} = 'oslo'`)).toEqual([[1]]);
  });

  it.runIf(engine !== "sqlite")("does not fail on a value that came after the column was judged", async () => {
    for (const usual of ["£9.50", "12", "31/05/2024", "2024-05-31T08:00Z", "1646092800"]) {
      const column = await read("paid_at TEXT", [usual]);
      await connection.write(inserting(["31/02/2024", "2024-02-31T08:00Z", "£", "1".repeat(40), "1e999999"], 2));
      expect(await connection.rows(`SELECT ${sqlOf(column, connection)} FROM t`)).toHaveLength(6);
    }
  });

  it.runIf(engine === "postgres")("compares and groups PostgreSQL's own types as text", async () => {
    await connection.write(`CREATE TYPE mood AS ENUM ('sad');
      CREATE TABLE own (a uuid, b mood, c json, d char(4), e money);
      INSERT INTO own VALUES (gen_random_uuid(), 'sad', '{}', 'ab', 1250.5)`);
    const [a, b, c, d, e] = (await tableOf(sourceOver(connection), "own")).columns.map((column) =>
      sqlOf(column, connection),
    );
    const query = `SELECT ${c}, ${d}, avg(${e}) FROM own WHERE ${a} <> 'x' AND ${b} <> 'x' GROUP BY 1, 2`;
    expect(await connection.rows(query)).toEqual([["{}", "ab", 1250.5]]);
  });
});
