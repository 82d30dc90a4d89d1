import type { Segment } from "../store/segment.ts";
import type { Treebank } from "../store/treebank.ts";
import { Lexicon } from "./lexicon.ts";
import { TripleTable } from "./triples.ts";

export interface Partner {
  readonly lemma: string;
  /** How many arcs of this relation join the partner to the sketched lemma. */
  readonly matches: number;
  /** How often the partner occurs in the whole corpus. */
  readonly frequency: number;
  /** The dependent's row in the shortest arc between the two words, or in the first such arc on a tie. */
  readonly closest: number;
}

interface Relation {
  readonly relation: string;
  readonly partnerIs: "dependent" | "head";
  matches: number;
  readonly partners: Partner[];
}

const [DEPENDENT, HEAD] = [0, 1];

/** Caches each index's lexicon of lemmas, since merging those of all segments takes as long as a sketch. */
const lexicons = new WeakMap<Treebank, Lexicon>();

/** Counts the arcs into and out of a lemma, by relation and by partner (the lemma at the other end). */
export class PartnerCounts {
  /** How often the lemma occurs. */
  matches = 0;
  /** How often the lemma occurs with each part of speech. */
  readonly tags = new Map<string, number>();
  readonly #lemmas: Lexicon;
  readonly #relations = new Lexicon();
  /** The frequency of every lemma, by its ID in `#lemmas`. */
  readonly #frequencies: Int32Array;
  /** Gives an ID to each `(relation, DEPENDENT or HEAD, partner)`. The three lists below are indexed by that ID. */
  readonly #triples = new TripleTable();
  readonly #counts: number[] = [];
  readonly #closest: number[] = [];
  readonly #lengths: number[] = [];

  constructor(bank: Treebank, lemma: string, upos?: string) {
    this.#lemmas = lexicons.get(bank.whole) ?? new Lexicon();
    lexicons.set(bank.whole, this.#lemmas);
    for (const segment of bank.segments) this.#lemmas.translate(segment.vocabulary("lemma"));
    this.#frequencies = new Int32Array(this.#lemmas.values.length);
    const wanted = this.#lemmas.find(lemma);
    for (const [at, segment] of bank.segments.entries()) this.#addSegment(segment, bank.firstRows[at], wanted, upos);
  }

  /** Counts one segment's arcs by scanning the sentences with the lemma, which is cheaper than loading child links. */
  #addSegment(segment: Segment, firstRow: number, wanted: number, upos?: string): void {
    const lemmaIds = this.#lemmas.translate(segment.vocabulary("lemma"));
    const offsets = segment.offsets("lemma");
    const entries: number[] = [];
    for (let entry = 0; entry < lemmaIds.length; entry++) {
      const count = offsets[entry + 1] - offsets[entry];
      this.#frequencies[lemmaIds[entry]] += count;
      if (lemmaIds[entry] === wanted && count > 0) entries.push(entry);
    }
    for (const entry of entries) this.#addWords(segment, firstRow, entry, lemmaIds, upos);
  }

  #addWords(segment: Segment, firstRow: number, entry: number, lemmaIds: Int32Array, upos?: string): void {
    const { toParent } = segment;
    const [lemmas, relations] = [segment.column("lemma"), segment.column("deprel")];
    const relationIds = this.#relations.translate(segment.vocabulary("deprel"));
    const [tags, tagNames] = [segment.column("upos"), segment.vocabulary("upos").values];
    const isWanted = tagNames.map((name) => upos === undefined || name === upos);
    const tagCounts = new Int32Array(tagNames.length);
    const rows = segment.postings("lemma", entry);
    for (let at = 0, row = 0; at < rows.length; at++) {
      if (rows[at] < row) continue;
      // Go back to the sentence's first word. The row before it is the anchor, the only row with no parent.
      for (row = rows[at]; toParent[row - 1] !== 0; ) row--;
      for (; row < toParent.length && toParent[row] !== 0; row++) {
        const head = row + toParent[row];
        if (lemmas[row] === entry && isWanted[tags[row]]) {
          tagCounts[tags[row]]++;
          this.#addArc(relationIds[relations[row]], HEAD, lemmaIds[lemmas[head]], firstRow + row, toParent[row]);
        }
        if (lemmas[head] === entry && isWanted[tags[head]])
          this.#addArc(relationIds[relations[row]], DEPENDENT, lemmaIds[lemmas[row]], firstRow + row, toParent[row]);
      }
    }
    for (const [tag, count] of tagCounts.entries()) {
      this.matches += count;
      if (count > 0) this.tags.set(tagNames[tag], (this.tags.get(tagNames[tag]) ?? 0) + count);
    }
  }

  #addArc(relation: number, partnerIs: number, partner: number, row: number, step: number): void {
    const id = this.#triples.idOf(relation, partnerIs, partner);
    const isNew = id === this.#counts.length;
    this.#counts[id] = isNew ? 1 : this.#counts[id] + 1;
    if (!isNew && Math.abs(step) >= this.#lengths[id]) return;
    this.#lengths[id] = Math.abs(step);
    this.#closest[id] = row;
  }

  /** The lemma's relations with their partners, commonest first. Node 0 and words without a lemma are left out. */
  relations(): Relation[] {
    const triples = this.#triples;
    const relations: Relation[] = [];
    for (let id = 0; id < triples.size; id++) {
      const lemma = this.#lemmas.values[triples.third(id)];
      if (lemma === "" || lemma === "_") continue;
      const place = 2 * triples.first(id) + triples.second(id);
      relations[place] ??= {
        relation: this.#relations.values[triples.first(id)],
        partnerIs: triples.second(id) === HEAD ? "head" : "dependent",
        matches: 0,
        partners: [],
      };
      const [matches, frequency] = [this.#counts[id], this.#frequencies[triples.third(id)]];
      relations[place].matches += matches;
      relations[place].partners.push({ lemma, matches, frequency, closest: this.#closest[id] });
    }
    return relations.filter(Boolean).sort((a, b) => b.matches - a.matches);
  }
}
