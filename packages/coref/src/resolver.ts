import type { DcsVectors } from "@espalier/dcs";
import { type Document, type Link, spanText } from "@espalier/trees";
import { type Anaphor, Discourse, type Referent } from "./discourse/discourse.ts";
import type { Entity } from "./discourse/entities.ts";
import { extentOf } from "./discourse/extent.ts";
import { nameFor } from "./discourse/naming.ts";
import type { Phrase } from "./discourse/phrases.ts";
import { isEnglish } from "./language.ts";
import { decide } from "./ranker/decision.ts";
import { questionEncoder } from "./ranker/encoder.ts";
import type { Ranker } from "./ranker/ranker.ts";
import type { Mention, Resolution } from "./resolution.ts";

const LISTED_CANDIDATES = 8;

export class Resolver {
  constructor(
    readonly ranker: Ranker,
    /** Without vectors, the ranker decides on its other features. */
    readonly vectors?: DcsVectors,
  ) {}

  /** Each third-person pronoun of a document, in text order. It reads words, tags, basic trees and speakers only. */
  resolve(document: Document): Resolution[] {
    const discourse = new Discourse(document, this.ranker.lexicon);
    const encode = questionEncoder(this.ranker.rows, discourse, this.vectors);
    const beliefs = new Beliefs();
    const numbers = new Map<Entity, number>();
    const english: boolean[] = [];
    const mentions = new Map<Phrase, Mention>();
    const mention = (phrase: Phrase) => {
      const found = mentions.get(phrase) ?? mentionOf(phrase);
      mentions.set(phrase, found);
      return found;
    };
    const optional = (phrase: Phrase | undefined) => (phrase ? mention(phrase) : null);

    const resolutions: Resolution[] = [];
    for (const anaphor of discourse.anaphors()) {
      const pronoun = anaphor.referent.phrase;
      english[pronoun.parse.index] ??= isEnglish(document, pronoun.parse.index, this.ranker.lexicon);
      if (!english[pronoun.parse.index]) continue;
      const { dummy, probabilities, none, ranked, chosen } = decide(anaphor, this.ranker.score(encode(anaphor)));
      const target = chosen?.referent;
      const belief = beliefs.update(anaphor, probabilities);
      const name = target?.noun && nameFor(discourse, pronoun, target.noun);
      discourse.link(anaphor, target, none);
      if (target && !numbers.has(target.entity)) numbers.set(target.entity, numbers.size + 1);
      resolutions.push({
        pronoun: mention(pronoun),
        dummy,
        link: optional(target && earlierMention(pronoun, target, ranked[0].referent)),
        antecedent: optional(target?.noun?.phrase),
        confidence: target?.noun ? (belief.get(target.entity) ?? 0) : (chosen?.probability ?? none),
        name: name ? mentionOf(name, true) : null,
        entity: (target && numbers.get(target.entity)) ?? null,
        candidates: ranked.slice(0, LISTED_CANDIDATES).map(({ referent, probability, withoutVectors }) => ({
          mention: mention(referent.phrase),
          antecedent: optional(referent.noun?.phrase),
          probability,
          score: Math.log(probability),
          dcs: Math.log(probability / withoutVectors),
        })),
      });
    }
    return resolutions;
  }

  /** The indices of the sentences that are not English. `resolve` leaves them alone. */
  foreignSentences(document: Document): number[] {
    return [...document.sentences.keys()].filter((index) => !isEnglish(document, index, this.ranker.lexicon));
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

/** For each pronoun, the probability of each entity. A link to a pronoun inherits that pronoun's doubts. */
class Beliefs {
  static readonly #NEGLIGIBLE = 0.005;
  readonly #ofPronoun = new Map<Referent, Map<Entity, number>>();

  update({ referent, candidates }: Anaphor, probabilities: readonly number[]): ReadonlyMap<Entity, number> {
    const belief = new Map<Entity, number>();
    candidates.forEach((candidate, index) => {
      const probability = probabilities[index];
      if (probability < Beliefs.#NEGLIGIBLE / 10) return;
      for (const [entity, share] of this.#ofPronoun.get(candidate) ?? [[candidate.entity, 1]]) {
        if (share >= Beliefs.#NEGLIGIBLE) belief.set(entity, (belief.get(entity) ?? 0) + probability * share);
      }
    });
    this.#ofPronoun.set(referent, belief);
    return belief;
  }
}

/** For a target that follows the pronoun: its entity's last mention, or the nounless chain that it has just named. */
function earlierMention(pronoun: Phrase, target: Referent, likeliest: Referent): Phrase | undefined {
  if (target.phrase.position < pronoun.position) return target.phrase;
  return target.entity.latest ?? (likeliest.noun ? undefined : likeliest.phrase);
}

function mentionOf(phrase: Phrase, bare = false): Mention {
  const { parse, head, kind } = phrase;
  const [first, last] = extentOf(phrase, bare);
  const text = first === last ? head.form : spanText(parse.sentence, first, last);
  return { sentence: parse.index, word: head.id, first, last, text, kind };
}
