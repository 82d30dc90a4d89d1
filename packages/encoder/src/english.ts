import { readShipped } from "#shipped";
import { Encoder } from "./encoder.ts";
import { encoderFromBytes } from "./model.ts";

/** The name of the encoder that ships. */
export const ENGLISH = "english";

let english: Promise<Encoder> | undefined;

/** The encoder that ships, which is loaded once. */
export function englishEncoder(): Promise<Encoder> {
  english ??= readShipped().then(
    (bytes) => new Encoder(encoderFromBytes(bytes)),
    (error) => {
      english = undefined;
      throw error;
    },
  );
  return english;
}
