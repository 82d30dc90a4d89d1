// How each mention is drawn: its entity's number and colour, and how sure its link is.
import type { ChainMention, Entity, Read } from "../../api.ts";

export const COLOURS = 8;
/** The distance in sentences beyond which two entities can share a colour without confusion. */
const FAR = 12;

/**
 * Thresholds on a link's probability. At `SURE` or above, a pronoun is replaced by its entity's name. Below `LIKELY`,
 * the link is more often wrong than right.
 */
export const SURE = 0.85;
export const LIKELY = 0.5;

export interface ShownEntity extends Entity {
  /** The number shown for the entity, counted from 1 in order of first mention. */
  readonly number: number;
  readonly colour: number;
}

export interface Mark extends ChainMention {
  readonly entity?: ShownEntity;
}

export interface Marking {
  readonly entities: readonly ShownEntity[];
  /** All mentions, in text order. Of two nested mentions, the outer one comes first. */
  readonly marks: readonly Mark[];
}

export function markingOf(read: Pick<Read, "entities" | "unlinked">): Marking {
  const colours = coloursOf(read.entities.map(({ mentions }) => mentions.map(({ sentence }) => sentence)));
  const entities = read.entities.map((entity, at) => ({ ...entity, number: at + 1, colour: colours[at] }));
  const linked = entities.flatMap((entity) => entity.mentions.map((mention) => ({ ...mention, entity })));
  return { entities, marks: [...linked, ...read.unlinked].sort((a, b) => a.start - b.start || b.end - a.end) };
}

/**
 * Assigns a colour to each entity, given the sentence numbers of its mentions. Entities with the most mentions choose
 * first, and each takes the colour whose nearest use is furthest away.
 */
export function coloursOf(chains: readonly (readonly number[])[]): number[] {
  const taken = Array.from({ length: COLOURS }, () => new Set<number>());
  const gap = (sentence: number, used: Set<number>) => {
    let distance = 0;
    while (distance < FAR && !used.has(sentence - distance) && !used.has(sentence + distance)) distance++;
    return distance;
  };
  const colours: number[] = [];
  for (const [at, sentences] of [...chains.entries()].sort(([, a], [, b]) => b.length - a.length)) {
    const gaps = taken.map((used) => sentences.reduce((least, each) => Math.min(least, gap(each, used)), FAR));
    colours[at] = gaps.indexOf(Math.max(...gaps));
    for (const sentence of sentences) taken[colours[at]].add(sentence);
  }
  return colours;
}

/** The candidate that the resolver chose. The first mention of a chain has none. */
export const chosenFor = ({ odds, entity }: Mark) =>
  entity && odds?.candidates.find((each) => each.entity === entity.id);

export function certaintyOf(mark: Mark): "sure" | "likely" | "doubtful" {
  const probability = chosenFor(mark)?.probability ?? 1;
  return probability >= SURE ? "sure" : probability >= LIKELY ? "likely" : "doubtful";
}

export const hueOf = (entity?: ShownEntity) => (entity ? `hue-${entity.colour}` : "unlinked");
