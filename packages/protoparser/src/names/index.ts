import type { Entity, Notation, ParsedExample } from "@espalier/lf";
import { isFunctionWord, stem, tokenise } from "@espalier/text";
import { checkEntity, entriesOf } from "./entities.ts";
import { type Knowledge, learn } from "./learn.ts";
import { type Entry, Lexicon } from "./lexicon.ts";
import { phraseOf, type Tokens, tokensOf } from "./phrases.ts";
import { type Segment, segment } from "./segments.ts";
import { spell, VERBATIM } from "./spellings.ts";
import { NAME_KEY, type Word } from "./word.ts";

export type { Entry as Name } from "./lexicon.ts";
export type { Candidate, Word } from "./word.ts";

export interface NamesJSON {
  readonly knowledge: Knowledge;
  /** The entities that were given in training. */
  readonly entities: readonly Entity[];
  /** The entities that were added after training, in batches, oldest first. */
  readonly added: readonly (readonly Entity[])[];
}

/** What `Names` looks things up in. Adding entities changes only the lexicon and `neverWords`. */
interface Tables {
  readonly lexicon: Lexicon;
  readonly types: ReadonlySet<string>;
  readonly seen: ReadonlySet<string>;
  readonly telling: ReadonlySet<string>;
  readonly optional: ReadonlySet<string>;
  readonly vocabulary: ReadonlySet<string>;
  readonly neverWords: readonly string[];
}

/** The parser's front end: it turns an utterance into words, and says which constants each word may stand for. */
export class Names {
  private constructor(
    private readonly data: NamesJSON,
    private readonly notation: Notation,
    private readonly tables: Tables,
  ) {}

  static learn(
    examples: readonly ParsedExample[],
    notation: Notation,
    entities: readonly Entity[] = [],
    earlier?: NamesJSON,
  ): Names {
    const stored = entities.map(toStored);
    // Where forms quote their utterances, every word is copied and none is a name.
    const knowledge = notation.quotesUtterance
      ? { ...learn([], notation, []), spellings: [VERBATIM] }
      : learn(examples, notation, stored, earlier?.knowledge);
    return Names.fromJSON({ knowledge, entities: stored, added: [] }, notation);
  }

  static fromJSON(json: NamesJSON, notation: Notation): Names {
    const { entries, literals, telling, optional, vocabulary } = json.knowledge;
    const learned = new Names({ ...json, added: [] }, notation, {
      lexicon: new Lexicon(entries),
      types: new Set([...entries, ...literals].map(({ type }) => type)),
      seen: new Set(entries.filter(({ uses }) => uses).map(({ phrase }) => phrase)),
      telling: new Set(telling),
      optional: new Set(optional),
      vocabulary: new Set(vocabulary),
      neverWords: [],
    });
    return json.added.reduce((names: Names, entities) => names.with(entities), learned);
  }

  toJSON(): NamesJSON {
    return this.data;
  }

  /**
   * A copy with more names, which override any of the same phrase and type. The existing names are not indexed again.
   */
  with(entities: readonly Entity[]): Names {
    const stored = entities.map(toStored);
    const lexicon = new Lexicon(this.entriesOf(stored), this.tables.lexicon);
    const neverWords = [
      ...this.tables.neverWords,
      ...stored.flatMap((it) => (it.neverWord ? phraseOf(it.phrase) : [])),
    ];
    const data = { ...this.data, added: [...this.data.added, stored] };
    return new Names(data, this.notation, { ...this.tables, lexicon, neverWords });
  }

  /** The entities that were given, newest first. */
  get entities(): Entity[] {
    return [...this.data.added.toReversed().flat(), ...this.data.entities];
  }

  /** Every name, given or learned. Phrases are in lower case, without punctuation. */
  list(): Entry[] {
    return [...this.entriesOf(this.data.added.toReversed().flat()), ...this.data.knowledge.entries];
  }

  /** The types that names and numbers had in training. */
  get types(): string[] {
    return [...this.tables.types];
  }

  /** The patterns, such as `"{lower}":title`, by which free text is copied into a form. `spell` applies one. */
  get spellings(): readonly string[] {
    return this.data.knowledge.spellings;
  }

  spell(spelling: string, words: readonly Word[]): string {
    return spelling === VERBATIM ? this.notation.constant(spell(spelling, words)) : spell(spelling, words);
  }

  /** Splits an utterance into words, each with the constants that it may name. `mend` corrects a word's spelling. */
  read(utterance: string, mend?: (folded: string) => string): Word[] {
    if (this.notation.quotesUtterance) {
      return tokenise(utterance).map((token) => ({ ...token, key: stem(token.text).replace(/\d+/g, "0"), names: [] }));
    }
    const typed = tokensOf(utterance);
    const tokens = mend ? { ...typed, folded: typed.folded.map((word) => mend(word)) } : typed;
    const { literals, markers } = this.data.knowledge;
    return segment(tokens, { lexicon: this.tables.lexicon, literals, markers }).map((part) => {
      const word = this.wordOf(part, tokens);
      if (!mend) return word;
      const [before, after] = [typed, tokens].map(({ folded }) => folded.slice(part.start, part.end).join(" "));
      return before === after ? word : { ...word, mended: after };
    });
  }

  /** Whether a folded word is part of any name. */
  hasPart(word: string): boolean {
    return this.tables.lexicon.hasPart(word);
  }

  private wordOf({ kind, phrase, candidates, ...range }: Segment, { utterance, tokens, folded }: Tokens): Word {
    const [{ start }, { end }] = [tokens[range.start], tokens[range.end - 1]];
    const stems = folded.slice(range.start, range.end).map(stem).join("_");
    const word = { text: utterance.slice(start, end), start, end, names: candidates };
    if (kind === "word") return { ...word, key: stems };

    const { telling, optional, seen, vocabulary, neverWords } = this.tables;
    // A listed name that no example uses as a name may really be an ordinary word, if the examples use it as one.
    const isUnseen = kind === "name" && !seen.has(phrase) && !neverWords.includes(phrase);
    if (isUnseen && (vocabulary.has(stems) || isFunctionWord(phrase))) return { ...word, key: stems, isAlsoWord: true };
    const key = telling.has(phrase) ? stems : kind === "name" || kind === "marker" ? NAME_KEY : `<${kind}>`;
    return optional.has(phrase) ? { ...word, key } : { ...word, key, required: true };
  }

  private entriesOf(entities: readonly Entity[]): Entry[] {
    const { entries, inducedTypes } = this.data.knowledge;
    let typesOf: Map<string, Set<string>> | undefined;
    const guess = (constant: string, listed: string | undefined) => {
      if (listed && this.tables.types.has(listed)) return [listed];
      typesOf ??= entries.reduce(
        (types, entry) => types.set(entry.constant, (types.get(entry.constant) ?? new Set()).add(entry.type)),
        new Map<string, Set<string>>(),
      );
      return [...(typesOf.get(constant) ?? inducedTypes)];
    };
    return entities.flatMap((entity) => entriesOf(entity, this.notation, guess));
  }
}

/** Checks an entity and drops its file and line, so that a model keeps no paths of the machine that trained it. */
function toStored(entity: Entity): Entity {
  checkEntity(entity);
  const { file: _file, line: _line, ...stored } = entity;
  return stored;
}
