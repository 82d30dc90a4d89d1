// The example that a corrected turn teaches.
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
 * A follow-up is taught as the parser is shown it: with a name, or a plain noun, for its pronoun. There is no lesson
 * where the parser reads that right already, since only the antecedent was wrong. `memory` ends before the turn.
 */
export async function lessonOf(
  turn: StoredTurn,
  corrected: StoredTurn,
  memory: Memory,
  context: TurnContext,
): Promise<Example | undefined> {
  // A fragment may have been completed wrongly, and then the whole question's words do not mean this form.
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

/** The form with something simple where it has the referent, and the words for that. */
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
