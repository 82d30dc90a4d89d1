import { expect, it } from "vitest";
import { load, tableOf, workbook } from "../testing/files.ts";

const styled = (value) => ({ xml: `s="1"><v>${value}</v>` });

async function read(cell, options) {
  const rows = [
    ["a", "b"],
    ["x", cell],
  ];
  return (await tableOf(workbook([{ name: "t", rows }], options), "a.xlsx"))[1][1];
}

it.each([
  [45352, 14, "2024-03-01"],
  [45352.604166666664, 22, "2024-03-01 14:30:00"],
  [45352, "[$-407]d\\.\\ mmmm\\ yyyy;@", "2024-03-01"],
  [59, 14, "1900-02-28"],
  [61, 14, "1900-03-01"],
  [0.75, "h:mm AM/PM", "18:00:00"],
  [1.5, "[h]:mm", "36:00:00"],
  [501, "00000", "00501"],
  [3, '0 "days";[Red]-0', 3],
  [1.125, "#,##0.00\\ [$€-407]", 1.125],
  [0.25, 9, 0.25],
  [0.30000000000000004, "General", 0.3],
  ["12345678901234567890", 0, "12345678901234567890"],
  [1e20, 14, "100000000000000000000"],
])("reads %s in the format %s as %j", async (value, format, expected) => {
  expect(await read(styled(value), { formats: [format] })).toBe(expected);
});

it("counts days from 1904 where the workbook does", async () => {
  expect(await read(styled(43890), { formats: [14], properties: 'date1904="1"' })).toBe("2024-03-01");
});

it.each([
  ["><f>1+2</f><v>3</v>", 3],
  ['t="str"><f>A1</f><v>a &amp; b</v>', "a & b"],
  ['t="str"><f>""</f><v></v>', null],
  ['t="e"><f>1/0</f><v>#DIV/0!</v>', "#DIV/0!"],
  ['t="b"><v>0</v>', "FALSE"],
  ['t="d"><v>2024-03-01T09:30:00Z</v>', "2024-03-01 09:30:00"],
  ['t="s"><v>0</v>', "東京 🌳\nend"],
  ['t="s"><v>1</v>', "1.250"],
])("reads the cell %s as %j", async (xml, expected) => {
  const strings = [
    "<r><t>東京</t></r><r><t> &#127795;_x000D_\nend</t></r><rPh><t>トウキョウ</t></rPh>",
    "<t>1.250</t>",
  ];
  expect(await read({ xml }, { strings })).toBe(expected);
});

it("reads a sheet as it looks, and leaves out empty and hidden ones", async () => {
  const rows = [
    [null, "Sales"],
    [null, "region", "city", "freight"],
    [null, "North", "Oslo", 30],
    [null, null, "Bergen", null, "ask Ann"],
  ];
  const { tables, notes } = await load({
    "a.xlsx": workbook([
      { name: "Empty", rows: [] },
      { name: "R&D", rows, merges: ["B1:D1", "B3:B4", "D3:D4"] },
      { name: "Wages", rows, state: "hidden" },
    ]),
  });
  expect(tables).toEqual({
    "R&D": [
      ["region", "city", "freight", "column_4"],
      ["North", "Oslo", 30, null],
      ["North", "Bergen", null, "ask Ann"],
    ],
  });
  expect(notes.at(-1)).toContain("a.xlsx[Wages]: left out a hidden sheet");
});

it("refuses a formula that was never worked out", async () => {
  await expect(read({ xml: "><f>1+2</f><v/>" })).rejects.toThrow("a.xlsx[t]:2: the formula in B2 has no stored result");
});

it("reads or refuses a workbook with any one byte changed", async () => {
  const rows = [["a"], [1]];
  const whole = workbook([{ name: "t", rows }]);
  for (let at = 0; at < whole.length; at += 7) {
    const outcome = await load({ "a.xlsx": whole.with(at, whole[at] ^ 1) }).catch((error) => error);
    expect(outcome.tables ?? outcome.name, `byte ${at}`).toEqual(outcome.tables ? { t: rows } : "InputError");
  }
});
