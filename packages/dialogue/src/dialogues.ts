import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import type { Answerer, Dialogue } from "./answerer.ts";

/** The dialogues of a server's clients, each under an ID. Past `capacity`, the one longest unused is forgotten. */
export class Dialogues {
  readonly #open: LRUCache<string, { dialogue: Dialogue; inTurn: LimitFunction }>;

  constructor(
    private readonly pipeline: Pick<Answerer, "dialogue">,
    capacity = 1000,
  ) {
    this.#open = new LRUCache({ max: capacity });
  }

  start(): string {
    const id = crypto.randomUUID();
    this.#open.set(id, { dialogue: this.pipeline.dialogue(), inTurn: pLimit(1) });
    return id;
  }

  /** Runs `step` once the dialogue's earlier steps have ended. It gives undefined if there is no such dialogue. */
  continue<Result>(id: string, step: (dialogue: Dialogue) => Promise<Result>): Promise<Result> | undefined {
    const open = this.#open.get(id);
    return open?.inTurn(step, open.dialogue);
  }
}
