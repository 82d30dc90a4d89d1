import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseConllu } from "@espalier/trees";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { treeFile } from "../node/sources.ts";
import { conlluOf } from "../testing/trees.ts";
import { sentenceIdOf, textOf } from "../views.ts";
import { openIndex } from "./open.ts";
import { removeFiles, writeIndex } from "./write.ts";

let folder;
const at = (name) => join(folder, name);
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "repeats-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Each text is a sentence, with its `sent_id` before a colon if it has one. */
function write(name, texts) {
  const sentenceOf = (text) => {
    const [words, id] = text.split(": ").reverse();
    return (id ? `# sent_id = ${id}\n` : "") + conlluOf(words.replace(/\S+/g, "$&/X/0/root"));
  };
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), texts.map(sentenceOf).join(""));
  return at(name);
}
const index = (paths, options?) =>
  writeIndex(
    at("index.db"),
    paths.map((path) => treeFile(path)),
    options,
  );
function contents(describeTree = textOf) {
  const bank = openIndex(at("index.db"));
  const texts = Array.from({ length: bank.trees }, (_, tree) => describeTree(bank.tree(tree)));
  bank.close();
  return texts;
}
const THREE = ["Dogs bark", "Old owls hoot", "Cats sleep"];

describe("indexing again", () => {
  it.each([0, 1, 2])("takes a renamed folder, with a word of sentence %i fixed, for the same", async (fixed) => {
    const old = write("old/a.conllu", THREE);
    await index([old]);
    renameSync(at("old"), at("new"));
    const texts = THREE.with(fixed, THREE[fixed].replace(/\S+$/, "sing"));
    expect(await index([write("new/a.conllu", texts)])).toMatchObject({
      replaced: [{ file: old, trees: 3 }],
      missing: [],
    });
    expect(contents()).toEqual(texts);
    expect(openIndex(at("index.db")).listFiles()).toMatchObject([{ file: at("new/a.conllu") }]);
  });

  it("knows a file of one sentence by its name", async () => {
    await index([write("old/a.conllu", ["Dogs bark"]), write("old/b.conllu", ["Owls hoot"])]);
    rmSync(at("old"), { recursive: true });
    await index([write("new/a.conllu", ["Dogs yelp"]), write("new/b.conllu", ["Cats sleep"])]);
    expect(contents()).toEqual(["Owls hoot", "Dogs yelp", "Cats sleep"]);
  });

  it("counts each sentence once, however the files are cut anew and whichever word is fixed", async () => {
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: 11 }), { maxLength: 3 });
    const property = fc.asyncProperty(cuts, cuts, fc.nat(11), fc.boolean(), async (before, after, fixed, hasIds) => {
      const texts = Array.from({ length: 12 }, (_, n) => `${hasIds ? `s${n}: ` : ""}a${n} b${n} c${n}`);
      const save = (name, texts, places) =>
        [0, ...places.toSorted((a, b) => a - b)].map((start, part, starts) =>
          write(`${name}/${name}${part}.conllu`, texts.slice(start, starts[part + 1])),
        );
      await index(save("old", texts, before), { replace: true });
      rmSync(at("old"), { recursive: true });
      const mended = texts.with(fixed, texts[fixed].replace(/c\d+/, "d"));
      await index(save("new", mended, after));
      expect(contents()).toEqual(mended.map((text) => text.replace(/.*: /, "")));
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("leaves out the parts of a file that is still there, whichever comes first", async () => {
    const [a, all, b] = [
      write("a.conllu", THREE.slice(0, 1)),
      write("all.conllu", THREE),
      write("b.conllu", THREE.slice(1)),
    ];
    expect((await index([a, all, b])).copies).toHaveLength(2);
    expect((await index([a, b])).copies).toHaveLength(2);
    expect(contents()).toEqual(THREE);
    await index([a, b], { replace: true });
    expect((await index([all])).copies).toEqual([{ file: all, original: b }]);
  });

  it("stops at an edited copy of a file that is still there, and changes nothing", async () => {
    const [a, b] = [write("a.conllu", THREE), write("b.conllu", THREE.with(2, "Cats purr"))];
    await index([a]);
    await expect(index([b])).rejects.toThrow(/2 trees of this file are in the index already/);
    expect(contents()).toEqual(THREE);
    expect(await index([a, b])).toMatchObject({ trees: 6, overlaps: [{ file: b, other: a, trees: 2 }] });
  });
});

describe("loses nothing", () => {
  it("of a missing file that only shares its name, or a stock phrase, with a new one", async () => {
    const old = write("2023/a.conllu", ["Thanks", ...THREE]);
    await index([old]);
    rmSync(old);
    const added = [write("2024/a.conllu", ["Thanks", "Cows moo", "Bees hum", "Go"]), write("b.conllu", ["x: Thanks"])];
    expect(await index(added)).toMatchObject({ trees: 9, replaced: [], missing: [{ file: old, trees: 4 }] });
  });

  it("of a missing file whose new version has only some of its sentences", async () => {
    const old = write("all.conllu", THREE);
    await index([old]);
    rmSync(old);
    expect((await index([write("a.conllu", THREE.slice(1))])).missing).toEqual([{ file: old, trees: 1 }]);
    expect(contents()).toEqual(THREE);
  });

  it("of another annotation of the same sentences", async () => {
    const gold = write("gold.conllu", THREE);
    writeFileSync(at("parsed.conllu"), readFileSync(gold, "utf8").replaceAll("\tX\t", "\tNOUN\t"));
    await index([gold]);
    expect((await index([at("parsed.conllu")])).trees).toBe(6);
  });
});

it("gives each sentence of text an ID of its own, and still knows a copy", async () => {
  const text = (name, texts) => {
    const path = write(name, texts);
    const read = async function* () {
      yield parseConllu(readFileSync(path, "utf8"));
    };
    return { path, kind: "dependency", format: "text", read };
  };
  await writeIndex(at("index.db"), [text("a/my story.txt", ["1: Go", "2: Stop"]), text("b.txt", ["1: Wait"])]);
  await writeIndex(at("index.db"), [text("c/my story.txt", ["1: Run"]), text("copy.txt", ["1: Go", "2: Stop"])]);
  expect(contents(sentenceIdOf)).toEqual(["my_story-1", "my_story-2", "b-1", "my_story~3-1"]);
});

it("lists files, and removes them by name, by folder or for being missing", async () => {
  const files = ["a", "ab/b", "ab/c", "abc/d", "e"].map((name) => write(`${name}.conllu`, [`${name.at(-1)} !`]));
  await index(files, { precompute: 2 });
  rmSync(at("ab"), { recursive: true });
  write("a.conllu", ["changed"]);
  const listed = openIndex(at("index.db")).listFiles();
  expect(listed.map(({ state }) => state)).toEqual(["changed", "missing", "missing", "unchanged", "unchanged"]);
  expect(listed[0]).toMatchObject({ file: files[0], trees: 1, nodes: 2 });

  await expect(removeFiles(at("index.db"), [files[0], "typo"])).rejects.toThrow("typo: the index has no such file");
  expect(await removeFiles(at("index.db"), [files[1]])).toEqual({ trees: 4, nodes: 8, removed: [files[1]] });
  expect((await removeFiles(at("index.db"), [], { missing: true })).removed).toEqual([files[2]]);
  await removeFiles(at("index.db"), [`${at("abc")}/`]);
  expect(contents()).toEqual(["a !", "e !"]);
  expect((await removeFiles(at("index.db"), [folder])).trees).toBe(0);
  expect((await index([files[4]])).trees).toBe(1);
});
