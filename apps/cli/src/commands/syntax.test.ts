import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { workbench } from "../testing/program.ts";

const { espalier, path, write } = workbench();
const syntax = (command: string, input = "") => espalier(["syntax", ...command.split(" ")], input);

const rows = (...lines: string[]) => `${lines.map((line) => line.replaceAll(" ", "\t")).join("\n")}\n\n`;
const GOLD = rows("1 Dogs dog NOUN NNS _ 2 nsubj _ _", "2 bark bark VERB VBP _ 0 root _ _");
write("gold.conllu", GOLD);

it("parses standard input to CoNLL-U with offsets", () => {
  const { stdout } = syntax("parse", "\uFEFFThe dog\r\nbarked.");
  expect(stdout).toMatch(/^# newpar\n# sent_id = 1\n# text = The dog barked\.\n1\tThe\t.*\n\n$/s);
  expect(stdout).toContain("2\tdog\tdog\tNOUN\tNN\tNumber=Sing\t3\tnsubj\t_\tSpacesAfter=\\r\\n|TokenRange=4:7\n");
});

it("prints a JSON object for each line, if lines are sentences", () => {
  expect(syntax("parse --json --line-breaks sentence", "the dog\nbarked\n").json()).toMatchObject([
    { text: "the dog", line: 1 },
    { text: "barked", spans: [{ start: 8, end: 14 }] },
  ]);
});

it("keeps the words of unparsed CoNLL-U", () => {
  const { stdout } = syntax("parse --format conllu", rows("1 long-haired _ _ _ _ _ _ _ _", "2 dogs _ _ _ _ _ _ _ _"));
  expect(stdout).toMatch(
    /^# sent_id = 1\n# text = long-haired dogs\n1\tlong-haired\t.*\t2\t.*\n2\tdogs\tdog\t.*\troot\t/,
  );
});

it("trains a model and scores it", () => {
  expect(syntax("train gold.conllu --out dogs.model --epochs 40 --width 8 --threads 2").status).toBe(0);
  const { stdout } = syntax("eval gold.conllu --model dogs.model --gold-tokens --json");
  expect(JSON.parse(stdout)).toMatchObject({ upos: 100, lemmas: 100, las: 100 });
});

it("scores another parser's trees", () => {
  write("other.conllu", GOLD.replace("nsubj", "obj"));
  expect(syntax("eval gold.conllu --system other.conllu").stdout).toMatch(/^uas +100\.00\nlas +50\.00$/m);
});

it.each([
  ["parse missing.txt", "missing.txt: there is no such file"],
  ["parse gold.conllu --format text", "gold.conllu: this looks like CoNLL-U"],
  ["parse --model gold.conllu", "gold.conllu: this is not a model file"],
  ["train gold.conllu --out gold.conllu", "would overwrite an input"],
  ["train - --out never.model", "standard input: this file has no trees"],
])("refuses `%s`", (command, message) => {
  expect(syntax(command)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(existsSync(path("never.model"))).toBe(false);
});
