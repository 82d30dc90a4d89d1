// Locates a source's description, views and lessons: the files given in the options, or else those in its folder.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@espalier/io";
import { currentPath } from "@espalier/io/node";
import type { Source } from "@espalier/schema";
import { descriptionBeside, FILES, hasOlderFiles, lessonsBeside, ORIGINALS } from "./folder/files.ts";
import { folderModelOf, sourceIn } from "./folder/model.ts";
import { keyOf } from "./lesson-rows.ts";
import { type FileText, readIfThere, readNamed, type Setup, type SourceFiles, sourceOf } from "./setup.ts";

/** The model file of `location`, if that is a folder that `init` made. */
export async function modelIn(location: string): Promise<string | undefined> {
  const path = join(location, FILES.model);
  return existsSync(await currentPath(path)) ? path : undefined;
}

export async function setupOf(given: string | undefined, options: SourceFiles): Promise<Setup> {
  const inFolder = given === undefined ? undefined : await modelIn(given);
  const [path, location] = inFolder ? [inFolder, undefined] : [options.model, given];
  const own = path === undefined ? await bareSetup(location) : await folderSetup(path, location, options);
  const unlessOwn = async (named: string | undefined, text: FileText | undefined) =>
    named === undefined || (text && resolve(named) === resolve(text.file)) ? text : readNamed(named);
  return {
    ...own,
    encoding: options.encoding ?? own.encoding,
    description: await unlessOwn(options.description, own.description),
    views: await unlessOwn(options.views, own.views),
    lessons: options.lessons ?? own.lessons,
  };
}

async function bareSetup(location: string | undefined): Promise<Setup> {
  if (location === undefined)
    throw new InputError("there is nothing to ask.", { remedy: "Name a database or a model." });
  if (!existsSync(location)) return { location };
  const descriptionPath = descriptionBeside(location);
  return {
    location,
    lessons: lessonsBeside(location),
    descriptionPath,
    description: await readIfThere(descriptionPath),
  };
}

async function folderSetup(path: string, given: string | undefined, options: SourceFiles): Promise<Setup> {
  const model = await folderModelOf(path);
  const location = given ?? sourceIn(model, path);
  const folder = join(dirname(path), model.folder ?? ".");
  const setup = {
    location,
    encoding: model.encoding,
    description: await readIfThere(join(folder, FILES.description)),
    descriptionPath: join(folder, FILES.description),
    views: await readIfThere(join(folder, FILES.views)),
    examples: await currentPath(join(folder, FILES.examples)),
    lessons: lessonsBeside(path),
    olderViews: (await readIfThere(join(folder, ORIGINALS, FILES.views)))?.text,
    taught: model.taught?.map((row) => ({ ...row, file: path })),
    trees: new Map(model.trees?.map(({ tree, ...row }) => [keyOf(row), tree])),
  };
  if (!model.isOlder && !hasOlderFiles(folder)) return setup;

  const own = join(folder, FILES.model);
  if (resolve(path) !== resolve(own) && existsSync(own)) {
    // This model is a `parser teach` copy of the folder's model, so take the description and views from the original.
    const { description, views, olderViews } = await folderSetup(own, location, options);
    return { ...setup, description, views, olderViews };
  }
  const { migrateFolder } = await import("./folder/migration.ts");
  return (await migrateFolder(setup, { path, folder, model }, options)) ?? folderSetup(path, location, options);
}

/** Like `openSource`, but `location` may also be a folder that `init` made. It loads no model. */
export async function openDescribedSource(location: string, options: SourceFiles = {}): Promise<Source> {
  return sourceOf(await setupOf(location, options), options);
}
