import { scramble } from "@espalier/tensor";

/** Models store these hashes, so they must never change. 30 bits keep them among V8's small integers. */
export function mix(hash: number, value: number): number {
  return scramble(Math.imul(hash, 0x01000193) + value + 1) >>> 2;
}

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}
