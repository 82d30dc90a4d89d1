import { expect, it } from "vitest";
import { checkExamples } from "./check.ts";

it("finds each kind of fault, on its line", () => {
  const examples = [
    ["Moons of Mars", "(lambda $0 (and (moon $0) (orbits $0 mars)))"],
    ["moons of mars?", "(lambda $1 (and (orbits $1 mars) (moon $1)))"],
    ["moons of mars", "(count $0 (and (moon $0) (orbits $0 mars)))"],
    ["all moons", "(lambda $0 (moon $1))"],
    ["what orbits", "(lambda $0 (orbits $0))"],
    ["planets", "(lambda $0 (planet $0)"],
    ["its neighbours", "(orbits $0 (parent $0))"],
    ["over 1.5", "(over 1.5)"],
    ["over 1 5", "(over 15)"],
  ].map(([utterance, form]) => ({ utterance, form }));
  const faults = checkExamples(examples).problems.filter(({ kind }) => kind !== "sparse");
  expect(faults.map(({ line, kind }) => `${line} ${kind}`)).toEqual([
    "2 duplicate",
    "3 conflict",
    "4 unbound",
    "5 arity",
    "6 malformed",
    "7 unbound",
  ]);
});

it("warns of a predicate or a slot of text with too few examples, until it has three", () => {
  const messagesFor = (...texts) =>
    checkExamples(
      texts.map((text, at) => ({ utterance: `note ${text} ${at}`, form: `(note "${text}")` })),
    ).problems.map(({ severity, message }) => `${severity}: ${message}`);
  expect(messagesFor("buy milk", "call home")).toEqual([
    "warning: note is in only 2 examples.",
    "warning: argument 1 of note has only 2 strings, so no other will be copied there.",
  ]);
  expect(messagesFor("buy milk", "buy milk", "buy milk")).toEqual([expect.stringContaining("only one string")]);
  expect(messagesFor("buy milk", "call home", "stretch")).toEqual([]);
});
