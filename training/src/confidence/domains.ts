// The domains that confidence is fitted on. Each folder has examples, maybe names, and requests in other words.
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readTable } from "@espalier/io/node";
import type { Entity, Example } from "@espalier/lf";
import { readEntities, readExamples } from "@espalier/lf/node";

export interface Request {
  readonly utterance: string;
  /** Null where no form of the domain is right. */
  readonly form: string | null;
}

export interface Domain {
  readonly name: string;
  readonly examples: readonly Example[];
  readonly entities: readonly Entity[];
  readonly requests: readonly Request[];
}

export async function readDomains(folder: string): Promise<Domain[]> {
  const names = (await readdir(folder)).sort();
  return Promise.all(
    names.map(async (name) => {
      const file = (table: string) => join(folder, name, `${table}.tsv`);
      const rows = await readTable(file("requests"), { required: ["utterance", "form"] });
      return {
        name,
        examples: await readExamples(file("examples")),
        entities: existsSync(file("entities")) ? await readEntities(file("entities")) : [],
        requests: rows.map(({ cells: { utterance, form } }) => ({ utterance, form: form === "none" ? null : form })),
      };
    }),
  );
}
