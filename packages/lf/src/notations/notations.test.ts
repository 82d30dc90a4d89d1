import { InputError } from "@espalier/io";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nodesOf } from "../term.ts";
import { lambdaText, prologText } from "../testing/forms.ts";
import { detectNotation, notationFrom } from "./index.ts";

const withRole = (text, role, others = []) => {
  const notation = detectNotation([text, ...others]);
  return nodesOf(notation.analyse(notation.read(text)))
    .filter((node) => node.role === role)
    .map(({ label }) => label);
};

describe("notations", () => {
  it.each([
    ["lambda", "( lambda $0 e ( and ( state:t $0 ) ( loc:t $0 s0 ) ) )"],
    ["lambda", "(count:<<e,t>,i> (lambda $0:e (and:<t*,t> (moon:<m,t> $0) (orbits:<m,<p,t>> $0 mars:p))))"],
    ["lambda", '(count $0 (and (moon $0) (named $0 "Halley\'s \\"Comet\\"")))'],
    ["lambda", "( call SW.filter en.book ( string ! type ) ( number 3 en.hour ) )"],
    ["prolog", "job ( ANS ) , \\+ ( area ( ANS , a0 ) , paid ( ANS ) ) ; ( area ( ANS , a1 ) )"],
    ["prolog", "answer(A,(job(A),\\+((firm(A,F),const(F,IBM))),((uses(A,c++));(uses(A,'tcl 8')))))."],
    ["funql", "answer(size(cityid('new york',_)))"],
    ["top", "[IN:SET_ALARM wake me [SL:TIME at 4 : 30 ] , please [SL:EMPTY ] ]"],
  ])("detects %s and prints it as written: %s", (name, text) => {
    const notation = detectNotation([text]);
    expect(notation.spec.name).toBe(name);
    expect(notationFrom(JSON.parse(JSON.stringify(notation.spec))).print(notation.read(text))).toBe(text);
  });

  it.each([
    ["lambda", lambdaText],
    ["prolog", prologText],
  ])("prints any %s form with the tokens that it was written with", (name, texts) => {
    const notation = notationFrom({ name });
    fc.assert(
      fc.property(texts, (text) => {
        expect(notation.print(notation.read(text))).toBe(text);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each(["lambda", "prolog", "top"])("reads any text as %s, or refuses it as bad input", (name) => {
    const notation = notationFrom({ name });
    const junk = fc.string({ unit: fc.constantFrom(..."()[],;'\" aX$0:\\+.>"), maxLength: 12 });
    fc.assert(
      fc.property(junk, (text) => {
        try {
          notation.analyse(notation.read(text));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it("takes a variable to be whatever a binder binds", () => {
    expect(withRole("(lambda city (in city texas))", "variable")).toEqual(["city"]);
    expect(withRole("(top $0 3 (moon $0) (mass $0))", "binder")).toEqual(["top"]);
    expect(withRole("(borders texas (capital texas))", "constant")).toEqual(["texas", "texas"]);
    expect(withRole("(lambda $0 e (= $0 (fare $0)))", "binder")).toEqual(["lambda"]);
    expect(withRole("(> (price x1) $100)", "constant")).toEqual(["x1", "$100"]);
  });

  it("tells capitalised constants from Prolog variables", () => {
    expect(withRole("answer(A,(firm(A,B),const(B,IBM),const(C,IBM)))", "constant")).toEqual(["IBM", "IBM"]);
    expect(withRole("job(ANS)", "variable", ["job(ANS),paid(ANS)"])).toEqual(["ANS"]);
  });

  it("says where a form goes wrong, and how to mend it", () => {
    const { read } = notationFrom({ name: "lambda" });
    expect(() => read("(f (g x")).toThrow(/2 unclosed "\("[\s\S]*Add "\)\)"/);
    expect(() => read("(f x))")).toThrow(expect.objectContaining({ details: expect.objectContaining({ column: 6 }) }));
    expect(() => read('(f "x)')).toThrow(/never closed/);
    expect(() => read(`${"(f ".repeat(3000)}x${")".repeat(3000)}`)).toThrow(/nested more than 200/);
  });

  it.each([
    ["lambda", "(named “Io’s sea”:place ‘Io’s bay’)", `(named "Io’s sea":place 'Io’s bay')`],
    ["lambda", '(said "a “b” c" it’s)', '(said "a “b” c" it’s)'],
    ["prolog", "city(‘new york’,'a “b”')", "city('new york','a “b”')"],
    ["top", "[IN:PLAY “Help” ]", "[IN:PLAY “Help” ]"],
  ])("reads the curly quotes around a %s string as straight ones", (name, written, printed) => {
    const { read, print } = notationFrom({ name });
    expect(print(read(written))).toBe(printed);
  });

  it("quotes a constant only where it must", () => {
    const [lambda, prolog] = [notationFrom({ name: "lambda" }), notationFrom({ name: "prolog" })];
    expect(["io", "Deep Space 1", '"a b"'].map(lambda.constant)).toEqual(["io", '"Deep Space 1"', '"a b"']);
    expect(["c++", "X", "it's"].map(prolog.constant)).toEqual(["c++", "'X'", "'it\\'s'"]);
    expect(lambda.symbol('"a:b \\"c\\"":title')).toEqual({ name: 'a:b "c"', type: "title" });
    expect(lambda.symbol("10:30")).toEqual({ name: "10:30" });
  });
});
