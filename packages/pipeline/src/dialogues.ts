import { LRUCache } from "lru-cache";
import type { Dialogue } from "./dialogue/dialogue.ts";
import type { Pipeline } from "./pipeline.ts";

/** The dialogues of a server's clients, each under an ID. Past `capacity`, the one longest unused is forgotten. */
export class Dialogues {
  readonly #open: LRUCache<string, { dialogue: Dialogue; last: Promise<unknown> }>;

  constructor(
    private readonly pipeline: Pick<Pipeline, "dialogue">,
    capacity = 1000,
  ) {
    this.#open = new LRUCache({ max: capacity });
  }

  start(): string {
    const id = crypto.randomUUID();
    this.#open.set(id, { dialogue: this.pipeline.dialogue(), last: Promise.resolve() });
    return id;
  }

  /** Runs `step` once the dialogue's earlier steps have ended. It gives undefined if there is no such dialogue. */
  continue<Result>(id: string, step: (dialogue: Dialogue) => Promise<Result>): Promise<Result> | undefined {
    const open = this.#open.get(id);
    if (!open) return undefined;
    const result = open.last.then(() => step(open.dialogue));
    open.last = result.catch(() => {});
    return result;
  }
}
