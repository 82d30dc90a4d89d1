import { copyFileSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { treeFile } from "@espalier/treelets/node";
import { writeIndex } from "@espalier/treelets/sqlite";
import Sqlite from "better-sqlite3";

export const MARKUP = "<img/src=x/onerror=alert(1)><b>bold</b>";
export const FORMULA = "=SUM(A1:A9)";
export const CLAUSES = 24;

/** A request with more matches in the 60-word test sentence than any search budget allows. */
export const SLOW_REQUEST = "pattern { A []; B []; C []; D []; E []; F []; G [] }";
export const OBJECTS = "pattern { V -[obj]-> O }";

export function conllu(id: string, words: (string | number)[][]): string {
  const lines = words.map(([form, upos, head, deprel], at) =>
    [at + 1, form, form, upos, "_", "_", head, deprel, "_", "_"].join("\t"),
  );
  return `# sent_id = ${id}\n${lines.join("\n")}\n\n`;
}

export const clause = (subject: string, verb: string, object: string) => [
  [subject, "NOUN", 2, "nsubj"],
  [verb, "VERB", 0, "root"],
  [object, "NOUN", 2, "obj"],
];

/**
 * The test corpus: `CLAUSES` plain sentences with an object, three more with markup, a formula and Arabic, and a
 * 60-word sentence with no object.
 */
const CORPUS = [
  ...Array.from({ length: CLAUSES }, (_, at) =>
    conllu(`s${at}`, clause("probe", at % 3 ? "orbit" : "see", `moon${at}`)),
  ),
  conllu(MARKUP, clause("page", "show", MARKUP)),
  conllu(FORMULA, clause("@cell", "hold", FORMULA)),
  conllu("arabic", clause("الفلكي", "رصد", "القمر")),
  conllu(
    "long",
    Array.from({ length: 60 }, (_, at) => [`planet${at}`, "PROPN", at === 0 ? 0 : 1 + (at >> 1), at ? "conj" : "root"]),
  ),
].join("");

/** Writes a temporary folder with an index, and the sample database with Deimos's name replaced by `MARKUP`. */
export async function writeFiles() {
  const folder = mkdtempSync(join(tmpdir(), "espalier-web-"));
  const [db, trees, index] = ["solar.sqlite", "corpus.conllu", "corpus.db"].map((name) => join(folder, name));
  await writeSampleDatabase(db);
  const database = new Sqlite(db);
  database.prepare("UPDATE bodies SET name = ? WHERE id = 'deimos'").run(MARKUP);
  database.close();
  writeFileSync(trees, CORPUS);
  await writeIndex(index, [treeFile(trees)]);
  return { folder, trees, index, db, views: sampleFile("views.sql") };
}

/** Copies a model for a test that teaches, since corrections are saved beside the model. */
export function copyOf(model: string, name: string): string {
  const copy = join(model, `../${name}.safetensors`);
  copyFileSync(model, copy);
  return copy;
}
