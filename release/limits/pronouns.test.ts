import { describe, expect, it } from "vitest";
import { espalier, refused, script, storedModel, times, works, write } from "./harness.ts";

/** Each word is `form/UPOS/head/deprel`. */
const sentence = (words) =>
  `${words
    .map((word, at) => {
      const [form, upos, head, deprel] = word.split("/");
      return `${at + 1}\t${form}\t${form}\t${upos}\t_\t_\t${head}\t${deprel}\t_\t_\n`;
    })
    .join("")}\n`;
const clause = (form, upos) => sentence([`${form}/${upos}/2/nsubj`, "fell/VERB/0/root"]);
const resolving = (file, caps) => espalier(["coref", "resolve", file, "--json"], caps);
const resolve = async (text, caps) => (await works(resolving(await write("a.conllu", text), caps))).json();

describe("300 noun phrases that a pronoun looks back", () => {
  const story = (opening, count) => opening + clause("stone", "NOUN").repeat(count) + clause("she", "PRON");

  it("finds a name behind 299 others", async () => {
    expect(await resolve(story(clause("Anna", "PROPN"), 299))).toMatchObject([{ antecedent: { text: "Anna" } }]);
  });

  it("finds only the last pronoun behind 30,000", async () => {
    expect(await resolve(story(clause("Anna", "PROPN"), 30_000))).toMatchObject([{ link: null }]);
    const [, last] = await resolve(story(clause("Anna", "PROPN") + clause("she", "PRON"), 30_000));
    expect(last).toMatchObject({ link: { text: "she" }, antecedent: { text: "Anna" } });
  });
});

describe("2 million words in a document", () => {
  const tenWords = sentence(["stone/NOUN/2/nsubj", "fell/VERB/0/root", ...times(8, () => "down/ADV/2/advmod")]);
  const thousands = (count) => [...times(count, () => tenWords.repeat(100)), clause("it", "PRON")];
  const caps = { megabytes: 2048, seconds: 60 };

  it("resolves 1,999,002", async () => {
    expect(await resolve(thousands(1999), caps)).toHaveLength(1);
  });

  it("refuses 10 million", async () => {
    await refused(resolving(await write("a.conllu", thousands(10_000)), caps), "more than 2000000 words");
  });
});

describe("2²³ characters in a document", () => {
  const text = (length) =>
    `${"Anna sings."
      .padEnd(2 ** 16, "\n")
      .repeat(length / 2 ** 16)
      .slice(0, -11)}She dances.`;

  it.each([
    ["a.txt", text],
    ["a.jsonl", (length) => JSON.stringify({ text: text(length) })],
  ])("resolves that many in %s, and refuses six times as many", async (name, contents) => {
    const results = (await works(resolving(await write(name, contents(2 ** 23))))).json();
    expect(results).toMatchObject([{ pronoun: { end: 2 ** 23 - 8 } }]);
    await refused(resolving(await write(name, contents(6 * 2 ** 23)), { megabytes: 768 }), "longer than 8388608");
  });
});

describe("a sentence of 20,000 words", () => {
  it.each([
    ["one list", (at) => `${at % 9 ? "stone/NOUN" : "it/PRON"}/1/conj`],
    ["objects of one verb", (at) => `${at % 9 ? "stone/NOUN" : "it/PRON"}/1/obj`],
    ["one chain", (at) => `${at % 9 ? "stone/NOUN" : "it/PRON"}/${at + 1}/nmod`],
  ])("is resolved as %s", async (_, word) => {
    // The encoder reads the words around each pronoun.
    const resolutions = await resolve(sentence(["stone/NOUN/0/root", ...times(19_998, word)]), { seconds: 45 });
    expect(resolutions).toHaveLength(2222);
  });
});

describe("1,024 dimensions and 400 million parameters in DCS vectors", () => {
  const training = async (words, flags, caps) => {
    const pairs = times(words / 2, (at) => sentence([`n${at}/NOUN/2/nsubj`, `v${at}/VERB/0/root`]));
    const common = ["--out", "vectors", "--epochs", "1", "--min-count", "0", "--threads", "1"];
    return espalier(["dcs", "train", await write("a.conllu", pairs.join("")), ...common, ...flags], caps);
  };

  it("trains 1,024 dimensions, and refuses 100,000", async () => {
    await works(training(10, ["--dim", "1024"]));
    await refused(training(10, ["--dim", "100000"]), "at most 1024 dimensions");
  });

  it("trains 396 million parameters", async () => {
    await works(training(198_000, ["--dim", "1000", "--no-matrices"], { megabytes: 6144, seconds: 120 }));
  });

  it("refuses a billion", async () => {
    await refused(training(500_000, ["--dim", "1000"], { megabytes: 1024, seconds: 20 }), "400000000 parameters");
  });
});

describe("32 edges from a word, in composition", () => {
  it("counts a word 32 edges away, and none of 100,000 beyond", async () => {
    const { stdout } = await works(
      script(`
        import { phrase } from "@espalier/dcs";
        import { loadVectors } from "@espalier/dcs/node";
        const vectors = await loadVectors(${JSON.stringify(storedModel("dcs-1"))});
        const [one, other] = vectors.vocabulary.words;
        const chain = (edges, end) => {
          let node = phrase(end);
          for (let at = 0; at < edges; at++) node = phrase(one, ["ARG", "ARG", node]);
          return vectors.query(node).join();
        };
        console.log([32, 33, 100_000].map((edges) => chain(edges, one) !== chain(edges, other)).join());
      `),
    );
    expect(stdout).toBe("true,false,false\n");
  });
});
