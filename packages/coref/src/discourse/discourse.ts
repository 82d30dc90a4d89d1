import type { Document, Word } from "@espalier/trees";
import { type Lexicon, Sense } from "../lexicon/lexicon.ts";
import { Entity, EntityIndex } from "./entities.ts";
import { Parse, Quotations } from "./parse.ts";
import { findPhrases, Grade, isIntensive, type Phrase, Voice } from "./phrases.ts";
import { type Family, isReflexive } from "./pronouns.ts";
import { speakerLabels } from "./speakers.ts";
import { type Usage, usagesIn } from "./usage.ts";

/** Limits on the candidates and earlier phrases tried for a pronoun. They keep time linear in a document's length. */
const MAX_CANDIDATES = { he: 9, she: 9, it: 16, they: 12 };
const MAX_LOOK_BACK = 300;
/** Past this many candidates, only each entity's latest mention and latest noun are kept. */
const NEAR_CANDIDATES = 6;

/** A phrase that has been read, with what it refers to. */
export interface Referent {
  readonly phrase: Phrase;
  entity: Entity;
  /** The noun phrase that this phrase's chain leads back to: itself, unless it is a pronoun or an apposition. */
  noun: Referent | undefined;
  /** For a pronoun, the probability that it had no antecedent among its candidates. */
  doubt: number;
  /** For a pronoun that has been resolved, the probability of each entity. */
  belief: ReadonlyMap<Entity, number> | undefined;
}

/** A pronoun that is about to be resolved, with its candidate antecedents. */
export interface Anaphor {
  readonly referent: Referent;
  readonly family: Family;
  /** Earlier mentions, nearest first; then subjects that follow the pronoun, as in "In her speech, Berg said so". */
  readonly candidates: readonly Referent[];
}

/** Callbacks that a `Discourse` calls as it reads a document. */
export interface Reader {
  onSentence?(parse: Parse): void;
  /** Called for each phrase, once its entity is decided. */
  onMention?(referent: Referent): void;
  /** Finds the earlier entity that a name or a noun phrase refers to. By default, they are linked by matching words. */
  linkNoun?(phrase: Phrase, discourse: Discourse): { entity: Entity; probability: number } | undefined;
}

/** Reads a document from left to right, and keeps track of its entities. */
export class Discourse {
  /** The entities that last spoke, latest first. */
  speakers: Entity[] = [];
  /** The last main-clause subject outside quotation marks. In a story, it usually speaks the next quotation. */
  teller: Entity | undefined;
  readonly latestPronouns: Record<Family, Referent | undefined> = {
    he: undefined,
    she: undefined,
    it: undefined,
    they: undefined,
  };
  /** The most recent phrases. At least `MAX_LOOK_BACK` are kept, once that many have been read. */
  readonly #referents: Referent[] = [];
  readonly #usageOf: (lemma: string) => Usage;
  readonly #index = new EntityIndex();
  /** The current sentence's phrases, by head word ID. `#placed` holds those that have been given an entity. */
  #phrases: (Phrase | undefined)[] = [];
  #placed = new Map<Phrase | undefined, Referent>();

  constructor(
    readonly document: Document,
    readonly lexicon: Lexicon,
    private readonly reader: Reader = {},
  ) {
    this.#usageOf = usagesIn(document);
  }

