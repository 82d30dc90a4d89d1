import { expect, it } from "vitest";
import { formatsOf } from "./cells.ts";

it.each([
  ["amount", [1234567, 12], ["1,234,567", "12"]],
  ["amount", [1234.5, 9.99, 3], ["1,234.50", "9.99", "3.00"]],
  ["amount", [100 / 3, 0.001 / 3, 1.2345], ["33.33", "0.000333", "1.2345"]],
  ["amount", [1998, 2015], ["1998", "2015"]],
  ["amount", [1e21, 1e-9], ["1e+21", "1e-9"]],
  ["label", [1234567, "007", "9007199254740993"], ["1234567", "007", "9007199254740993"]],
  ["label", [true, false, null], ["Yes", "No", "—"]],
  ["date", [2024, "2024-Q2", "2024-05"], ["2024", "Q2 2024", "May 2024"]],
  ["date", ["2024-05-01 00:00:00", "2024-05-31T08:00:09"], ["1 May 2024", "31 May 2024, 08:00:09"]],
  ["date", ["31/05/2019", "2024-13-01"], ["31/05/2019", "2024-13-01"]],
])("shows the %s column %j", (kind, cells, shown) => {
  const rows = cells.map((cell) => [cell]);
  expect(cells.map(formatsOf(rows, [kind])[0].text)).toEqual(shown);
});
