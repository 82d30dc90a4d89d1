import { isWhWord, lemmaOf, mainRelation } from "@espalier/dcs";
import { commentValue, featureValue, type Sentence, type Word } from "@espalier/trees";

const CLAUSE_RELATIONS = new Set(["root", "ccomp", "xcomp", "advcl", "acl", "csubj", "parataxis"]);

/** Limits on a word's listed ancestors and dependents, so that a degenerate tree costs no more than a real one. */
const MAX_CLIMB = 16;
const MAX_DEPENDENTS = 256;

/** A quotation that is still open after this many words is assumed to lack its closing mark, and ends there. */
const LONGEST_QUOTATION = 400;

/** Tracks which words are inside quotation marks, from sentence to sentence of a document. */
export class Quotations {
  #count = 0;
  #wordsLeft = 0;
  #openedBySingleMark = false;

  /** For each word ID, the number of the quotation that it stands in, or 0. */
  read({ words }: Sentence): number[] {
    const numbers = [0];
    for (const word of words) {
      if (word.upos === "PUNCT" && /^(["“”«»'‘’`]|``|'')$/.test(word.form)) this.#meet(word, words[word.id - 2]);
      numbers.push(this.#wordsLeft-- > 0 ? this.#count : 0);
    }
    return numbers;
  }

  #meet(mark: Word, previous: Word | undefined): void {
    const isOpen = this.#wordsLeft > 0;
    const isSingle = /^['‘’`]$/.test(mark.form);
    if (isOpen && isSingle !== this.#openedBySingleMark) return;
    const touches = (word: Word | undefined) => word !== undefined && featureValue(word.misc, "SpaceAfter") === "No";
    const bySpacing = touches(mark) === touches(previous) ? !isOpen : touches(mark);
    const opens = /[“«‘`]/.test(mark.form) || (/^["']$/.test(mark.form) && bySpacing);
    this.#wordsLeft = opens ? LONGEST_QUOTATION : 0;
    this.#openedBySingleMark = isSingle;
    if (opens) this.#count++;
  }
}

/** A sentence's dependency tree, with the lookups that the resolver needs. */
export class Parse {
  readonly words: readonly Word[];
  readonly speaker: string | undefined;
  readonly isQuestion: boolean;
  readonly hasQuotation: boolean;
  readonly hasVerb: boolean;
  readonly #dependents: Word[][];
  /** The first and last word of each word's subtree. */
  readonly #first: number[];
  readonly #last: number[];

  constructor(
    readonly sentence: Sentence,
    readonly index: number,
    /** How many words of the document come before this sentence. */
    readonly offset: number,
    /** The paragraph number, from 0. Blank lines separate paragraphs, so a document without text has only one. */
    readonly paragraph: number,
    readonly quotations: readonly number[],
    /** The words of the speaker label that opens the sentence: "Alice" in "Alice: I agree". */
    readonly label?: readonly Word[],
    /** The previous sentence's speaker, in a text with speaker labels. */
    lastSpeaker?: string,
  ) {
    const { words } = sentence;
    this.words = words;
    this.speaker = commentValue(sentence, "speaker") ?? label?.map(({ form }) => form).join(" ") ?? lastSpeaker;
    this.isQuestion = words.slice(-2).some(({ form }) => form.includes("?"));
    this.hasQuotation = quotations.some(Boolean);
    this.hasVerb = words.some(({ upos }) => upos === "VERB" || upos === "AUX");
    this.#dependents = quotations.map(() => []);
    for (const word of words) this.#dependents[word.head].push(word);
    this.#first = quotations.map((_, id) => id);
    this.#last = this.#first.slice();
    const topDown = [...this.#dependents[0]];
    for (const { id } of topDown) for (const dependent of this.#dependents[id]) topDown.push(dependent);
    for (const { id, head } of topDown.reverse()) {
      this.#first[head] = Math.min(this.#first[head], this.#first[id]);
      this.#last[head] = Math.max(this.#last[head], this.#last[id]);
    }
    for (const dependents of this.#dependents)
      if (dependents.length > MAX_DEPENDENTS) dependents.length = MAX_DEPENDENTS;
  }

  head(word: Word): Word | undefined {
    return word.head === 0 ? undefined : this.words[word.head - 1];
  }

  dependents(word: Word): readonly Word[] {
    return this.#dependents[word.id];
  }

  /** The first dependent with this relation, whatever its subtype. */
  dependent(word: Word, relation: string): Word | undefined {
    for (const dependent of this.#dependents[word.id]) {
      const { deprel } = dependent;
      if (deprel === relation || (deprel[relation.length] === ":" && deprel.startsWith(relation))) return dependent;
    }
    return undefined;
  }

  /** The lemma of the first dependent with this relation, or the empty string. */
  marker(word: Word, relation: string): string {
    const marker = this.dependent(word, relation);
    return marker ? lemmaOf(marker) : "";
  }

  first(word: Word): number {
    return this.#first[word.id];
  }

  last(word: Word): number {
    return this.#last[word.id];
  }

  covers(ancestor: Word, word: Word): boolean {
    return this.#first[ancestor.id] <= word.id && word.id <= this.#last[ancestor.id];
  }

  /** The word and its ancestors, upwards. */
  ancestors(word: Word): Word[] {
    const path = [word];
    for (let up = this.head(word); up && path.length < MAX_CLIMB; up = this.head(up)) path.push(up);
    return path;
  }

  isClause(word: Word): boolean {
    const relation = mainRelation(word);
    if (CLAUSE_RELATIONS.has(relation) || this.dependent(word, "cop")) return true;
    return relation === "conj" && (word.upos === "VERB" || this.dependent(word, "nsubj") !== undefined);
  }

  /** A clause's subject, or the word outside it that is its understood subject: "Ann" for "go" in "Ann wants to go". */
  subjectOf(start: Word): Word | undefined {
    for (const clause of this.ancestors(start)) {
      const own = this.dependent(clause, "nsubj");
      const head = this.head(clause);
      const relation = mainRelation(clause);
      if (relation === "acl" && (!own || isWhWord(own))) return head;
      if (own || !head) return own;
      const object = relation === "xcomp" && this.dependents(head).findLast(({ deprel }) => /^i?obj$/.test(deprel));
      if (object) return object;
      if (relation !== "conj" && relation !== "xcomp" && relation !== "advcl") break;
    }
    return undefined;
  }
}