  /** Yields each pronoun in turn. A pronoun starts a new entity unless the caller calls `link` before continuing. */
  *anaphors(): Generator<Anaphor> {
    const quotations = new Quotations();
    let offset = 0;
    let count = 0;
    let paragraph = 0;
    const labels = speakerLabels(this.document, this.lexicon);
    let speaker: string | undefined;
    for (const [index, sentence] of this.document.sentences.entries()) {
      if (followsBlankLine(this.document, index)) paragraph++;
      const parse = new Parse(
        sentence,
        index,
        offset,
        paragraph,
        quotations.read(sentence),
        labels.get(index),
        speaker,
      );
      if (labels.size > 0) ({ speaker } = parse);
      this.reader.onSentence?.(parse);
      const phrases = findPhrases(parse, this.lexicon, this.#usageOf, count);
      count += phrases.length;
      offset += sentence.words.length;
      this.#phrases = Array(sentence.words.length + 1);
      this.#placed = new Map();
      for (const phrase of phrases) this.#phrases[phrase.head.id] = phrase;
      for (const phrase of phrases) {
        const referent = this.#place(phrase);
        const { family } = phrase;
        if (family) {
          yield { referent, family, candidates: this.#withLater(this.#earlier(phrase, family), phrase, family) };
          this.latestPronouns[family] = referent;
        }
        referent.entity.record(phrase);
        this.reader.onMention?.(referent);
        if (this.#referents.push(referent) > 2 * MAX_LOOK_BACK) this.#referents.splice(0, MAX_LOOK_BACK);
        if (phrase.voice === Voice.speaks) this.speakers = [referent.entity, ...this.speakers.slice(0, 2)];
        const isMainSubject = phrase.role === "nsubj" && phrase.governor?.head === 0;
        if (phrase.voice === Voice.speaks || (phrase.voice === Voice.narrated && isMainSubject))
          this.teller = referent.entity;
      }
    }
  }

  link({ referent, family }: Anaphor, antecedent: Referent | undefined, doubt = 0): void {
    referent.doubt = doubt;
    if (!antecedent) return;
    referent.entity = antecedent.entity;
    referent.noun = antecedent.noun;
    if (antecedent.noun === antecedent) antecedent.phrase.usage.pronouns[family]++;
  }

  /** The entity of a word of the current sentence, if it has one yet. */
  entityAt(id: number | undefined): Entity | undefined {
    return id === undefined ? undefined : this.#placed.get(this.#phrases[id])?.entity;
  }

  #place(phrase: Phrase): Referent {
    const placed = this.#placed.get(phrase);
    if (placed) return placed;
    const same = this.#sameAs(phrase);
    // An apposition or a predicate noun takes the entity that it renames. A name is first matched by its words.
    const earlier = phrase.family || (same && phrase.kind !== "name") ? undefined : this.#earlierEntity(phrase);
    const entity = earlier?.entity ?? same?.entity ?? new Entity(phrase);
    if (!phrase.family) this.#index.add(phrase, entity);
    if (earlier?.probability) entity.joined.set(phrase, earlier.probability);
    const referent: Referent = { phrase, entity, noun: undefined, doubt: 0, belief: undefined };
    if (!phrase.family) referent.noun = (phrase.kind !== "name" && same?.noun) || referent;
    this.#placed.set(phrase, referent);
    return referent;
  }

  #earlierEntity(phrase: Phrase): { entity?: Entity; probability?: number } | undefined {
    return this.reader.linkNoun ? this.reader.linkNoun(phrase, this) : { entity: this.#index.matching(phrase) };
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
    // In "many of them" or "her mother", the pronoun never refers to the whole phrase. In "the town itself" it does.
    const isInside = pronoun.role.startsWith("nmod") && !isIntensive(pronoun);
    const ownSubject = this.entityAt(binderOf(pronoun)?.id);
    const end = Math.max(0, this.#referents.length - MAX_LOOK_BACK);
    for (let at = this.#referents.length - 1; at >= end && candidates.length < MAX_CANDIDATES[family]; at--) {
      const referent = this.#referents[at];
      const { phrase, entity } = referent;
      if (phrase.position === pronoun.position || entity === ownSubject) continue;
      const isWanted = candidates.length < NEAR_CANDIDATES || phrase === entity.latest || phrase === entity.latestNoun;
      const governs = isInside && phrase.head === pronoun.governor && phrase.role !== "predicate";
      // No one speaks of themselves as "he".
      const speaks = phrase.parse.speaker === pronoun.parse.speaker && phrase.parse.label?.includes(phrase.head);
      if (isWanted && !governs && !speaks && mayBe(family, phrase)) candidates.push(referent);
    }
    const last = this.latestPronouns[family];
    if (last && last.entity !== ownSubject && !candidates.includes(last)) candidates.push(last);
    return candidates;
  }

  #withLater(candidates: Referent[], { parse, head, clauses }: Phrase, family: Family): Referent[] {
    for (const clause of clauses) {
      const subject = parse.subjectOf(clause);
      const phrase = subject && subject.id > head.id && !parse.covers(subject, head) && this.#phrases[subject.id];
      const referent = phrase && !phrase.family && mayBe(family, phrase) && this.#place(phrase);
      if (referent && !candidates.includes(referent)) candidates.push(referent);
    }
    return candidates;
  }
}

/** The subject that an object pronoun cannot refer to: in "Greta admires her", Greta would need "herself". */
function binderOf({ parse, head, governor }: Phrase): Word | undefined {
  if (!governor || !/^i?obj$/.test(head.deprel) || isReflexive(head)) return undefined;
  const first = governor.deprel === "conj" ? parse.head(governor) : undefined;
  return (
    parse.dependent(governor, "nsubj") ?? (first && parse.dependents(first).find(({ deprel }) => deprel === "nsubj"))
  );
}

function followsBlankLine({ text, sentences }: Document, index: number): boolean {
  const [end, start] = [sentences[index - 1]?.spans?.at(-1)?.end, sentences[index].spans?.[0]?.start];
  return end !== undefined && (text?.slice(end, start).match(/\r\n?|\n/g)?.length ?? 0) > 1;
}

/** Whether a pronoun could refer to a phrase. Only the nearly impossible is ruled out; the ranker weighs the rest. */
function mayBe(family: Family, phrase: Phrase): boolean {
  const { family: other, kind, isPlural, meaning, head } = phrase;
  if (other) return other === family || (family === "they" && other === "it");
  const isPerson = meaning.person >= 90;
  switch (family) {
    case "it":
      return kind === "name" ? meaning.evidence !== "title" : !isPlural && !(isPerson && meaning.gender !== 0);
    case "they":
      // "They" can refer to a singular noun: "The administration asked for it, because they ...".
      if (isPlural || kind === "name" || phrase.grade === Grade.subject) return true;
      return meaning.sense === Sense.group || meaning.person >= 30 || head.upos !== "NOUN";
    default:
      if (kind === "name") return meaning.person < 0 || meaning.person > 10 || phrase.grade !== Grade.other;
      return !isPlural && (meaning.person !== 0 || meaning.sense === Sense.animal);
  }
}
