import type { Document } from "@espalier/trees";
import { type Lexicon, Sense } from "../lexicon/lexicon.ts";
import { Entity, EntityIndex } from "./entities.ts";
import { Parse, Quotations } from "./parse.ts";
import { findPhrases, type Phrase } from "./phrases.ts";
import type { Family } from "./pronouns.ts";

/** These bound the work for a pronoun, so that time is linear in a document's length. */
const MAX_CANDIDATES = 24;
const MAX_LOOK_BACK = 300;
/** Past this many candidates, only each entity's latest mention and latest noun are kept. */
const NEAR_CANDIDATES = 8;

/** A phrase that has been read, with what it refers to. */
export interface Referent {
  readonly phrase: Phrase;
  entity: Entity;
  /** The noun phrase that its chain leads back to: itself, unless it is a pronoun or an apposition. */
  noun: Referent | undefined;
  /** For a pronoun, the probability that it had no antecedent among its candidates. */
  doubt: number;
}

/** A pronoun that waits for its antecedent. */
export interface Anaphor {
  readonly referent: Referent;
  readonly family: Family;
  /** Earlier mentions, nearest first; then subjects that follow it, as in "In her speech, Berg said so". */
  readonly candidates: readonly Referent[];
}

/** Reads a document from left to right, and keeps track of its entities. */
export class Discourse {
  /** The entities that last spoke, latest first. */
  speakers: Entity[] = [];
  readonly latestPronouns: Partial<Record<Family, Referent>> = {};
  readonly referents: Referent[] = [];
  /** How often each noun occurs in the whole document. */
  readonly nounCounts = new Map<string, number>();
  readonly #index = new EntityIndex();
  /** The current sentence's phrases by word ID, and those of them that have an entity yet. */
  #phrases: Phrase[] = [];
  #placed = new Map<Phrase, Referent>();

  constructor(
    readonly document: Document,
    readonly lexicon: Lexicon,
  ) {
    for (const { words } of document.sentences) {
      for (const { upos, lemma } of words) {
        if (upos === "NOUN" || upos === "PROPN") this.nounCounts.set(lemma, (this.nounCounts.get(lemma) ?? 0) + 1);
      }
    }
  }

  /** Yields each pronoun in turn. One that the caller does not `link` before going on starts an entity of its own. */
  *anaphors(): Generator<Anaphor> {
    const quotations = new Quotations();
    let offset = 0;
    for (const [index, sentence] of this.document.sentences.entries()) {
      const phrases = findPhrases(new Parse(sentence, index, offset, quotations.read(sentence)), this.lexicon);
      offset += sentence.words.length;
      this.#phrases = [];
      this.#placed = new Map();
      for (const phrase of phrases) this.#phrases[phrase.head.id] = phrase;
      for (const phrase of phrases) {
        const referent = this.#place(phrase);
        const { family } = phrase;
        if (family) {
          yield { referent, family, candidates: [...this.#earlier(phrase, family), ...this.#later(phrase, family)] };
          this.latestPronouns[family] = referent;
        }
        referent.entity.record(phrase);
        this.referents.push(referent);
        if (phrase.speaks) this.speakers = [referent.entity, ...this.speakers.slice(0, 2)];
      }
    }
  }

  link({ referent }: Anaphor, antecedent: Referent | undefined, doubt = 0): void {
    referent.doubt = doubt;
    if (!antecedent) return;
    referent.entity = antecedent.entity;
    referent.noun = antecedent.noun;
  }

  /** Whether another entity bears this name too. */
  isShared(name: Phrase): boolean {
    return this.#index.namesakes(name).length > 1;
  }

  /** The entity of a word of the current sentence, if it has one yet. */
  entityAt(id: number | undefined): Entity | undefined {
    return id === undefined ? undefined : this.#placed.get(this.#phrases[id])?.entity;
  }

  #place(phrase: Phrase): Referent {
    const placed = this.#placed.get(phrase);
    if (placed) return placed;
    const same = this.#sameAs(phrase);
    const entity = phrase.family ? new Entity(phrase) : this.#index.place(phrase, same?.entity);
    const referent: Referent = { phrase, entity, noun: undefined, doubt: 0 };
    if (!phrase.family) referent.noun = (phrase.kind !== "name" && same?.noun) || referent;
    this.#placed.set(phrase, referent);
    return referent;
  }

  /** The phrase that an apposition or a predicate noun renames. */
  #sameAs({ parse, head, role, kind, isPlural }: Phrase): Referent | undefined {
    if (kind === "pronoun" || kind === "coordination") return undefined;
    const isPlain = role === "predicate" && !parse.dependent(head, "case") && parse.marker(head, "advmod") !== "not";
    const other = head.deprel === "appos" ? parse.head(head) : isPlain ? parse.dependent(head, "nsubj") : undefined;
    const same = other && this.#placed.get(this.#phrases[other.id]);
    const isVague = same?.phrase.kind === "question" || (same?.phrase.head.upos === "PRON" && !same.phrase.family);
    return same && same.phrase.isPlural === isPlural && !isVague ? same : undefined;
  }

  #earlier(pronoun: Phrase, family: Family): Referent[] {
    const candidates: Referent[] = [];
    const end = Math.max(0, this.referents.length - MAX_LOOK_BACK);
    for (let at = this.referents.length - 1; at >= end && candidates.length < MAX_CANDIDATES; at--) {
      const referent = this.referents[at];
      const { phrase, entity } = referent;
      const isNear = candidates.length < NEAR_CANDIDATES || pronoun.parse.index - phrase.parse.index <= 1;
      const isWanted = isNear || phrase === entity.latest || phrase === entity.latestNoun;
      if (isWanted && phrase.position < pronoun.position && mayBe(family, phrase)) candidates.push(referent);
    }
    return candidates;
  }

  #later({ parse, head, clauses }: Phrase, family: Family): Referent[] {
    const subjects = new Set(clauses.map((clause) => parse.subjectOf(clause)));
    return [...subjects].flatMap((subject) => {
      const phrase = subject && subject.id > head.id && !parse.covers(subject, head) && this.#phrases[subject.id];
      return phrase && !phrase.family && mayBe(family, phrase) ? this.#place(phrase) : [];
    });
  }
}

/** Rules out only what is next to impossible. Agreement otherwise is the ranker's to weigh. */
function mayBe(family: Family, { family: other, kind, isPlural, meaning, head }: Phrase): boolean {
  if (other) return other === family || (family === "they" && other === "it");
  const isPerson = meaning.person >= 90;
  switch (family) {
    case "it":
      return kind === "name" ? meaning.evidence !== "title" : !isPlural && !(isPerson && meaning.gender !== 0);
    case "they":
      return (
        isPlural || kind === "name" || meaning.sense === Sense.group || meaning.person >= 30 || head.upos !== "NOUN"
      );
    default:
      if (kind === "name") return true;
      return !isPlural && (meaning.person !== 0 || meaning.sense === Sense.animal);
  }
}
