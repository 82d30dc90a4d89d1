import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished } from "vitest";
import { PROGRAM, workbench } from "../testing/program.ts";

const { folder, write, espalier } = workbench();

it("serves the page and an index, and refuses a port that is taken", async () => {
  const trees = write("a.conllu", "1\tShine\tshine\tVERB\t_\t_\t0\troot\t_\t_\n");
  espalier(["treelets", "index", trees, "--out", "a.db"]);
  const server = spawn(process.execPath, [PROGRAM, "serve", "--index", "a.db", "--port", "0"], { cwd: folder });
  onTestFinished(() => void server.kill());
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(line);

  expect(await (await fetch(url)).text()).toContain("<title>Espalier</title>");
  const found = await (await fetch(`${url}/api/search?request=pattern{V[upos=VERB]}`)).json();
  expect(found).toMatchObject({ matches: 1, hits: [{ text: "Shine" }] });
  expect(espalier(["serve", "--index", "a.db", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`port ${port} is in use`),
  });
});

it.each([
  [["--model", "missing.safetensors"], "missing.safetensors"],
  [["--index", "missing.db"], "missing.db"],
  [["--db", "shop.sqlite"], "shop.sqlite: there is no such file"],
  [["--allow-origin", "*"], "Give one origin"],
])("ends with status 2 on %j", (flags, message) => {
  const { status, stderr } = espalier(["serve", "--port", "0", ...flags]);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("    at ");
});
