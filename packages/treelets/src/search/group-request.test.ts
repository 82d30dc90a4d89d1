import { expect, it } from "vitest";
import { indexSentences } from "../store/treebank.ts";
import { sentenceOf } from "../testing/trees.ts";
import { narrowRequest } from "./group-request.ts";
import { countMatches, groupMatches } from "./search.ts";

const bank = indexSentences([
  { ...sentenceOf('She/PRON/2/nsubj/Case=Nom saw/VERB/0/root "a\\/NOUN/2/obj'), comments: ["# genre = news"] },
  sentenceOf("Stars/NOUN/4/obj/Number=Plur he/PRON/4/nsubj:pass/Case=Nom 12/NUM/4/obl saw/VERB/0/root"),
]);
const REQUEST = "pattern { e: H -> D; X [upos] } % a comment";

it.each([
  [["D.form"]],
  [["D.Case"]],
  [["e.label"]],
  [["e.2"]],
  [["e.length"]],
  [["meta.genre"]],
  [["delta(H,D)"]],
  [["H#D#X"]],
  [["H -> X"]],
  [["X <-> H"]],
  [["whether { D << H }", "X.upos"]],
])("finds the matches of each group by %s, and no others", (keys) => {
  const { groups } = groupMatches(bank, REQUEST, keys);
  expect(groups.length).toBeGreaterThan(1);
  for (const { values, matches } of groups) {
    const narrowed = groupMatches(bank, narrowRequest(REQUEST, keys, values), keys);
    expect(narrowed.groups.map((group) => group.values)).toEqual([values]);
    expect(countMatches(bank, narrowRequest(REQUEST, keys, values)).matches).toBe(matches);
  }
});

it("has no request for a value that several keys may have given", () => {
  expect(narrowRequest(REQUEST, ["D.Case/Number"], ["Nom"])).toBeUndefined();
  expect(narrowRequest(REQUEST, ["(D.form, H.form)"], ["(a,b)"])).toBeUndefined();
});
