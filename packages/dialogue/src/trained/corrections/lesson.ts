// Makes a training example from a turn that the user corrected.
import { type Example, equivalent, leaf, nodesOf, sameTree, type Tree } from "@espalier/lf";
import { pluralOf, wordsOf } from "@espalier/sql";
import type { Memory } from "../memory.ts";
import { type Anaphor, anaphorsOf } from "../pronouns/anaphors.ts";
import { applyEdits, editsFor } from "../pronouns/rewording.ts";
import { pointersOf } from "../reference.ts";
import { freeVariables, renumber, replaceNode, widen } from "../splice.ts";
import { parseToTrees } from "../tree-parse.ts";
import type { Referent, StoredTurn, TurnContext } from "../understood.ts";

/**
 * The training example for a corrected turn, if there is one. A follow-up is taught as the parser sees it, with a name
 * or a plain noun in place of its pronoun. If the parser already gets that text right, only the antecedent was wrong,
 * and there is nothing to teach. `memory` holds the turns before this one.
 */
export async function lessonOf(
  turn: StoredTurn,
  corrected: StoredTurn,
  memory: Memory,
  context: TurnContext,
): Promise<Example | undefined> {
  // A fragment may have been completed wrongly, and then the completed question would not match the corrected form.
  if (turn.fragment) return undefined;
  const { notation } = context.parser;
  const form = corrected.parse.form as Tree;
  const asIs = turn.isUnresolved ? undefined : { utterance: turn.resolved, form: notation.print(form) };
  const pointers = pointersOf(turn.parse, memory, context);
  if (pointers.length === 0) return asIs;

  const utterance = await memory.utteranceOf(turn.parse.utterance, turn.said);
  const anaphors = anaphorsOf(pointers, utterance, context.usage());
  const spoken = new Set(turn.parse.mentions.flatMap(({ candidates }) => candidates));
  const earlier = (await memory.history(context.usage())).flatMap(({ referents = [] }) => referents);
  const referents = [...corrected.inherited, ...earlier]
    .filter(({ form }) => !spoken.has(form.label))
    .sort((a, b) => nodesOf(b.form).length - nodesOf(a.form).length);
  const [plain] = referents.flatMap((referent) => without(referent, form, anaphors[0], context) ?? []);
  if (!plain) return asIs;
  if (anaphors.length > 1) return undefined;

  const text = applyEdits(utterance.text, editsFor(anaphors[0], plain.phrase, utterance)[0]);
  const known = parseToTrees(context.parser, text).form;
  if (known !== null && equivalent(known, plain.form, notation)) return undefined;
  return { utterance: text, form: notation.print(plain.form) };
}

/** Replaces the referent in a form with a plain noun or a name. Returns the new form and the replacement's words. */
function without(referent: Referent, form: Tree, { plural }: Anaphor, context: TurnContext) {
  const { notation } = context.parser;
  const noun = plural ? context.usage().nounFor(referent.type) : undefined;
  const widened = noun && widen(form, noun, referent.form, notation);
  if (widened) return { form: widened, phrase: `the ${pluralOf(wordsOf(notation.symbol(noun).name))}` };

  const terms = nodesOf(notation.analyse(form));
  const found = terms.find(
    (term) => freeVariables(term).length === 0 && sameTree(renumber(term.node, notation), referent.form),
  );
  if (!found) return undefined;
  if (found.children.length === 0) return { form, phrase: context.describe(referent) };
  const name = context.parser.names
    .list()
    .find(({ type, constant }) => type === referent.type && terms.every(({ label }) => label !== constant));
  if (!name) return undefined;
  const named = replaceNode(form, (node) => node === found.node, leaf(name.constant));
  return {
    form: renumber(named, notation),
    phrase: name.phrase.replace(/\b\p{Ll}/gu, (letter) => letter.toUpperCase()),
  };
}
