// Loads the encoder that a parser is trained with.
import type { Encoder } from "@espalier/encoder";
import { InputError } from "@espalier/io";
import type { EncoderReference } from "./vectors/context-vectors.ts";

/** Loads the built-in English encoder. The import is lazy, so that a parser with no encoder never loads its code. */
export const shippedEncoder = async () => (await import("@espalier/encoder")).englishEncoder();

/** Returns `offered`, or else the built-in encoder. Throws if that is not the encoder that a saved parser needs. */
export async function encoderFor(needed: EncoderReference, offered?: Encoder, file?: string): Promise<Encoder> {
  const encoder = offered ?? (await shippedEncoder());
  if (encoder.checksum === needed.checksum) return encoder;
  const instead = offered ? `, and "${offered.name}" (${offered.checksum}) is another` : "";
  throw new InputError(`this parser needs the encoder "${needed.name}" (${needed.checksum})${instead}.`, {
    file,
    remedy: "Name the folder that it was trained with: --encoder, or `encoder` in the library.",
  });
}
