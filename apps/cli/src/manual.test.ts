import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { serve } from "@espalier/web";
import Sqlite from "better-sqlite3";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { manualReader, ROOT } from "./testing/manual.ts";
import { PROGRAM, workbench } from "./testing/program.ts";

const { folder, path, write, espalier } = workbench();
const TEXT = "She said no. The dog sat on the mat. Mia gave Tom a banana.\n\n".repeat(5);
const read = (file) => readFileSync(join(ROOT, file));

const startAndStop = (flags) => `mkfifo address
  XDG_CACHE_HOME="$PWD" "${process.execPath}" "${PROGRAM}" serve --port 0 ${flags} > address &
  read -r line < address; kill $!; rm address; echo "$line" | grep http `;

/** What stands in for long runs, endless servers and fixed addresses. */
const changes = new Map([
  [/^espalier syntax train .*/gm, "$& --epochs 1"],
  [/^espalier serve([^#\n]*)/gm, startAndStop("$1")],
]);
const { follow, shell } = manualReader(folder, (code) =>
  [...changes].reduce((changed, [pattern, replacement]) => changed.replace(pattern, replacement), code),
);

beforeAll(async () => {
  for (const name of ["examples.tsv", "entities.tsv", "views.sql", "teach-temperature.tsv"]) {
    cpSync(sampleFile(name), path(name));
  }
  await writeSampleDatabase(path("solar.sqlite"));
  const shop = `${read("packages/schema/fixtures/library.sql")} ALTER TABLE books ADD translator TEXT`;
  new Sqlite(path("shop.sqlite")).exec(shop).close();
  write("questions.txt", "Which planet is the largest?\nHow many moons orbit it?\n");
  write("held-out.tsv", "How big is Venus?\t(radius venus:planet)\n");
  write("book.txt.gz", gzipSync(TEXT));
  write("fr.vec", "the 0.1 0.2 0.3\ndog 0.3 0.1 0.2\n");
  write("trees.conllu", espalier(["syntax", "parse"], TEXT).stdout);
  for (const name of ["en", "ja", "query", "fr-train", "fr-dev", "held-out"]) {
    cpSync(path("trees.conllu"), path(`${name}.conllu`));
  }
  for (const name of ["en", "ja"]) espalier(["treelets", "index", `${name}.conllu`, "--out", `${name}.db`]);
});

/** In order, since later pages use what earlier ones make. Each may name commands that put its files to use. */
const PAGES = {
  "parser.md": "espalier parser teach solar.safetensors held-out.tsv --settings settings.json --out slow.safetensors",
  "names-and-confidence.md": "",
  "logical-forms.md": "",
  "answers.md": "",
  "dialogue.md": "",
  "asking.md": "",
  "sources.md": "",
  "queries.md": "",
  "init.md": "espalier init shop.sqlite --out shop",
  "treelets.md": "",
  "treebank-search.md": "for file in *.req; do espalier treelets search gifts.db --requests $file; done",
  "corpus-study.md": "",
  "formats.md": "espalier treelets index forest.egret --out forest.db",
  "pronouns.md": "",
  "dcs-vectors.md": "",
  "tensor.md": "",
};

it.each(Object.entries(PAGES))("the examples of %s run", { timeout: 300_000 }, async (page, afterwards) => {
  expect(await follow(page)).toBeGreaterThan(0);
  await shell(afterwards);
});

it("the README's first command prints the answer that it shows", async () => {
  expect(await follow("../README.md")).toBeGreaterThan(0);
});

it("the examples of syntax.md run", async () => {
  const site = createServer((_, response) => response.end(read("packages/syntax/models/english.safetensors")));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  changes.set(/(?<=fetch\(")\//, `http://127.0.0.1:${site.address().port}/`);
  expect(await follow("syntax.md")).toBeGreaterThan(0);
});

it("the examples of web.md run", async () => {
  const files = { model: path("solar.safetensors"), db: path("solar.sqlite"), views: path("views.sql") };
  const server = await serve({ ...files, port: 0 });
  onTestFinished(() => server.close());
  changes.set(/http:\/\/127.0.0.1:7300/g, server.url);
  expect(await follow("web.md")).toBeGreaterThan(0);
});

it("leaves out no page that has examples", () => {
  const hasExamples = (page) => page.endsWith(".md") && /^```(?!mermaid)\w/m.test(read(`docs/${page}`).toString());
  // The tutorial runs beside the other tests of `init`, browser.md in Chromium, and agents.md beside those of `mcp`.
  const followed = [...Object.keys(PAGES), "syntax.md", "web.md", "tutorial.md", "browser.md", "agents.md"];
  expect(readdirSync(join(ROOT, "docs")).filter(hasExamples)).toEqual(followed.sort());
});
