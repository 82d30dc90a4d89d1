import type { Resolution } from "@espalier/coref";
import { withPlacesAsPronouns } from "./pronouns/anaphors.ts";
import type { PastTurn } from "./pronouns/options.ts";
import { referentsOf } from "./pronouns/referents.ts";
import type { Models, Remembered, Said } from "./understood.ts";
import type { Usage } from "./usage.ts";
import { Utterance } from "./utterance.ts";

/** Pronouns reach back this many turns, and further through other pronouns. */
export const REMEMBERED_TURNS = 10;

/** The last turns of a dialogue, against which the next one is read. It never changes: `with` gives a new one. */
export class Memory {
  constructor(
    private readonly models: Models,
    readonly turns: readonly Remembered[] = [],
    /** A turn gets its tree and referents when a pronoun first looks back at it. */
    private readonly analysed = new WeakMap<Remembered, PastTurn>(),
  ) {}

  with(turn: Remembered): Memory {
    return new Memory(this.models, [...this.turns, turn].slice(-REMEMBERED_TURNS), this.analysed);
  }

  /** The question that a fragment would complete. */
  get lastQuestion(): Remembered | undefined {
    return this.turns.findLast(({ fragment }) => fragment !== "incomplete");
  }

  /** `text` is what was said, or the whole question that it stands for. */
  async utteranceOf(text: string, said?: Said): Promise<Utterance> {
    const sentence = said?.text === text ? said.sentence : undefined;
    return sentence ? new Utterance(text, sentence) : Utterance.parse(text, await this.models.syntax());
  }

  history(usage: Usage): Promise<PastTurn[]> {
    return Promise.all(this.turns.map((turn) => this.analysed.get(turn) ?? this.#analyse(turn, usage)));
  }

  /** What the pronoun resolver makes of the pronouns of the next sentence. */
  async resolutions(history: readonly PastTurn[], next: Utterance): Promise<Resolution[]> {
    const sentences = [...history.map(({ utterance }) => utterance), next].map(withPlacesAsPronouns);
    const resolutions = (await this.models.resolver()).resolve({ sentences });
    return resolutions.filter(({ pronoun }) => pronoun.sentence === history.length);
  }

  async #analyse(turn: Remembered, usage: Usage): Promise<PastTurn> {
    const utterance = await this.utteranceOf(turn.parse.utterance, turn.said);
    const past = { utterance, referents: turn.parse.form ? referentsOf(utterance, turn, usage) : undefined };
    this.analysed.set(turn, past);
    return past;
  }
}
