// Reads and writes a folder's model file. It has no weights: it names the source, and selects the shipped parser.
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { decodeModel, encodeModel, InputError, modelKindOf } from "@espalier/io";
import { currentPath, readBytes } from "@espalier/io/node";
import type { Lesson } from "../../shipped/lessons/lesson.ts";

export interface FolderModel {
  /**
   * The source: a URL with no password, or a relative and an absolute path, so that the folder may move with or without
   * the source.
   */
  readonly source?: { readonly url: string } | { readonly paths: readonly string[] };
  readonly encoding?: string;
  /** Cached query trees for the examples that are written as SQL or as rewordings, which makes start-up faster. */
  readonly trees?: readonly (Lesson & { readonly tree: string })[];
  /** The lessons that `parser teach` added. `folder` is the path from that command's output to the original folder. */
  readonly taught?: readonly Lesson[];
  readonly folder?: string;
  /** Set for a parser that release 0.1 trained for the folder. */
  readonly isOlder?: true;
}

interface TrainedMetadata {
  readonly settings: { readonly conjunctOrder?: boolean };
  readonly names: { readonly entities: readonly { readonly type?: string }[] };
  readonly examples: readonly (Lesson & { readonly lesson: number })[];
}

const FORMAT = { kind: "folder", version: 1 };
const TRAINED = { kind: "parser", version: 2 };

export const folderModelToBytes = ({ isOlder: _, ...metadata }: FolderModel) =>
  encodeModel(FORMAT, { metadata, tensors: {} });

export const pathFrom = (folder: string, path: string) => relative(folder, path).replaceAll(sep, "/") || ".";

/** How a model file in `folder` records its source. `name` is the source's path, or its URL with no password. */
export function remembered(name: string, folder: string): FolderModel["source"] {
  return existsSync(name) ? { paths: [pathFrom(folder, name), resolve(name)] } : { url: name };
}

export function sourceIn({ source }: FolderModel, path: string): string {
  if (!source) {
    const remedy = "Run `espalier init DATABASE --out FOLDER` once, or give --db.";
    throw new InputError("this was made by an earlier release, and does not name its database.", {
      file: path,
      remedy,
    });
  }
  if ("url" in source) return source.url;
  const near = join(dirname(path), source.paths[0]);
  return existsSync(near) ? near : source.paths[1];
}

/**
 * Recognises a parser that `init` trained in release 0.1. Those have no model kind of their own, but only they have
 * `conjunctOrder` off and tables among their entities.
 */
function olderModelOf(bytes: Uint8Array, path: string): FolderModel | undefined {
  if (modelKindOf(bytes) !== TRAINED.kind) return undefined;
  const { settings, names, examples } = decodeModel<TrainedMetadata>(TRAINED, bytes, path, { inPlace: true }).metadata;
  if (settings.conjunctOrder !== false || !names.entities.some(({ type }) => type === "table")) return undefined;
  return {
    isOlder: true,
    taught: examples.flatMap(({ utterance, form, lesson }) => (lesson > 0 ? { utterance, form } : [])),
  };
}

export async function folderModelOf(path: string): Promise<FolderModel> {
  const bytes = await readBytes(await currentPath(path));
  return olderModelOf(bytes, path) ?? decodeModel<FolderModel>(FORMAT, bytes, path).metadata;
}

export async function isFolderModel(path: string): Promise<boolean> {
  return modelKindOf(await readBytes(await currentPath(path))) === FORMAT.kind;
}

/** Whether `init` made this model, in this release or an earlier one, as opposed to a user's training. */
export async function isAnsweredByShippedParser(path: string): Promise<boolean> {
  const bytes = await readBytes(await currentPath(path));
  return modelKindOf(bytes) === FORMAT.kind || olderModelOf(bytes, path) !== undefined;
}
