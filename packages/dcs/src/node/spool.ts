import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Shard } from "../training/shard.ts";

interface Extent {
  readonly position: number;
  readonly nodeInts: number;
  readonly edgeInts: number;
}

/** A temporary file of shards, so that a corpus is parsed once and never held in memory. */
export class Spool {
  readonly #file: number;
  readonly #extents: Extent[] = [];
  #bytes = 0;

  constructor() {
    const folder = mkdtempSync(join(tmpdir(), "espalier-dcs-"));
    this.#file = openSync(join(folder, "shards"), "w+");
    // A deleted file stays readable while it is open, so even a killed process leaves nothing behind.
    rmSync(folder, { recursive: true });
  }

  get length(): number {
    return this.#extents.length;
  }

  add({ nodes, edges }: Shard): void {
    this.#extents.push({ position: this.#bytes, nodeInts: nodes.length, edgeInts: edges.length });
    for (const part of [nodes, edges]) {
      writeFileSync(this.#file, part);
      this.#bytes += part.byteLength;
    }
  }

  read(index: number): Shard {
    const { position, nodeInts, edgeInts } = this.#extents[index];
    const values = new Int32Array(nodeInts + edgeInts);
    readSync(this.#file, values, { position });
    return { nodes: values.subarray(0, nodeInts), edges: values.subarray(nodeInts) };
  }

  close(): void {
    closeSync(this.#file);
  }
}
