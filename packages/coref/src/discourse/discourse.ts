import type { Document } from "@espalier/trees";
import { type Lexicon, Sense } from "../lexicon/lexicon.ts";
import { Entity, EntityIndex } from "./entities.ts";
import { Parse, Quotations } from "./parse.ts";
import { findPhrases, Grade, type Phrase, Voice } from "./phrases.ts";
import type { Family } from "./pronouns.ts";

/** These bound the work for a pronoun, so that time is linear in a document's length. */
const MAX_CANDIDATES = { he: 14, she: 14, it: 24, they: 20 };
const MAX_LOOK_BACK = 300;
/** Past this many candidates, only each entity's latest mention and latest noun are kept. */
const NEAR_CANDIDATES = 6;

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
  readonly #nounCounts = new Map<string, number>();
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
        if (upos === "NOUN" || upos === "PROPN") this.#nounCounts.set(lemma, (this.#nounCounts.get(lemma) ?? 0) + 1);
      }
    }
  }

  /** Yields each pronoun in turn. One that the caller does not `link` before going on starts an entity of its own. */
  *anaphors(): Generator<Anaphor> {
    const quotations = new Quotations();
    let offset = 0;
    for (const [index, sentence] of this.document.sentences.entries()) {
      const parse = new Parse(sentence, index, offset, quotations.read(sentence));
      const phrases = findPhrases(parse, this.lexicon, this.#nounCounts);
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
        if (phrase.voice === Voice.speaks) this.speakers = [referent.entity, ...this.speakers.slice(0, 2)];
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
    const isVague = same?.phrase.head.upos === "PRON" && !same.phrase.family;
    return same && same.phrase.isPlural === isPlural && !isVague ? same : undefined;
  }

  #earlier(pronoun: Phrase, family: Family): Referent[] {
    const candidates: Referent[] = [];
    const end = Math.max(0, this.referents.length - MAX_LOOK_BACK);
    for (let at = this.referents.length - 1; at >= end && candidates.length < MAX_CANDIDATES[family]; at--) {
      const referent = this.referents[at];
      const { phrase, entity } = referent;
      if (phrase.position === pronoun.position) continue;
      const isWanted = candidates.length < NEAR_CANDIDATES || phrase === entity.latest || phrase === entity.latestNoun;
      // The pronoun of "many of them" or "her mother" is never that phrase itself.
      const governs =
        phrase.head === pronoun.governor && phrase.role !== "predicate" && pronoun.role.startsWith("nmod");
      if (isWanted && !governs && mayBe(family, phrase)) candidates.push(referent);
    }
    const last = this.latestPronouns[family];
    return last && !candidates.includes(last) ? [...candidates, last] : candidates;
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
function mayBe(family: Family, phrase: Phrase): boolean {
  const { family: other, kind, isPlural, meaning, head } = phrase;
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
      if (kind === "name") return meaning.person < 0 || meaning.person > 10 || phrase.grade !== Grade.other;
      return !isPlural && (meaning.person !== 0 || meaning.sense === Sense.animal);
  }
}
