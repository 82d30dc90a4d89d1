import { stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@espalier/io";
import { readBytes } from "@espalier/io/node";
import type { Backend } from "@espalier/tensor";
import { Encoder } from "../encoder.ts";
import { encoderFromHub, HUB_FILES, type HubFiles } from "../hub.ts";
import { type EncoderModel, encoderFromBytes } from "../model.ts";

/** Reads a model folder in the hub's format, or a file that `encoderToBytes` made. */
export async function readEncoderModel(path: string): Promise<EncoderModel> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  return { ...(await (isFolder ? readFolder(path) : readSaved(path))), path: resolve(path) };
}

async function readFolder(folder: string): Promise<EncoderModel> {
  const files = [];
  for (const name of HUB_FILES) files.push([name, await readBytes(join(folder, name))]);
  return encoderFromHub(Object.fromEntries(files) as HubFiles, resolve(folder));
}

async function readSaved(file: string): Promise<EncoderModel> {
  const bytes = await readBytes(file);
  try {
    return encoderFromBytes(bytes, file);
  } catch (cause) {
    if (!HUB_FILES.some((name) => name === basename(file))) throw cause;
    throw new InputError("this is only one file of a model.", {
      file,
      remedy: `Name the folder, ${dirname(file)}.`,
      cause,
    });
  }
}

export async function loadEncoder(path: string, backend?: Backend): Promise<Encoder> {
  return new Encoder(await readEncoderModel(path), backend);
}
