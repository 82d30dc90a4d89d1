// Migrates a folder of release 0.1: on the disk with its originals kept, or in memory where it cannot be written.
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { isReadOnlyFault, readTable, replaceFiles, withLock } from "@espalier/io/node";
import { proposeDescription, type Source } from "@espalier/schema";
import { migrate, treeOfOlderForm } from "../../migration/index.ts";
import { isOlderForm, type LessonRow, leftOut, readLessonRows } from "../lesson-rows.ts";
import { readIfThere, readNamed, type Setup, type SourceFiles, sourceOf } from "../setup.ts";
import { FILES, hasOlderFiles, lessonsBeside, ORIGINALS, TEMPLATES } from "./files.ts";
import { type FolderModel, folderModelOf, folderModelToBytes, remembered } from "./model.ts";

interface Found {
  /** The path of the model file. `model` is its contents. */
  readonly path: string;
  readonly model: FolderModel;
  readonly folder: string;
}

/** The files that release 0.1 generated besides its model and views. */
const GENERATED = ["entities.tsv", "examples.tsv", "settings.json", "model.corrected.safetensors"];

/**
 * Migrates a folder on the disk and returns undefined, after which the caller must read it again. If the folder cannot
 * be written, returns a setup that was migrated in memory.
 */
export async function migrateFolder(setup: Setup, found: Found, options: SourceFiles): Promise<Setup | undefined> {
  const { path, model, folder } = found;
  const isWhole = basename(path) === FILES.model && existsSync(join(folder, FILES.examples));
  // A model that was copied out of its folder has nowhere to keep a description.
  if (!isWhole) return inMemory(setup, found, options);
  try {
    await withLock(join(folder, ".migration"), async () => {
      // Check again under the lock, since another process may have migrated the folder meanwhile.
      const isStill = model.isOlder ? (await folderModelOf(path)).isOlder : hasOlderFiles(folder);
      if (isStill) await onDisk(setup, found, options);
    });
  } catch (error) {
    if (isReadOnlyFault(error)) return inMemory(setup, found, options);
    throw error;
  }
  return undefined;
}

async function withSource<T>(setup: Setup, options: SourceFiles, work: (source: Source) => Promise<T>): Promise<T> {
  const source = await sourceOf(setup, options);
  return work(source).finally(() => source.close());
}

async function inMemory(setup: Setup, { model, folder }: Found, options: SourceFiles): Promise<Setup> {
  const [generated, kept] = model.isOlder
    ? [(await readNamed(options.views)) ?? setup.views]
    : [undefined, setup.views];
  const myViews = await readIfThere(join(folder, FILES.olderViews));
  const file = join(folder, FILES.olderSynonyms);
  const rows = existsSync(file) ? await readTable(file, { required: ["phrase", "means"] }) : [];
  const synonyms = rows.map(({ cells, line }) => ({ ...cells, file, line }));
  const { description, views, warnings } = await withSource({ ...setup, views: kept }, options, (source) =>
    migrate({ views: generated, myViews, synonyms, description: setup.description }, source),
  );
  for (const warning of warnings) options.onWarning?.(warning);
  return {
    ...setup,
    description: { text: description, file: join(folder, FILES.description) },
    views: {
      text: [kept?.text ?? TEMPLATES.views, views].filter(Boolean).join(kept ? ";\n" : ""),
      file: generated?.file ?? join(folder, FILES.views),
    },
    olderViews: [generated?.text ?? setup.olderViews, myViews?.text].filter(Boolean).join(";\n"),
  };
}

async function onDisk(older: Setup, found: Found, options: SourceFiles): Promise<void> {
  const { path, model, folder } = found;
  const warn = options.onWarning ?? (() => {});
  const [examples, lessons] = [join(folder, FILES.examples), lessonsBeside(path)];
  const dropped = [FILES.olderViews, FILES.olderSynonyms, ...(model.isOlder ? GENERATED : [])];
  const originals = await readAll(folder, [...Object.values(FILES), basename(lessons), ...dropped]);
  const setup = await inMemory(older, found, options);
  const files = await withSource(setup, options, async (source) => {
    const [written, saved] = await Promise.all([examples, lessons].map(readLessonRows));
    const isInFiles = ({ utterance }: LessonRow) => [...written, ...saved].some((row) => row.utterance === utterance);
    const inTrees = async (rows: readonly LessonRow[]) => {
      const converted = [];
      for (const { utterance, form, after, ...place } of rows) {
        try {
          converted.push({
            utterance,
            form: isOlderForm(form) ? await treeOfOlderForm(form, source, setup.olderViews) : form,
            after,
          });
        } catch (error) {
          warn(leftOut(place, error));
        }
      }
      return converted;
    };
    const hasOlder = (rows: readonly LessonRow[]) => rows.some(({ form }) => isOlderForm(form));
    const all = [...(setup.taught ?? []).filter((row) => !isInFiles(row)), ...written];
    const row = ({ utterance, form }: LessonRow) => `${utterance}\t${form.replace(/\s*\n\s*/g, " ")}\n`;
    return {
      [FILES.description]: (await proposeDescription(source, setup.description?.text)).text,
      [FILES.views]: setup.views?.text ?? TEMPLATES.views,
      ...(model.isOlder && { [FILES.model]: folderModelToBytes({ source: remembered(source.name, folder) }) }),
      ...((model.isOlder || hasOlder(all)) && {
        [FILES.examples]: TEMPLATES.examples + (await inTrees(all)).map(row).join(""),
      }),
      ...(hasOlder(saved) && {
        [basename(lessons)]: (await inTrees(saved)).map((each) => `${JSON.stringify(each)}\n`).join(""),
      }),
      // Empty these files in the same atomic write, so that a crash before their removal cannot migrate them twice.
      [FILES.olderViews]: "",
      [FILES.olderSynonyms]: "",
    };
  });
  const keptIn = await keep(folder, originals);
  await replaceFiles(folder, files, [...originals.values()], (edited, copy) =>
    warn(`${edited} was edited meanwhile, and is kept as ${copy}.`),
  );
  for (const name of dropped) await rm(join(folder, name), { force: true });
  const advice = model.isOlder ? " They hold values of your data, so delete them once you are content." : "";
  warn(`${folder} had files of an earlier release, and has been migrated. The originals are in ${keptIn}.${advice}`);
}

async function readAll(folder: string, names: readonly string[]): Promise<Map<string, Buffer>> {
  const there = names.filter((name) => existsSync(join(folder, name)));
  return new Map(await Promise.all(there.map(async (name) => [name, await readFile(join(folder, name))] as const)));
}

/** Backs files up in the first `before-migration` folder where nothing would be overwritten, and returns its path. */
async function keep(folder: string, files: ReadonlyMap<string, Buffer>): Promise<string> {
  for (let count = 1; ; count++) {
    const target = join(folder, count === 1 ? ORIGINALS : `${ORIGINALS}-${count}`);
    const earlier = await readAll(target, [...files.keys()]);
    if ([...earlier].some(([name, bytes]) => !files.get(name)?.equals(bytes))) continue;
    await mkdir(target, { recursive: true });
    for (const [name, bytes] of [...files].filter(([name]) => !earlier.has(name)))
      await writeFile(join(target, name), bytes, { flush: true, mode: (await stat(join(folder, name))).mode });
    return target;
  }
}
