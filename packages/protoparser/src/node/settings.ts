import { InputError } from "@espalier/io";
import { displayName, readText } from "@espalier/io/node";
import type { SettingsOverrides } from "../settings.ts";

const REMEDY = 'Write a JSON object of settings, such as {"beam": 3, "training": {"epochs": 50}}.';

/** Reads changes to a recipe from a JSON file. */
export async function readSettings(path: string): Promise<SettingsOverrides> {
  const [text, { z }] = await Promise.all([readText(path), import("zod")]);
  const file = displayName(path);
  const [flag, weight, share] = [z.boolean(), z.number().min(0), z.number().min(0).lt(1)];
  const [count, width] = [z.int().min(0), z.int().min(1).max(2048)];
  const schedule = z.strictObject({
    epochs: weight,
    minUpdates: count,
    maxUpdates: count,
    batch: width,
    rate: z.number().gt(0).max(1),
    decay: z.number().gt(0).max(1),
    decayAfter: count,
    anneal: flag,
    dropout: share,
    labelSmoothing: share,
    regularisation: weight,
    synthesis: share,
  });
  const settings = z.strictObject({
    transitions: z.enum(["bottom-up", "top-down"]),
    wordWidth: width,
    encoderWidth: width,
    decoderWidth: width,
    nodeWidth: width,
    embeddingDeviation: weight,
    supervisedAttention: weight,
    reservedActions: count.max(1000),
    idiomThreshold: count,
    inlineAtoms: flag,
    ordinaryBatches: flag,
    episodes: flag,
    prototypes: flag,
    frozenDecoder: flag,
    cooccurrence: flag,
    stringSimilarity: flag,
    projectionWidth: width.or(z.literal(0)),
    wordParts: flag,
    wordDropout: share,
    vectorDropout: share,
    siblings: flag,
    types: flag,
    conjunctOrder: flag,
    beam: z.int().min(1).max(100),
    coverage: weight,
    support: weight,
    training: schedule.partial(),
    teaching: schedule.partial(),
  });

  const lineAt = (offset: number) => text.slice(0, Math.max(offset, 0)).split(/\r\n?|\n/).length;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    const excerpt = (cause as Error).message.replace(/\s+/g, " ");
    const position = /position (\d+)/.exec(excerpt)?.[1];
    const line = position === undefined ? undefined : lineAt(Number(position));
    const problem = "this is not valid JSON, which has no comments and no comma after a last item.";
    throw new InputError(problem, { file, line, excerpt, remedy: REMEDY, cause });
  }
  const result = settings.partial().safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const name = String((issue.code === "unrecognized_keys" ? issue.keys[0] : issue.path.at(-1)) ?? "settings");
  const problem = issue.code === "unrecognized_keys" ? `there is no setting "${name}".` : `${name}: ${issue.message}.`;
  throw new InputError(problem, { file, line: lineAt(text.indexOf(`"${name}"`)), remedy: REMEDY });
}
