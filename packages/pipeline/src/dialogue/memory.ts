import type { Resolver } from "@espalier/coref";
import { nodesOf } from "@espalier/lf";
import { DEFAULT_MIN_CONFIDENCE, type Parse, type Parser } from "@espalier/protoparser";
import type { SyntaxParser } from "@espalier/syntax";
import type { Sentence } from "@espalier/trees";
import type { Requests } from "../requests.ts";
import { anaphorsOf, hasBinder, mayRefer, type ThingTest, withPlacesAsPronouns } from "./anaphors.ts";
import { chooseAntecedents, type FollowUp } from "./follow-up.ts";
import { optionsFor, type PastTurn } from "./options.ts";
import { type Referent, referentsOf } from "./referents.ts";
import { applyEdits, editsFor } from "./rewording.ts";
import { MAX_VARIABLES } from "./splice.ts";
import { unresolvableIn } from "./unresolvable.ts";
import type { Usage } from "./usage.ts";
import { Utterance } from "./utterance.ts";

/** Pronouns reach back this many turns, and further through other pronouns. */
export const REMEMBERED_TURNS = 6;
export const MAX_PRONOUNS = 6;

/** A sentence, with its tree where the input gave one. */
export interface Said {
  readonly text: string;
  readonly sentence?: Sentence;
}

export interface Understood {
  readonly parse: Parse;
  readonly resolved: string;
  readonly inherited: readonly Referent[];
  /** Set where the words alone do not settle the form, so that they can teach nothing. */
  readonly isUnresolved?: true;
}

export interface Models {
  syntax(): Promise<SyntaxParser>;
  resolver(): Promise<Resolver>;
}

export interface Setting {
  readonly parser: Parser;
  readonly minConfidence?: number;
  readonly requests?: Requests;
  usage(): Usage;
  /** A referent in English. */
  describe(referent: Referent): string;
}

interface Remembered extends Said, Understood {
  /** The parser that knew its names. */
  readonly parser: Parser;
  /** Made when a pronoun first looks back at it. */
  past?: PastTurn;
}

/** The last turns of a dialogue, against which the next one's pronouns are read. */
export class Memory {
  #turns: Remembered[] = [];

  constructor(private readonly models: Models) {}

  remember(said: Said, understood: Understood, parser: Parser): void {
    this.#turns = [...this.#turns, { ...said, ...understood, parser }].slice(-REMEMBERED_TURNS);
  }

  forgetLast(): void {
    this.#turns.pop();
  }

