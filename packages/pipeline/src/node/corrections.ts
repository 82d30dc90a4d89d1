import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { readText, writeAtomically } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { readExamples } from "@espalier/lf/node";
import { checkTeachable, type Parser } from "@espalier/protoparser";
import { loadParser } from "@espalier/protoparser/node";
import pLimit from "p-limit";

export interface TeachingWork {
  readonly model: string;
  readonly encoder?: string;
  readonly examples: readonly Example[];
}

/** A file that is moved or unpacked into place keeps its old time of modification, but not its time of change. */
const modifiedAt = (path: string) =>
  stat(path).then(
    ({ ctimeMs }) => ctimeMs,
    () => undefined,
  );

/**
 * The queue of taught examples. The model is never overwritten: corrections go to a file beside it, which a user may
 * edit, and the parser that has learned them is a cache, made again whenever it is out of date.
 */
export class Corrections {
  readonly path: string;
  readonly #cache: string;
  readonly #saving = pLimit(1);
  readonly #teaching = pLimit(1);

  constructor(
    private readonly model: string,
    private readonly encoder?: string,
  ) {
    const stem = model.replace(/\.safetensors$/i, "");
    this.path = `${stem}.corrections.jsonl`;
    this.#cache = `${stem}.corrected.safetensors`;
  }

  /** Resolves once the example is on the disk. One that could not be taught is refused before anything is written. */
  async save({ utterance, form }: Example, parser: Parser): Promise<void> {
    checkTeachable(parser, { utterance, form });
    await this.#saving(async () => {
      const before = (await modifiedAt(this.path)) === undefined ? "" : (await readText(this.path)).trimEnd();
      await writeAtomically(this.path, `${before && `${before}\n`}${JSON.stringify({ utterance, form })}\n`);
    });
  }

  /** The path of a model that knows every saved correction. Teaching runs on another thread, one lesson at a time. */
  taughtModel(): Promise<string> {
    return this.#teaching(() => this.#teach());
  }

  async #teach(): Promise<string> {
    const [model, corrections, cache] = await Promise.all([this.model, this.path, this.#cache].map(modifiedAt));
    if (model === undefined || corrections === undefined || (await readText(this.path)).trim() === "")
      return this.model;
    const examples = await readExamples(this.path);
    if (cache !== undefined && cache > Math.max(model, corrections) && (await this.#cacheKnows(examples)))
      return this.#cache;

    const { startWorkers } = await import("@espalier/tensor/node");
    const module = createRequire(import.meta.url).resolve("@espalier/pipeline/teaching-job");
    const pool = await startWorkers<TeachingWork, Uint8Array>({ module, data: null }, 1);
    try {
      await writeAtomically(this.#cache, await pool.run({ model: this.model, encoder: this.encoder, examples }));
    } finally {
      await pool.close();
    }
    return this.#cache;
  }

  /** The cache can be the newer file and still lack an example that was saved while it was being made. */
  async #cacheKnows(examples: readonly Example[]): Promise<boolean> {
    const cached = await loadParser(this.#cache, { encoder: this.encoder }).catch(() => undefined);
    const { utterance, form } = examples[examples.length - 1];
    const isNewest = (known: Example) =>
      known.utterance === utterance && known.form === cached?.notation.print(cached.notation.read(form));
    return cached?.examples.some(isNewest) ?? false;
  }
}
