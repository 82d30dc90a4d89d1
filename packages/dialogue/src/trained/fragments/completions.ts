// The whole questions that a fragment may stand for: the last question, with the fragment in place of some of it.
import { leaf, nodesOf } from "@espalier/lf";
import type { Word } from "@espalier/protoparser";
import { distance } from "fastest-levenshtein";
import { type Pointer, pointersIn } from "../pronouns/pointers.ts";
import { applyEdits, type Edit } from "../pronouns/rewording.ts";
import { replaceNode } from "../splice.ts";
import type { Referent, Remembered, Setting, Understood } from "../understood.ts";
import { isLiteral } from "../usage.ts";
import { isSuperlative } from "../utterance.ts";
import { classesOf, superlativeOf, type Unit, unitsOf } from "./fragments.ts";

export interface Completion {
  readonly text: string;
  readonly pinned?: readonly Referent[];
  readonly spliced?: Understood["spliced"];
  readonly prior: number;
  /** How many symbols the words that went and came can account for. Any more, and the question is another one. */
  readonly change?: { readonly lost: number; readonly gained: number };
}

/** What each difference in word classes costs a place. */
const UNLIKE = 0.35;
/** "Than Neptune?" belongs after a "than". */
const OTHER_LEAD = 0.3;
/** A name that the question has only through a pronoun is less at hand than one of its own. */
const INHERITED = 0.5;
const ADDED = 0.15;
const LONGEST_PLACE = 4;

const isDescription = (classes: string) => classes.length > 1 && classes.includes("n");

/** A superlative is an operator and a measure, and a phrase may have a relation that no word names. */
const symbolsIn = (classes: string) => classes.replace(/[sc]/g, "..").length + Number(classes.length > 1);

/** A fragment, taken apart. */
interface Parts {
  /** From its first word with a meaning to its last. */
  readonly body: string;
  readonly classes: string;
  /** The words before the body, such as "than" or "does", without any article. */
  readonly lead: string;
}

/** A stretch of the last question, what goes there, and how many symbols may go with its old words. */
interface Placing extends Edit {
  readonly prior: number;
  readonly lost: number;
}

const ARTICLE = /\b(?:the|an?)\s+$/i;
/** These give a name its role, where "in", "on" and "of" do much the same. */
const ROLE = /^(?:by|to|from|per)$/;
const PREPOSITION = /\b(?:in|on|of|to|from|around|with|by|for|per)\s*$/i;

export function completionsOf(core: string, units: readonly Unit[], last: Remembered, setting: Setting): Completion[] {
  const { utterance: question, unknownWords, form } = last.parse;
  const classes = classesOf(units);
  const lead = core.slice(0, units[0].start).replace(ARTICLE, "").trim().toLowerCase();
  const parts = { body: core.slice(units[0].start, units[units.length - 1].end), classes, lead };
  const pointers = pointersIn(question, (word) => setting.usage().nounCalled(word) !== undefined).filter(({ text }) =>
    last.inherited.some(({ pointer }) => pointer === text),
  );
  const own = unitsOf(question, unknownWords, setting.parser, setting.usage()).filter(
    ({ start, end }) => !pointers.some((pointer) => pointer.start <= start && end <= pointer.end),
  );
  const completed = (edit: Edit) => applyEdits(question, [edit]).replace(/\b(the) the\b/i, "$1");
  // Of a question that was not understood, only a name can be put right.
  if (form === null) {
    return (classes === "N" ? own : []).flatMap(({ start, end, wordClass }) => {
      const prior = wordClass === "?" ? 1 : wordClass === "N" ? UNLIKE : 0;
      return prior > 0 ? { text: completed({ start, end, text: parts.body }), pinned: last.inherited, prior } : [];
    });
  }

  const gained = symbolsIn(classes);
  const placings = [
    ...runsOf(own).flatMap((run) => inPlaceOfWords(run, parts, question) ?? []),
    ...pointers.flatMap((pointer) => inPlaceOfPointer(pointer, parts) ?? []),
  ];
  const completions = placings.map((placing): Completion => {
    const { prior, lost, ...edit } = withLead(placing, lead, question);
    return { text: completed(edit), pinned: last.inherited, prior, change: { lost, gained } };
  });
  // "And over 100?" must not be piled on an "over 9000" that only a pronoun holds.
  if (PREPOSITION.test(lead) || (classes[0] === "c" && !/\s-?\d/.test(form))) {
    const text = question.replace(/[\s?!.]*$/, (stop) => ` ${core}${stop}`);
    completions.push({ text, pinned: last.inherited, prior: ADDED, change: { lost: 0, gained: gained + 2 } });
  }
  return classes === "N" ? [...completions, ...renamings(units[0].words[0], last, setting)] : completions;
}

