import fc from "fast-check";
import { expect, it } from "vitest";
import { splitStatements } from "./statements.ts";

it("finds each statement and its line, whatever its strings and comments hold", () => {
  const part = fc.constantFrom("x", "';'", `"a;'"`, "[;]", "`;`", "/* ;' */", "-- ;'\n", "'--'", "\n");
  const statement = fc.array(part, { maxLength: 5 }).map((parts) => `SELECT ${parts.join(" ")}`);
  const property = fc.property(fc.array(statement), fc.constantFrom("\n", "\r\n", "\r"), (statements, end) => {
    const lineOf = (index) => `${statements.slice(0, index).join(";\n")}${index ? "\n" : ""}`.split("\n").length;
    expect(splitStatements(`${statements.join(";\n")};`.replaceAll("\n", end))).toEqual(
      statements.map((sql, index) => ({ sql: sql.replaceAll("\n", end), line: lineOf(index) })),
    );
  });
  fc.assert(property, { seed: 1 });
});
