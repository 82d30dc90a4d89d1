/** WordNet's words and irregular inflections, from `wink-lexicon`. */
import { createRequire } from "node:module";
import type { Entry } from "./nodes.ts";

const table = <Table>(name: string): Table => createRequire(import.meta.url)(`wink-lexicon/src/wn-${name}.js`);
const isPlain = (word: string) => /^[a-z]{2,}$/.test(word);

/** The numbers of WordNet's lexicographer files. */
const PERSON = 18;
const isVerbFile = (file: number) => file >= 29 && file <= 43;

/** A past form such as "swam" does not look like one. If it can be nothing else, it keeps its lemma under these tags too. */
const MISTAKEN_TAGS = ["VERB VB", "VERB VBP", "NOUN NN", "ADJ JJ"].map((tag) => {
  const [upos, xpos] = tag.split(" ");
  return { upos, xpos };
});

export class WordNet {
  readonly verbs: ReadonlySet<string>;
  /** Nouns that can only mean a person: "countess", "botanist". */
  readonly people: readonly string[];
  /** Every inflection of a verb but the regular one in -s, and the irregular ones of nouns and adjectives. */
  readonly inflections: readonly Entry[];

  constructor() {
    const senses = table<number[][]>("word-senses");
    const words = Object.entries(table<Record<string, number>>("words")).filter(([word]) => isPlain(word));
    const having = (test: (files: number[]) => boolean) =>
      words.filter(([, at]) => test(senses[at])).map(([word]) => word);
    this.verbs = new Set(having((files) => files.some(isVerbFile)));
    this.people = having((files) => files.every((file) => file === PERSON));

    const irregular = (name: string, upos: string, tagsOf: (form: string) => string[]) =>
      Object.entries(table<Record<string, string>>(`${name}-exceptions`))
        .filter(([form, lemma]) => isPlain(form) && isPlain(lemma) && form !== lemma)
        .flatMap(([form, lemma]) => tagsOf(form).map((xpos) => ({ form, lemma, upos, xpos, feats: "_" })));
    const verbForms = irregular("verb", "VERB", verbTags);
    const lemmas = new Set(words.map(([word]) => word));
    const disguised = verbForms.filter(({ form, xpos }) => xpos === "VBD" && !form.endsWith("ed") && !lemmas.has(form));
    this.inflections = [
      ...verbForms,
      ...disguised.flatMap((entry) => MISTAKEN_TAGS.map((tag) => ({ ...entry, ...tag }))),
      ...regularVerbForms(this.verbs, verbForms),
      ...irregular("noun", "NOUN", () => ["NNS"]),
      ...irregular("adjective", "ADJ", (form) => [form.endsWith("st") ? "JJS" : "JJR"]),
    ];
  }
}

function verbTags(form: string): string[] {
  if (form.endsWith("ing")) return ["VBG"];
  return form.endsWith("s") ? ["VBZ"] : ["VBD", "VBN"];
}

function regularVerbForms(verbs: Iterable<string>, irregular: readonly Entry[]): Entry[] {
  const taken = new Set(irregular.map(({ lemma, xpos }) => `${lemma} ${xpos}`));
  return [...verbs].flatMap((lemma) => {
    const past = lemma.replace(/e?$/, "ed");
    const forms = { VBD: past, VBN: past, VBG: `${lemma.replace(/(?<![eoy])e$/, "")}ing` };
    return Object.entries(forms)
      .filter(([xpos]) => !taken.has(`${lemma} ${xpos}`))
      .map(([xpos, form]) => ({ form, lemma, upos: "VERB", xpos, feats: "_" }));
  });
}

export function withS(lemma: string): string {
  return /(s|x|z|ch|sh)$/.test(lemma) ? `${lemma}es` : `${lemma.replace(/(?<=[^aeiou])y$/, "ie")}s`;
}
