import type { DcsVectors } from "@espalier/dcs";
import { isEnglish } from "@espalier/text/language";
import { type Document, type Link, sentenceText } from "@espalier/trees";
import { ChainBuilder, type Chains } from "./chains.ts";
import type { ContextRanker } from "./context/ranker.ts";
import { type Anaphor, Discourse, type Reader, type Referent } from "./discourse/discourse.ts";
import type { Entity } from "./discourse/entities.ts";
import { nameFor } from "./discourse/naming.ts";
import type { Parse } from "./discourse/parse.ts";
import type { Phrase } from "./discourse/phrases.ts";
import type { Linker } from "./linker/linker.ts";
import { type NounReader, nounReader, typeByLexicon } from "./linker/reader.ts";
import { mentionOf } from "./mention.ts";
import { decide, decideByGrammar, type RankedEntity } from "./ranker/decision.ts";
import { NULL_OPTIONS, questionEncoder } from "./ranker/encoder.ts";
import { fitWith } from "./ranker/fit.ts";
import type { Ranker } from "./ranker/ranker.ts";
import { rememberRecent } from "./recent.ts";
import type { Mention, Resolution } from "./resolution.ts";

const LISTED_CANDIDATES = 8;
const NEGLIGIBLE = 0.001;

const isListed = ({ probability }: RankedEntity, rank: number) => rank < LISTED_CANDIDATES && probability >= NEGLIGIBLE;

export class Resolver {
  constructor(
    readonly ranker: Ranker,
    /** Without vectors, the ranker decides on its other features. */
    readonly vectors?: DcsVectors,
    /** Without a linker, names and noun phrases are grouped by their words alone, which is faster. */
    readonly linker?: Linker,
    /** Rescores uncertain pronouns with the encoder. Without it, no encoder is needed and the ranker decides alone. */
    readonly contextRanker?: ContextRanker,
  ) {}

  /** Resolves each third-person pronoun, in text order. It uses only words, tags, basic trees and speakers. */
  resolve(document: Document): Resolution[] {
    return this.read(document, this.#nounReader().reader);
  }

  /** Gives what `resolve` does, plus the document's entities, each with its type, best name and mentions. */
  chains(document: Document): Chains {
    const builder = new ChainBuilder(document);
    const { reader, typeOf } = this.#nounReader();
    const onMention = (referent: Referent) => {
      reader.onMention?.(referent);
      builder.addMention(referent);
    };
    const pronouns = this.read(
      document,
      { ...reader, onMention, onSentence: (parse) => builder.addSentence(parse) },
      builder,
    );
    return builder.build(pronouns, typeOf);
  }

  #nounReader(): NounReader {
    return this.linker ? nounReader(this.linker, this.vectors) : { reader: {}, typeOf: typeByLexicon };
  }

