import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findIdioms } from "./idioms.ts";
import { notationFrom } from "./notations/index.ts";
import { fillTemplate, templateOf } from "./template.ts";
import { lambdaText, prologText } from "./testing/forms.ts";
import { FINISH, isLegal, oracle, replay } from "./transitions.ts";

const lambda = notationFrom({ name: "lambda" });
const termOf = (text, notation = lambda) => notation.analyse(notation.read(text));

describe("transitions", () => {
  it("builds a form bottom-up, with atoms in place", () => {
    const steps = oracle(termOf("(count $0 (and (river:t $0) (loc:t $0 s0)))"), lambda);
    expect(steps.map(({ action, fillers }) => [action.key, ...fillers.map(({ label }) => label)])).toEqual([
      ["GEN (river:t <variable>)", "$0"],
      ["GEN (loc:t <variable> <entity>)", "$0", "s0"],
      ["REDUCE (and <tree> <tree>)"],
      ["REDUCE (count <binding> <tree>)", "$0"],
      ["FINISH"],
    ]);
  });

  it("finishes on several subtrees only where a conjunction is bare", () => {
    expect([isLegal(FINISH, 2, lambda), isLegal(FINISH, 2, notationFrom({ name: "prolog" }))]).toEqual([false, true]);
  });

  it.each([
    ["lambda", lambdaText],
    ["prolog", prologText],
  ])("rebuilds any %s form from its template, and from its actions", (name, texts) => {
    const notation = notationFrom({ name });
    fc.assert(
      fc.property(fc.array(texts, { maxLength: 4 }), fc.nat(3), fc.boolean(), (forms, threshold, inlineAtoms) => {
        const terms = forms.map((text) => termOf(text, notation));
        const templates = terms.map((term) => templateOf(term));
        const idioms = findIdioms(
          templates.map(({ template }) => template),
          threshold,
        );
        const filled = templates.map(({ template, fillers }) =>
          fillTemplate(
            template,
            fillers.map(({ label }) => label),
          ),
        );
        const rebuilt = terms.map((term) => replay(oracle(term, notation, { idioms, inlineAtoms }), notation));
        expect(filled.map(notation.print)).toEqual(forms);
        expect(rebuilt.map(notation.print)).toEqual(forms);
      }),
      { seed: 1 },
    );
  });
});

describe("idioms", () => {
  const templates = [
    "(and (= (fare $0) $1) (to $0 a))",
    "(and (= (fare $1) $0) (not (to $0 b)))",
    "(and (to $0 c) (p $0))",
  ].map((text) => templateOf(termOf(text)).template);

  it("grows a unit only if it always has the same parent", () => {
    expect([...findIdioms(templates)]).toEqual([
      ["(= (fare <variable>) <variable>)", 2],
      ["(to <variable> <entity>)", 3],
      ["(p <variable>)", 1],
    ]);
  });

  it("keeps the units that reach the threshold", () => {
    expect([...findIdioms(templates, 3).keys()]).toEqual(["(to <variable> <entity>)"]);
  });
});
