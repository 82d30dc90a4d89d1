import { leaf, nodesOf, type Tree } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";
import type { Referent, Understood } from "../understood.ts";

/** Replaces a turn's form, and updates its referents so that later pronouns refer to things in the new form. */
export function amended(understood: Understood, form: Tree, { notation, names }: Parser): Understood {
  const labelsOf = (tree: Tree) =>
    nodesOf(notation.analyse(tree)).flatMap(({ role, label }) =>
      role === "constant" || role === "predicate" ? label : [],
    );
  const labels = new Set(labelsOf(form));
  const mentions = understood.parse.mentions.filter(({ constant }) => constant !== null && labels.has(constant));
  const kept = understood.inherited.filter((referent) => labelsOf(referent.form).every((label) => labels.has(label)));

  const spoken = new Set([...mentions.map(({ constant }) => constant), ...kept.flatMap((it) => labelsOf(it.form))]);
  const known = names.list();
  const constants = nodesOf(notation.analyse(form)).flatMap(({ role, label }) => (role === "constant" ? label : []));
  const added = [...new Set(constants)].flatMap((label): Referent | [] => {
    // A constant made for a database row is not in the model's list of names, so its type comes from its label.
    const { type } = known.find(({ constant }) => constant === label) ?? notation.symbol(label);
    const isNew = type !== undefined && !spoken.has(label) && known.some((name) => name.type === type);
    return isNew ? { role: "topic", form: leaf(label), type, plural: false, words: [] } : [];
  });
  return {
    ...understood,
    parse: { ...understood.parse, form, confidence: 1, reason: undefined, mentions },
    resolved:
      added.length === 0 && kept.length === understood.inherited.length
        ? understood.resolved
        : understood.parse.utterance,
    inherited: [...kept, ...added],
  };
}