  /** Like `resolve`, but the caller's `reader` links the noun phrases. Training the linker needs this. */
  read(document: Document, reader: Reader, chains?: ChainBuilder): Resolution[] {
    const discourse = new Discourse(document, this.ranker.lexicon, reader);
    const encode = questionEncoder(this.ranker.rows, discourse);
    const fit = this.vectors && fitWith(this.vectors);
    const second = this.contextRanker?.reading(discourse);
    const numbers = new Map<Entity, number>();
    const texts = document.sentences.map(sentenceText);
    const inEnglish = rememberRecent(({ index }: Parse) => isEnglish(texts, index));
    const mention = rememberRecent((phrase: Phrase) => mentionOf(phrase));
    const bareMention = rememberRecent((phrase: Phrase) => mentionOf(phrase, true));
    const optional = (phrase: Phrase | undefined) => (phrase ? mention(phrase) : null);

    const resolutions: Resolution[] = [];
    for (const anaphor of discourse.anaphors()) {
      const pronoun = anaphor.referent.phrase;
      if (!inEnglish(pronoun.parse)) continue;
      const decision = decideByGrammar(anaphor) ?? decide(this.ranker, anaphor, encode(anaphor), fit, second);
      const { dummy, probabilities, none, ranked, withoutVectors, chosen } = decision;
      const target = chosen?.referent;
      const belief = beliefOf(anaphor, probabilities);
      anaphor.referent.belief = belief;
      const name = target?.noun && nameFor(discourse, pronoun, target.noun);
      const confidence = target?.noun ? (belief.get(target.entity) ?? 0) : (chosen?.probability ?? none);
      discourse.link(anaphor, target, none);
      if (target && !numbers.has(target.entity)) numbers.set(target.entity, numbers.size + 1);
      const resolution: Resolution = {
        pronoun: mention(pronoun),
        dummy,
        link: optional(target && earlierMention(pronoun, target, ranked[0].referent)),
        antecedent: optional(target?.noun?.phrase),
        confidence,
        name: name ? bareMention(name.phrase) : null,
        nameConfidence: confidence * (name?.probability ?? 0),
        entity: (target && numbers.get(target.entity)) ?? null,
        candidates: ranked.filter(isListed).map(({ referent, probability }) => {
          const plain = withoutVectors.find((each) => each.referent.entity === referent.entity) as RankedEntity;
          return {
            mention: mention(referent.phrase),
            antecedent: optional(referent.noun?.phrase),
            probability,
            score: Math.log(probability),
            dcs: Math.log(probability / plain.probability),
          };
        }),
      };
      resolutions.push(resolution);
      // If the chain has no noun, report the direct link probabilities. `belief` would pass them on to the linked
      // pronoun's own candidates.
      chains?.addDecision(anaphor.referent, resolution, target?.noun ? belief : linkProbabilities(ranked));
    }
    return resolutions;
  }

  /** The indices of the sentences that are not English. `resolve` leaves them alone. */
  foreignSentences(document: Document): number[] {
    const texts = document.sentences.map(sentenceText);
    return [...texts.keys()].filter((index) => !isEnglish(texts, index));
  }

  /** The document, with the resolver's confident links as its `links`. */
  link(document: Document, minConfidence = 0.7): Document {
    const address = ({ sentence, word }: Mention) => ({ sentence, word });
    const links = this.resolve(document).flatMap(({ pronoun, link, antecedent, confidence }): Link[] =>
      link && antecedent && confidence >= minConfidence
        ? [{ anaphor: address(pronoun), antecedent: address(link) }]
        : [],
    );
    return { ...document, links };
  }
}

/**
 * The probability that the pronoun refers to each entity. A candidate that is itself a pronoun passes its share on to
 * the entities that it may refer to.
 */
function beliefOf({ candidates }: Anaphor, probabilities: readonly number[]): ReadonlyMap<Entity, number> {
  const belief = new Map<Entity, number>();
  const add = (entity: Entity, mass: number) => {
    if (mass >= NEGLIGIBLE) belief.set(entity, (belief.get(entity) ?? 0) + mass);
  };
  candidates.forEach((candidate, index) => {
    const probability = probabilities[NULL_OPTIONS + index];
    if (!candidate.belief) add(candidate.entity, probability);
    else if (probability >= NEGLIGIBLE)
      candidate.belief.forEach((share, entity) => void add(entity, probability * share));
  });
  return belief;
}

const linkProbabilities = (ranked: readonly RankedEntity[]) =>
  new Map(ranked.map(({ referent, probability }) => [referent.entity, probability]));

/**
 * The earlier mention to report as a pronoun's link. That is the target, unless the target follows the pronoun: then it
 * is the last mention of the target's entity, or else the likeliest candidate if its chain has no noun.
 */
function earlierMention(pronoun: Phrase, target: Referent, likeliest: Referent): Phrase | undefined {
  if (target.phrase.position < pronoun.position) return target.phrase;
  return target.entity.latest ?? (likeliest.noun ? undefined : likeliest.phrase);
}
