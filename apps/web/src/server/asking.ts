import type { Term } from "@espalier/lf";
import { type Correction, type Dialogue, Dialogues, type PastTurn, type Turn } from "@espalier/pipeline";
import type { OpenPipeline } from "@espalier/pipeline/node";
import { sqlWithConstants } from "@espalier/sql";
import type { Asked, Corrected, DrawnTurn, Example, Fault, FormTree, Saved } from "../api.ts";
import { faultOf, Refusal } from "../faults.ts";

const formTree = ({ label, role, children }: Term): FormTree => ({ label, role, children: children.map(formTree) });

/** A pipeline, with its clients' open dialogues and the progress of their lessons. */
export class Asking {
  readonly #dialogues: Dialogues;
  /** How many saved examples are still being learned, and the error if learning the last one failed. */
  readonly progress: { teaching: number; teachingError?: Fault } = { teaching: 0 };

  constructor(readonly pipeline: OpenPipeline) {
    this.#dialogues = new Dialogues(pipeline);
  }

  async ask(text: string, id = this.#dialogues.start()): Promise<Asked> {
    const turns = await this.#continue(id, (dialogue) => dialogue.ask(text.trim()));
    return { dialogue: id, turns: turns.map((turn) => this.#drawn(turn)) };
  }

  async resume(turns: readonly PastTurn[]): Promise<string> {
    const id = this.#dialogues.start();
    await this.#continue(id, (dialogue) => dialogue.resume(turns));
    return id;
  }

  async correct(id: string, step: (dialogue: Dialogue) => Promise<Correction>): Promise<Corrected> {
    const correction = await this.#continue(id, step);
    return { ...correction, turn: this.#drawn(correction.turn) };
  }

  /** Saves an example and starts to learn it. Resolves once it is saved or, with `wait`, once its question works. */
  async teach(example: Example, wait = false): Promise<Saved> {
    const { taught } = await this.pipeline.correct(example);
    this.progress.teaching++;
    taught
      .then(() => undefined, faultOf)
      .then((fault) => {
        this.progress.teaching--;
        this.progress.teachingError = fault;
      });
    if (wait) await taught;
    return { file: this.pipeline.correctionsPath };
  }

  #continue<Result>(id: string, step: (dialogue: Dialogue) => Promise<Result>): Promise<Result> {
    const result = this.#dialogues.continue(id, step);
    if (result) return result;
    const remedy = "Send its turns to /api/resume, or ask in a new one.";
    throw new Refusal(404, { problem: "the server no longer has this dialogue.", remedy });
  }

  #drawn(turn: Turn): DrawnTurn {
    const { notation } = this.pipeline;
    const { form, sql, parameters = {} } = turn;
    return {
      ...turn,
      tree: form === null ? null : formTree(notation.analyse(notation.read(form))),
      statement: sql ? sqlWithConstants({ sql, parameters }) : undefined,
    };
  }
}
