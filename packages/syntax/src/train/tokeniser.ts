import type { Random } from "@espalier/tensor";
import type { Sentence } from "@espalier/trees";
import { foldForm } from "../characters.ts";
import { SHORT_WORD } from "../segment/abbreviations.ts";
import { type Atom, atomsOf } from "../segment/atoms.ts";
import { type MultiwordRules, MultiwordSplitter } from "../segment/multiword.ts";
import { boundaryFeatures, boundaryScore, type TokeniserData } from "../segment/tokeniser.ts";
import { Tallies, Tally } from "../tally.ts";
import { type WrittenToken, writtenTokens } from "../written-tokens.ts";

const EPOCHS = 8;
const MARGIN = 8;
/**
 * An ending counts as a clitic if the treebank splits it off at least this many distinct tokens, and off at least
 * `CLITIC_SHARE` of the distinct tokens that have the ending.
 */
const CLITIC_HOSTS = 3;
const CLITIC_SHARE = 0.6;

interface Boundary {
  readonly atoms: readonly Atom[];
  readonly at: number;
  readonly features: readonly number[];
  readonly sign: 1 | -1;
}

export function trainTokeniser(sentences: readonly Sentence[], random: Random): TokeniserData {
  const tokens = sentences.flatMap(writtenTokens);
  const boundaries = boundariesOf(tokens).concat(impliedSentenceEnds(tokens));
  const inner = sentences.flatMap(({ words }) => words.slice(0, -2).map(({ form }) => form));
  const abbreviations = inner.filter((form) => form.endsWith(".") && SHORT_WORD.test(form.slice(0, -1)));
  const joinsInnerStops = abbreviations.length > inner.filter((form) => form === ".").length;
  return { ...averagedPerceptron(boundaries, random), multiwords: multiwordRules(tokens), joinsInnerStops };
}

function boundariesOf(tokens: readonly WrittenToken[]): Boundary[] {
  const boundaries: Boundary[] = [];
  let run = "";
  const ends = new Set<number>();
  tokens.forEach(({ form, spaceAfter }, index) => {
    run += form;
    ends.add(run.length);
    if (!spaceAfter && index + 1 < tokens.length) return;
    const atoms = atomsOf(run);
    let end = 0;
    for (let at = 1; at < atoms.length; at++) {
      end += atoms[at - 1].length;
      const features = boundaryFeatures(atoms, at, tokens[index + 1]?.form);
      boundaries.push({ atoms, at, features, sign: ends.has(end) ? 1 : -1 });
    }
    run = "";
    ends.clear();
  });
  return boundaries;
}

/**
 * Makes extra examples that split a full stop off a word that is commoner without one. Thus "Sun." is learned as "Sun"
 * and a stop, and not as short for Sunday.
 */
function impliedSentenceEnds(tokens: readonly WrittenToken[]): Boundary[] {
  const counts = Tally.of(tokens.map(({ form }) => form));
  return [...counts].flatMap(([form, count]) => {
    const atoms = count > (counts.get(`${form}.`) ?? Infinity) && form.length > 1 ? atomsOf(`${form}.`) : [];
    if (atoms.length !== 2) return [];
    const ends = ["", "X"].map(
      (next): Boundary => ({ atoms, at: 1, features: boundaryFeatures(atoms, 1, next), sign: 1 }),
    );
    return Array.from({ length: count }, () => ends).flat();
  });
}

function averagedPerceptron(boundaries: Boundary[], random: Random): Pick<TokeniserData, "features" | "weights"> {
  const weights = new Map<number, number>();
  const averages = new Map<number, number>();
  const steps = EPOCHS * boundaries.length;
  let step = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { atoms, at, features, sign } of random.shuffle(boundaries)) {
      // An update's weight in the average is the share of training that is still to come.
      const share = 1 - step++ / steps;
      if (sign * boundaryScore(weights, features, atoms, at) > MARGIN) continue;
      for (const feature of features) {
        weights.set(feature, (weights.get(feature) ?? 0) + sign);
        averages.set(feature, (averages.get(feature) ?? 0) + sign * share);
      }
    }
  }
  return { features: Int32Array.from(averages.keys()), weights: Float32Array.from(averages.values()) };
}

function multiwordRules(tokens: readonly WrittenToken[]): MultiwordRules {
  const analyses = new Tallies<string>();
  // Typos that the treebank splits, such as "plumbers" for "plumber's", are left out, or every plural would be split.
  const isTypo = ([host, ending]: WrittenToken["words"]) =>
    ending?.form === "s" && /^(NOUN|PROPN|VERB)$/.test(host.upos);
  for (const { form, words } of tokens.filter(({ words }) => !isTypo(words)))
    analyses.add(foldForm(form), words.map((word) => foldForm(word.form)).join("\t"));
  const usual = [...analyses].map(([token, tally]) => [token, tally.ranked()[0].split("\t")] as const);

  const endings = Tally.of(
    usual.flatMap(([token, words]) => (words.length > 1 && words.join("") === token ? words.slice(-1) : [])),
  );
  const clitics = endings
    .ranked(CLITIC_HOSTS)
    .filter((ending) => {
      const hosts = usual.filter(([token]) => token !== ending && token.endsWith(ending));
      return (endings.get(ending) ?? 0) >= CLITIC_SHARE * hosts.length;
    })
    .sort((a, b) => b.length - a.length);

  const byClitics = new MultiwordSplitter({ lexicon: [], clitics });
  return { clitics, lexicon: usual.filter(([token, words]) => words.length > 1 || byClitics.split(token).length > 1) };
}
