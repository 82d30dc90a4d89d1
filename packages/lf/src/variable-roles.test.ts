import { expect, it } from "vitest";
import { detectNotation } from "./notations/index.ts";
import { standardiseVariables } from "./variable-roles.ts";

function standardised(texts) {
  const notation = detectNotation(texts);
  return standardiseVariables(texts.map(notation.read), notation).map(notation.print);
}

it("gives variables that are named at whim one name for each place", () => {
  expect(standardised(["job(J),in(J,L)", "job(_1),in(_1,_2)", "job(L),uses(L,J),uses(L,X)"])).toEqual([
    "job(J),in(J,L)",
    "job(J),in(J,L)",
    "job(J),uses(J,A),uses(J,X)",
  ]);
});

it("leaves names that follow a habit", () => {
  const texts = ["job(A),in(A,B)", "job(A),in(A,B)", "job(A),uses(A,B),in(A,C)"];
  expect(standardised(texts)).toEqual(texts);
});
