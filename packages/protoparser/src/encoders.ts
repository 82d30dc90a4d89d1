// Which encoder a parser is trained with, and finding it again.
import type { Encoder } from "@espalier/encoder";
import { InputError } from "@espalier/io";
import type { EncoderReference } from "./vectors/context-vectors.ts";

/** It is imported on first use, so that a parser with no encoder starts without its code. */
export const shippedEncoder = async () => (await import("@espalier/encoder")).englishEncoder();

/** The encoder that a stored parser needs: the one that is offered, or else the one that ships. */
export async function encoderFor(needed: EncoderReference, offered?: Encoder, file?: string): Promise<Encoder> {
  const encoder = offered ?? (await shippedEncoder());
  if (encoder.checksum === needed.checksum) return encoder;
  const instead = offered ? `, and "${offered.name}" (${offered.checksum}) is another` : "";
  throw new InputError(`this parser needs the encoder "${needed.name}" (${needed.checksum})${instead}.`, {
    file,
    remedy: "Name the folder that it was trained with: --encoder, or `encoder` in the library.",
  });
}
