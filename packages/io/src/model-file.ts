import CRC32 from "crc-32";
import { InputError } from "./input-error.ts";

const ARRAY_TYPES = {
  F32: Float32Array,
  I32: Int32Array,
  U32: Uint32Array,
  I16: Int16Array,
  U16: Uint16Array,
  I8: Int8Array,
  U8: Uint8Array,
} as const;

type Dtype = keyof typeof ARRAY_TYPES;

export interface StoredTensor {
  readonly shape: readonly number[];
  readonly data: Float32Array | Int32Array | Uint32Array | Int16Array | Uint16Array | Int8Array | Uint8Array;
}

/** One kind of model, and the version of its layout that this release writes. */
export interface ModelFormat {
  readonly kind: string;
  readonly version: number;
}

export interface ModelContents<Metadata> {
  /** Vocabulary and settings: anything that survives JSON. */
  readonly metadata: Metadata;
  readonly tensors: Readonly<Record<string, StoredTensor>>;
}

interface TensorEntry {
  readonly dtype: Dtype;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

/** The safetensors layout: the header's length in 8 bytes, a JSON header, then all tensors back to back. */
const LENGTH_BYTES = 8;

export function encodeModel<Metadata>(format: ModelFormat, contents: ModelContents<Metadata>): Uint8Array {
  // Widest elements first, so that every tensor is aligned without the gaps that safetensors forbids.
  const tensors = Object.entries(contents.tensors).sort(
    ([, a], [, b]) => b.data.BYTES_PER_ELEMENT - a.data.BYTES_PER_ELEMENT,
  );
  const body = new Uint8Array(tensors.reduce((sum, [, { data }]) => sum + data.byteLength, 0));
  const entries: Record<string, TensorEntry> = {};
  let offset = 0;
  for (const [name, { shape, data }] of tensors) {
    body.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), offset);
    entries[name] = { dtype: dtypeOf(data), shape, data_offsets: [offset, offset + data.byteLength] };
    offset += data.byteLength;
  }

  const model = JSON.stringify(contents.metadata);
  const __metadata__ = {
    format: `espalier/${format.kind}`,
    version: String(format.version),
    checksum: checksum(model, entries, body),
    model,
  };
  const header = new TextEncoder().encode(JSON.stringify({ __metadata__, ...entries }));
  const headerLength = Math.ceil(header.length / 8) * 8;
  const bytes = new Uint8Array(LENGTH_BYTES + headerLength + body.length);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerLength), true);
  bytes.fill(" ".charCodeAt(0), LENGTH_BYTES, LENGTH_BYTES + headerLength);
  bytes.set(header, LENGTH_BYTES);
  bytes.set(body, LENGTH_BYTES + headerLength);
  return bytes;
}

/** Opens a model of this or an earlier version. The checksum vouches for the metadata, which is not checked again. */
export function decodeModel<Metadata>(
  format: ModelFormat,
  bytes: Uint8Array,
  file?: string,
): ModelContents<Metadata> & { readonly version: number } {
  const refuse = (problem: string, remedy: string) => new InputError(problem, { file, remedy });
  const foreign = (problem: string) => refuse(problem, `Give a ${format.kind} model that Espalier wrote.`);
  const damaged = () => refuse("this model is cut short or damaged.", "Copy it again, or train it again.");

  if (bytes[LENGTH_BYTES] !== "{".charCodeAt(0) || bytes[LENGTH_BYTES - 1] !== 0) {
    throw foreign("this is not a model file.");
  }
  const bodyStart = LENGTH_BYTES + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  const header = parseHeader(bytes.subarray(LENGTH_BYTES, bodyStart));
  if (!header || bodyStart > bytes.length) throw damaged();

  const { stored, entries } = header;
  const kind = /^espalier\/([\w-]+)$/.exec(stored.format)?.[1];
  if (kind === undefined) throw foreign("this safetensors file is not an Espalier model.");
  if (kind !== format.kind) throw foreign(`this is a ${kind} model.`);
  const version = Number(stored.version);
  if (version > format.version) {
    const problem = `this model has format version ${version}, and this release reads up to ${format.version}.`;
    throw refuse(problem, "Upgrade Espalier.");
  }
  // A copy, because the caller's bytes need not be aligned.
  const body = new Uint8Array(bytes.subarray(bodyStart));
  if (!(version >= 1) || stored.checksum !== checksum(String(stored.model), entries, body)) throw damaged();

  const tensors = Object.entries(entries).map(([name, { dtype, shape, data_offsets: range }]) => {
    const Type = ARRAY_TYPES[dtype];
    return [name, { shape, data: new Type(body.buffer, range[0], (range[1] - range[0]) / Type.BYTES_PER_ELEMENT) }];
  });
  return { version, metadata: JSON.parse(stored.model), tensors: Object.fromEntries(tensors) };
}

function parseHeader(bytes: Uint8Array) {
  try {
    const { __metadata__, ...entries } = JSON.parse(new TextDecoder().decode(bytes));
    return { stored: { ...__metadata__ } as Record<string, string>, entries: entries as Record<string, TensorEntry> };
  } catch {
    return undefined;
  }
}

function checksum(model: string, entries: Record<string, TensorEntry>, body: Uint8Array): string {
  return (CRC32.buf(body, CRC32.str(model + JSON.stringify(entries))) >>> 0).toString(16);
}

function dtypeOf(data: StoredTensor["data"]): Dtype {
  return (Object.keys(ARRAY_TYPES) as Dtype[]).find((dtype) => data instanceof ARRAY_TYPES[dtype]) as Dtype;
}
