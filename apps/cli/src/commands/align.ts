import { type Command, Option } from "commander";
import { jsonOption } from "../options.ts";
import { printResult } from "../output.ts";

type Format = "text" | "conllu";

async function readSide(path: string, format: Format | undefined) {
  const { displayName, extensionOf, readLineBatches } = await import("@espalier/io/node");
  const { readConllu, refuseTrees } = await import("@espalier/trees/node");
  async function* sentences() {
    if (/^conllu?$/.test(format ?? extensionOf(path))) {
      for await (const { words } of readConllu(path, { ignoreHeads: true })) yield words.map(({ form }) => form);
      return;
    }
    for await (const lines of readLineBatches(path)) {
      refuseTrees(lines.join("\n"), path);
      for (const line of lines) yield line.match(/\S+/g) ?? [];
    }
  }
  return { file: displayName(path), sentences: sentences() };
}

export function addAlignCommands(program: Command): void {
  program
    .command("align")
    .description("align the words of a text and its translation, and print them in Pharaoh format")
    .argument("<source>", "CoNLL-U, or one sentence a line with spaces between its tokens")
    .argument("<target>", "the same sentences in the other language")
    .addOption(new Option("--format <format>", "of both files (default: by extension)").choices(["text", "conllu"]))
    .addOption(jsonOption())
    .action(async (source: string, target: string, { format, json }: { format?: Format; json?: boolean }) => {
      const { alignSentences, formatPharaoh, pairSentences } = await import("@espalier/text");
      const pairs = await pairSentences(await readSide(source, format), await readSide(target, format));
      for (const links of alignSentences(pairs)) await printResult({ links }, json, () => formatPharaoh(links));
    });
}
