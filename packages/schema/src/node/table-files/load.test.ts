import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { load, tableOf, workbook } from "./testing/files.ts";

const CLEAN = "item,sold,price\nTea,10,2.5\nCake,200,4\nPie,35,3.75\n";
const TABLE = [
  ["item", "sold", "price"],
  ["Tea", 10, 2.5],
  ["Cake", 200, 4],
  ["Pie", 35, 3.75],
];

it.each(["bob,hunter2,2,3", 'bob,"hunter2,2'])("quotes no cell of a row that it refuses: %s", async (row) => {
  const refused = load({ "users.csv": `name,password,visits\nann,x,1\n${row}\n` });
  await expect(refused).rejects.toThrow(/users.csv:3/);
  await expect(refused).rejects.not.toThrow(/hunter2/);
});

describe("a random table", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aé€ ,;|\"'\n") }).map((middle) => `x${middle}y`);
  const values = [
    text,
    fc.integer({ min: -(10 ** 14), max: 10 ** 14 }),
    fc.integer({ min: 0, max: 10 ** 6 }).map((hundredths) => hundredths / 100),
    fc.nat().map((code) => `0${code}`),
  ];
  const table = fc
    .array(fc.constantFrom(...values), { maxLength: 5 })
    .chain((columns) =>
      fc
        .array(fc.tuple(...columns.map((value) => fc.option(value))), { maxLength: 8 })
        .map((rows) => [
          ["id", ...columns.map((_, at) => `name ${"abcde"[at]}`)],
          ...rows.map((row, at) => [at + 11, ...row]),
        ]),
    );
  const encodings = {
    plain: (text) => Buffer.from(text),
    marked: (text) => Buffer.from(`\uFEFF${text}`),
    wide: (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    windows: (text) => Buffer.from(text.replaceAll("€", "\x80"), "latin1"),
  };
  const dialect = fc.record({
    separator: fc.constantFrom(",", ";", "\t", "|"),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    encoding: fc.constantFrom(...Object.keys(encodings)),
    ...Object.fromEntries(
      ["quotesAll", "pads", "hasHint", "hasTitle", "hasGaps", "trails", "endsLine", "isZipped"].map((key) => [
        key,
        fc.boolean(),
      ]),
    ),
  });

  function write(rows, { separator, lineEnd, encoding, ...the }) {
    const quoted = (cell) => (the.quotesAll || /[,;|"\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    const between = the.pads && separator !== "\t" ? `${separator} ` : separator;
    const lines = rows.map(
      (row) => row.map((cell) => quoted(String(cell ?? ""))).join(between) + (the.trails ? separator : ""),
    );
    const title = the.hasTitle && rows[0].length > 1 && rows.length > 1 ? "Sales report\n\n" : "";
    const text = `${the.hasHint ? `sep=${separator}\n` : ""}${title}${lines.join(the.hasGaps ? "\n\n" : "\n")}${the.endsLine ? "\n" : ""}`;
    const bytes = encodings[encoding](text.replaceAll("\n", lineEnd));
    return the.isZipped ? { "t.csv.gz": gzipSync(bytes) } : { "t.csv": bytes };
  }

  it("is read back from text in any dialect", async () => {
    const property = fc.asyncProperty(table, dialect, async (rows, how) => {
      const { tables } = await load(write(rows, how), {
        encoding: how.encoding === "plain" ? undefined : "windows-1252",
      });
      expect(tables.t).toEqual(rows);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("is read back from a workbook", async () => {
    const property = fc.asyncProperty(table, async (rows) => {
      expect(await tableOf(workbook([{ name: "t", rows }]), "a.xlsx")).toEqual(rows);
    });
    await fc.assert(property, { seed: 1 });
  });
});

it.each([
  ["a title", `Menu\n${CLEAN}`],
  ["notes in pairs", `Shop:,Corner Café\nYear:,2024\n\n${CLEAN}`],
  ["notes with commas", `Sales, by item\nPrinted on 3 May, 2024\n\n${CLEAN.replaceAll(",", ";")}`],
  ["comments", `# Exported: Monday, May 3, 2024\n${CLEAN}# End, at last`],
  ["a Markdown fence", `\`\`\`csv\n${CLEAN}\`\`\``],
  ["empty rows and columns", `,,,,\n${CLEAN.replace(/^(?=.)/gm, ",").replaceAll("\n", ",\n,,,,\n")}`],
  ["a repeated header", CLEAN.replace("Pie", "item,sold,price\nPie")],
  ["a total", `${CLEAN}Total,245,10.25`],
  ["a total with an average and a footnote", `${CLEAN}\nGRAND TOTAL:,245,3.42\n\nSource: the till,,`],
  ["a total with no label", `${CLEAN},245,`],
  ["subtotals", `${CLEAN.replace("Pie", "Subtotal,210,\nPie")}Subtotal,35,\nTotal,245,`],
])("gives the clean table despite %s", async (_, text) => {
  expect(await tableOf(text)).toEqual(TABLE);
});

it("keeps a row whose round figure happens to be the sum of those above", async () => {
  expect(await tableOf("a,b\nv,100\nw,200\nx,300\ny,600\nz,50")).toHaveLength(6);
});

it("notes what it leaves out", async () => {
  const { notes } = await load({
    "t.csv": `Menu\nMay\n\n${CLEAN}Total,245,`,
    "u.csv": "",
    "v.csv": "a,b,c\nTotal,x,1",
  });
  expect(notes.map((note) => note.replace(/^.*[/\\]/, ""))).toEqual([
    "t.csv:1: left out a note above the header, and 1 more.",
    "t.csv:8: left out a total.",
    "u.csv: left out, since it is empty.",
    "v.csv:2: counted a row as data, though it is labelled like a total.",
  ]);
});

it.each([
  ["odd headings", " a  b ,A B,,a b_2,rowid\nv,w,x,y,z", ["a b", "A B_3", "column_3", "a b_2", "rowid"], [..."vwxyz"]],
  ["an unnamed index", ",a\n0,x\n1,y", ["column_1", "a"], [0, "x"], [1, "y"]],
  ["years as headings", "place,2023,2024\nOslo,5,6", ["place", "2023", "2024"], ["Oslo", 5, 6]],
  ["short rows", "a,b,c\nx\ny,1\nz", ["a", "b", "c"], ["x", null, null], ["y", 1, null], ["z", null, null]],
  ["one column", 'name\n"Lee, Ann"\nRoy; Bob', ["name"], ["Lee, Ann"], ["Roy; Bob"]],
  ["a title over sparse rows", "Staff\n\na,b,c\nx,,", ["a", "b", "c"], ["x", null, null]],
  ["no-break spaces", "a,b\nAnn Lee,1\nAnn\u00a0Lee,2", ["a", "b"], ["Ann Lee", 1], ["Ann Lee", 2]],
  ["no rows", "a;b", ["a", "b"]],
  ["decimal commas", "a;b\nx;1,5\ny;2,25", ["a", "b"], ["x", "1,5"], ["y", "2,25"]],
  ["inches", 'a,b\n12" pie,1\n9" pie,2', ["a", "b"], ['12" pie', 1], ['9" pie', 2]],
  ["a row that adds up by chance", "a,b\nw,1\nx,2\ny,3\nz,6", ["a", "b"], ["w", 1], ["x", 2], ["y", 3], ["z", 6]],
  ["a firm called Total", "a,b,c\nBP,UK,5\nTotal,France,5", ["a", "b", "c"], ["BP", "UK", 5], ["Total", "France", 5]],
  ["a film called Total Recall", "a,b\nUp,7\nTotal Recall,7", ["a", "b"], ["Up", 7], ["Total Recall", 7]],
])("reads %s", async (_, text, ...table) => {
  expect(await tableOf(text)).toEqual(table);
});

it.each([
  ["a stray separator", CLEAN.replace("Cake", "Cake, iced"), "3: this row has 4 cells"],
  ["a stray separator before an empty cell", "a,b,c\n1,x,\n2,Lee, Ann,\n3,y,", "3: this row has 4 cells"],
  ["one column with stray separators", "name\nLee, Ann\nRoy, Bob", "2: this row has 2 cells"],
  ["no header", "Tea,10\nCake,200", "1: this looks like a row of data"],
  ["units", CLEAN.replace("Tea", ",cups,€\nTea"), "2: this looks like a second header"],
  ["groups of columns", `Menu,Figures,\n${CLEAN}`, "2: this looks like a second header"],
  ["a second table", `${CLEAN}\nwaiter,hours,wage\nAnn,3,20`, "6: this looks like the header of a second table"],
  ["a wider second table", `a,b\nx,1\ny,2\n\n${CLEAN}`, "5: a wider table starts here"],
  ["a total that does not add up", `${CLEAN}Total,999,`, "5: this row looks like a total"],
  ["an average", `${CLEAN}Total,245,\nAverage,81.67,3.42`, "6: this row looks like a total or an average"],
  ["a total at the top", CLEAN.replace("Tea", "Total,245,\nTea"), "2: this row looks like a total"],
  ["a total in German", "a;b\nx;1.000,50 €\ny;2,25 €\nz;3 €\nSumme;1.005,75 €", "5: this row looks like a total"],
  ["subtotals in German", "a,b\nw,10\nx,20\nSumme Nord,30\ny,5\nz,7\nSumme Süd,12", "7: this row looks like a total"],
  ["a lone subtotal in German", "a,b\nw,110\nx,20\ny,115\nZwischensumme,245\nz,7", "5: this row looks like a total"],
  ["a lone subtotal with no label", "a,b\nw,12.50\nx,7.25\n,19.75\nz,7", "4: this row looks like a total"],
  ["subtotals with no label", "a,b\nw,10\nx,20\n,30\ny,5\nz,7\n,12\nv,1", "7: this row looks like a total"],
  ["a note that touches the table", `${CLEAN}Source: the till`, "5: this last row may be a note"],
])("refuses %s, with its line", async (_, text, message) => {
  await expect(tableOf(text)).rejects.toThrow(`t.csv:${message}`);
});

describe("a column", () => {
  const columnOf = async (cells, separator = ",") => {
    const text = ["b", ...cells].map((cell) => `a${separator}${cell}\n`).join("");
    return (await tableOf(text)).slice(1).map((row) => row[1]);
  };

  it.each([
    ["-5", "0", "999999999999999"],
    ["1.10", "2.50", "3"],
    ["1.0", "2.25", "1e-05"],
    ["0.30000000000000004", "1.5000000000000002"],
    ["1.250", "2.500"],
  ])("holds numbers: %s %s", async (...cells) => {
    expect(await columnOf(cells)).toEqual(cells.map(Number));
  });

  it.each([
    ["007", "8"],
    ["12345678901234567890", "1"],
    ["4111111111111111", "1"],
    ["1.10", "1.1"],
    ["0.12345678901234567891", "1"],
    ["12E3", "1"],
    ["+4712345678", "1"],
    ["0x10", "1"],
  ])("stays text: %s %s", async (...cells) => {
    expect(await columnOf(cells)).toEqual(cells);
  });

  it("stays text where the point may group thousands", async () => {
    expect(await columnOf(["1.250", "300"], ";")).toEqual(["1.250", "300"]);
    expect(await columnOf(["1.250", "0.125"], ";")).toEqual([1.25, 0.125]);
    expect((await tableOf('a,b\n1.250,"2,5"'))[1]).toEqual(["1.250", "2,5"]);
  });

  it("takes no longer over cells that are nearly numbers", async () => {
    const cells = [`1.${"0".repeat(1e6)}1`, `1${" ".repeat(1e6)}x`];
    expect(await columnOf(cells)).toEqual(cells);
  });

  it("is judged by its last cell too", async () => {
    const cells = [...Array(5000).fill("1"), "01"];
    expect(await columnOf(cells)).toEqual(cells);
  });
});
