// TOP brackets: intents and slots marked in the utterance itself. Each run of words is one leaf.
import type { Tree } from "@espalier/trees";
import type { Dialect } from "../notation.ts";
import { leaf, type Term } from "../term.ts";
import { Scanner } from "./scanner.ts";

const TOKEN = /[[\]]|[^\s[\]]+/g;
const BRACKET = /^[[\]]$/;

function readBracket(scanner: Scanner): Tree {
  if (!scanner.accept("[")) scanner.unexpected('"["');
  const label = scanner.atom(BRACKET);
  const children: Tree[] = [];
  while (scanner.peek() !== undefined && scanner.peek() !== "]") {
    const words: string[] = [];
    while (!BRACKET.test(scanner.peek() ?? "]")) words.push(scanner.take());
    children.push(words.length > 0 ? leaf(words.join(" ")) : scanner.nested(() => readBracket(scanner)));
  }
  scanner.close("[", "]");
  // An empty bracket keeps its brackets in its label. Otherwise the leaf would be taken for a word.
  return children.length > 0 ? { label, children } : leaf(`[${label} ]`);
}

function print({ label, children }: Tree): string {
  return children.length === 0 ? label : `[${label} ${children.map(print).join(" ")} ]`;
}

function analyse(node: Tree): Term {
  const { label } = node;
  const role = node.children.length > 0 ? "predicate" : label.startsWith("[") ? "keyword" : "constant";
  return { label, children: node.children.map(analyse), role, node };
}

export const top: Dialect = {
  claims: (text) => text.startsWith("["),
  learn: () => ({ name: "top" }),
  create: (spec) => ({
    spec,
    quotesUtterance: true,
    read(text) {
      const scanner = new Scanner(text, TOKEN);
      const form = readBracket(scanner);
      scanner.end();
      return form;
    },
    print,
    analyse,
    symbol: (label) => ({ name: label.replace(/^(?:IN|SL):/, "") }),
    constant: (text) => text.replaceAll("[", "(").replaceAll("]", ")"),
  }),
};
