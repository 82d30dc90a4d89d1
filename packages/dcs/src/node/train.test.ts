import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "@espalier/tensor";
import { describe, expect, it } from "vitest";
import { cosine } from "../evaluation/ratings.ts";
import { fit } from "../explore.ts";
import { clause } from "../testing/sentences.ts";
import { phrase } from "../tree.ts";
import { evaluateVectors } from "./evaluate.ts";
import { trainVectors } from "./train.ts";

const NAMES = ["ann", "bo", "cy", "di", "ed", "flo"];
const SMALL = { dimension: 16, epochs: 6, minFieldCount: 1, commonShare: 1, matrixRate: 0.002 };
const folder = mkdtempSync(join(tmpdir(), "dcs-"));

/** What befalls someone depends on what was said of them before, and never on their name. */
const FATES = [
  ["kill", 1, "arrest"],
  ["rescue", 1, "praise"],
  ["wound", 3, "pity"],
];

function story(seed, episodes) {
  const random = new Random(seed);
  const sentences = [];
  const links = [];
  for (let episode = 0; episode < episodes; episode++) {
    const [subject, object] = random.sample(NAMES, 2);
    const [deed, word, verb] = random.pick(FATES);
    links.push({
      antecedent: { sentence: sentences.length, word },
      anaphor: { sentence: sentences.length + 1, word: 3 },
    });
    sentences.push(clause(subject, deed, object), clause("people", verb, "him"));
    sentences.push(clause(random.pick(["ape", "monkey"]), "eat", random.pick(["fig", "banana"])));
    sentences.push(clause(random.pick(NAMES), "wind", random.pick(["watch", "clock"])));
  }
  return { sentences, links };
}

const corpus = [story(1, 150)];
const trained = await trainVectors(corpus, SMALL);
const slot = (verb, field) => phrase("", ["ARG", field, phrase(`${verb}/VERB`)]);

describe.each(["default", "paper"])("the %s recipe", async (recipe) => {
  const { vectors } = recipe === "default" ? trained : await trainVectors(corpus, { ...SMALL, recipe });
  const prefers = (place, a, b) => expect(fit(vectors, place, a)).toBeGreaterThan(fit(vectors, place, b));

  it("learns what fits a slot, role by role", () => {
    const [banana, watch, monkey] = ["banana", "watch", "monkey"].map((noun) => phrase(`${noun}/NOUN`));
    prefers(slot("eat", "COMP"), banana, watch);
    prefers(slot("eat", "COMP"), banana, monkey);
    prefers(slot("eat", "SUBJ"), monkey, banana);
  });
});

it("passes the context tasks only by way of links, and is blind to roles without matrices", async () => {
  const scores = async ({ vectors }) => {
    const results = await evaluateVectors(vectors, { documents: [story(2, 100), story(3, 100)] });
    return (task, depth) => results.find((each) => each.task === task && each.contextDepth === depth).accuracy;
  };
  const full = await scores(trained);
  expect(full("CSPD-X", 0)).toBe(50);
  // A third of the false fillers did the same deed, so the best score is 83.
  expect(full("CSPD-X", 1)).toBeGreaterThan(75);
  const unlinked = await trainVectors([{ sentences: corpus[0].sentences }], SMALL);
  expect((await scores(unlinked))("CSPD-X", 1)).toBeLessThan(65);
  const withoutMatrices = await trainVectors(corpus, { ...SMALL, matrices: false });
  expect((await scores(withoutMatrices))("CSPD-swap", 1)).toBe(50);
});

it("goes on from a checkpoint to the very model of an unbroken run", async () => {
  const options = { ...SMALL, epochs: 2, checkpoint: join(folder, "checkpoint") };
  const interrupt = ({ done }) => {
    if (done === 6) throw new Error("interrupted");
  };
  await expect(trainVectors(corpus, { ...options, onProgress: interrupt })).rejects.toThrow("interrupted");
  const resumed = await trainVectors(corpus, options);
  const unbroken = await trainVectors(corpus, { ...options, checkpoint: undefined });
  expect(resumed.paths).toBeLessThan(unbroken.paths);
  expect(resumed.vectors.toBytes()).toEqual(unbroken.vectors.toBytes());
  await expect(trainVectors([story(2, 50)], options)).rejects.toThrow(/another corpus or other settings/);
});

it("learns on two threads too", async () => {
  const { vectors } = await trainVectors([story(1, 2000)], { ...SMALL, epochs: 1, commonShare: 0.001, threads: 2 });
  const [fig, clock] = ["fig", "clock"].map((noun) => fit(vectors, slot("eat", "COMP"), phrase(`${noun}/NOUN`)));
  expect(fig).toBeGreaterThan(clock + 0.3);
});

it("starts from given word vectors", async () => {
  const startVectors = join(folder, "start.txt");
  writeFileSync(startVectors, "ape 1 0 0\nwatch 1 0 0\nfig -1 1 0\n");
  const { vectors } = await trainVectors(corpus, { ...SMALL, vectorRate: 1e-6, epochs: 1, startVectors });
  expect(cosine(vectors.query(phrase("ape/NOUN")), vectors.query(phrase("watch/NOUN")))).toBeCloseTo(1, 2);
});

it("refuses a corpus with nothing to learn", async () => {
  await expect(trainVectors([{ sentences: [] }])).rejects.toThrow(/no two connected content words/);
});

describe("ratings", () => {
  const { vectors } = trained;
  const evaluate = (task, name, text) => {
    writeFileSync(join(folder, name), text);
    return evaluateVectors(vectors, { [task]: [join(folder, name)] });
  };

  it("follow the relation that a file's name gives", async () => {
    const text = "eat\tfig\t9\neat\tape\t1\n";
    expect(await evaluate("plausibility", "dobj.txt", text)).toMatchObject([{ spearman: expect.closeTo(1) }]);
    expect(await evaluate("plausibility", "nsubj.txt", text)).toMatchObject([{ spearman: expect.closeTo(-1) }]);
    await expect(evaluate("plausibility", "pairs.txt", text)).rejects.toThrow(/which relation/);
  });

  it("compare phrases, and name the line of a bad one", async () => {
    const eatFig = "fig/NOUN ARG COMP + eat/VERB";
    const text = `7\t${eatFig}\tbanana/NOUN ARG COMP + eat/VERB\n1\t${eatFig}\tclock/NOUN ARG COMP + wind/VERB\n`;
    expect(await evaluate("similarity", "a.txt", text)).toMatchObject([{ spearman: expect.closeTo(1) }]);
    await expect(evaluate("similarity", "b.txt", `${text}3\ta + b\tc\n`)).rejects.toThrow(/b\.txt:3: .*not a phrase/);
  });
});