  async understand(said: Said, setting: Setting): Promise<Understood> {
    const { parser, minConfidence } = setting;
    const alone = { parse: parser.parse(said.text, { minConfidence }), resolved: said.text, inherited: [] };
    if (setting.requests?.covers(alone.parse)) return setting.requests.understand(alone, this.#turns.at(-1));
    // A sentence that an example spells out means what the example says, pronouns and all.
    const { confidence, alternatives, links } = alone.parse;
    if (confidence === 1 || (alternatives.length === 0 && said.text.length > 500)) return alone;
    const unresolvable = unresolvableIn(said.text, alone.parse, setting.usage);
    if (unresolvable) return abstain(alone, unresolvable);
    if (!mayRefer(said.text)) return alone;
    const utterance = await this.#utteranceOf(said);
    const anaphors = anaphorsOf(utterance);
    if (anaphors.length === 0) return alone;
    if (anaphors.length > MAX_PRONOUNS) return abstain(alone, `a sentence may have at most ${MAX_PRONOUNS} pronouns`);

    const usage = setting.usage();
    const history = await Promise.all(this.#turns.map((turn) => this.#pastOf(turn, usage)));
    const sentences = [...history.map((turn) => turn.utterance), utterance].map(withPlacesAsPronouns);
    const resolutions = (await this.models.resolver()).resolve({ sentences });
    const thingOf: ThingTest = (word) => {
      if (anaphors.some((anaphor) => anaphor.word === word)) return "name";
      if (alone.parse.mentions.some((mention) => utterance.idsIn(mention).includes(word.id))) return "name";
      return links.some(({ symbol, words }) => usage.isNoun(symbol) && words.includes(word.form)) ? "noun" : undefined;
    };
    const weighed = anaphors.map((anaphor) => {
      const resolution = resolutions.find(
        ({ pronoun }) => pronoun.sentence === history.length && pronoun.word === anaphor.word.id,
      );
      const context = { isBound: hasBinder(anaphor, utterance, thingOf), notation: parser.notation, usage };
      return { anaphor, options: optionsFor(anaphor, resolution, history, context) };
    });
    const recentForms = this.#turns.slice(-1).flatMap(({ parse }) => parse.form ?? []);
    const followUp = chooseAntecedents(utterance, weighed, { parser, usage, minConfidence, recentForms });
    return followUp.choices.every(({ antecedent }) => antecedent.kind === "stays")
      ? alone
      : spellOut(followUp, utterance, alone, setting);
  }

  async #utteranceOf({ text, sentence }: Said): Promise<Utterance> {
    return sentence ? new Utterance(text, sentence) : Utterance.parse(text, await this.models.syntax());
  }

  async #pastOf(turn: Remembered, usage: Usage): Promise<PastTurn> {
    if (turn.past) return turn.past;
    const { parser, inherited, parse } = turn;
    const utterance = await this.#utteranceOf(turn);
    const names = parse.mentions.flatMap(({ constant, start, end }) => (constant ? { constant, start, end } : []));
    const understood = parse.form && { form: parser.notation.read(parse.form), links: parse.links, names, inherited };
    turn.past = { utterance, referents: understood ? referentsOf(utterance, understood, parser, usage) : undefined };
    return turn.past;
  }
}

function spellOut({ parse, choices }: FollowUp, utterance: Utterance, alone: Understood, setting: Setting): Understood {
  const [edits, inherited] = [[] as ReturnType<typeof editsFor>[number], [] as Referent[]];
  for (const { anaphor, antecedent, wording } of choices) {
    const pronoun = `"${anaphor.word.form}"`;
    if (antecedent.kind === "missing") return abstain(alone, `${pronoun} has no antecedent`);
    if (antecedent.kind === "abstained")
      return abstain(alone, `${pronoun} points at a question that was abstained on: "${antecedent.text}"`);
    if (antecedent.kind === "stays") continue;
    const phrase = antecedent.kind === "phrase" ? antecedent.text : setting.describe(antecedent.referent);
    // A description is too long to take "'s".
    edits.push(...editsFor(anaphor, phrase, utterance)[anaphor.kind === "owner" ? 0 : wording]);
    if (antecedent.kind === "referent")
      inherited.push({ ...antecedent.referent, role: "topic", words: [anaphor.word.id] });
  }
  const { notation } = setting.parser;
  const variables = parse.form
    ? nodesOf(notation.read(parse.form)).filter(({ label }) => label === `$${MAX_VARIABLES}`)
    : [];
  if (variables.length > 0) return abstain(alone, "this chain of follow-ups is too long; name the thing instead");
  // The parser has held its own confidence to the minimum, but not the share that rival antecedents left it.
  const { minConfidence = DEFAULT_MIN_CONFIDENCE } = setting;
  const isDoubtful = parse.form !== null && parse.confidence < minConfidence;
  const doubt = isDoubtful && { form: null, reason: `confidence ${parse.confidence} is below ${minConfidence}` };
  return { parse: { ...parse, ...doubt }, resolved: applyEdits(utterance.text, edits), inherited, isUnresolved: true };
}

function abstain({ parse, resolved }: Understood, reason: string): Understood {
  return {
    parse: { ...parse, form: null, confidence: 0, reason, alternatives: [] },
    resolved,
    inherited: [],
    isUnresolved: true,
  };
}
