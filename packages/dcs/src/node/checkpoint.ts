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

/** The raw parameters of a training, between two passes over its corpus. */
export class Checkpoint {
  /** Identifies the corpus and every setting but the number of epochs, which may be raised. */
  readonly #run: string;

  constructor(
    readonly path: string,
    { words, wordCounts, fields, fieldCounts }: Vocabulary,
    settings: TrainingSettings,
  ) {
    const identity = JSON.stringify([words, wordCounts, fields, fieldCounts, { ...settings, epochs: 0 }]);
    this.#run = createHash("sha256").update(identity).digest("hex");
  }

  /** Fills `state` from the file, if there is one, and gives the number of passes that it has behind it. */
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
