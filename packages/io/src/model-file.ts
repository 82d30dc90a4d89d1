import CRC32 from "crc-32";
import { InputError } from "./input-error.ts";
import { aligned, isSafetensors, LENGTH_BYTES, splitSafetensors, type TensorEntry } from "./safetensors.ts";

const ARRAY_TYPES = {
  F32: Float32Array,
  I32: Int32Array,
  U32: Uint32Array,
  I16: Int16Array,
  U16: Uint16Array,
  I8: Int8Array,
  U8: Uint8Array,
} as const;

/** A model's kind is within this many bytes of its start, since `encodeModel` writes it first. */
const OPENING_BYTES = 128;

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
  /** The model's vocabulary and settings. It must be serialisable as JSON. */
  readonly metadata: Metadata;
  readonly tensors: Readonly<Record<string, StoredTensor>>;
}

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

/**
 * Decodes a model file of this or an earlier format version. Its metadata is verified only by the checksum. With
 * `inPlace`, the tensors may be views of `bytes`, which saves a copy if neither will be changed.
 */
export function decodeModel<Metadata>(
  format: ModelFormat,
  bytes: Uint8Array,
  file?: string,
  { inPlace = false } = {},
): ModelContents<Metadata> & { readonly version: number } {
  const refuse = (problem: string, remedy: string) => new InputError(problem, { file, remedy });
  const foreign = (problem: string) => refuse(problem, `Give ${withArticle(format.kind)} model that Espalier wrote.`);
  const damaged = () => refuse("this model is cut short or damaged.", "Copy it again, or train it again.");

  if (!isSafetensors(bytes)) throw foreign("this is not a model file.");
  const parts = splitSafetensors(bytes);
  if (!parts) throw damaged();

  const { metadata: stored, entries, body } = parts;
  const kind = kindIn(stored);
  if (kind === undefined) throw foreign("this safetensors file is not an Espalier model.");
  if (kind !== format.kind) throw foreign(`this is ${withArticle(kind)} model.`);
  const version = Number(stored.version);
  if (version > format.version) {
    const problem = `this model has format version ${version}, and this release reads up to ${format.version}.`;
    throw refuse(problem, "Upgrade Espalier.");
  }
  if (!(version >= 1) || stored.checksum !== checksum(String(stored.model), entries, body)) throw damaged();

  const { buffer, byteOffset } = inPlace ? aligned(body) : new Uint8Array(body);
  const tensors = Object.entries(entries).map(([name, { dtype, shape, data_offsets: range }]) => {
    const Type = ARRAY_TYPES[dtype as Dtype];
    const length = (range[1] - range[0]) / Type.BYTES_PER_ELEMENT;
    return [name, { shape, data: new Type(buffer as ArrayBuffer, byteOffset + range[0], length) }];
  });
  return { version, metadata: JSON.parse(stored.model), tensors: Object.fromEntries(tensors) };
}

const kindIn = ({ format }: Readonly<Record<string, string>>) => /^espalier\/([\w -]+)$/.exec(format)?.[1];

/** The kind of model that a file's first bytes declare, without reading its vocabulary. */
export function modelKindOf(bytes: Uint8Array): string | undefined {
  const [, format] = /"format":"([^"]*)"/.exec(new TextDecoder().decode(bytes.subarray(0, OPENING_BYTES))) ?? [];
  return isSafetensors(bytes) ? kindIn({ format }) : undefined;
}

/** A CRC-32 of a text and the bytes that follow it, in hexadecimal. */
export function checksumOf(text: string, bytes: Uint8Array): string {
  // Use Node's CRC-32, which is several times as fast. The npm package is the fallback for browsers.
  const crc32 = globalThis.process?.getBuiltinModule?.("node:zlib").crc32 ?? CRC32.buf;
  return (crc32(bytes, crc32(new TextEncoder().encode(text), 0)) >>> 0).toString(16);
}

function checksum(model: string, entries: Record<string, TensorEntry>, body: Uint8Array): string {
  return checksumOf(model + JSON.stringify(entries), body);
}

function withArticle(kind: string): string {
  return `${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind}`;
}

function dtypeOf(data: StoredTensor["data"]): Dtype {
  return (Object.keys(ARRAY_TYPES) as Dtype[]).find((dtype) => data instanceof ARRAY_TYPES[dtype]) as Dtype;
}
