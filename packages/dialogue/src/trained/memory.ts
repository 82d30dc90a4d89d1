import type { Resolution } from "@espalier/coref";
import { ParsedSentence } from "./parsed-sentence.ts";
import { withPlacesAsPronouns } from "./pronouns/anaphors.ts";
import type { AnalysedTurn } from "./pronouns/options.ts";
import { referentsOf } from "./pronouns/referents.ts";
import type { Message, PronounModels, StoredTurn } from "./understood.ts";
import type { Usage } from "./usage.ts";

/** Pronouns reach back this many turns, and further through other pronouns. */
export const REMEMBERED_TURNS = 10;

/** The recent turns of a dialogue, which are the context for the next one. It is immutable: `with` returns a copy. */
export class Memory {
  constructor(
    private readonly models: PronounModels,
    readonly turns: readonly StoredTurn[] = [],
    /** Caches each turn's syntax tree and referents, which are computed when a later pronoun first needs them. */
    private readonly analysed = new WeakMap<StoredTurn, AnalysedTurn>(),
  ) {}

  with(turn: StoredTurn): Memory {
    return new Memory(this.models, [...this.turns, turn].slice(-REMEMBERED_TURNS), this.analysed);
  }

  /** The question that a fragment would complete. */
  get lastQuestion(): StoredTurn | undefined {
    return this.turns.findLast(({ fragment }) => fragment !== "incomplete");
  }

  /** Pairs `text` with a syntax tree: the tree that came with `said` if the text is unchanged, or else a new parse. */
  async utteranceOf(text: string, said?: Message): Promise<ParsedSentence> {
    const sentence = said?.text === text ? said.sentence : undefined;
    return sentence ? new ParsedSentence(text, sentence) : ParsedSentence.parse(text, await this.models.syntax());
  }

  history(usage: Usage): Promise<AnalysedTurn[]> {
    return Promise.all(this.turns.map((turn) => this.analysed.get(turn) ?? this.#analyse(turn, usage)));
  }

  /** Runs the pronoun resolver over the history and the next sentence, and returns the results for that sentence. */
  async resolutions(history: readonly AnalysedTurn[], next: ParsedSentence): Promise<Resolution[]> {
    const sentences = [...history.map(({ utterance }) => utterance), next].map(withPlacesAsPronouns);
    const resolutions = (await this.models.resolver()).resolve({ sentences });
    return resolutions.filter(({ pronoun }) => pronoun.sentence === history.length);
  }

  async #analyse(turn: StoredTurn, usage: Usage): Promise<AnalysedTurn> {
    const utterance = await this.utteranceOf(turn.parse.utterance, turn.said);
    const past = { utterance, referents: turn.parse.form ? referentsOf(utterance, turn, usage) : undefined };
    this.analysed.set(turn, past);
    return past;
  }
}
