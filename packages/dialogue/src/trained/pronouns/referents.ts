import {
  leaf,
  mapLeaves,
  type Notation,
  nodesOf,
  operandsOf,
  operatorOf,
  sameTree,
  type Term,
  type Tree,
} from "@espalier/lf";
import { wordsOf } from "@espalier/sql";
import { fold, stem } from "@espalier/text";
import { FIRST_AND_SECOND_PERSON, WH_DETERMINERS, WH_PRO_FORMS, WH_WORDS } from "@espalier/text/word-classes";
import { isPlural, type ParsedSentence } from "../parsed-sentence.ts";
import { bodyOf, conjunctsOf, freeVariables, nounsOf, renumber, selects } from "../splice.ts";
import type { Referent, StoredTurn } from "../understood.ts";
import { isLiteral, type Usage } from "../usage.ts";

/** Whether a sentence is a yes/no question: it has a subject and no question word. */
function asksYesOrNo({ words }: ParsedSentence): boolean {
  const asks = words.some(({ form, feats }) => WH_WORDS.includes(fold(form)) && !feats.includes("PronType=Rel"));
  const subject = words.find(({ head, deprel }) => words[head - 1]?.head === 0 && /^(?:nsubj|expl)/.test(deprel));
  // "Can you list the moons?" is a request.
  return !asks && subject !== undefined && !FIRST_AND_SECOND_PERSON.some((person) => person === fold(subject.form));
}

/** Whether a question word stands for the answer, as "who" does. In "how many moons", only the noun does. */
const standsForAnswer = (word: string) => word !== "when" && (WH_DETERMINERS.has(word) || WH_PRO_FORMS.has(word));

export function referentsOf(utterance: ParsedSentence, turn: StoredTurn, usage: Usage): Referent[] {
  const { parser, inherited } = turn;
  const names = turn.parse.mentions.flatMap(({ text, constant, start, end }): Referent | [] => {
    const [word] = parser.names.read(text);
    const type = word?.names.find((name) => name.constant === constant)?.type;
    if (constant === null || type === undefined || isLiteral(word)) return [];
    return { role: "topic", form: leaf(constant), type, text, plural: false, words: utterance.idsIn({ start, end }) };
  });
  const described = parser.notation.spec.name === "lambda" ? descriptionsOf(utterance, turn, usage) : [];
  const isNew = ({ form }: Referent) => !inherited.some((other) => sameTree(other.form, form));
  return [...described.filter(isNew), ...inherited, ...names];
}

/** The referents that a question describes without naming them: its answer, and the things in its subexpressions. */
function descriptionsOf(utterance: ParsedSentence, { parse, parser: { notation }, isMany }: StoredTurn, usage: Usage) {
  const root = notation.analyse(parse.form as Tree);
  const spoken = new Set<number>();
  const nounFor = (labels: readonly string[]) => {
    const texts = new Set(parse.links.flatMap(({ symbol, words }) => (labels.includes(symbol) ? words : [])));
    const free = utterance.words.filter(({ id }) => !spoken.has(id));
    const stems = labels.map((label) => stem(wordsOf(notation.symbol(label).name).split(" ").at(-1) ?? ""));
    return (
      free.find(({ form }) => stems.includes(stem(form))) ??
      free.find(({ form }) => labels.includes(usage.nounCalled(form) ?? "")) ??
      free.find(({ form, upos }) => texts.has(form) && upos === "NOUN")
    );
  };

  return thingsIn(root, notation).flatMap(({ term, set, form: closed }): Referent | [] => {
    const type = usage.typeOf(notation.analyse(closed));
    const noun = nounFor(set ? nounsOf(set).map(({ label }) => label) : [term.label]);
    const isAnswer = term === root;
    if (type === undefined || (!noun && !isAnswer)) return [];
    if (noun) spoken.add(noun.id);
    const asking = isAnswer ? utterance.words.filter(({ form }) => standsForAnswer(fold(form))).slice(0, 1) : [];
    // A yes/no question such as "Has any mission visited Mars?" may return missions, but they count only as a topic.
    const isAsked = isAnswer && closed === term.node && !asksYesOrNo(utterance);
    const isSingular = operatorOf(term, notation)?.singular;
    const isSeveral = (isAnswer && closed === term.node && isMany) || (noun && isPlural(noun.form));
    return {
      role: isAsked ? "answer" : "topic",
      form: renumber(closed, notation),
      type,
      plural: isSingular ? false : isSeveral || undefined,
      words: [...asking, ...(noun ? [noun] : [])].map(({ id }) => id),
    };
  });
}

