/**
 * The size of the header length that starts a safetensors file. The JSON header follows, then all tensors, unpadded.
 */
export const LENGTH_BYTES = 8;

export interface TensorEntry {
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

export interface SafetensorsParts {
  readonly metadata: Readonly<Record<string, string>>;
  readonly entries: Record<string, TensorEntry>;
  /** The tensors' bytes: a view of the file's, which need not be aligned. */
  readonly body: Uint8Array;
}

export function isSafetensors(bytes: Uint8Array): boolean {
  return bytes[LENGTH_BYTES] === "{".charCodeAt(0) && bytes[LENGTH_BYTES - 1] === 0;
}

/** Returns the bytes aligned for a `Float32Array` view: the same array if they already are, and otherwise a copy. */
export function aligned(bytes: Uint8Array): Uint8Array {
  return bytes.byteOffset % Float32Array.BYTES_PER_ELEMENT === 0 ? bytes : new Uint8Array(bytes);
}

/** Splits a safetensors file into its parts. Returns undefined if its header cannot be read. */
export function splitSafetensors(bytes: Uint8Array): SafetensorsParts | undefined {
  if (!isSafetensors(bytes)) return undefined;
  const bodyStart = LENGTH_BYTES + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  if (bodyStart > bytes.length) return undefined;
  try {
    const { __metadata__, ...entries } = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, bodyStart)));
    return { metadata: { ...__metadata__ }, entries, body: bytes.subarray(bodyStart) };
  } catch {
    return undefined;
  }
}
