import type { Term } from "@espalier/lf";
import { type Correction, type Dialogue, Dialogues, type Turn } from "@espalier/pipeline";
import type { OpenPipeline } from "@espalier/pipeline/node";
import type { Hono } from "hono";
import { ASK } from "../../api/ask.ts";
import type { AskDetails, Asked, Corrected, DrawnTurn, Example, Fault, FormTree, Saved } from "../../api.ts";
import { faultOf, Refusal } from "../../faults.ts";
import { routesOf } from "../handlers.ts";
import type { Part } from "../part.ts";

const formTree = ({ label, role, children }: Term): FormTree => ({ label, role, children: children.map(formTree) });

/** A pipeline, with what its clients have under way. */
export class Asking {
  readonly #dialogues: Dialogues;
  #teaching = 0;
  #teachingError?: Fault;

  constructor(
    readonly pipeline: OpenPipeline,
    private readonly suggestions: readonly string[],
  ) {
    this.#dialogues = new Dialogues(pipeline);
  }

  get details(): AskDetails {
    const { suggestions } = this;
    return { suggestions, notes: this.pipeline.notes(), teaching: this.#teaching, teachingError: this.#teachingError };
  }

  async ask(text: string, id = this.#dialogues.start()): Promise<Asked> {
    const turns = await this.#continue(id, (dialogue) => dialogue.ask(text.trim()));
    return { dialogue: id, turns: turns.map((turn) => this.#drawn(turn)) };
  }

  async correct(id: string, step: (dialogue: Dialogue) => Promise<Correction>): Promise<Corrected> {
    const { turn, example } = await this.#continue(id, step);
    return { turn: this.#drawn(turn), example };
  }

  /** Resolves once the example is on the disk, and goes on to learn it. */
  async teach(example: Example): Promise<Saved> {
    const { taught } = await this.pipeline.correct(example);
    this.#teaching++;
    taught
      .then(() => undefined, faultOf)
      .then((fault) => {
        this.#teaching--;
        this.#teachingError = fault;
      });
    return { file: this.pipeline.correctionsPath };
  }

  #continue<Result>(id: string, step: (dialogue: Dialogue) => Promise<Result>): Promise<Result> {
    const result = this.#dialogues.continue(id, step);
    if (result) return result;
    throw new Refusal(404, { problem: "the server no longer has this dialogue.", remedy: "Ask again, in a new one." });
  }

  #drawn(turn: Turn): DrawnTurn {
    const { notation } = this.pipeline;
    return { ...turn, tree: turn.form === null ? null : formTree(notation.analyse(notation.read(turn.form))) };
  }
}

export function askRoutes(asking: Part<Asking>): Hono {
  return routesOf(ASK, {
    ask: async ({ text, dialogue }) => (await asking.get()).ask(text, dialogue),
    amend: async ({ dialogue, form }) => (await asking.get()).correct(dialogue, (last) => last.amend(form)),
    reword: async ({ dialogue, text }) => (await asking.get()).correct(dialogue, (last) => last.reword(text)),
    teach: async (example) => (await asking.get()).teach(example),
  });
}
