import fc from "fast-check";
import { beforeEach, describe, expect, it } from "vitest";
import { quoteIdentifier } from "../quoting.ts";
import { sourceOver } from "../source-over.ts";
import { tableOf } from "../testing/columns.ts";
import { createOn, refusal, type TestConnection } from "../testing/engines.ts";
import { proposeDescription } from "./index.ts";

const SHOP = `
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, email TEXT, signed TEXT, api_key TEXT);
  INSERT INTO customers VALUES (1, 'Anna', 'anna@example.com', '31/05/2019', 'k-93'), (2, 'Bo', NULL, '01/02/2024', NULL);
  CREATE TABLE sales (id INTEGER, customer_id INTEGER, agent INTEGER, qty INTEGER, "Unit Price" TEXT);
  INSERT INTO sales VALUES (1, 2, 1, 3, '£9.50')`;

let connection: TestConnection;
beforeEach(async () => {
  connection = await createOn("sqlite", SHOP);
});

const described = (text: string) => sourceOver(connection, { description: { text, file: "shop.yaml" } });
const propose = (text = "") => proposeDescription(described(text), text);

describe("a description file", () => {
  it("overrides the guesses that it speaks of, and leaves the others", async () => {
    const source = described(
      `\uFEFFtables:
  Customers:
    name: Client
    synonyms: [buyer, patron]
    shown_by: api_key
    columns:
      EMAIL: { hidden: true }
      api_key: { hidden: false, name: licence, synonyms: pass }
      signed:
        type: text
  sales:
    key: [customer_id, agent]
    foreign_keys:
      - { column: agent, table: customers }
    measures:
      mean_qty: { formula: avg(qty), synonyms: [basket] }
`.replaceAll("\n", "\r\n"),
    );
    expect(await tableOf(source, "customers")).toMatchObject({
      label: "client",
      synonyms: ["buyer", "patron"],
      shownBy: ["api_key"],
      hidden: ["email"],
      columns: [{}, {}, { type: "text" }, { label: "licence", synonyms: ["pass"] }],
    });
    expect(await tableOf(source, "sales")).toMatchObject({
      key: ["customer_id", "agent"],
      foreignKeys: [{ columns: ["agent"], parentColumns: ["id"] }, { columns: ["customer_id"] }],
      measures: [
        { label: "mean qty", formula: "avg(qty)", synonyms: ["basket"], place: { file: "shop.yaml", line: 16 } },
        { name: "revenue", formula: 'qty * "Unit Price"' },
      ],
    });
  });

  it("hides a table, with the foreign keys to it", async () => {
    const { tables } = await described("tables: { customers: { hidden: true } }").schema();
    expect(tables).toMatchObject([{ name: "sales", foreignKeys: [] }]);
  });

  it.each([
    ["tables:\n  custmers:\n", /^shop.yaml:2: "custmers" is not a table.*Did you mean "customers"/s],
    ["tables:\n  sales:\n    columns:\n      qtty: {}", /:4: "qtty" is not a column of sales.*"qty"/s],
    ["tables:\n  sales:\n    key: [id, x]", /:3: "x" is not a column/],
    ["tables:\n  sales:\n    shown by: id", /:3:.*Did you mean "shown_by"/s],
    ["tables:\n  sales:\n    columns:\n      qty: { type: numbr }", /:4: "numbr" is not a type.*"number"/s],
    ["tables:\n  sales:\n    columns:\n      qty: { type: text, format: day first }", /:4:.*a text and a date/],
    ["tables:\n  sales:\n    columns:\n      qty: number", /:4:.*Write it like this/s],
    ["tables:\n  sales:\n    columns:\n      qty: {}\n      qty: {}", /:5: "qty" stands here twice/],
    ["tables:\n  sales:\n    hidden: perhaps", /:3: "perhaps" is not true or false/],
    ["tables:\n  customers:\n    foreign_keys: [{ column: id, table: sales }]", /:3:.*one column of sales/],
    ["tables:\n  sales:\n    measures:\n      qty: 1", /:4: sales has a column called "qty"/],
    ["tables:\n  sales:\n    measures:\n      x:", /:4: this measure has no formula/],
    ["tables:\n\tsales:", /:2:.*Indent with spaces/s],
    ["tables:\n  sales: [", /:2: this is not valid YAML/],
    ["version: 2\nviews:", /:1: version 2/],
  ])("says what is wrong with %j", async (text, message) => {
    await expect(described(text).schema()).rejects.toMatchObject(refusal(message));
  });

  it("is read or refused, however it is damaged", async () => {
    const { text } = await propose();
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(12),
      fc.string({ unit: fc.constantFrom(...' \n:-[]{},#"*&!?|x'), maxLength: 3 }),
    );
    await fc.assert(
      fc.asyncProperty(edit, async ([at, cut, added]) => {
        const again = await propose(text.slice(0, at) + added + text.slice(at + cut)).catch((error) => {
          expect(error).toMatchObject(refusal(/^shop.yaml:\d+/));
        });
        if (again) await described(again.text).schema();
      }),
      { seed: 1, numRuns: Number(process.env.ESPALIER_TEST_RUNS ?? 100) },
    );
  }, 60_000);
});

