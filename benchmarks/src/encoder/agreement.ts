// How far the last hidden state lies from that of Python's `transformers`, with each side tokenising for itself.
import { isDeepStrictEqual } from "node:util";
import { Encoder } from "@espalier/encoder";
import { readEncoderModel } from "@espalier/encoder/node";
import { dot, matrix, rowOf, SimdBackend, unit } from "@espalier/tensor";
import { runPeer } from "../program.ts";
import { printTable } from "../report.ts";
import { VARIED_TEXTS } from "./texts.ts";

interface Reference {
  readonly version: string;
  readonly texts: readonly { readonly tokens: number[]; readonly states: number[] }[];
}

function compare(encoder: Encoder, { texts }: Reference): string[] {
  let [alike, difference, cosine] = [0, 0, 1];
  for (const [at, text] of VARIED_TEXTS.entries()) {
    if (!isDeepStrictEqual(encoder.tokeniser.text(text), texts[at].tokens)) {
      console.error(`${encoder.name} tokenises this differently: ${JSON.stringify(text)}`);
      continue;
    }
    alike++;
    const [ours] = encoder.encodeTokens([text]);
    const theirs = matrix(ours.rows, ours.cols, texts[at].states);
    difference = ours.data.reduce((most, value, i) => Math.max(most, Math.abs(value - theirs.data[i])), difference);
    for (let row = 0; row < ours.rows; row++) {
      cosine = Math.min(cosine, dot(unit(rowOf(ours, row)), unit(rowOf(theirs, row))));
    }
  }
  return [`${alike} of ${texts.length}`, difference.toExponential(1), cosine.toFixed(7)];
}

export async function printAgreement(folders: readonly string[], python: string): Promise<void> {
  const rows = [];
  for (const folder of folders) {
    const { result } = runPeer<Reference>(python, "hidden_states.py", [folder], JSON.stringify(VARIED_TEXTS));
    const model = await readEncoderModel(folder);
    for (const precision of ["float32", "int16"] as const) {
      const encoder = new Encoder(model, new SimdBackend(precision));
      rows.push([model.name, result.version, precision, ...compare(encoder, result)]);
    }
  }
  printTable(["Model", "transformers", "Products", "Same tokens", "Largest difference", "Least cosine"], rows);
}
