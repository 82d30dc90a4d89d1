// Compiles assembly/ and embeds the builds in a module, so that loading them needs no file system and no await.
import { mkdir, writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

const FLAGS =
  "assembly/index.ts -o kernels.wasm --runtime stub --noAssert --importMemory --noExportMemory --use abort=";
const FUSED = "--enable relaxed-simd";
const SHARED = "--enable threads --sharedMemory --maximumMemory 65536";

async function compile(...flags) {
  let binary;
  const { error, stderr } = await asc.main([FLAGS, "--enable simd", ...flags].join(" ").split(" "), {
    writeFile(_name, contents) {
      binary = contents;
    },
    transforms: [{ afterCompile: optimise }],
  });
  if (error) throw new Error(`${stderr}`);
  return Buffer.from(binary).toString("base64");
}

/** Inlines every helper. AssemblyScript's own way, `@inline` on a function, is not valid TypeScript. */
function optimise(module) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(400);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  module.optimize();
}

const builds = {
  fused: { own: await compile(FUSED), shared: await compile(FUSED, SHARED) },
  plain: { own: await compile(), shared: await compile(SHARED) },
};
await mkdir("generated", { recursive: true });
await writeFile("generated/builds.js", `export default ${JSON.stringify(builds)};\n`);
await writeFile(
  "generated/builds.d.ts",
  'declare const builds: Record<"fused" | "plain", Record<"own" | "shared", string>>;\nexport default builds;\n',
);
