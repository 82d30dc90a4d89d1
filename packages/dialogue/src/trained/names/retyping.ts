import { leaf } from "@espalier/lf";
import type { Mention, Parse } from "@espalier/protoparser";
import { distinctBy } from "../rivals.ts";
import { replaceNode } from "../splice.ts";
import type { Setting } from "../understood.ts";
import { isLiteral } from "../usage.ts";

/** The fit of a type that a place has never had, in four examples or more. */
const MISFIT = 0.2;

/** In "How long is the Missouri?", the parser may take the state, though only the river has a length. */
export function withFittingTypes(parse: Parse, setting: Setting): Parse {
  return parse.mentions.reduce((best, mention) => retyped(best, mention, setting), parse);
}

function retyped(parse: Parse, mention: Mention, { parser: { notation, names }, usage }: Setting): Parse {
  if (parse.form === null || mention.constant === null || mention.candidates.length < 2) return parse;
  const [word] = names.read(mention.text);
  const written = notation.read(parse.form);
  const readings = (isLiteral(word) ? [] : word.names).map(({ constant, type }) => {
    const form = replaceNode(written, ({ label }) => label === mention.constant, leaf(constant));
    return { constant, form, fit: usage().fit(notation.analyse(form), constant, type) };
  });
  const own = readings.find(({ constant }) => constant === mention.constant);
  const [fitting, ...others] = readings.filter(({ fit }) => fit === 1);
  if (!own || own.fit > MISFIT || !fitting || others.length > 0) return parse;

  const form = notation.print(fitting.form);
  return {
    ...parse,
    form,
    mentions: parse.mentions.map((it) => (it === mention ? { ...it, constant: fitting.constant } : it)),
    alternatives: distinctBy([{ form, confidence: parse.confidence }, ...parse.alternatives.slice(1)], (it) => it.form),
  };
}
