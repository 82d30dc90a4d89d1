import { scramble } from "@espalier/tensor";

/**
 * Combines a hash with a value. Models store the results, so this function must never change. Results have 30 bits, to
 * fit V8's small integers.
 */
export function mix(hash: number, value: number): number {
  return scramble(Math.imul(hash, 0x01000193) + value + 1) >>> 2;
}

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}
