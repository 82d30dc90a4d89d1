import type { Readiness } from "../api.ts";
import { Refusal } from "../faults.ts";

/**
 * An optional resource of the server, such as its model or index. It opens in the background, and requests wait for it.
 */
export class Part<Value> {
  /** Resolves to the opened value, or to undefined if the server was given none. Rejects if it cannot be opened. */
  readonly opened: Promise<Value | undefined>;
  #value?: Value;
  #progress?: number;

  constructor(
    private readonly flag: string,
    private readonly open: ((onProgress: (share: number) => void) => Promise<Value>) | undefined,
  ) {
    const opening = open?.((share) => {
      this.#progress = share;
    });
    this.opened = Promise.resolve(opening).then((value) => {
      this.#value = value;
      return value;
    });
  }

  async get(): Promise<Value> {
    const value = await this.opened;
    if (value !== undefined) return value;
    throw new Refusal(404, { problem: `the server has no ${this.flag}.`, remedy: `Start it with --${this.flag}.` });
  }

  status<Details>(describe: (value: Value) => Details): Readiness<Details> {
    if (this.#value !== undefined) return { state: "ready", ...describe(this.#value) };
    return this.open ? { state: "loading", progress: this.#progress } : { state: "absent" };
  }
}
