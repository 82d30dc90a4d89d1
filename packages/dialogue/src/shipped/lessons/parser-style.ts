// Rewrites a tree that came from SQL as the parser would write it, so that a lesson's parts suit other questions.
//   (between d "2024-01-01" "2024-12-31")  ->  (= d 2024)
import type { Tree } from "@espalier/lf";
import { conjunctsOf } from "@espalier/protoparser/pretrained";
import { isDateWord } from "@espalier/text";
import { canonical } from "../canonical.ts";
import { allOf, list } from "../forms.ts";
import { NOTATION } from "../grounding.ts";
import type { Lexicon, Utterance } from "../lexicon.ts";
import { periodBetween, relativeTo } from "./periods.ts";

/**
 * Rewrites a lesson's tree as the parser would write it. Conditions that only came from SQL joins are dropped, so the
 * result is used only to guide other questions, and never to answer the lesson's own.
 */
export function inParserStyle(form: Tree, lexicon: Lexicon, utterance: Utterance, today: string): Tree {
  const isOfJoin = ({ label, children: [first, second] }: Tree) =>
    (label === "not" && first.label === "missing" && lexicon.predicateOf(first.children[0])?.type === "row") ||
    (label === ">" && first.label === "count" && second.label === "0");
  const visit = (tree: Tree): Tree => {
    const children = tree.children
      .map(visit)
      .filter(({ label, children: own }) => own.length > 0 || !/^(?:where|having)$/.test(label));
    const { label } = tree;
    if (label === "where" || label === "having") {
      const kept = children.flatMap(conjunctsOf).filter((each) => !isOfJoin(each));
      return list(label, allOf(kept));
    }
    const [first, last] = children.slice(1).map((child) => NOTATION.symbol(child.label).name);
    const period =
      label === "between" && lexicon.predicateOf(children[0])?.type === "date" && periodBetween(first, last);
    if (!period) return list(label, children);
    const isNamed = utterance.words.some(({ text }) => isDateWord(text));
    return list("=", [
      children[0],
      (!isNamed && relativeTo(period, today)) || NOTATION.read(NOTATION.constant(period)),
    ]);
  };
  return canonical(visit(form), lexicon, utterance);
}
