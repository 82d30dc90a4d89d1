import { readShipped } from "#shipped";
import { Encoder } from "./encoder.ts";
import { encoderFromBytes } from "./model.ts";

/** The name of the bundled English encoder. */
export const ENGLISH = "english";

let english: Promise<Encoder> | undefined;

/** Returns the bundled English encoder, which is loaded only once. */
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
