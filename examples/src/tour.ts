// What `npm start` runs, from the root of the workspace: the commands that a user would type, each shown first.
import { execFileSync } from "node:child_process";
import { relative } from "node:path";
import { sampleFile, writeSampleDatabase } from "./index.ts";

const sample = (name: string) => relative(".", sampleFile(name));
const [database, trained, taught] = ["solar.sqlite", "solar.safetensors", "solar-taught.safetensors"].map(
  (name) => `out/${name}`,
);
const answering = ["--db", database, "--views", sample("views.sql")];

function espalier(heading: string, args: readonly string[], input?: string): void {
  console.log(`\n# ${heading}\n$ ${input ? `echo "${input}" | ` : ""}espalier ${args.join(" ")}\n`);
  execFileSync(process.execPath, ["apps/cli/bin/espalier.js", ...args], {
    input,
    stdio: ["pipe", "inherit", "inherit"],
  });
}

await writeSampleDatabase(database);
espalier("Ask a database, with no set-up", ["ask", database], "Which agency has the most missions?");
espalier("Train a parser on the sample", [
  "parser",
  "train",
  sample("examples.tsv"),
  "--entities",
  sample("entities.tsv"),
  "--out",
  trained,
]);
espalier("Ask in words that no example has", ["run", "--model", trained, ...answering], "Who first spotted Titan?");
espalier(
  "No example speaks of temperature",
  ["run", "--model", trained, ...answering],
  "What is the temperature on Venus?",
);
espalier("Teach it from one example", ["parser", "teach", trained, sample("teach-temperature.tsv"), "--out", taught]);
espalier("Now it can answer", ["run", "--model", taught, ...answering], "What is the temperature on Venus?");
espalier("Three dialogues, from plain text", ["run", "--model", taught, ...answering, sample("dialogue.txt")]);
console.log(`Ask your own questions:\n  node apps/cli/bin/espalier.js run --model ${taught} ${answering.join(" ")}`);
