import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { decodeModel, encodeModel, InputError } from "@espalier/io";
import { readBytes, writeAtomically } from "@espalier/io/node";
import type { TrainingSettings } from "../training/settings.ts";
import type { Vocabulary } from "../vectors.ts";

const FORMAT = { kind: "dcs-checkpoint", version: 1 };

interface Progress {
  readonly run: string;
  readonly passes: number;
}

/** A file that saves the parameters between passes over the corpus, so that training can resume. */
export class Checkpoint {
  /** A hash of the vocabulary and the settings. It leaves out `epochs`, so that a resumed run can train for longer. */
  readonly #run: string;

  constructor(
    readonly path: string,
    { words, wordCounts, fields, fieldCounts }: Vocabulary,
    settings: TrainingSettings,
  ) {
    const identity = JSON.stringify([words, wordCounts, fields, fieldCounts, { ...settings, epochs: 0 }]);
    this.#run = createHash("sha256").update(identity).digest("hex");
  }

  /** Loads the checkpoint into `state`, and returns the number of completed passes. Returns 0 if there is no file. */
  async restore(state: Uint32Array): Promise<number> {
    if (!existsSync(this.path)) return 0;
    const { metadata, tensors } = decodeModel<Progress>(FORMAT, await readBytes(this.path), this.path);
    if (metadata.run !== this.#run) {
      throw new InputError("this checkpoint comes from another corpus or other settings.", {
        file: this.path,
        remedy: "Repeat the command that wrote it, or name another checkpoint.",
      });
    }
    state.set(tensors.state.data);
    return metadata.passes;
  }

  save(state: Uint32Array, passes: number): Promise<void> {
    const tensors = { state: { shape: [state.length], data: state } };
    return writeAtomically(this.path, encodeModel<Progress>(FORMAT, { metadata: { run: this.#run, passes }, tensors }));
  }
}
