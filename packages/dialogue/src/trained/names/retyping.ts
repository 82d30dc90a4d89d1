import { leaf, treeKey } from "@espalier/lf";
import type { Mention } from "@espalier/protoparser";
import { distinctBy } from "../rivals.ts";
import { replaceNode } from "../splice.ts";
import type { TreeParse } from "../tree-parse.ts";
import type { TurnContext } from "../understood.ts";
import { isLiteral } from "../usage.ts";

/** A `Usage.fit` at or below this marks a wrong type: the argument has four or more examples, none of that type. */
const MISFIT = 0.2;

/**
 * Switches each ambiguous name to the meaning whose type fits the form. In "How long is the Missouri?", the parser may
 * choose the state, though only the river has a length.
 */
export function withFittingTypes(parse: TreeParse, context: TurnContext): TreeParse {
  return parse.mentions.reduce((best, mention) => retyped(best, mention, context), parse);
}

function retyped(parse: TreeParse, mention: Mention, { parser: { notation, names }, usage }: TurnContext): TreeParse {
  if (parse.form === null || mention.constant === null || mention.candidates.length < 2) return parse;
  const [word] = names.read(mention.text);
  const written = parse.form;
  const readings = (isLiteral(word) ? [] : word.names).map(({ constant, type }) => {
    const form = replaceNode(written, ({ label }) => label === mention.constant, leaf(constant));
    return { constant, form, fit: usage().fit(notation.analyse(form), constant, type) };
  });
  const own = readings.find(({ constant }) => constant === mention.constant);
  const [fitting, ...others] = readings.filter(({ fit }) => fit === 1);
  if (!own || own.fit > MISFIT || !fitting || others.length > 0) return parse;

  const { form } = fitting;
  return {
    ...parse,
    form,
    mentions: parse.mentions.map((it) => (it === mention ? { ...it, constant: fitting.constant } : it)),
    alternatives: distinctBy([{ form, confidence: parse.confidence }, ...parse.alternatives.slice(1)], (it) =>
      treeKey(it.form),
    ),
  };
}
