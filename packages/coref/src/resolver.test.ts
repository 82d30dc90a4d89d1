import { parseConllu } from "@espalier/trees";
import fc from "fast-check";
import { expect, it } from "vitest";
import { loadResolver } from "./node/files.ts";
import { withChains } from "./output/corefud.ts";
import { replacePronouns } from "./output/replace.ts";
import { Resolver } from "./resolver.ts";
import { allExamples, example } from "./testing/examples.ts";

const resolver = await loadResolver();
const antecedents = (id, using = resolver) =>
  using.resolve(example(id)).map(({ antecedent }) => antecedent?.text ?? null);

it.each([
  ["monkey", ["a banana"]],
  ["couple", ["Mia and Tom"]],
  ["vase", [null]],
  ["pilot", ["Ola Berg"]],
  ["planet", ["Which planet"]],
  ["binding", ["Peter", "Peter"]],
])("resolves the %s example", (id, expected) => {
  expect(antecedents(id)).toEqual(expected);
});

it("finds a dummy", () => {
  expect(resolver.resolve(example("weather"))).toMatchObject([{ dummy: true, link: null, antecedent: null }]);
});

it("gives a pronoun that comes first an antecedent but no link", () => {
  expect(resolver.resolve(example("fronted"))).toMatchObject([{ link: null, antecedent: { text: "Anna" } }]);
});

it("lets the vectors change an antecedent, and says what they added", () => {
  const plain = new Resolver(resolver.ranker, undefined, resolver.linker, resolver.contextRanker);
  const blind = new Resolver(resolver.ranker);
  expect(antecedents("ate", blind)).toEqual(antecedents("read", blind));
  expect([antecedents("ate"), antecedents("read")]).toEqual([["a cake"], ["a book"]]);

  const [before, after] = [plain, resolver].map((each) => each.resolve(example("ate"))[0].candidates);
  for (const { mention, score, dcs } of after) {
    expect(score - dcs).toBeCloseTo(before.find((other) => other.mention.text === mention.text).score, 3);
  }
});

it("takes a reflexive to stress the noun that it hangs on", () => {
  const rows = ["Town town NOUN 3 nsubj", "itself itself PRON 1 nmod:unmarked", "grew grow VERB 0 root"].map(
    (row, at) => {
      const [form, lemma, upos, head, deprel] = row.split(" ");
      return `${[at + 1, form, lemma, upos, "_", "_", head, deprel, "_", "_"].join("\t")}\n`;
    },
  );
  expect(resolver.resolve({ sentences: parseConllu(rows.join("")) })).toMatchObject([{ link: { text: "Town" } }]);
});

it("flags German, and leaves it alone", () => {
  expect(resolver.resolve(example("german"))).toEqual([]);
  expect(allExamples.filter((each) => resolver.foreignSentences(each).length > 0)).toEqual([example("german")]);
});

it("is blind to gold mentions, enhanced edges and comments", () => {
  const document = example("forms");
  const marked = document.sentences.map((sentence) => ({
    ...sentence,
    comments: ["# newpar", "# s_type = q"],
    words: sentence.words.map((word) => ({ ...word, deps: "1:ref", misc: `Entity=(e1)|${word.misc}` })),
  }));
  expect(resolver.resolve({ sentences: marked })).toEqual(resolver.resolve(document));
});

/** Each pronoun is in its own entity's chain or in none, once, with the confidence of its resolution. */
function expectChainsToAgree(document, resolutions) {
  const { pronouns, entities, unlinked } = resolver.chains(document);
  expect(pronouns).toEqual(resolutions);
  const decided = [...entities, { id: null, mentions: unlinked }].flatMap(({ id, mentions }) =>
    mentions.flatMap((mention) => (mention.odds ? { id, ...mention } : [])),
  );
  expect(decided).toHaveLength(resolutions.length);
  for (const { pronoun, entity, confidence } of resolutions) {
    const { id, odds } = decided.find(({ sentence, word }) => sentence === pronoun.sentence && word === pronoun.word);
    expect(odds.candidates.reduce((sum, { probability }) => sum + probability, odds.none)).toBeCloseTo(1, 4);
    if (entity === null) continue;
    expect(id).toBe(entity);
    expect(odds.candidates.find((each) => each.entity === id).probability).toBe(confidence);
  }
}

it("gives whole chains, with the names that no pronoun leads to", () => {
  const { entities } = resolver.chains(example("binding"));
  const peter = entities.find(({ name }) => name === "Peter");
  expect(peter.mentions.map(({ text }) => text)).toEqual(["Peter", "Peter", "himself", "him"]);
  expect(resolver.chains(example("weather"))).toMatchObject({ entities: [], unlinked: [{ odds: { dummy: true } }] });
  for (const document of allExamples) expectChainsToAgree(document, resolver.resolve(document));
});

it("gives well-formed answers on any tree, however wrong", () => {
  const pool = allExamples.flatMap(({ sentences }) => sentences.flatMap(({ words }) => words));
  const relations = [...new Set([...pool.map(({ deprel }) => deprel), "acl:relcl", "advcl", "expl"])];
  const sentence = fc
    .array(fc.tuple(fc.constantFrom(...pool), fc.constantFrom(...relations), fc.nat(), fc.nat()), { minLength: 1 })
    .map((drawn) => {
      // Each word hangs on one that comes before it in a random order, so the tree may well cross itself.
      const order = drawn.map((_, at) => at).sort((a, b) => drawn[a][3] - drawn[b][3]);
      const words = drawn.map(([word, deprel, pick], at) => {
        const rank = order.indexOf(at);
        return { ...word, id: at + 1, deprel, head: rank === 0 ? 0 : order[pick % rank] + 1 };
      });
      return { comments: [], words, multiwordTokens: [], emptyNodes: [] };
    });
  fc.assert(
    fc.property(fc.array(sentence, { minLength: 1, maxLength: 4 }), (sentences) => {
      const resolutions = resolver.resolve({ sentences });
      for (const { pronoun, link, antecedent, confidence, candidates } of resolutions) {
        if (link) expect(100 * link.sentence + link.word).toBeLessThan(100 * pronoun.sentence + pronoun.word);
        if (antecedent) expect(antecedent.first <= antecedent.word && antecedent.word <= antecedent.last).toBe(true);
        expect(antecedent?.kind).not.toBe("pronoun");
        expect(confidence >= 0 && confidence <= 1.0001).toBe(true);
        expect(candidates.reduce((sum, { probability }) => sum + probability, 0)).toBeLessThan(1.0001);
      }
      replacePronouns({ sentences }, resolutions, 0);
      withChains({ sentences }, resolutions);
      expectChainsToAgree({ sentences }, resolutions);
    }),
    { seed: 1, numRuns: 400 },
  );
});