describe("proposeDescription", () => {
  it("lists its guesses, and writes no value", async () => {
    const { text, guesses } = await propose();
    expect(guesses).toEqual(
      expect.arrayContaining([
        "customers.signed is read as a date, day first.",
        "customers.api_key is hidden.",
        "sales.customer_id refers to customers.id.",
        'In sales, revenue is qty * "Unit Price".',
      ]),
    );
    expect(text).not.toMatch(/Anna|example|2019|k-93|£/);
  });

  it.each([
    ["unit_cost REAL", "4", ["qty * price", "qty * (price - unit_cost)"]],
    ["discount REAL NOT NULL", "0.15", ["qty * price * (1 - discount)"]],
    ['"Discount %" REAL NOT NULL', "15", ['qty * price * (1 - "Discount %" / 100)']],
    ["discount REAL NOT NULL", "15", []],
    ["discount REAL", "0.15", []],
    ["net_amount REAL", "17", []],
  ])("proposes measures beside %s only where their formula is clear", async (column, value, formulas) => {
    await connection.write(
      `CREATE TABLE lines (qty INTEGER, price REAL, ${column}); INSERT INTO lines VALUES (2, 10, ${value})`,
    );
    expect((await tableOf(described(""), "lines")).measures.map(({ formula }) => formula)).toEqual(formulas);
  });

  it("proposes a file that changes nothing, whatever the columns are called", async () => {
    const name = fc.string({ unit: fc.constantFrom(..."ab1 :#'\"[]{},-*é"), minLength: 1, maxLength: 6 });
    const withoutPlaces = (schema: unknown) =>
      JSON.parse(JSON.stringify(schema, (key, value) => (key === "place" ? undefined : value)));
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(fc.oneof(name, fc.constantFrom("null", "true", "id")), { minLength: 1 }),
        async (names) => {
          const quoted = names.map(quoteIdentifier);
          connection = await createOn("sqlite", `${SHOP}; CREATE TABLE ${quoted[0]} (${quoted})`);
          const { text } = await propose();
          expect(withoutPlaces(await described(text).schema())).toEqual(
            withoutPlaces(await sourceOver(connection).schema()),
          );
          expect((await propose(text)).text).toBe(text);
          await connection.close();
        },
      ),
      { seed: 1, numRuns: Number(process.env.ESPALIER_TEST_RUNS ?? 30) },
    );
  }, 60_000);

  it("keeps edits, comments and removals, and adds what is new", async () => {
    const edited = (await propose()).text
      .replace("name: customer\n", "name: client # as Sales says\n")
      .replace("date, day first", "date, day first, says Bo")
      .replace(/ +email:.*\n/, "")
      .replace(/ +foreign_keys:\n.*\n +measures:\n.*\n/, "");
    await connection.write("ALTER TABLE customers ADD city TEXT; CREATE TABLE visits (customer_id INTEGER)");
    const { text } = await propose(edited);
    expect(text).toMatch(/name: client # as Sales says.*says Bo.*city: .*visits:.*column: customer_id/s);
    expect(text).not.toMatch(/email:|revenue:/);
    expect(await tableOf(described(text), "sales")).toMatchObject({ foreignKeys: [], measures: [] });
  });

  it("does not fix a reading that later rows contradict", async () => {
    const { text } = await propose();
    await connection.write("UPDATE customers SET signed = '05/31/2019' WHERE id = 1");
    expect((await propose(text)).text).toContain("# guessed: date, month first");
  });

  it("passes over a proposed column that is gone, unless it was hidden", async () => {
    const { text } = await propose();
    await connection.write("ALTER TABLE customers DROP name; DROP TABLE sales");
    expect((await tableOf(described(text), "customers")).shownBy).toEqual(["id"]);
    await connection.write("ALTER TABLE customers RENAME api_key TO k");
    await expect(described(text).schema()).rejects.toMatchObject(refusal(/"api_key" is not a column/));
  });
});
