// The page's copy of one dialogue, which is the authoritative one. The server's copy is rebuilt from it whenever that
// may be gone or different, as after a reload, a restart or a lost reply.
import type { Asked, Choice, Corrected, DrawnTurn, Fault } from "../../api.ts";
import { ApiError, faultOf, post } from "../shared/api.ts";
import { keep, recall } from "../shared/stored.ts";

export interface KeptTurn extends DrawnTurn {
  /** Set if the answer's rows were dropped, because they were too many to store across a reload. */
  readonly isUnloaded?: boolean;
  /** For a corrected turn, the interpretations that it had at first, which the user can still pick. */
  readonly offered?: readonly Choice[];
}

const MOST_KEPT_CELLS = 2000;
/** How many recent turns are sent to rebuild a dialogue on the server. No parser looks back further. */
const RESUMED_TURNS = 12;

function unloaded(turn: KeptTurn): KeptTurn {
  return turn.answer
    ? { ...turn, answer: null, chart: undefined, rowCount: turn.answer.length, isUnloaded: true }
    : turn;
}

const isLarge = ({ answer, columns }: KeptTurn) => (answer?.length ?? 0) * (columns?.length ?? 0) > MOST_KEPT_CELLS;

export function readingsOf({ offered, form, choices, alternatives }: KeptTurn): readonly Choice[] {
  const described = alternatives.map((it) => ({ ...it, description: it.reading ?? it.form }));
  return offered ?? ((form === null && choices) || described);
}

export class Thread {
  turns: readonly KeptTurn[];
  /** The questions that are still waiting for an answer, oldest first. */
  pending: readonly string[] = [];
  fault?: Fault;
  /** Set if the earlier turns could not be restored on the server, so the last question was answered without them. */
  isCutOff = false;
  #id?: string;
  #queue: Promise<unknown> = Promise.resolve();
  #controller = new AbortController();

  /** `key` is the `sessionStorage` key under which the turns are saved. */
  constructor(
    private readonly key: string,
    private readonly source: string | undefined,
    private readonly onChange: () => void,
  ) {
    this.turns = recall(key) ?? [];
  }

  /** Asks a question, after any that are still pending. Resolves to false if the request failed. */
  ask(text: string): Promise<boolean> {
    const { signal } = this.#controller;
    this.#update({ pending: [...this.pending, text], fault: undefined });
    return this.#inTurn(async () => {
      const reply = await this.#send<Asked>("ask", { text }, signal).catch((error) => ({ fault: faultOf(error) }));
      if (signal.aborted) return true;
      const outcome = "fault" in reply ? reply : { turns: [...this.turns, ...reply.turns] };
      this.#update({ ...outcome, pending: this.pending.slice(1) });
      return !("fault" in reply);
    });
  }

  /**
   * Corrects the last turn. It is replaced only if the correction has an answer, and keeps its original question text.
   */
  correct(how: "amend" | "reword", fields: object): Promise<Corrected> {
    const { signal } = this.#controller;
    const last = this.turns.at(-1) as KeptTurn;
    return this.#inTurn(async () => {
      if (last !== this.turns.at(-1))
        throw new ApiError(400, { problem: "only the latest question can be corrected.", remedy: "Ask it again." });
      const corrected = await this.#send<Corrected>(how, fields, signal);
      const turn = { ...corrected.turn, text: last.text, offered: readingsOf(last) };
      if (corrected.isApplied && !signal.aborted) this.#update({ turns: [...this.turns.slice(0, -1), turn] });
      return corrected;
    });
  }

  /** Starts a new dialogue. Pending requests are aborted, so that their replies cannot bring the old one back. */
  restart(): void {
    this.leave();
    [this.#controller, this.#queue, this.#id] = [new AbortController(), Promise.resolve(), undefined];
    this.#update({ turns: [], pending: [], fault: undefined, isCutOff: false });
  }

  leave(): void {
    this.#controller.abort();
  }

  #inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(step);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #send<Reply extends object>(name: string, fields: object, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    const known = this.#id;
    this.#id = undefined;
    this.isCutOff = false;
    const dialogue = known ?? (await this.#resume(signal));
    try {
      const reply = await post<Reply>(name, { ...fields, dialogue, source: this.source }, signal);
      signal.throwIfAborted();
      this.#id = "dialogue" in reply ? String(reply.dialogue) : dialogue;
      return reply;
    } catch (error) {
      if (known && error instanceof ApiError && error.status === 404) return this.#send(name, fields, signal);
      throw error;
    }
  }

  async #resume(signal: AbortSignal): Promise<string | undefined> {
    const turns = this.turns.slice(-RESUMED_TURNS).map(({ text, form }) => ({ text, form }));
    if (turns.length === 0) return undefined;
    const resume = async (past: typeof turns) =>
      (await post<Pick<Asked, "dialogue">>("resume", { turns: past, source: this.source }, signal)).dialogue;
    return resume(turns).catch((error) => {
      if (!(error instanceof ApiError) || error.status !== 400) throw error;
      this.isCutOff = true;
      // Resume with only the last turn's text and no form, so that this turn can still be corrected.
      return resume(turns.slice(-1).map(({ text }) => ({ text, form: null })));
    });
  }

  #update(change: Partial<Pick<Thread, "turns" | "pending" | "fault" | "isCutOff">>): void {
    Object.assign(this, change);
    this.onChange();
    if (change.turns) this.#store(change.turns);
  }

  /** Saves the turns in `sessionStorage`. If they do not fit, drops the answers' rows, and then the oldest turns. */
  #store(turns: readonly KeptTurn[]): void {
    const light = turns.map((turn) => (isLarge(turn) ? unloaded(turn) : turn));
    const bare = turns.map(unloaded);
    for (const version of [light, bare, bare.slice(-RESUMED_TURNS)]) if (keep(this.key, version)) return;
  }
}
