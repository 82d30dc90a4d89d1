import type { Random } from "@espalier/tensor";
import { childLists, type Sentence, type Word } from "@espalier/trees";
import { namesByCountry } from "./names.ts";
import { capitalised, type Entry, entryOf, type Node, type Phrase } from "./nodes.ts";
import { type WordNet, withS } from "./wordnet.ts";

/** How often a word is one that its spelling does not give away, so that the parser learns to tell from the structure. */
const MISLEADING_SHARE = 0.3;
/** How often a surname is an ordinary word, as "Long" and "Manning" are. */
const PLAIN_SURNAME_SHARE = 0.3;
const SINGULAR_PAST = "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin";
const PLURAL_PRESENT = "Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin";

/** Classes that are spelled like a larger one. */
const DERIVED_CLASSES: Readonly<Record<string, readonly [source: string, xpos: string, feats: string]>> = {
  VBP: ["VB", "VBP", PLURAL_PRESENT],
  "VBP:intransitive": ["VB:intransitive", "VBP", PLURAL_PRESENT],
  "VB:imperative": ["VB", "VB", "Mood=Imp|VerbForm=Fin"],
  "VBN:perfect": ["VBN", "VBN", "Tense=Past|VerbForm=Part"],
};

const MARKS: Readonly<Record<string, Partial<Node>>> = {
  ".": { xpos: "." },
  "?": { xpos: "." },
  ",": { xpos: "," },
  ":": { xpos: ":" },
  "-": { xpos: "HYPH", noSpaceAfter: true },
  "/": { upos: "SYM", xpos: "SYM", noSpaceAfter: true },
};

/** `A` is a capital, `a` a small letter and `9` a digit. */
const CODE_SHAPES = [
  "A999A",
  "A99A",
  "AA999",
  "A9A9",
  "AA99AA",
  "AAA9",
  "A9999",
  "A9A",
  "AA9999A",
  "A99AA9",
  "a99a",
  "aa99aa",
];

const properNoun = (form: string): Entry => ({ form, lemma: form, upos: "PROPN", xpos: "NNP", feats: "Number=Sing" });

/** The words that fill a grammar's slots. */
export class Lexicon {
  /** Every occurrence, by `form/XPOS`. */
  readonly #occurrences = new Map<string, Word[]>();
  /** The phrases of each open class, each once. */
  readonly #classes = new Map<string, (readonly Word[])[]>();
  readonly #literals = new Map<string, Entry>();
  readonly #classified = new Set<string>();

  /** For some classes, words that are as often something else, or that lack the usual ending. */
  readonly #misleading: Readonly<Record<string, readonly Pick<Entry, "form" | "lemma">[]>>;
  readonly #roles: readonly string[];
  readonly #firstNames = namesByCountry("first_name");
  readonly #surnames = namesByCountry("last_name");

