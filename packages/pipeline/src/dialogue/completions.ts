// The whole questions that a fragment may stand for: the last question, with the fragment in place of some of it.
import { leaf, nodesOf } from "@espalier/lf";
import type { Word } from "@espalier/protoparser";
import type { Span } from "@espalier/trees";
import { distance } from "fastest-levenshtein";
import { classesOf, superlativeOf, type Unit, unitsOf } from "./fragments.ts";
import type { Remembered } from "./memory.ts";
import { pointersIn } from "./pointers.ts";
import type { Referent } from "./referents.ts";
import { applyEdits } from "./rewording.ts";
import { replaceNode } from "./splice.ts";
import type { Setting, Understood } from "./understood.ts";
import { isLiteral } from "./usage.ts";
import { isSuperlative } from "./utterance.ts";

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

export function completionsOf(core: string, units: readonly Unit[], last: Remembered, setting: Setting): Completion[] {
  const { utterance: question, unknownWords, form } = last.parse;
  const classes = classesOf(units);
  const body = core.slice(units[0].start, units[units.length - 1].end);
  const lead = core
    .slice(0, units[0].start)
    .replace(/\b(?:the|an?)\s+$/i, "")
    .trim()
    .toLowerCase();
  const phrase = isDescription(classes) ? `the ${body}` : body;
  const gained = symbolsIn(classes);
  const placed = (place: Span, text: string, prior: number, lost: number): Completion => {
    const before = question.slice(0, place.start).replace(/\b(?:the|an?)\s+$/i, "");
    const isLed = before.trimEnd().toLowerCase().endsWith(lead);
    return {
      text: applyEdits(question, [{ ...place, text }]).replace(/\b(the) the\b/i, "$1"),
      pinned: last.inherited,
      prior: isLed ? prior : prior * OTHER_LEAD,
      change: form === null ? undefined : { lost, gained },
    };
  };

  const pointers = pointersIn(question, (word) => setting.usage().nounCalled(word) !== undefined).filter(({ text }) =>
    last.inherited.some(({ pointer }) => pointer === text),
  );
  const own = unitsOf(question, unknownWords, setting.parser, setting.usage()).filter(
    ({ start, end }) => !pointers.some((pointer) => pointer.start <= start && end <= pointer.end),
  );
  // Of a question that was not understood, only a name can be put right.
  const places = runsOf(own).filter((run) => form !== null || (classes === "N" && /^[N?]$/.test(classesOf(run))));
  const replacing = places.flatMap((run) => {
    const old = form === null ? "N" : classesOf(run);
    const place = { start: run[0].start, end: run[run.length - 1].end };
    const prior = UNLIKE ** distance(old, classes) * (classesOf(run) === "N" && form === null ? UNLIKE : 1);
    if (old === "N" && isDescription(classes)) return placed(place, phrase, prior, 1);
    const article = /\bthe\s+$/i.exec(question.slice(0, place.start));
    if (classes === "N" && isDescription(old))
      return article ? placed({ ...place, start: article.index }, body, prior, symbolsIn(old)) : [];
    const isAlike = old[0] === classes[0] || (old.at(-1) === classes.at(-1) && classes !== "N");
    return isAlike && (classes !== "N" || old === "N") ? placed(place, body, prior, symbolsIn(old)) : [];
  });
  if (form === null) return replacing;

  const forPointers = (classes === "N" || isDescription(classes) ? pointers : []).map((pointer) => {
    const text = pointer.possessive ? `${phrase}'s` : phrase;
    const prior = pointer.plural ? UNLIKE ** 2 : 1;
    return placed(
      pointer,
      pointer.form === "place" ? `${lead || "in"} ${text}` : text,
      prior,
      Number.POSITIVE_INFINITY,
    );
  });
  const end = question.replace(/[\s?!.]+$/, "").length;
  const added = /^(?:in|on|of|to|from|around|with|by|for)$/.test(lead) || classes[0] === "c";
  const adding = {
    ...placed({ start: end, end }, ` ${core}`, 1, 0),
    prior: ADDED,
    change: { lost: 0, gained: gained + 2 },
  };
  const renaming = classes === "N" ? renamings(units[0].words[0], last, setting) : [];
  return [...replacing, ...forPointers, ...renaming, ...(added ? [adding] : [])];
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
export function choicesIn(core: string, { parser, requests }: Setting): Completion[] {
  const [, degree, list] = /^(?:which|what|who)(?: one)? is (?:the )?([^,:]+)[,:] (.+ or .+)$/i.exec(core) ?? [];
  const superlative = degree && (isSuperlative(degree.split(" ")[0]) ? degree : superlativeOf(degree));
  if (!superlative || requests || parser.notation.spec.name !== "lambda") return [];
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