/** The parts of a form that denote things, outermost first. `set` is the binder whose variable ranges over them. */
function thingsIn(root: Term, notation: Notation): { term: Term; set?: Term; form: Tree }[] {
  const conditions = new Set(
    nodesOf(root).flatMap((node) => (node.role === "binder" ? conjunctsOf(bodyOf(node)) : [])),
  );
  const operands = new Set<Term>();
  return nodesOf(root).flatMap((term) => {
    if (operands.has(term) || conditions.has(term) || (term.role !== "binder" && term.role !== "predicate")) return [];
    const lambdas =
      term.role === "predicate" ? term.children.filter((child) => operatorOf(child, notation)?.kind === "lambda") : [];
    for (const lambda of lambdas) operands.add(lambda);
    const set = term.role === "binder" ? term : lambdas.length > 0 ? lambdas[0] : undefined;
    const isClosed = freeVariables(term).length === 0;
    if (!set) return isClosed ? { term, form: term.node } : [];
    if (isClosed && selects(term, notation)) return { term, set, form: withoutColumns(term, notation) };

    // Make a referent of the set that the variable ranges over: the moons in "how many moons orbit Mars", or the states
    // in "rivers in states that border Ohio".
    const { variable, node: declared } = set.children[0];
    const parts = conjunctsOf(bodyOf(set));
    const own = parts.filter((part) => freeVariables(part).every((id) => id === variable));
    // In "the planet with the most moons", the referent is that planet's moons, and not all moons.
    if (own.length < parts.length && own.length === nounsOf(set).length) {
      const form = ofTheAnswer(set, root, notation);
      return form ? { term, set, form } : [];
    }
    const body = own.length === 1 ? own[0].node : { label: bodyOf(set).label, children: own.map(({ node }) => node) };
    return own.length > 0 ? { term, set, form: { label: "lambda", children: [declared, leaf("e"), body] } } : [];
  });
}

/** Closes a set that depends on the form's outer variable, by substituting the form's answer for that variable. */
function ofTheAnswer(set: Term, root: Term, notation: Notation): Tree | undefined {
  const outer = nodesOf(root).filter(({ role }) => role === "binder");
  const [free] = freeVariables(set);
  const owner = outer.find(({ children }) => children[0].variable === free);
  const isOwn = owner === root || (owner !== undefined && root.children.includes(owner) && root.role !== "binder");
  if (!isOwn || !selects(root, notation) || freeVariables(set).some((id) => id !== free)) return undefined;
  const answer = withoutColumns(root, notation);
  const body = mapLeaves(bodyOf(set), (node) => (node.variable === free ? answer : node.node));
  return { label: "lambda", children: [set.children[0].node, leaf("e"), body] };
}

/** Removes a form's extra output columns, leaving a form that denotes only the things themselves. */
function withoutColumns(term: Term, notation: Notation): Tree {
  if (term.role !== "binder") return term.node;
  const kept = operandsOf(term).indexOf(bodyOf(term)) + (operatorOf(term, notation)?.order ? 2 : 1);
  const columns = operandsOf(term).length - kept;
  return columns > 0 ? { label: term.label, children: term.node.children.slice(0, -columns) } : term.node;
}