  constructor(
    treebank: readonly Sentence[],
    wordNet: WordNet,
    private readonly random: Random,
  ) {
    for (const sentence of treebank) {
      const children = childLists(sentence);
      for (const word of sentence.words) {
        if (/Typo|Style/.test(word.feats)) continue;
        const key = `${word.form.toLowerCase()}/${word.xpos}`;
        if (!this.#occurrences.get(key)?.push(word)) this.#occurrences.set(key, [word]);
        if (/Abbr|Foreign/.test(word.feats) && word.deprel !== "nmod:desc") continue;
        this.#classify(
          word,
          children[word.id].map((id) => sentence.words[id - 1]),
        );
      }
    }
    const lemmas = ["NN", "NNS", "VB"].flatMap((name) => this.#classes.get(name) ?? []).map(([{ lemma }]) => lemma);
    const nouns = new Set(["NN", "NNS"].flatMap((name) => this.#classes.get(name) ?? []).map(([{ lemma }]) => lemma));
    // WordNet's people include the famous, in lower case.
    this.#roles = wordNet.people.filter((noun) => nouns.has(noun) || /(ist|ess)$/.test(noun));
    const verbs = [...new Set(lemmas)].filter((lemma) => wordNet.verbs.has(lemma));
    const bare = verbs.filter((lemma) => nouns.has(lemma)).map((lemma) => ({ form: lemma, lemma }));
    const plural = bare.map(({ lemma }) => ({ form: withS(lemma), lemma }));
    const strong = wordNet.inflections.filter(
      ({ form, lemma, xpos }) => xpos === "VBD" && !form.startsWith(lemma.slice(0, -1)),
    );
    // WordNet does not tell "swam" from "swum", and their endings nearly do.
    const past = strong.filter(({ form }) => !/(n|ne|u[mn][gk]?)$/.test(form));
    const present = verbs.map((lemma) => ({ form: withS(lemma), lemma }));
    this.#misleading = { NN: bare, VB: bare, NNS: plural, VBZ: present, VBD: past, "VBD:intransitive": past };
  }

  #classify(word: Word, children: readonly Word[]): void {
    const add = (name: string, words: readonly Word[]) => {
      const key = [name, ...words.map(({ form }) => form)].join(" ");
      if (this.#classified.has(key)) return;
      this.#classified.add(key);
      if (!this.#classes.get(name)?.push(words)) this.#classes.set(name, [words]);
    };
    const has = (deprel: string) => children.some((child) => child.deprel === deprel);
    if (word.upos === "PROPN" && word.deprel === "nmod:desc" && word.head > word.id && /^[A-Z][a-z]/.test(word.form))
      add("TITLE", [word]);
    else if (word.upos === "PROPN" && /^(nsubj|obj|obl|nmod)$/.test(word.deprel) && !has("det")) {
      const name = [word, ...children.filter(({ deprel }) => deprel === "flat" || deprel === "compound")];
      if (name.every(({ form, xpos }) => xpos === "NNP" && /^[A-Z][a-z]+$/.test(form)) && name.length < 3) {
        add(
          "NAME",
          name.toSorted((a, b) => a.id - b.id),
        );
      }
    } else if (word.upos === "NUM" && /^(\d+|two|three|five|ten)$/.test(word.form)) add("CD", [word]);
    else if (!/^[a-z]{3,}$/.test(word.form) || /^(more|most|less|least|fewer|many|much)$/.test(word.form)) return;
    else if (word.upos === "NOUN" || word.upos === "ADJ") add(word.xpos, [word]);
    else if (word.upos === "VERB" && !/Imp|Sub/.test(word.feats) && !has("compound:prt")) {
      const isTransitive = word.xpos === "VBN" ? has("nsubj:pass") : has("obj");
      const verb = word.xpos === "VBD" ? { ...word, feats: SINGULAR_PAST } : word;
      if (isTransitive) add(word.xpos, [verb]);
      if (!isTransitive && has("obl") && has("nsubj")) add(`${word.xpos}:intransitive`, [verb]);
    }
  }

  openClass(name: string): Phrase {
    if (name in MARKS)
      return [{ form: name, lemma: name, upos: "PUNCT", xpos: "_", feats: "_", noSpaceBefore: true, ...MARKS[name] }];
    const made = this.#madeUp(name);
    if (made) return [made];
    if (name in DERIVED_CLASSES) {
      const [source, xpos, feats] = DERIVED_CLASSES[name];
      return [{ ...this.openClass(source)[0], xpos, feats }];
    }
    const words = this.#draw(name);
    if (name in this.#misleading && this.random.next() < MISLEADING_SHARE) {
      const { form, lemma } = this.random.pick(this.#misleading[name]);
      return [{ ...entryOf(words[0]), form, lemma }];
    }
    const nodes: Phrase = words.map(entryOf);
    words.forEach(({ head, deprel }, at) => {
      Object.assign(nodes[at], words.length > 1 && { head: nodes[words.findIndex(({ id }) => id === head)], deprel });
    });
    return nodes;
  }

  #draw(name: string): readonly Word[] {
    return this.random.pick(this.#classes.get(name) ?? []);
  }

  /** A word of one of the classes that do not come from the treebank alone. */
  #madeUp(name: string): Entry | undefined {
    const { random } = this;
    const from = (lists: readonly string[][]) => random.pick(random.pick(lists));
    const spell = (shape: string) =>
      shape.replace(/./g, (kind) =>
        String.fromCharCode(kind === "9" ? 48 + random.next() * 10 : kind.charCodeAt(0) + random.next() * 26),
      );
    switch (name) {
      case "FIRST":
        return properNoun(from(this.#firstNames));
      case "DOUBLE":
        return properNoun(`${from(this.#firstNames)}-${from(this.#firstNames)}`);
      case "INITIAL":
        return properNoun(`${spell("A")}.`);
      case "SURNAME":
        return properNoun(from(this.#surnames));
      case "LAST":
        if (random.next() >= PLAIN_SURNAME_SHARE) return this.#madeUp("SURNAME");
        return properNoun(capitalised(this.#draw(random.pick(["NN", "NNS", "JJ", "VBG"]))[0].form));
      case "ROLE":
        return { ...properNoun(random.pick(this.#roles)), upos: "NOUN", xpos: "NN" };
      case "TITLE":
        return random.next() < MISLEADING_SHARE ? properNoun(capitalised(random.pick(this.#roles))) : undefined;
      case "CODE":
        return properNoun(spell(random.pick(CODE_SHAPES)));
      case "VERSION":
        return properNoun(this.#draw("NN")[0].form.slice(0, 4) + spell("9"));
      default:
        return undefined;
    }
  }

  /** A word as the treebank most often annotates it, in this relation where it has that. */
  literal(symbol: string, relation: string): Node {
    const [forms, xpos, pattern = ""] = symbol.split("/");
    const form = this.random.pick(forms.split("|"));
    const key = `${form}/${xpos}/${pattern} ${relation}`;
    const entry = this.#literals.get(key) ?? this.#commonest(form, xpos, pattern, relation);
    this.#literals.set(key, entry);
    return { ...entry, isClitic: xpos === "POS" };
  }

  #commonest(form: string, xpos: string, pattern: string, relation: string): Entry {
    const isAuxiliary = /^(aux|cop)/.test(relation);
    const fitting = (this.#occurrences.get(`${form}/${xpos}`) ?? []).filter(
      ({ feats, upos }) => feats.includes(pattern) && (upos === "AUX") === isAuxiliary,
    );
    const inRelation = fitting.filter(({ deprel }) => deprel === relation);
    const counts = new Map<string, number>();
    for (const word of (inRelation.length > 0 ? inRelation : fitting).slice(0, 50)) {
      const entry = JSON.stringify({ ...entryOf(word), form });
      counts.set(entry, (counts.get(entry) ?? 0) + 1);
    }
    if (counts.size === 0) throw new Error(`The treebank has no ${form}/${xpos} with "${pattern}" as ${relation}.`);
    return JSON.parse([...counts].sort(([, a], [, b]) => b - a)[0][0]);
  }
}
