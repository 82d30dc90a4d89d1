// Decides whether a phrase such as "Discovery" or "High Point" names a row or is ordinary words, by parsing it both
// ways.
import type { Entity, Tree } from "@espalier/lf";
import type { Word } from "@espalier/protoparser";
import type { Token } from "@espalier/text";
import { DEMONSTRATIVES, DETERMINERS } from "@espalier/text/word-classes";
import type { Domain } from "../domain.ts";
import { isTypedAsName } from "../live-names.ts";
import { bestOf, CLEAR_SHARE, distinctBy } from "../rivals.ts";
import type { Named } from "../understood.ts";

/** Parses the sentence with these names added to the model's. */
type Reader = (names: readonly Entity[]) => Promise<Named>;

/** The confidence that a parse needs in order to win when it takes a name for an ordinary word. */
const PLAIN_ENOUGH = 0.7;
const SURE = 0.9;
/** Determiners that suggest a common noun follows. "The" is left out, since it stands before many names too. */
const BEFORE_NOUNS = new Set(
  [...DETERMINERS, ...DEMONSTRATIVES, "no", "its", "their"].filter((word) => word !== "the"),
);

/** Parses a text, deciding for each ambiguous phrase whether it is a name. `entities` are the rows it may name. */
export async function settleHomonyms(
  text: string,
  entities: readonly Entity[],
  read: Reader,
  domain: Domain,
): Promise<Named> {
  const first = await read(entities);
  const words = first.parser.names.read(text);
  const isHeeded = (word: Word) =>
    first.parse.form !== null && first.parse.mentions.some((it) => it.text === word.text && it.constant !== null);
  for (const word of words.filter((word) => word.isAlsoWord && !isHeeded(word))) {
    const looks = looksOf(word, text, domain);
    if (looks === "word") continue;
    const names = word.names.map(({ constant, type }) => ({ phrase: word.text, constant, type, neverWord: true }));
    const asName = await read([...entities, ...names]);
    if (looks === "name" && (asName.parse.form !== null || first.parse.confidence < SURE)) return asName;
    if (asName.parse.form !== null) return betterOf(first, asName, word, domain);
  }

  for (const { phrase } of distinctBy(entities, ({ phrase }) => phrase)) {
    const word = words.find((it) => it.text.toLowerCase() === phrase.toLowerCase() && it.required);
    const confidence = first.parse.form === null ? 0 : first.parse.confidence;
    const looks = word && confidence < SURE ? looksOf(word, text, domain) : "name";
    if (looks === "name") continue;
    const plain = await read(entities.filter((entity) => entity.phrase !== phrase));
    const isBetter = plain.parse.form !== null && plain.parse.confidence >= Math.max(PLAIN_ENOUGH, confidence);
    if (plain.parse.unknownWords.length === 0 && (isBetter || looks === "word")) return plain;
  }
  return first;
}

/**
 * Whether a word looks like a name (it is capitalised in mid-sentence) or an ordinary word (it follows a determiner, or
 * follows the same word as in some training example).
 */
function looksOf(word: Token, text: string, { usage }: Domain): "name" | "word" | "either" {
  const [, before = ""] = /(\w+)\s+$/.exec(text.slice(0, word.start)) ?? [];
  const isFamiliar = BEFORE_NOUNS.has(before.toLowerCase()) || usage.precedes(before, word.text.split(/\s/)[0]);
  if (isTypedAsName(word, text)) return isFamiliar ? "either" : "name";
  return isFamiliar ? "word" : "either";
}

function betterOf(asWord: Named, asName: Named, word: Word, { usage }: Domain): Named {
  const { notation } = asName.parser;
  const term = notation.analyse(asName.parse.form as Tree);
  const fit = Math.max(...word.names.map(({ constant, type }) => usage.fit(term, constant, type)));
  const best = bestOf([
    { ...asWord, score: asWord.parse.form === null ? 0 : asWord.parse.confidence },
    { ...asName, score: asName.parse.confidence * fit },
  ]);
  if (best.share >= CLEAR_SHARE) return best;
  const reason = `"${word.text}" is both a word and a name; pick a reading`;
  return { ...best, parse: { ...best.parse, form: null, reason } };
}
