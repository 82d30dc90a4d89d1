import { existsSync } from "node:fs";
import { sep } from "node:path";
import { InputError } from "@espalier/io";
import { openPipeline, type PipelineFiles } from "@espalier/pipeline/node";
import { Uploads, UploadTooLarge } from "@espalier/pipeline/uploads";
import { Refusal } from "../faults.ts";
import { Asking } from "./asking.ts";
import type { Part } from "./part.ts";

/** The sources that can be queried: the one that the server was started with, and each upload, opened on first use. */
export class Sources {
  readonly uploads: Uploads;
  readonly #open = new Map<string, Promise<Asking>>();

  constructor(
    private readonly own: Part<{ readonly asking: Asking }>,
    folder: string,
    private readonly settings: PipelineFiles,
  ) {
    this.uploads = new Uploads(folder);
  }

  async get(name: string | undefined): Promise<Asking> {
    if (name === undefined) return (await this.own.get()).asking;
    const files = this.uploads.filesOf(name);
    if (!existsSync(files.db))
      throw new Refusal(404, { problem: `the server has no ${name}.`, remedy: "Add it again." });
    const opening = this.#open.get(name) ?? openPipeline({ ...this.settings, ...files }).then((it) => new Asking(it));
    this.#open.set(name, opening);
    return opening.catch((error) => {
      this.#open.delete(name);
      throw error;
    });
  }

  /**
   * Stores an uploaded file, and checks it by reading its tables. That checks a replaced file too, since an open
   * pipeline notices when its file changes.
   */
  async add(name: string, contents: AsyncIterable<Uint8Array>): Promise<void> {
    try {
      await this.uploads.add(name, contents, async () => (await this.get(name)).pipeline.tables());
    } catch (error) {
      if (error instanceof UploadTooLarge) throw new Refusal(413, { problem: error.problem, ...error.details });
      if (!(error instanceof InputError) || error.details.file === undefined) throw error;
      throw error.at({ file: this.shortened(error.details.file) });
    }
  }

  async remove(name: string): Promise<void> {
    await this.#close(name);
    await this.uploads.remove(name);
  }

  /** Removes the uploads folder from the paths in a message, since users know an upload only by its name. */
  shortened(message: string): string {
    return message.replaceAll(this.uploads.folder + sep, "");
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((name) => this.#close(name)));
    await (await this.own.opened.catch(() => undefined))?.asking.pipeline.close();
  }

  async #close(name: string): Promise<void> {
    const opening = this.#open.get(name);
    this.#open.delete(name);
    await (await opening?.catch(() => undefined))?.pipeline.close();
  }
}
