// Replaces the `crc-32` package, which only browsers need, with Node's CRC, which is ten times as fast on a model file.
import { crc32 } from "node:zlib";

export default { buf: (bytes: Uint8Array, seed: number) => crc32(bytes, seed), str: (text: string) => crc32(text) };
