import { expect, it } from "vitest";
import { readPeriod } from "./dates.ts";
import { fold } from "./stem.ts";
import { tokenise } from "./tokens.ts";

/** The period is the part in brackets. */
function periodIn(marked, usualYear?) {
  const [before, own, after] = marked.split(/[[\]]/).map((part) => tokenise(part).map(({ text }) => fold(text)));
  return readPeriod([...before, ...own, ...after], before.length, before.length + own.length, "2025-06-18", usualYear);
}

it.each([
  ["sales in [2024]", "2024"],
  ["[March 2023]", "2023-03"],
  ["[3rd of Sept, 2023]", "2023-09-03"],
  ["[Q1] 2024", "2024-Q1"],
  ["the [second quarter] of 2023", "2023-Q2"],
  ["from [March] to May 2022", "2022-03"],
  ["in [June]", "2025-06"],
  ["in [July]", "2024-07"],
  ["[2024-5-31]", "2024-05-31"],
  ["[2024-05-31 08:00]", "2024-05-31 08:00"],
  ["[31/05/2024]", "2024-05-31"],
  ["[5/31/2024]", "2024-05-31"],
  ["[03/04/2024]", undefined],
  ["[York]", undefined],
])("reads %s as %s", (marked, period) => {
  expect(periodIn(marked)).toBe(period);
});

it("gives a month the year that is under discussion", () => {
  expect(periodIn("and [March]?", "2021")).toBe("2021-03");
});
