import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { Journal, writeAtomically } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { readExamples } from "@espalier/lf/node";
import { checkTeachable, load, type Parser } from "@espalier/protoparser";
import { loadParser } from "@espalier/protoparser/node";
import pLimit from "p-limit";

export interface TeachingWork {
  readonly model: string;
  readonly encoder?: string;
  readonly examples: readonly Example[];
}

const stemOf = (model: string) => model.replace(/\.safetensors$/i, "");

/** When a file last changed. It uses ctime, since a file that is moved or unpacked into place keeps its old mtime. */
const modifiedAt = (path: string) =>
  stat(path).then(
    ({ ctimeMs }) => ctimeMs,
    () => undefined,
  );

/**
 * The corrections taught to a trained parser. The model is never overwritten: corrections go to a file beside it, which
 * a user may edit. The parser that has learned them is cached in a second file, and rebuilt when out of date. Several
 * processes may share both files.
 */
export class Corrections {
  readonly journal: Journal;
  readonly #cache: string;
  readonly #teaching = pLimit(1);
  #latest?: { readonly lessons: string; readonly parser: Parser };

  constructor(
    model: string,
    /** The path that the model is actually read from, which may differ from `model`. */
    private readonly source: string,
    private readonly encoder?: string,
  ) {
    this.journal = new Journal(`${stemOf(model)}.corrections.jsonl`);
    this.#cache = `${stemOf(model)}.corrected.safetensors`;
  }

  /** Saves an example, and resolves once it is on the disk. An example that cannot be taught is refused first. */
  async save({ utterance, form }: Example, parser: Parser): Promise<void> {
    checkTeachable(parser, { utterance, form });
    await this.journal.append({ utterance, form });
  }

  remove({ utterance, form }: Example): Promise<void> {
    const isSame = (saved: Example) => saved.utterance === utterance && saved.form === form;
    return this.journal.remove(async () => (await this.examples()).map(isSame));
  }

  async examples(): Promise<Example[]> {
    return (await this.journal.text()).trim() === "" ? [] : readExamples(this.journal.path);
  }

  /** A parser that knows every saved correction. Teaching runs on another thread, one lesson at a time. */
  taught(): Promise<Parser> {
    return this.#teaching(async () => {
      const examples = await this.examples();
      const lessons = JSON.stringify(examples);
      if (this.#latest?.lessons !== lessons) this.#latest = { lessons, parser: await this.#parserWith(examples) };
      return this.#latest.parser;
    });
  }

  async #parserWith(examples: readonly Example[]): Promise<Parser> {
    const { source: model, encoder } = this;
    const cached = examples.length > 0 && (await this.#cached(examples));
    if (cached) return cached;
    const untaught = await loadParser(model, { encoder });
    if (examples.length === 0) return untaught;

    const { startWorkers } = await import("@espalier/tensor/node");
    const module = createRequire(import.meta.url).resolve("@espalier/dialogue/teaching-job");
    const pool = await startWorkers<TeachingWork, Uint8Array>({ module, data: null }, 1);
    const bytes = await Promise.resolve(pool.run({ model, encoder, examples })).finally(() => pool.close());
    // Ignore a failure to write the cache, as in a read-only folder. Teaching then just runs again at the next start.
    await writeAtomically(this.#cache, bytes).catch(() => {});
    return load(bytes, { encoder: untaught.encoder });
  }

  /**
   * The cached parser, if it has learned exactly these corrections. File times alone cannot tell, since the corrections
   * may have changed while another process was building the cache.
   */
  async #cached(examples: readonly Example[]): Promise<Parser | undefined> {
    const [cache = 0, model = Infinity, corrections = 0] = await Promise.all(
      [this.#cache, this.source, this.journal.path].map(modifiedAt),
    );
    if (cache <= Math.max(model, corrections)) return undefined;
    const parser = await loadParser(this.#cache, { encoder: this.encoder }).catch(() => undefined);
    if (!parser) return undefined;
    const { notation } = parser;
    const keyOf = ({ utterance, form }: Example) => `${utterance}\t${notation.print(notation.read(form))}`;
    const newest = parser.examples.at(-1)?.lesson;
    const learned = parser.examples.filter(({ lesson }) => lesson === newest).map(keyOf);
    // Of examples that give the same words different forms, teaching keeps the last.
    const wordsOf = ({ utterance }: Example) =>
      parser.names
        .read(utterance)
        .map(({ key, names }) => names[0]?.constant ?? key)
        .join(" ");
    const standing = [...new Map(examples.map((example) => [wordsOf(example), keyOf(example)])).values()];
    const saved = new Set(examples.map(keyOf));
    return standing.every((key) => learned.includes(key)) && learned.every((key) => saved.has(key))
      ? parser
      : undefined;
  }
}
