import type { Parser, Word } from "@espalier/protoparser";
import { Definitions, isRequest } from "@espalier/schema/requests";
import { stem } from "@espalier/text";

const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** The words that a parser made by `init` has been taught since. */
export function definitionsOf({ examples, names, notation }: Parser): Definitions {
  const taught = examples.flatMap(({ utterance, form, lesson }) =>
    lesson > 0 && isRequest(notation.read(form)) ? { words: names.read(utterance), form: notation.read(form) } : [],
  );
  if (taught.length === 0) return new Definitions([], new Map());

  const { entities } = names;
  const texts = [
    ...examples.flatMap(({ utterance, lesson }) => (lesson === 0 ? utterance : [])),
    ...entities.map(({ phrase }) => phrase),
  ];
  const known = new Set([...new Set(wordsOf(texts.join(" ")))].map(stem));
  const isOwnName = ({ text, names }: Word) =>
    names.some(({ constant }) => notation.symbol(constant).name.toLowerCase() === text.toLowerCase());
  const lessons = taught.map(({ words, form }) => ({
    form,
    words: words.map((word) => ({
      text: word.text,
      isNew: !isOwnName(word) && wordsOf(word.text).some((part) => !known.has(stem(part))),
      constants: word.names.map(({ constant }) => constant),
    })),
  }));
  return new Definitions(lessons, new Map(entities.flatMap(({ constant, type }) => (type ? [[constant, type]] : []))));
}
