// The models that ship.
import { englishEncoder } from "@espalier/encoder";
import { loadPretrained } from "@espalier/protoparser/pretrained/node";
import type { Models } from "../shipped/interpreter.ts";

export async function loadModels(): Promise<Models> {
  const [parser, encoder] = await Promise.all([loadPretrained(), englishEncoder()]);
  return { parser, encoder };
}