/** A name and a description stand for each other. Other words must start or end like those that they replace. */
function inPlaceOfWords(run: readonly Unit[], { body, classes }: Parts, question: string): Placing | undefined {
  const old = classesOf(run);
  const [{ start }, { end }] = [run[0], run[run.length - 1]];
  const placing = { start, end, text: body, prior: UNLIKE ** distance(old, classes), lost: symbolsIn(old) };
  if (old === "N" && isDescription(classes)) return { ...placing, text: `the ${body}` };
  if (classes !== "N") return old[0] === classes[0] || old.at(-1) === classes.at(-1) ? placing : undefined;
  const article = /\bthe\s+$/i.exec(question.slice(0, start));
  return old === "N" ? placing : article && isDescription(old) ? { ...placing, start: article.index } : undefined;
}

function inPlaceOfPointer(pointer: Pointer, { body, classes, lead }: Parts): Placing | undefined {
  if (classes !== "N" && !isDescription(classes)) return undefined;
  const { start, end, form, plural, possessive } = pointer;
  const phrase = classes === "N" ? body : `the ${body}`;
  const text = form === "place" ? `${lead || "in"} ${phrase}` : possessive ? `${phrase}'s` : phrase;
  return { start, end, text, prior: plural ? UNLIKE ** 2 : 1, lost: Number.POSITIVE_INFINITY };
}

function withLead(placing: Placing, lead: string, question: string): Placing {
  const before = question.slice(0, placing.start).replace(ARTICLE, "");
  if (before.trimEnd().toLowerCase().endsWith(lead)) return placing;
  const preposition = ROLE.test(lead) && PREPOSITION.exec(before);
  const reworded = preposition && { start: preposition.index, text: `${lead} ${placing.text}` };
  return { ...placing, ...reworded, prior: placing.prior * OTHER_LEAD };
}

/** After "Which moons orbit Mars? Which of them is the largest?", "And Saturn?" changes what "them" are. */
function renamings({ text, names }: Word, { inherited, parse }: Remembered, setting: Setting): Completion[] {
  const { notation } = setting.parser;
  return inherited.flatMap((referent, at) => {
    const constants = nodesOf(notation.analyse(referent.form))
      .slice(1)
      .filter(({ role }) => role === "constant");
    return [...new Set(constants.map(({ label }) => label))].flatMap((old) =>
      names.flatMap(({ constant, type }) => {
        const form = replaceNode(referent.form, ({ label }) => label === old, leaf(constant));
        if (setting.usage().fit(notation.analyse(form), constant, type) < 1) return [];
        const pinned = inherited.with(at, { ...referent, form });
        return {
          text: parse.utterance,
          pinned,
          spliced: [{ text, constant }],
          prior: INHERITED,
          change: { lost: 1, gained: 1 },
        };
      }),
    );
  });
}

/** "Which is bigger, Mars or Venus?" asks which of the two is the biggest. */
export function choicesIn(core: string, { parser }: Setting): Completion[] {
  const [, degree, list] = /^(?:which|what|who)(?: one)? is (?:the )?([^,:]+)[,:] (.+ or .+)$/i.exec(core) ?? [];
  const superlative = degree && (isSuperlative(degree.split(" ")[0]) ? degree : superlativeOf(degree));
  if (!superlative || parser.notation.spec.name !== "lambda") return [];
  const words = parser.names.read(list).filter(({ text }) => !/^(?:or|the)$/i.test(text));
  if (words.length < 2 || words.some((word) => word.names.length === 0 || isLiteral(word))) return [];

  const ofType = (type: string) => words.flatMap(({ names }) => names.filter((name) => name.type === type));
  const alike = words[0].names.map(({ type }) => ofType(type)).filter((names) => names.length === words.length);
  return (alike.length > 0 ? alike : [words.map(({ names }) => names[0])]).map((names) => {
    const cases = names.map(({ constant }) => `(= $0 ${constant})`);
    const form = parser.notation.read(`(lambda $0 e (or ${cases.join(" ")}))`);
    const them: Referent = { role: "topic", form, type: names[0].type, text: list, words: [], pointer: "them" };
    const spliced = names.map(({ constant }, at) => ({ text: words[at].text, constant }));
    return { text: `Which of them is the ${superlative}?`, pinned: [them], spliced, prior: 1 };
  });
}

function runsOf(units: readonly Unit[]): Unit[][] {
  return units.flatMap((_, from) =>
    units.slice(from, from + LONGEST_PLACE).map((_, more) => units.slice(from, from + more + 1)),
  );
}
