import type { Random } from "@espalier/tensor";
import { type Sentence, startsDocument, type Word } from "@espalier/trees";
import { plainPunctuation } from "../characters.ts";
import type { Tag } from "../lemmatiser.ts";
import type { TreeNetworkData } from "../network/tree-network.ts";
import { Tally } from "../tally.ts";
import { startsParagraph, writtenTokens } from "../written-tokens.ts";

/** A gold sentence, with an entry for each word in each column. A tag, head or relation of -1 is not learned. */
export interface Example {
  readonly forms: readonly string[];
  readonly spaceAfter: readonly boolean[];
  readonly tags: readonly number[];
  readonly heads: readonly number[];
  readonly relations: readonly number[];
  readonly opens?: "document" | "paragraph";
}

/** Keep the commonest tags that cover this share of the words. Rarer tags would cost time and never be predicted. */
const TAG_COVERAGE = 0.999;

/**
 * The probability of lower-casing a training sentence, and separately of dropping its final punctuation. It is higher
 * for questions, which people often type that way.
 */
const CASUAL_SHARE = { question: 0.35, other: 0.05 };

const tagKey = ({ upos, xpos, feats }: Tag) => `${upos}\t${xpos}\t${feats}`;

export function labelsOf(words: readonly Word[]): Pick<TreeNetworkData, "tags" | "relations"> {
  const tally = Tally.of(words.map(tagKey));
  const tags: Tag[] = [];
  let covered = 0;
  for (const key of tally.ranked()) {
    if (covered >= TAG_COVERAGE * tally.total) break;
    covered += tally.get(key) as number;
    const [upos, xpos, feats] = key.split("\t");
    tags.push({ upos, xpos, feats });
  }
  const relations = Tally.of(words.map(({ deprel }) => deprel).filter((deprel) => deprel !== "root")).ranked();
  return { tags, relations };
}

export function examplesOf(sentences: readonly Sentence[], { tags, relations }: TreeNetworkData): Example[] {
  const tagIndex = new Map(tags.map((tag, index) => [tagKey(tag), index]));
  return sentences.map((sentence) => ({
    forms: sentence.words.map(({ form }) => form),
    spaceAfter: writtenTokens(sentence).flatMap(({ words, spaceAfter }) =>
      words.map((_, at) => spaceAfter && at === words.length - 1),
    ),
    tags: sentence.words.map((word) => tagIndex.get(tagKey(word)) ?? -1),
    heads: sentence.words.map(({ head, deprel }) => (deprel === "_" ? -1 : head)),
    relations: sentence.words.map(({ deprel }) => relations.indexOf(deprel)),
    opens: startsDocument(sentence) ? "document" : startsParagraph(sentence) ? "paragraph" : undefined,
  }));
}

/** Augments an example: at random, lower-cases it or drops its final "." or "?", as in hasty typing. */
export function varied(example: Example, random: Random): Example {
  const { heads } = example;
  const mark = plainPunctuation(example.forms[heads.length - 1]);
  const share = mark === "?" ? CASUAL_SHARE.question : CASUAL_SHARE.other;
  const forms = random.next() < share ? example.forms.map((form) => form.toLowerCase()) : example.forms;
  const canDropMark = /^[.?]$/.test(mark) && heads.at(-1) !== 0 && !heads.includes(heads.length);
  if (!canDropMark || random.next() >= share) return { ...example, forms };
  return {
    forms: forms.slice(0, -1),
    spaceAfter: [...example.spaceAfter.slice(0, -2), true],
    tags: example.tags.slice(0, -1),
    heads: heads.slice(0, -1),
    relations: example.relations.slice(0, -1),
  };
}
